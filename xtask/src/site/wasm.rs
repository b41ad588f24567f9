//! Builds the two WebAssembly modules and their JavaScript bindings.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

use super::assets::Site;
use super::minify;
use crate::process::{command, modified, root, run, target};
use crate::setup::{WASM_TARGET, WasmTools};

/// The WebAssembly features that Rust uses by default, which `wasm-opt` must be told of.
const FEATURES: &str = "--enable-bulk-memory --enable-multivalue --enable-mutable-globals \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext";

#[derive(Clone, Copy, PartialEq)]
pub enum Quality {
    Release,
    /// Quick to rebuild and several times as large, with function names for stack traces.
    Draft,
}

pub struct Module {
    pub package: &'static str,
    /// The name of its files, and of its Cargo profile.
    name: &'static str,
    /// The level for `wasm-opt`.
    optimise: &'static str,
}

pub const MODULES: [Module; 2] = [
    Module { package: "saolei-web", name: "page", optimise: "-Oz" },
    Module { package: "saolei-worker", name: "worker", optimise: "-Os" },
];

impl Module {
    /// Builds the module, and adds `NAME.js` and `NAME.wasm`.
    pub fn add_to(&self, site: &mut Site, tools: &WasmTools, quality: Quality) -> Result<()> {
        let Self { name, optimise, .. } = self;
        let compiled = self.compile(tools, quality)?;
        let folder = compiled.with_file_name("bindings");
        let mut wasm = folder.join(format!("{name}_bg.wasm"));
        if quality == Quality::Release || modified(&wasm) <= modified(&compiled) {
            Bindgen::new()
                .input_path(compiled)
                .out_name(name)
                .web(true)?
                .typescript(false)
                .omit_default_module_path(true)
                .generate(&folder)?;
        }
        if quality == Quality::Release {
            let small = wasm.with_extension("small");
            let flags = format!("{optimise} {FEATURES} --strip-debug --strip-producers --output");
            run(command(&tools.wasm_opt, &flags).arg(&small).arg(&wasm))?;
            wasm = small;
        }
        let wasm = fs::read(wasm)?;
        check_features(&wasm).with_context(|| format!("Safari 16.4 could not run {name}.wasm"))?;
        site.add_hashed(&format!("{name}.wasm"), wasm);
        site.add_hashed(&format!("{name}.js"), minify::bundle(&folder.join(format!("{name}.js")))?);
        Ok(())
    }

    fn compile(&self, tools: &WasmTools, quality: Quality) -> Result<PathBuf> {
        let (folder, package) = (target().join("wasm"), self.package);
        let profile = if quality == Quality::Release { self.name } else { "draft" };
        let mut cargo = tools.cargo(&format!(
            "build --locked --package {package} --profile {profile} --target {WASM_TARGET}"
        ))?;
        if quality == Quality::Release {
            cargo.env("CARGO_ENCODED_RUSTFLAGS", flags_to_hide_folders()?);
        }
        run(cargo.env("CARGO_TARGET_DIR", &folder))?;
        Ok(folder.join(WASM_TARGET).join(profile).join(package.replace('-', "_") + ".wasm"))
    }
}

/// Panic messages would otherwise hold the builder's folders. The last prefix that fits is used.
fn flags_to_hide_folders() -> Result<String> {
    let home = env::home_dir().context("there is no home folder")?;
    let cargo_home = env::var_os("CARGO_HOME").map_or_else(|| home.join(".cargo"), PathBuf::from);
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    let flags = [home, cargo_home, root().to_owned()]
        .into_iter()
        .chain(registries.map(|entry| entry.path()))
        .map(|prefix| format!("--remap-path-prefix={}=.", prefix.display()));
    Ok(Vec::from_iter(flags).join("\x1f"))
}

/// Safari 16.4 has all of WebAssembly 2.0. A newer Rust or `wasm-opt` may begin to use more.
fn check_features(wasm: &[u8]) -> Result<()> {
    Validator::new_with_features(WasmFeatures::WASM2).validate_all(wasm)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A module of one function, which calls itself with the instruction `call`.
    fn module(call: u8) -> Vec<u8> {
        let (types, functions) = ([1, 4, 1, 0x60, 0, 0], [3, 2, 1, 0]);
        [b"\0asm\x01\0\0\0".as_slice(), &types, &functions, &[10, 6, 1, 4, 0, call, 0, 0x0b]]
            .concat()
    }

    #[test]
    fn a_later_feature_is_refused() {
        let (call, return_call) = (0x10, 0x12);
        check_features(&module(call)).unwrap();
        let error = check_features(&module(return_call)).unwrap_err();
        assert!(error.to_string().contains("tail calls"), "{error}");
    }
}
