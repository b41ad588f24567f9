//! Finds the tools that building and testing need, and installs those that are missing.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::process::{cache, command, find, modified, root, run, succeeds};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
const BINARYEN: &str = "binaryen=121";
const PATIENCE: Duration = Duration::from_secs(60);

/// A Rust that can build for WebAssembly, and `wasm-opt`.
pub struct WasmTools {
    /// The folder of a toolchain of our own, if the user's has no wasm target.
    own_bin: Option<PathBuf>,
}

fn has_wasm_target() -> bool {
    let folder =
        command("rustc", &format!("--print target-libdir --target {WASM_TARGET}")).output();
    folder.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

/// Installs conda-forge packages into `folder` of the cache, unless `proof` is in its `bin` already.
pub fn conda(folder: &str, packages: &str, proof: &str) -> Result<PathBuf> {
    let prefix = cache()?.join(folder);
    if !prefix.join("bin").join(proof).is_file() {
        let micromamba = find("micromamba")
            .with_context(|| format!("install micromamba, or else {packages} yourself"))?;
        run(command(
            micromamba,
            &format!("create --yes --quiet --channel conda-forge {packages} --prefix"),
        )
        .arg(&prefix))?;
    }
    Ok(prefix.join("bin"))
}

pub fn wasm_tools() -> Result<WasmTools> {
    let folder = format!("wasm-toolchain-{CONDA_RUST}");
    // Where rustup cannot reach its server it hangs, hence the time limit.
    let add_target =
        || succeeds(&mut command("rustup", &format!("target add {WASM_TARGET}")), PATIENCE);
    if has_wasm_target() || (!cache()?.join(&folder).join("bin/rustc").is_file() && add_target()) {
        return Ok(WasmTools { own_bin: None });
    }
    let bin = conda(
        &folder,
        &format!("rust={CONDA_RUST} rust-std-{WASM_TARGET}={CONDA_RUST} {BINARYEN}"),
        "wasm-opt",
    )?;
    Ok(WasmTools { own_bin: Some(bin) })
}

impl WasmTools {
    /// Only a release of the site needs it, so it is not installed until then.
    pub fn wasm_opt(&self) -> Result<PathBuf> {
        match (&self.own_bin, find("wasm-opt")) {
            (Some(bin), _) => Ok(bin.join("wasm-opt")),
            (None, Some(path)) => Ok(path),
            (None, None) => Ok(conda("binaryen", BINARYEN, "wasm-opt")?.join("wasm-opt")),
        }
    }

    pub fn cargo(&self, arguments: &str) -> Result<Command> {
        let Some(bin) = &self.own_bin else { return Ok(command("cargo", arguments)) };
        let path = env::var_os("PATH").unwrap_or_default();
        let mut cargo = command(bin.join("cargo"), arguments);
        cargo.env(
            "PATH",
            env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?,
        );
        cargo.env("RUSTC", bin.join("rustc")).env_remove("LD_LIBRARY_PATH");
        Ok(cargo)
    }
}

/// Installs Debian packages, as root or through sudo.
pub fn apt(packages: &str) -> Result<()> {
    ensure!(find("apt-get").is_some(), "please install {packages}");
    let is_root = command("id", "-u").output().is_ok_and(|id| id.stdout == b"0\n");
    for arguments in
        ["update -qq", &format!("install --yes -qq --no-install-recommends {packages}")]
    {
        let mut apt = if is_root {
            command("apt-get", arguments)
        } else {
            command("sudo", &format!("apt-get {arguments}"))
        };
        run(apt.env("DEBIAN_FRONTEND", "noninteractive"))?;
    }
    Ok(())
}

/// The program that `variable` names, or the first of `names` on the path, which Debian's
/// `packages` are installed to provide if need be.
fn program(variable: &str, names: &[&str], packages: &str) -> Result<PathBuf> {
    let found = || {
        env::var_os(variable)
            .map(PathBuf::from)
            .or_else(|| names.iter().find_map(|name| find(name)))
    };
    if found().is_none() {
        apt(packages)
            .with_context(|| format!("{} was not found; {variable} can give its path", names[0]))?;
    }
    found().with_context(|| format!("{} is still not on the path", names[0]))
}

/// A Python with its linter and type checker, and with `ms-toollib`, the other reader that exported
/// replays are checked with.
pub fn python() -> Result<PathBuf> {
    let folder = cache()?.join("python");
    let python = folder.join("bin/python");
    let imports = "import gymnasium, maturin, ms_toollib, mypy, numpy, PIL, pytest, ruff";
    if !succeeds(command(&python, "-c").arg(imports), PATIENCE) {
        let system = program("PYTHON", &["python3"], "python3")?;
        let make = || run(command(&system, "-m venv --clear").arg(&folder));
        make().or_else(|_| apt("python3-venv").and_then(|()| make()))?;
        run(&mut command(&python, "-m pip install --quiet --requirement e2e/requirements.txt"))?;
    }
    Ok(python)
}

/// Installs the packages of `package-lock.json`, unless they are up to date.
pub fn node_modules() -> Result<()> {
    if find("npm").is_none() && apt("nodejs npm").is_err() {
        bail!("building and testing the site needs Node.js 20 or later, with npm");
    }
    let installed = modified(&root().join("node_modules/.package-lock.json"));
    if installed < modified(&root().join("package-lock.json")) {
        run(&mut command("npm", "ci --no-audit --no-fund --ignore-scripts"))?;
    }
    Ok(())
}

/// The programs that tests and benchmarks run with, by the variables that name them.
pub struct TestTools(Vec<(&'static str, PathBuf)>);

/// What the page's benchmarks need, and the browser tests start from.
pub fn test_tools(saolei: PathBuf) -> Result<TestTools> {
    node_modules()?;
    // The shell has no window of its own to draw, and runs the tests in much less time.
    let chromium = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
    Ok(TestTools(vec![
        ("SAOLEI", saolei),
        ("CHROMIUM", program("CHROMIUM", &chromium, chromium[0])?),
    ]))
}

impl TestTools {
    pub fn add(&mut self, variable: &'static str, path: PathBuf) {
        self.0.push((variable, path));
    }

    /// Adds Firefox and, on Linux, WebKitGTK's driver with a screen for it to open windows on.
    pub fn add_other_browsers(&mut self) -> Result<()> {
        let mut add = |variable, names: &[&str], packages| {
            program(variable, names, packages).map(|path| self.add(variable, path))
        };
        add("FIREFOX", &["firefox-esr", "firefox"], "firefox-esr")?;
        if cfg!(target_os = "linux") {
            add("WEBKIT_DRIVER", &["WebKitWebDriver"], "webkit2gtk-driver")?;
            add("XVFB_RUN", &["xvfb-run"], "xvfb xauth")?;
        }
        Ok(())
    }

    pub fn run(&self, command: &mut Command) -> Result<()> {
        run(command.envs(self.0.iter().cloned()))
    }

    pub fn npm(&self, script: &str) -> Result<()> {
        self.run(&mut command("npm", &format!("run --silent {script}")))
    }
}
