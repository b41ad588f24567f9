//! `xtask-bind MODULE FOLDER NAME [--split]` writes `NAME.js` and `NAME_bg.wasm` into a folder, and
//! prints the path of each part that it splits off.
//!
//! It is a program apart from `xtask` because its libraries take minutes to compile, and only
//! building the site needs them.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, anyhow, bail, ensure};
use wasm_bindgen_cli_support::{Bindgen, Output};

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let (module, folder, name, is_split) = match &arguments[..] {
        [module, folder, name] => (module, Path::new(folder), name, false),
        [module, folder, name, flag] if flag == "--split" => {
            (module, Path::new(folder), name, true)
        }
        _ => bail!("usage: xtask-bind MODULE FOLDER NAME [--split]"),
    };
    let main = if is_split { split(Path::new(module), folder, name)? } else { module.into() };
    let bindings = Bindgen::new()
        .input_path(main)
        .out_name(name)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(true)
        // The parts share the main module's table and globals.
        .keep_lld_exports(is_split)
        .generate_output()?;
    emit_with_short_imports(bindings, folder, name)
}

/// Each import's name ends in a hash, which stands in both the module and the script, and does not
/// compress. Numbering them instead saves the page 6 KB.
fn emit_with_short_imports(mut bindings: Output, folder: &Path, name: &str) -> Result<()> {
    let imports = bindings.wasm_mut().imports.iter_mut();
    let hashed = imports.filter(|import| import.name.starts_with("__wbg_"));
    let renamed = Vec::from_iter(hashed.zip(0..).map(|(import, number)| {
        let short = format!("_{number}");
        (std::mem::replace(&mut import.name, short.clone()), short)
    }));
    bindings.emit(folder)?;
    let path = folder.join(format!("{name}.js"));
    let mut script = fs::read_to_string(&path)?;
    for (long, short) in renamed {
        ensure!(script.contains(&long), "the script of {name} lacks the import {long}");
        script = script.replace(&long, &short);
    }
    Ok(fs::write(path, script)?)
}

/// Writes the parts into `folder`, with the script that loads them, and gives the main module.
fn split(module: &Path, folder: &Path, name: &str) -> Result<PathBuf> {
    let (whole, main, script) =
        (fs::read(module)?, folder.join("main.wasm"), format!("./{name}.js"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path, options.main_module) = (folder, &main, &script);
    let split = wasm_split_cli_support::transform(options)
        .map_err(|error| anyhow!("could not split {name}: {error:#}"))?;
    split.split_modules.iter().for_each(|part| println!("{}", part.display()));
    Ok(main)
}
