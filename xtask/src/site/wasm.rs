//! Builds the WebAssembly modules and their JavaScript bindings.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasmparser::{Validator, WasmFeatures};

use super::assets::Site;
use super::minify;
use crate::process::{command, root, run, target};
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
    /// The flags for `wasm-opt`. Similar functions compress better apart and side by side.
    optimise: &'static str,
    /// Whether it has `#[wasm_split]` functions, whose code becomes modules of their own.
    is_split: bool,
    /// Whether its release has SIMD instructions, which a neural network gains much from.
    has_simd: bool,
}

pub const MODULES: [Module; 3] = [
    Module {
        package: "saolei-web",
        name: "page",
        optimise: "-Oz --one-caller-inline-max-function-size 20 --reorder-functions-by-name",
        is_split: true,
        has_simd: false,
    },
    Module {
        package: "saolei-worker",
        name: "worker",
        optimise: "-Os",
        is_split: false,
        has_simd: false,
    },
    Module {
        package: "saolei-scan-worker",
        name: "scanner",
        optimise: "-O3 --enable-simd",
        is_split: false,
        has_simd: true,
    },
];

impl Module {
    /// Builds the module, and adds `NAME.js`, `NAME.wasm` and any parts that are split off.
    pub fn add_to(&self, site: &mut Site, tools: &WasmTools, quality: Quality) -> Result<()> {
        let name = self.name;
        let compiled = self.compile(tools, quality)?;
        let folder = compiled.with_file_name(format!("{name}-bindings"));
        fs::create_dir_all(&folder)?;
        let parts = self.bind(&compiled, &folder)?;
        site.add_hashed(
            &format!("{name}.wasm"),
            self.finish(&folder.join(format!("{name}_bg.wasm")), tools, quality)?,
        );
        let mut script = minify::bundle(&folder.join(format!("{name}.js")))?;
        for part in parts {
            let file = part.file_name().context("a part has a name")?.to_string_lossy();
            script = script
                .replace(&*file, &site.add_hashed(&file, self.finish(&part, tools, quality)?));
        }
        site.add_hashed(&format!("{name}.js"), script);
        Ok(())
    }

    /// Writes the module and its bindings into `folder`, and gives the parts that are split off.
    fn bind(&self, compiled: &Path, folder: &Path) -> Result<Vec<PathBuf>> {
        let mut bind = command("cargo", "run --locked --quiet --package xtask-bind --");
        bind.args([compiled, folder]).arg(self.name).args(self.is_split.then_some("--split"));
        let output = bind.stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "could not write the bindings of {}", self.name);
        Ok(String::from_utf8(output.stdout)?.lines().map(PathBuf::from).collect())
    }

    fn finish(&self, wasm: &Path, tools: &WasmTools, quality: Quality) -> Result<Vec<u8>> {
        let small = wasm.with_extension("small");
        if quality == Quality::Release {
            let flags =
                format!("{} {FEATURES} --strip-debug --strip-producers --output", self.optimise);
            run(command(tools.wasm_opt()?, &flags).arg(&small).arg(wasm))?;
        }
        let bytes = fs::read(if quality == Quality::Release { &small } else { wasm })?;
        check_features(&bytes)
            .with_context(|| format!("Safari 16.4 could not run {}", wasm.display()))?;
        Ok(bytes)
    }

    fn compile(&self, tools: &WasmTools, quality: Quality) -> Result<PathBuf> {
        let (folder, package) = (target().join("wasm"), self.package);
        let profile = if quality == Quality::Release { self.name } else { "draft" };
        // Splitting follows the linker's record of what refers to what.
        let link = if self.is_split { "--codegen link-arg=--emit-relocs" } else { "" };
        let mut cargo = tools.cargo(&format!(
            "rustc --locked --package {package} --profile {profile} --target {WASM_TARGET} -- {link}"
        ))?;
        if quality == Quality::Release {
            let simd = if self.has_simd { "\x1f--codegen=target-feature=+simd128" } else { "" };
            cargo.env("CARGO_ENCODED_RUSTFLAGS", flags_to_hide_folders()? + simd);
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
