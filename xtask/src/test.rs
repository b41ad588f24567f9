//! Every check, quickest first.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;

use crate::process::{command, run as execute, target};
use crate::setup::{self, WASM_TARGET};
use crate::stamp;

/// The workspace, and the packages that stand outside it.
const MANIFESTS: [&str; 3] = ["Cargo.toml", "bench/Cargo.toml", "fuzz/Cargo.toml"];

pub fn run() -> Result<()> {
    stamp::check()?;
    let cargo =
        |arguments: &str| execute(command("cargo", arguments).env("CARGO_TARGET_DIR", target()));
    for manifest in MANIFESTS {
        cargo(&format!("fmt --all --check --manifest-path {manifest}"))?;
    }
    for manifest in MANIFESTS {
        cargo(&format!(
            "clippy --locked --workspace --all-targets --manifest-path {manifest} -- --deny warnings"
        ))?;
    }
    let check = format!(
        "check --locked --package saolei-web --package saolei-worker --target {WASM_TARGET}"
    );
    execute(setup::wasm_tools()?.cargo(&check)?.env("CARGO_TARGET_DIR", target().join("wasm")))?;
    // Testing the workspace builds the program that the browser tests then run.
    let tools = setup::test_tools(target().join(format!("debug/saolei{EXE_SUFFIX}")))?;
    tools.run(&mut command("cargo", "test --locked --workspace"))?;
    ["lint", "types", "test:tools", "test"].into_iter().try_for_each(|script| tools.npm(script))
}
