//! Builds the site that the `saolei` program embeds.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::assets::Site;
use crate::process::{command, root, run, target};
use crate::setup::{WASM_TARGET, WasmTools, wasm_tools};
use crate::stamp;

/// The WebAssembly features that Rust uses by default, which `wasm-opt` must be told of.
const FEATURES: &str = "--enable-bulk-memory --enable-multivalue --enable-mutable-globals \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext";

/// Builds the crate `package` with the profile `name`, and adds `name.js` and `name.wasm`.
fn add_module(
    site: &mut Site,
    tools: &WasmTools,
    package: &str,
    name: &str,
    optimise: &str,
) -> Result<()> {
    let folder = target().join("wasm");
    let home = env::home_dir().context("there is no home folder")?;
    let cargo_home = env::var_os("CARGO_HOME").map_or_else(|| home.join(".cargo"), PathBuf::from);
    // Panic messages would otherwise hold the builder's folders. The last prefix that fits is used.
    let registries = fs::read_dir(cargo_home.join("registry/src"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let prefixes = [home, cargo_home, root().to_owned()].into_iter().chain(registries);
    let flags: Vec<_> =
        prefixes.map(|prefix| format!("--remap-path-prefix={}=.", prefix.display())).collect();
    let mut cargo = tools.cargo(&format!(
        "build --locked --package {package} --profile {name} --target {WASM_TARGET}"
    ))?;
    run(cargo.env("CARGO_TARGET_DIR", &folder).env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))?;

    let built = folder.join(WASM_TARGET).join(name).join(package.replace('-', "_") + ".wasm");
    let bound = folder.join("bindings");
    Bindgen::new()
        .input_path(built)
        .out_name(name)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .generate(&bound)?;
    let wasm = bound.join(format!("{name}_bg.wasm"));
    let arguments = format!("{optimise} {FEATURES} --strip-debug --strip-producers --output");
    run(command(&tools.wasm_opt, &arguments).arg(wasm.with_extension("small")).arg(&wasm))?;
    site.add_hashed(&format!("{name}.wasm"), fs::read(wasm.with_extension("small"))?);
    let bindings = fs::read_to_string(bound.join(format!("{name}.js")))?;
    site.add_hashed(
        &format!("{name}.js"),
        bindings.lines().map(|line| line.trim_start().to_owned() + "\n").collect::<String>().into(),
    );
    Ok(())
}

pub fn build() -> Result<()> {
    let (tools, mut site) = (wasm_tools()?, Site::default());
    let stamp = stamp::of_sources()?;
    add_module(&mut site, &tools, "saolei-web", "page", "-Oz")?;
    add_module(&mut site, &tools, "saolei-worker", "worker", "-Os")?;
    site.finish()?;
    site.files.insert("stamp".to_owned(), stamp.into());

    let folder = root().join(stamp::SITE);
    stamp::files(&folder)?.iter().try_for_each(fs::remove_file)?;
    fs::create_dir_all(&folder)?;
    for (name, bytes) in &site.files {
        fs::write(folder.join(name), bytes)?;
    }
    eprintln!("Wrote {} files to {}", site.files.len(), stamp::SITE);
    Ok(())
}
