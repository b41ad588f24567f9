//! Builds the site: the one that the `saolei` program embeds, or a quick draft of it.

mod assets;
mod languages;
mod minify;
mod styles;
mod wasm;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use self::assets::Site;
pub use self::wasm::MODULES;
use self::wasm::Quality;
use crate::process::root;
use crate::{setup, stamp};

/// What a draft has for a stamp, so that it never passes for a release.
const DRAFT_STAMP: &str = "draft\n";

pub fn release() -> Result<()> {
    build(Quality::Release, stamp::of_sources()?, &root().join(stamp::SITE))
}

pub fn draft(folder: &Path) -> Result<()> {
    let is_draft = fs::read_to_string(folder.join("stamp")).is_ok_and(|stamp| stamp == DRAFT_STAMP);
    ensure!(
        is_draft || stamp::files(folder)?.is_empty(),
        "{} is neither an empty folder nor an earlier draft, and a draft would replace all of it",
        folder.display()
    );
    build(Quality::Draft, DRAFT_STAMP.to_owned(), folder)
}

fn build(quality: Quality, stamp: String, folder: &Path) -> Result<()> {
    setup::node_modules()?;
    let tools = setup::wasm_tools()?;
    // Styles go first: their mistakes show in a second, and the modules take minutes.
    let mut site = Site::default();
    site.add_hashed("style.css", styles::stylesheet("styles")?);
    site.add_hashed("style-rest.css", styles::stylesheet("styles/rest")?);
    for module in &MODULES {
        module.add_to(&mut site, &tools, quality)?;
    }
    languages::add_to(&mut site, &root().join("crates/saolei-api/locales"))?;
    site.finish()?;
    site.add("stamp", stamp);

    stamp::files(folder)?.iter().try_for_each(fs::remove_file)?;
    fs::create_dir_all(folder).with_context(|| format!("could not make {}", folder.display()))?;
    for (name, bytes) in &site.files {
        fs::write(folder.join(name), bytes)?;
    }
    eprintln!("Wrote {} files to {}", site.files.len(), folder.display());
    Ok(())
}
