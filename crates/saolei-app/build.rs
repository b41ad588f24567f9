//! Turns each English text in `page*.properties` into a constant, or a function of its
//! placeholders, so that the compiler checks every use.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const ENGLISH: &str = "../saolei-api/locales/en";
const PLURALS: [&str; 5] = ["zero", "one", "two", "few", "many"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut source = String::new();
    for entry in fs::read_dir(ENGLISH)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with("page") {
            source += &(fs::read_to_string(entry.path())? + "\n");
        }
    }
    let lines = source.lines().filter(|line| !line.starts_with('#'));
    let texts: BTreeMap<_, _> = lines
        .filter_map(|line| line.split_once('='))
        .map(|(key, text)| (key.trim(), text))
        .collect();
    let mut code = String::new();
    for (key, text) in &texts {
        let is_twin = |(stem, end)| PLURALS.contains(&end) && texts.contains_key(stem);
        if key.rsplit_once('.').is_some_and(is_twin) {
            continue;
        }
        let name = key.replace(['.', '-'], "_");
        let mut values = Vec::new();
        for (value, _) in text.split('{').skip(1).filter_map(|piece| piece.split_once('}')) {
            if !values.contains(&value) {
                values.push(value);
            }
        }
        let each = |form: fn(&str) -> String| values.iter().map(|v| form(v)).collect::<String>();
        if values.is_empty() {
            writeln!(code, "pub const {}: Key = Key({key:?});", name.to_uppercase())?;
        } else {
            writeln!(
                code,
                "pub fn {name}({}) -> Phrase {{ Phrase {{ key: Key({key:?}), values: vec![{}] }} }}",
                each(|value| format!("{value}: impl Into<Value>, ")),
                each(|value| format!("({value:?}, {value}.into()), ")),
            )?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("texts.rs"), code)?)
}
