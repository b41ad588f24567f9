//! The Python package.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{Scratch, renew};
use crate::process::{cargo_test, command, root, run, target};
use crate::setup::{self, TestTools};
use crate::stamp;

/// Builds the wheel in `out`.
pub fn release(python: &Path, out: &Path) -> Result<PathBuf> {
    let wheel = wheel(&mut maturin(python, "--release"), &target().join("wheels"))?;
    let copy = out.join(wheel.file_name().context("a wheel has a name")?);
    fs::copy(wheel, &copy)?;
    Ok(copy)
}

pub fn bench() -> Result<()> {
    let (python, outside) = (setup::python()?, Scratch::new()?);
    let installed = outside.0.join("installed");
    run(pip_install(&python, &installed).arg(release(&python, &outside.0)?))?;
    run(command(&python, "-B bindings/python/bench/run.py").env("PYTHONPATH", installed))
}

pub fn test(python: &Path, tools: &TestTools, folder: &Path) -> Result<()> {
    renew(folder)?;
    run(&mut command(python, "-m ruff format --no-cache --check bindings/python"))?;
    let mut mypy = command(python, "-m mypy --strict bindings/python --cache-dir");
    run(mypy.arg(target().join("mypy")))?;

    let cargo = reusing_cargo(folder)?;
    let reuse = [("CARGO", cargo), ("CARGO_TARGET_DIR", target())];
    let (from_wheel, from_git) = (folder.join("from-wheel"), folder.join("from-git"));
    let wheel = wheel(maturin(python, "").envs(reuse.clone()), &folder.join("wheels"))?;
    run(pip_install(python, &from_wheel).arg(wheel))?;
    let url = format!("git+file://{}#subdirectory=bindings/python", snapshot(folder)?.display());
    let mut pip = pip_install(python, &from_git);
    pip.args(["--no-build-isolation", &url]).envs(reuse).env("IS_SNAPSHOT", "1");
    run(pip.env("MATURIN_PEP517_ARGS", "--profile dev"))?;

    for (installed, tests) in [(from_wheel, "tests"), (from_git, "tests/test_readme.py")] {
        let mut pytest = command(python, "-B -m pytest --quiet -p no:cacheprovider");
        pytest.arg(root().join("bindings/python").join(tests)).env("PYTHONPATH", installed);
        tools.run(pytest.current_dir(folder))?;
    }
    Ok(())
}

fn maturin(python: &Path, flags: &str) -> Command {
    let mut maturin = command(python.with_file_name("maturin"), &format!("build {flags}"));
    maturin.arg("--interpreter").arg(python).current_dir(root().join("bindings/python"));
    maturin
}

fn wheel(maturin: &mut Command, folder: &Path) -> Result<PathBuf> {
    renew(folder)?;
    run(maturin.arg("--out").arg(folder))?;
    stamp::files(folder)?.pop().context("maturin built no wheel")
}

fn pip_install(python: &Path, folder: &Path) -> Command {
    let flags =
        "--quiet --disable-pip-version-check --root-user-action ignore --no-deps --no-index";
    let mut pip = command(python, &format!("-m pip install {flags} --target"));
    pip.arg(folder);
    pip
}

/// A git repository of the checkout as it is now, committed or not.
fn snapshot(folder: &Path) -> Result<PathBuf> {
    let repository = folder.join("repository");
    run(command("git", "init --quiet --bare --initial-branch main").arg(&repository))?;
    let settings = "-c user.name=test -c user.email=test@localhost -c commit.gpgsign=false -c core.compression=0";
    for step in ["add --all", "commit --quiet --no-verify --message snapshot"] {
        let mut git = command("git", &format!("{settings} {step}"));
        git.env("GIT_DIR", &repository).env("GIT_WORK_TREE", root());
        run(git.env_remove("GIT_INDEX_FILE"))?;
    }
    Ok(repository)
}

/// Cargo's arguments to build `targets` with the features that the workspace's tests have, so that
/// it compiles nothing again. Asking for the examples turns on those of the dev-dependencies.
pub fn build_as_tested(targets: &str) -> String {
    let test = cargo_test("");
    let selection = Vec::from_iter(test.get_args().skip(1).map(|word| word.to_string_lossy()));
    format!("build {} --exclude saolei-js --examples {targets}", selection.join(" "))
}

/// A `cargo` for maturin that [reuses the tests' libraries](build_as_tested). Built alone, the
/// package would have other features in `syn` and `serde`, and so take minutes to compile anew.
fn reusing_cargo(folder: &Path) -> Result<PathBuf> {
    let quick = ["pyo3", "saolei-calls", "saolei-python"]
        .map(|name| format!("--config profile.dev.package.{name}.opt-level=0"));
    let script = format!(
        r#"#!/bin/sh
[ "$1" = rustc ] || exec cargo "$@"
cd ../..
# A clone is newer than what was built from the very same files.
[ -z "$IS_SNAPSHOT" ] || find . -name .git -prune -o -exec touch -h -t 200001010000 {{}} +
# These name the interpreter, on which an abi3 module does not depend.
unset CARGO PYO3_CONFIG_FILE PYO3_ENVIRONMENT_SIGNATURE PYO3_PYTHON PYTHON_SYS_EXECUTABLE
PYO3_NO_PYTHON=1 exec cargo {} {} --message-format json-render-diagnostics
"#,
        build_as_tested("--lib"),
        quick.join(" "),
    );
    let path = folder.join("cargo");
    fs::write(&path, script)?;
    run(command("chmod", "+x").arg(&path))?;
    Ok(path)
}
