//! Builds, tests and measures the Python and npm packages, and checks the workflows.

mod js;
mod python;

use std::path::{Path, PathBuf};
use std::{env, fs, process, thread};

use anyhow::{Result, bail};

use crate::process::{command, find, root, run, target};
use crate::setup::{self, TestTools, WasmTools};
use crate::stamp;

pub use self::python::bench;

/// `cargo xtask packages`: the wheel for this platform and the npm package, or the one that is named.
pub fn build(names: &[String]) -> Result<()> {
    let dist = root().join("dist");
    fs::create_dir_all(&dist)?;
    let wheel = || python::release(&setup::python()?, &dist);
    let tarball = || setup::node_modules().and_then(|()| js::release(&setup::wasm_tools()?, &dist));
    let files = match names {
        [] => vec![wheel()?, tarball()?],
        [name] if name == "python" => vec![wheel()?],
        [name] if name == "js" => vec![tarball()?],
        _ => bail!("name one package, python or js, or none to build both"),
    };
    files.iter().for_each(|file| println!("{}", file.display()));
    Ok(())
}

/// What testing the packages needs, besides Python and the [`TestTools`].
pub struct Tools {
    wasm: WasmTools,
    actionlint: PathBuf,
}

/// Mostly waits for the network.
pub fn install() -> Result<Tools> {
    let actionlint = match find("actionlint") {
        Some(path) => path,
        None => setup::conda("actionlint", "actionlint=1.7", "actionlint")?.join("actionlint"),
    };
    Ok(Tools { wasm: setup::wasm_tools()?, actionlint })
}

/// Installs each package outside the checkout, and tests it there. The workspace's tests must have
/// been built: the wheel is linked from their libraries, and answers are compared with the program's.
pub fn test(tools: &Tools, others: &TestTools) -> Result<()> {
    run(command(&tools.actionlint, "").args(stamp::files(&root().join(".github/workflows"))?))?;
    let (python, outside) = (setup::python()?, Scratch::new()?);
    // Most steps of each use one core.
    thread::scope(|scope| {
        let js = scope.spawn(|| js::test(&tools.wasm, others, &outside.0.join("js")));
        let python = python::test(&python, others, &outside.0.join("python"));
        js.join().expect("testing does not panic").and(python)
    })
}

/// `cargo xtask packages --test`: only those tests.
pub fn test_alone() -> Result<()> {
    let saolei = target().join(format!("debug/saolei{}", env::consts::EXE_SUFFIX));
    run(&mut command("cargo", &python::build_as_tested("--bins")))?;
    test(&install()?, &setup::test_tools(saolei)?)
}

/// A folder outside the checkout, which is removed when this is dropped.
struct Scratch(PathBuf);

impl Scratch {
    fn new() -> Result<Self> {
        let folder = env::temp_dir().join(format!("saolei-packages-{}", process::id()));
        fs::create_dir(&folder)?;
        Ok(Self(folder))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

/// Makes `folder` empty.
fn renew(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}
