//! Every check, quickest first.

use std::env::consts::EXE_SUFFIX;

use anyhow::{Context, Result};

use crate::process::{command, run as execute, target};
use crate::setup::{self, WASM_TARGET};
use crate::site::MODULES;
use crate::{ignored, stamp};

/// The workspace, and the packages that stand outside it.
const MANIFESTS: [&str; 3] = ["Cargo.toml", "bench/Cargo.toml", "fuzz/Cargo.toml"];

pub fn run() -> Result<()> {
    stamp::check()?;
    let cargo =
        |arguments: &str| execute(command("cargo", arguments).env("CARGO_TARGET_DIR", target()));
    for manifest in MANIFESTS {
        cargo(&format!("fmt --all --check --manifest-path {manifest}"))?;
    }
    // Alone, so that no other crate turns on a feature that hides a break of the released API.
    cargo("check --locked --package saolei-compat")
        .context("the public API of a release is broken: see docs/stability.md")?;
    for manifest in MANIFESTS {
        cargo(&format!(
            "clippy --locked --workspace --all-targets --manifest-path {manifest} -- --deny warnings"
        ))?;
    }
    let mut left_out = Vec::from_iter(lint_for_wasm()?);
    lint_python()?;

    // Testing the workspace builds the program that the browser tests then run.
    let mut tools = setup::test_tools(target().join(format!("debug/saolei{EXE_SUFFIX}")))?;
    tools.add_other_browsers()?;
    tools.run(&mut command("cargo", "test --locked --workspace"))?;
    left_out.extend(ignored::run(&mut tools)?);
    let outcome =
        ["lint", "types", "test:tools", "test"].into_iter().try_for_each(|name| tools.npm(name));
    for line in left_out {
        eprintln!("\n*** NOT RUN: {line}");
    }
    outcome
}

fn lint_python() -> Result<()> {
    let python = setup::python()?;
    execute(&mut command(&python, "-m ruff check --no-cache"))?;
    execute(
        command(&python, "-m mypy --strict crates/saolei-compat/freeze.py --cache-dir")
            .arg(target().join("mypy")),
    )
}

/// Lints the two modules as they are shipped. Says what was left out, if only a check could be run.
fn lint_for_wasm() -> Result<Option<String>> {
    let tools = setup::wasm_tools()?;
    let packages: String = MODULES.map(|module| format!(" --package {}", module.package)).concat();
    let what = format!("--locked --target {WASM_TARGET}{packages}");
    let (arguments, left_out) = if tools.has_clippy() {
        (format!("clippy {what} -- --deny warnings"), None)
    } else {
        (format!("check {what}"), Some(format!("Clippy for {WASM_TARGET}: its toolchain has none")))
    };
    execute(tools.cargo(&arguments)?.env("CARGO_TARGET_DIR", target().join("wasm")))?;
    Ok(left_out)
}
