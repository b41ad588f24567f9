//! Every text that is asked for exists, in every language, with the same placeholders.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use saolei_app::text::{Catalog, Language};

/// Each key with its placeholders. A `.one` twin is a choice of one language, so it is left out.
fn shapes(catalog: &Catalog) -> BTreeMap<&str, BTreeSet<&str>> {
    let placeholders = |text: &'static str| {
        text.split('{').skip(1).filter_map(|rest| rest.split('}').next()).collect()
    };
    let entries = catalog.entries().iter().filter(|entry| !entry.0.ends_with(".one"));
    entries.map(|&(key, text)| (key, placeholders(text))).collect()
}

#[test]
fn the_languages_have_the_same_texts() {
    for load in [Catalog::page, Catalog::coach] {
        let (english, chinese) = (load(Language::English), load(Language::Chinese));
        assert_eq!(shapes(&english), shapes(&chinese));
        for catalog in [english, chinese] {
            let keys: BTreeSet<_> = catalog.entries().iter().map(|entry| entry.0).collect();
            assert_eq!(keys.len(), catalog.entries().len(), "a key is given twice");
            assert!(catalog.entries().iter().all(|entry| !entry.1.is_empty()));
        }
    }
}

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn every_key_in_the_code_and_the_markup_has_a_text() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let page = ["saolei-web/src", "saolei-web/assets/index.html", "saolei-web/assets/dialogs.html"];
    let coach = ["saolei-app/src/coach", "saolei-app/src/worker"];
    for (catalog, paths) in [
        (Catalog::page(Language::English), &page[..]),
        (Catalog::coach(Language::English), &coach[..]),
    ] {
        let code: String = paths.iter().map(|path| sources(&crates.join(path))).collect();
        let known = shapes(&catalog);
        let groups: BTreeSet<_> =
            known.keys().filter_map(|key| Some(key.split_once('.')?.0)).collect();
        // A key is any quoted word that starts with one of the catalogue's groups and a dot.
        let is_key = |word: &&str| {
            word.split_once('.')
                .is_some_and(|(group, name)| groups.contains(group) && !name.is_empty())
                && word.chars().all(|c| c.is_ascii_lowercase() || ".-".contains(c))
        };
        let in_markup = ["data-t=\"", "data-t-label=\""]
            .into_iter()
            .flat_map(|start| code.split(start).skip(1));
        let used: BTreeSet<_> = code
            .split('"')
            .filter(is_key)
            .chain(in_markup.filter_map(|rest| rest.split('"').next()))
            .collect();
        assert!(used.len() > 50);
        let is_prefix = |key: &str| known.keys().any(|known| known.starts_with(&format!("{key}.")));
        let missing: Vec<_> =
            used.iter().filter(|key| !known.contains_key(*key) && !is_prefix(key)).collect();
        assert!(missing.is_empty(), "no text for {missing:?}");
    }
}
