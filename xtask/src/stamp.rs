//! The hash of all that the built site is made from, which tells when it is stale.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use crate::process::root;

pub const SITE: &str = "crates/saolei/site";

const CRATES: [&str; 6] = [
    "saolei-rules",
    "saolei-solver",
    "saolei-formats",
    "saolei-app",
    "saolei-web",
    "saolei-worker",
];
const CRATE_PARTS: [&str; 4] = ["Cargo.toml", "src", "locales", "assets"];
const RECIPE: [&str; 3] = ["Cargo.toml", "xtask/src/web.rs", "xtask/src/assets.rs"];

/// The first 16 hex digits of the SHA-256 of `bytes`.
pub fn short_hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The files at or under `path`, in order, without hidden ones.
pub fn files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(Vec::from_iter(path.exists().then(|| path.to_owned())));
    }
    let mut found = Vec::new();
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            found.extend(files(&entry.path())?);
        }
    }
    found.sort();
    Ok(found)
}

/// The locked packages that the two wasm modules depend on, as `name version`.
fn locked_dependencies() -> Result<BTreeSet<String>> {
    let lock: toml::Table = fs::read_to_string(root().join("Cargo.lock"))?.parse()?;
    let packages = lock["package"].as_array().context("Cargo.lock lists no packages")?;
    let text = |value: &toml::Value| value.as_str().unwrap_or_default().to_owned();
    let by_id: BTreeMap<_, _> = packages
        .iter()
        .map(|package| (text(&package["name"]) + " " + &text(&package["version"]), package))
        .collect();
    let (mut wanted, mut seen) =
        (vec!["saolei-web".to_owned(), "saolei-worker".to_owned()], BTreeSet::new());
    while let Some(name) = wanted.pop() {
        for (id, package) in
            by_id.iter().filter(|(id, _)| **id == name || id.starts_with(&format!("{name} ")))
        {
            if seen.insert(id.clone()) {
                wanted.extend(
                    package
                        .get("dependencies")
                        .and_then(toml::Value::as_array)
                        .into_iter()
                        .flatten()
                        .map(text),
                );
            }
        }
    }
    Ok(seen)
}

pub fn of_sources() -> Result<String> {
    let parts =
        CRATES.iter().flat_map(|name| CRATE_PARTS.map(|part| format!("crates/{name}/{part}")));
    let mut listing = Vec::from_iter(locked_dependencies()?);
    for part in parts.chain(RECIPE.map(String::from)) {
        for file in files(&root().join(part))? {
            let name = file.strip_prefix(root())?.to_string_lossy().replace('\\', "/");
            listing.push(format!("{name} {}", short_hash(&fs::read(&file)?)));
        }
    }
    Ok(short_hash(listing.join("\n").as_bytes()) + "\n")
}

pub fn check() -> Result<()> {
    let built = fs::read_to_string(root().join(SITE).join("stamp")).unwrap_or_default();
    ensure!(
        built == of_sources()?,
        "the built site is stale: run `cargo xtask web` and commit {SITE}"
    );
    Ok(())
}
