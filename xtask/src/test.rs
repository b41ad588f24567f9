//! Every check, quickest first.

use std::env::consts::EXE_SUFFIX;
use std::thread;

use anyhow::{Context, Result};

use crate::process::{cargo_test, command, run as execute, target};
use crate::setup::{self, TestTools};
use crate::{ignored, packages, stamp};

/// The workspace, and the packages that stand outside it.
const MANIFESTS: [&str; 3] = ["Cargo.toml", "bench/Cargo.toml", "fuzz/Cargo.toml"];

pub fn run() -> Result<()> {
    stamp::check()?;
    // Installing mostly waits for the network, so it goes on beside the compiler.
    let installing = thread::spawn(install);
    let installing_more = thread::spawn(packages::install);
    let compiled = lint_rust().and_then(|()| execute(&mut cargo_test("--no-run")));
    let mut tools = installing.join().expect("installing does not panic")?;
    compiled?;
    lint_python()?;

    // Alone, so that the libraries that were built to run it need not be built again.
    tools.run(&mut command("cargo", "test --locked --package xtask"))?;
    tools.run(&mut cargo_test("--no-fail-fast"))?;
    let left_out = ignored::run(&mut tools)?;
    packages::test(&installing_more.join().expect("installing does not panic")?, &tools)?;
    let outcome =
        ["lint", "types", "test:tools", "test"].into_iter().try_for_each(|name| tools.npm(name));
    for line in left_out {
        eprintln!("\n*** NOT RUN: {line}");
    }
    outcome
}

fn install() -> Result<TestTools> {
    // Testing the workspace builds the program that the browser tests then run.
    let mut tools = setup::test_tools(target().join(format!("debug/saolei{EXE_SUFFIX}")))?;
    tools.add_other_browsers()?;
    setup::python()?;
    Ok(tools)
}

fn lint_rust() -> Result<()> {
    let cargo =
        |arguments: &str| execute(command("cargo", arguments).env("CARGO_TARGET_DIR", target()));
    for manifest in MANIFESTS {
        cargo(&format!("fmt --all --check --manifest-path {manifest}"))?;
    }
    // Alone, so that no other crate turns on a feature that hides a break of the released API.
    cargo("check --locked --package saolei-compat --no-default-features")
        .context("the public API of a release is broken: see docs/stability.md")?;
    for manifest in MANIFESTS {
        cargo(&format!(
            "clippy --locked --workspace --all-targets --manifest-path {manifest} -- --deny warnings"
        ))?;
    }
    Ok(())
}

fn lint_python() -> Result<()> {
    let python = setup::python()?;
    execute(&mut command(&python, "-m ruff check --no-cache"))?;
    execute(
        command(&python, "-m mypy --strict crates/saolei-compat/freeze.py")
            .args(["crates/saolei-scan/trainer", "--cache-dir"])
            .arg(target().join("mypy")),
    )
}
