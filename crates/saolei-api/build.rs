//! Turns `locales/` into code: the list of languages, and a constant for each English key.
//!
//! A module that includes `NAME.keys.rs` gets the keys of `NAME.properties`, so that a key without
//! a text fails to compile, and a text without a use is dead code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

#[path = "src/text/syntax.rs"]
mod syntax;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let mut languages = String::new();
    for tag in names("locales")?.iter().filter(|tag| Path::new("locales").join(tag).is_dir()) {
        let mut texts = String::new();
        for file in names(&format!("locales/{tag}"))? {
            let Some(name) = file.strip_suffix(".properties") else { continue };
            let source = fs::read_to_string(format!("locales/{tag}/{file}"))?;
            texts += &format!("{source}\n");
            if tag == "en" {
                fs::write(out.join(format!("{name}.keys.rs")), keys(&source))?;
            }
        }
        // Not `include_str!`, whose path would have the crate compiled again in each other checkout.
        languages += &format!("({tag:?}, {texts:?}),");
    }
    fs::write(out.join("languages.rs"), format!("&[{languages}]"))
}

/// What is in a folder, in order.
fn names(folder: &str) -> io::Result<Vec<String>> {
    let name = |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().display().to_string());
    let mut names = fs::read_dir(folder)?.map(name).collect::<io::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

fn keys(source: &str) -> String {
    let is_twin = |key: &str| syntax::TWINS.iter().any(|ending| key.ends_with(ending));
    let constant = |key: &str| {
        let name = key.to_ascii_uppercase().replace(['.', '-'], "_");
        format!("pub(crate) const {name}: &str = {key:?};\n")
    };
    syntax::entries(source).map(|entry| entry.0).filter(|key| !is_twin(key)).map(constant).collect()
}
