//! Puts the site's files together, with hashed names and their `{{placeholders}}` filled.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use regex_lite::{Captures, Regex};

use super::minify;
use crate::process::root;
use crate::stamp::short_hash;

/// The path of one of the page's assets.
pub fn asset(name: &str) -> PathBuf {
    root().join("crates/saolei-web/assets").join(name)
}

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("could not read {}", path.display()))
}

/// Like `Regex::replace_all`, with a replacement that can fail.
pub fn replace(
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

/// The files of the site, by name.
#[derive(Default)]
pub struct Site {
    pub files: BTreeMap<String, Vec<u8>>,
    /// What each `{{placeholder}}` stands for.
    pub values: BTreeMap<String, String>,
}

impl Site {
    pub fn add(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.files.insert(name.to_owned(), bytes.into());
    }

    /// Adds a file under a name that holds its hash, so that it can be cached for ever.
    /// That name is returned, and `{{name}}` stands for it.
    pub fn add_hashed(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> String {
        let bytes = bytes.into();
        let hashed = name.replacen('.', &format!("-{}.", short_hash(&bytes)), 1);
        self.define(name, hashed.clone());
        self.add(&hashed, bytes);
        hashed
    }

    pub fn define(&mut self, placeholder: &str, value: String) {
        self.values.insert(placeholder.to_owned(), value);
    }

    /// The asset `name` with its placeholders filled. One that names another page includes it.
    fn fill(&self, name: &str) -> Result<String> {
        replace(&read(&asset(name))?, r"\{\{([\w.-]+)\}\}", |key| match self.values.get(&key[1]) {
            Some(value) => Ok(value.clone()),
            None if key[1].ends_with(".html") => read(&asset(&key[1])),
            None => bail!("{name} asks for {}, which the site does not have", &key[0]),
        })
    }

    fn script(&self, name: &str) -> Result<String> {
        minify::script(name, &self.fill(&format!("scripts/{name}"))?)
    }

    /// Adds everything else, once the styles, the texts and the wasm modules are in.
    pub fn finish(&mut self) -> Result<()> {
        for name in ["worker-loader.js", "scanner-loader.js", "loader.js"] {
            self.add_hashed(name, self.script(name)?);
        }
        for name in ["icon.svg", "icon-192.png", "icon-512.png"] {
            let icon = fs::read(asset(name)).with_context(|| format!("could not read {name}"))?;
            self.add(name, icon);
        }
        self.define("files", Vec::from_iter(self.files.keys().cloned()).join(" "));
        // Only chat programs fetch this, so it is not among the files that are kept for offline play.
        let preview = fs::read(asset("preview.png")).context("could not read preview.png")?;
        self.add("preview.png", preview);
        self.add("index.html", self.fill("index.html")?);
        let service_worker = read(&asset("scripts/sw.js"))?;
        let everything = self.files.values().flatten().copied().chain(service_worker.into_bytes());
        self.define("version", short_hash(&Vec::from_iter(everything)));
        self.add("sw.js", self.script("sw.js")?);
        Ok(())
    }
}
