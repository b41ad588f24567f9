//! The npm package.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::renew;
use crate::process::{command, root, run, target};
use crate::setup::{TestTools, WASM_TARGET, WasmTools};
use crate::stamp;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Builds the tarball in `out`, tuned for speed as the page's worker is.
pub fn release(wasm: &WasmTools, out: &Path) -> Result<PathBuf> {
    pack(&compile(wasm, "--profile worker --config profile.worker.strip=true", "worker")?, out)
}

pub fn test(wasm: &WasmTools, tools: &TestTools, folder: &Path) -> Result<()> {
    renew(folder)?;
    // Optimising would take far longer than the tests do.
    let tarball = pack(&compile(wasm, "--config profile.dev.opt-level=0", "debug")?, folder)?;
    fs::write(folder.join("package.json"), r#"{"type": "module"}"#)?;
    run(command("npm", "install --silent --offline --no-audit").arg(tarball).current_dir(folder))?;
    let mut tests =
        command("node", "--test --test-reporter spec bindings/js/tests/package.test.js");
    tools.run(tests.env("SAOLEI_INSTALLED", folder))
}

fn compile(wasm: &WasmTools, flags: &str, profile_folder: &str) -> Result<PathBuf> {
    let folder = target().join("wasm");
    let build = format!("build --locked --package saolei-js --target {WASM_TARGET} {flags}");
    run(wasm.cargo(&build)?.env("CARGO_TARGET_DIR", &folder))?;
    Ok(folder.join(WASM_TARGET).join(profile_folder).join("saolei_js.wasm"))
}

/// Checks the scripts' types, and packs them with their declarations and `module`.
fn pack(module: &Path, out: &Path) -> Result<PathBuf> {
    let (source, staging) = (root().join("bindings/js"), target().join("npm"));
    let lib = staging.join("lib");
    renew(&staging)?;
    run(
        command("node", "node_modules/typescript/bin/tsc --project bindings/js --outDir").arg(&lib)
    )?;
    // Afterwards, so that `types.d.ts` replaces the empty one that `types.js` gives.
    for file in stamp::files(&source.join("lib"))? {
        fs::copy(&file, lib.join(file.file_name().context("a file has a name")?))?;
    }
    fs::copy(module, lib.join("saolei.wasm"))?;
    let (own, shared) = (["README.md", "package.json"], ["LICENSE-MIT", "LICENSE-APACHE"]);
    for (folder, names) in [(&*source, own), (root(), shared)] {
        for name in names {
            fs::copy(folder.join(name), staging.join(name))?;
        }
    }
    // npm keeps the order of the keys, on which `exports` depends.
    run(command("npm", &format!("pkg set version={VERSION}")).current_dir(&staging))?;
    run(command("npm", "pack --silent --pack-destination").arg(out).current_dir(staging))?;
    Ok(out.join(format!("saolei-{VERSION}.tgz")))
}
