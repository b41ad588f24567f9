//! Gives each language its files of texts and a web manifest.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};

use super::assets::{Site, asset, read};
use crate::stamp::files;

const ENGLISH: &str = "en";
const PLURALS: [&str; 5] = [".zero", ".one", ".two", ".few", ".many"];
const MANIFEST: &str = "manifest.webmanifest";

/// The members of a manifest that are translated, and the keys of their texts.
///
/// A manifest has no `id`, so its app's identity is its `start_url`, which is the same in every
/// language. A written `id` is resolved against the origin, and would make two copies one app.
const TRANSLATED: [(&str, &str); 4] = [
    ("name", "page.title"),
    ("short_name", "page.name"),
    ("description", "page.description"),
    ("lang", "language.tag"),
];

/// Adds a language for each folder in `locales`, and lists them in `{{languages}}`, English first.
/// The page's modules must be in already.
pub fn add_to(site: &mut Site, locales: &Path) -> Result<()> {
    let template: Map<String, Value> = serde_json::from_str(&read(&asset(MANIFEST))?)
        .with_context(|| format!("{MANIFEST} is not valid"))?;
    site.add(MANIFEST, serde_json::to_vec(&template)?);

    let folders = fs::read_dir(locales).into_iter().flatten().flatten();
    let mut codes: Vec<_> = folders
        .filter(|entry| entry.path().is_dir())
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .collect();
    codes.sort_by_key(|code| (code != ENGLISH, code.clone()));

    let mut languages = Vec::new();
    for code in codes {
        let texts = texts(&locales.join(&code))?;
        let text = |key| {
            find(&texts, key).with_context(|| format!("the language {code} has no text for {key}"))
        };
        let mut manifest = template.clone();
        for (member, key) in TRANSLATED {
            manifest.insert(member.to_owned(), text(key)?.into());
        }
        let manifest_name =
            if code == ENGLISH { MANIFEST.into() } else { format!("manifest-{code}.webmanifest") };
        site.add(&manifest_name, serde_json::to_vec(&manifest)?);
        let (later, first): (Vec<_>, _) =
            texts.split_inclusive('\n').partition(|line| can_wait(site, line));
        let files = [("text", first), ("text-rest", later)]
            .map(|(name, lines)| site.add_hashed(&format!("{name}-{code}.txt"), lines.concat()));
        languages.push(json!({
            "code": code,
            "name": text("language.name")?,
            "tag": text("language.tag")?,
            "files": files,
            "manifest": manifest_name,
        }));
    }
    site.define("languages", serde_json::to_string(&languages)?);
    Ok(())
}

/// Whether a line's text is said only by the part of the page that is fetched later. A key is a
/// string in the module that uses it; one that is in neither is put together at run time.
fn can_wait(site: &Site, line: &str) -> bool {
    let key = line.split('=').next().unwrap_or_default().trim_ascii();
    let key = PLURALS.iter().find_map(|ending| key.strip_suffix(ending)).unwrap_or(key);
    let is_in = |module| {
        let bytes = site.values.get(module).and_then(|name| site.files.get(name));
        bytes.is_some_and(|bytes| memchr::memmem::find(bytes, key.as_bytes()).is_some())
    };
    is_in("split_rest.wasm") && !is_in("page.wasm")
}

/// The `.properties` files in `folder` as one, without comments and blank lines.
fn texts(folder: &Path) -> Result<String> {
    let mut texts = String::new();
    for path in files(folder)? {
        if path.extension().is_some_and(|extension| extension == "properties") {
            let file = read(&path)?;
            let lines = file.lines().map(str::trim_ascii);
            let lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
            texts.extend(lines.flat_map(|line| [line, "\n"]));
        }
    }
    Ok(texts)
}

/// Of two lines for a key the later counts, as it does in the page.
fn find<'a>(texts: &'a str, key: &str) -> Option<&'a str> {
    let mut entries = texts.lines().filter_map(|line| line.split_once('='));
    entries.rfind(|entry| entry.0.trim_ascii() == key).map(|entry| entry.1.trim_ascii())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site_of(files: &[(&str, &str)]) -> Result<Site> {
        let (folder, mut site) = (tempfile::tempdir()?, Site::default());
        site.add_hashed("page.wasm", "page.name");
        site.add_hashed("split_rest.wasm", "page.name late");
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap())?;
            fs::write(path, text)?;
        }
        add_to(&mut site, folder.path()).map(|()| site)
    }

    const PAGE: &str = "page.title = T\npage.name = N\npage.description = a = b\n";

    #[test]
    fn each_folder_is_a_language_with_english_first() {
        let site = site_of(&[
            ("de/a.properties", "# Comment\n\nlanguage.name = Deutsch #1\nlanguage.tag = de-DE"),
            ("de/b.properties", PAGE),
            ("de/c.properties", "late = L\nlate.one = 1"),
            ("de/notes.md", "not a text"),
            ("en/a.properties", "language.name = English\nlanguage.tag = en"),
            ("en/b.properties", PAGE),
        ])
        .unwrap();
        let list: Value = serde_json::from_str(&site.values["languages"]).unwrap();
        assert_eq!([&list[0]["code"], &list[0]["manifest"]], ["en", MANIFEST]);
        assert_eq!([&list[1]["name"], &list[1]["tag"]], ["Deutsch #1", "de-DE"]);

        let file = |name: &Value| site.files[name.as_str().unwrap()].as_slice();
        let expected = format!("language.name = Deutsch #1\nlanguage.tag = de-DE\n{PAGE}");
        assert_eq!(file(&list[1]["files"][0]), expected.as_bytes());
        assert_eq!(file(&list[1]["files"][1]), b"late = L\nlate.one = 1\n");
        let manifest: Value = serde_json::from_slice(file(&list[1]["manifest"])).unwrap();
        assert_eq!(TRANSLATED.map(|(member, _)| &manifest[member]), ["T", "N", "a = b", "de-DE"]);
        assert_eq!(manifest["start_url"], ".");
    }

    #[test]
    fn a_missing_text_is_named() {
        let error = site_of(&[("de/page.properties", PAGE)]).err().unwrap();
        assert_eq!(error.to_string(), "the language de has no text for language.tag");
    }
}
