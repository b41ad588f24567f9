//! The hash of all that the built site is made from, which tells when it is stale.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use crate::process::root;
use crate::site::MODULES;

pub const SITE: &str = "crates/saolei/site";

/// The parts of a crate that no build reads. Anything else in it counts, so a new folder does too.
const NOT_BUILT: [&str; 6] =
    ["LICENSE-APACHE", "LICENSE-MIT", "README.md", "benches", "examples", "tests"];
const RECIPE: [&str; 5] =
    ["Cargo.toml", "xtask/bind", "xtask/src/site.rs", "xtask/src/site", "xtask/scripts/minify.js"];
/// The npm packages that write parts of the site.
const MINIFIERS: [&str; 2] = ["esbuild", "lightningcss"];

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

/// The name of a file of the repository, the same on every platform.
pub fn relative_name(path: &Path) -> Result<String> {
    Ok(path.strip_prefix(root())?.to_string_lossy().replace('\\', "/"))
}

/// A package in `Cargo.lock`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Package {
    name: String,
    version: String,
    /// Whether it is a path dependency, and so in `crates`.
    is_ours: bool,
}

/// The packages of the two wasm modules, and all that they depend on.
fn locked_packages() -> Result<BTreeSet<Package>> {
    let lock: toml::Table = fs::read_to_string(root().join("Cargo.lock"))?.parse()?;
    let entries = lock["package"].as_array().context("Cargo.lock lists no packages")?;
    let text = |value: &toml::Value| value.as_str().unwrap_or_default().to_owned();
    let mut wanted = Vec::from(MODULES.map(|module| module.package.to_owned()));
    let mut found = BTreeSet::new();
    while let Some(id) = wanted.pop() {
        for entry in entries {
            let (name, version) = (text(&entry["name"]), text(&entry["version"]));
            // The lock adds a version to a dependency's name only where it holds several.
            let is_meant = id.split(' ').zip([&name, &version]).all(|(said, own)| said == own);
            let is_ours = entry.get("source").is_none();
            if is_meant && found.insert(Package { name, version, is_ours }) {
                let dependencies = entry.get("dependencies").and_then(toml::Value::as_array);
                wanted.extend(dependencies.into_iter().flatten().map(text));
            }
        }
    }
    Ok(found)
}

/// A line for each thing that the site is made from: a package's version or a file's hash.
fn sources() -> Result<Vec<String>> {
    let (mut lines, mut paths) = (Vec::new(), Vec::new());
    for Package { name, version, is_ours } in locked_packages()? {
        if is_ours {
            let folder = root().join("crates").join(&name);
            ensure!(folder.is_dir(), "the path dependency {name} is not in crates/{name}");
            let is_built =
                |path: &PathBuf| !NOT_BUILT.iter().any(|part| path.starts_with(folder.join(part)));
            paths.extend(files(&folder)?.into_iter().filter(is_built));
        }
        lines.push(format!("{name} {version}"));
    }
    let lock: serde_json::Value =
        serde_json::from_slice(&fs::read(root().join("package-lock.json"))?)?;
    for name in MINIFIERS {
        let version = lock["packages"][format!("node_modules/{name}")]["version"].as_str();
        lines.push(format!("{name} {}", version.with_context(|| format!("{name} is not locked"))?));
    }
    for part in RECIPE {
        paths.extend(files(&root().join(part))?);
    }
    for path in paths {
        lines.push(format!("{} {}", relative_name(&path)?, short_hash(&fs::read(&path)?)));
    }
    Ok(lines)
}

pub fn of_sources() -> Result<String> {
    Ok(short_hash(sources()?.join("\n").as_bytes()) + "\n")
}

pub fn check() -> Result<()> {
    let built = fs::read_to_string(root().join(SITE).join("stamp")).unwrap_or_default();
    ensure!(
        built == of_sources()?,
        "the built site is stale: run `cargo xtask web` and commit {SITE}"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stamp_covers_what_the_site_is_made_from_and_no_more() {
        let sources = sources().unwrap();
        let covers = |start: &str| sources.iter().any(|line| line.starts_with(start));
        let indirect = ["crates/saolei-solver/src/lib.rs", "wasm-bindgen-macro ", "esbuild "];
        for source in RECIPE.into_iter().chain(indirect).chain(["crates/saolei-web/assets/"]) {
            assert!(covers(source), "{source}");
        }
        for other in ["crates/saolei/", "crates/saolei-solver/tests/", "axum "] {
            assert!(!covers(other), "{other}");
        }
    }
}
