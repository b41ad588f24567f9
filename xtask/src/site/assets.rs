//! Puts the site's files together: one stylesheet with its pictures inside, and hashed names.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use regex_lite::{Captures, Regex};

use crate::process::root;
use crate::stamp::{files, short_hash};

fn source(name: &str) -> PathBuf {
    root().join("crates/saolei-web/assets").join(name)
}

fn read(name: &str) -> Result<String> {
    fs::read_to_string(source(name)).with_context(|| format!("could not read {name}"))
}

fn replace(
    text: &str,
    pattern: &str,
    with: impl Fn(&Captures) -> Result<String>,
) -> Result<String> {
    let (mut result, mut end) = (String::new(), 0);
    for found in Regex::new(pattern)?.captures_iter(text) {
        let whole = found.get(0).expect("a match has a whole");
        result = result + &text[end..whole.start()] + &with(&found)?;
        end = whole.end();
    }
    Ok(result + &text[end..])
}

/// Joins the stylesheets, and turns each `art(NAME)` or `art(NAME, COLOUR)` into a data address.
fn stylesheet() -> Result<String> {
    let sheets =
        files(&source("styles"))?.iter().map(fs::read_to_string).collect::<Result<String, _>>()?;
    let sheets = replace(&sheets, r"(?s)/\*.*?\*/", |_| Ok(String::new()))?;
    let art = read("art.svg")?;
    replace(
        &replace(&sheets, r"\s+", |_| Ok(" ".to_owned()))?,
        r"\bart\(([\w-]+)(?:, (#\w+))?\)",
        |call| {
            let opening = format!("<symbol id=\"{}\"", &call[1]);
            let symbol =
                art.lines().find_map(|line| line.strip_prefix(&opening)?.strip_suffix("</symbol>"));
            let symbol = symbol.with_context(|| format!("art.svg has no symbol {}", &call[1]))?;
            let symbol = symbol
                .replace("currentColor", call.get(2).map_or("#000", |colour| colour.as_str()));
            let symbol = symbol.replace('"', "'").replace('#', "%23");
            Ok(format!(
                "url(\"data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'{symbol}</svg>\")"
            ))
        },
    )
}

/// The files of the site, by name.
#[derive(Default)]
pub struct Site {
    pub files: BTreeMap<String, Vec<u8>>,
    /// What each `{{placeholder}}` stands for.
    values: BTreeMap<String, String>,
}

impl Site {
    /// Adds a file under a name that holds its hash, so that it can be cached for ever.
    pub fn add_hashed(&mut self, name: &str, bytes: Vec<u8>) {
        let hashed = name.replacen('.', &format!("-{}.", short_hash(&bytes)), 1);
        self.values.insert(name.to_owned(), hashed.clone());
        self.files.insert(hashed, bytes);
    }

    fn fill(&self, name: &str) -> Result<Vec<u8>> {
        let value = |key: &Captures| {
            self.values
                .get(&key[1])
                .cloned()
                .with_context(|| format!("{name} asks for {}", &key[0]))
        };
        Ok(replace(&read(name)?, r"\{\{([\w.-]+)\}\}", value)?.into_bytes())
    }

    /// Adds everything else, once the wasm modules and their bindings are in.
    pub fn finish(&mut self) -> Result<()> {
        self.add_hashed("style.css", stylesheet()?.into_bytes());
        for script in ["worker-loader.js", "loader.js"] {
            self.add_hashed(script, self.fill(&format!("scripts/{script}"))?);
        }
        for name in ["manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"] {
            self.files.insert(
                name.to_owned(),
                fs::read(source(name)).with_context(|| format!("could not read {name}"))?,
            );
        }
        self.values
            .insert("files".to_owned(), Vec::from_iter(self.files.keys().cloned()).join(" "));
        self.values.insert("dialogs.html".to_owned(), read("dialogs.html")?);
        self.files.insert("index.html".to_owned(), self.fill("index.html")?);
        let everything =
            self.files.values().flatten().copied().chain(read("scripts/sw.js")?.into_bytes());
        self.values.insert("version".to_owned(), short_hash(&Vec::from_iter(everything)));
        self.files.insert("sw.js".to_owned(), self.fill("scripts/sw.js")?);
        Ok(())
    }
}
