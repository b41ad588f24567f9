//! Runs Lightning CSS and esbuild, through `scripts/minify.js`, which names the oldest browsers.

use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::process::command;

/// One stylesheet made of `sheets`, each a name and its code.
pub fn styles(sheets: &[(String, String)]) -> Result<String> {
    run(&json!({ "sheets": sheets })).context("the styles are not valid")
}

pub fn script(name: &str, code: &str) -> Result<String> {
    run(&json!({ "name": name, "code": code })).with_context(|| format!("{name} is not valid"))
}

/// The module at `path`, joined with all that it imports.
pub fn bundle(path: &Path) -> Result<String> {
    run(&json!({ "path": path })).with_context(|| format!("could not minify {}", path.display()))
}

fn run(job: &Value) -> Result<String> {
    let mut node = command("node", "xtask/scripts/minify.js")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .context("could not start node")?;
    let sent = node.stdin.take().expect("the input is piped").write_all(job.to_string().as_bytes());
    let output = node.wait_with_output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
    sent?;
    Ok(String::from_utf8(output.stdout)?)
}
