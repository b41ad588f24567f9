//! The shape of the page's two crates, read from their sources.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const CRATES: [&str; 2] = ["saolei-app", "saolei-web"];

/// A source file, without its comments and its unit tests.
struct Source {
    /// The module's place in its crate.
    module: Vec<String>,
    code: String,
}

fn crates() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn sources(name: &str) -> Vec<Source> {
    let root = crates().join(name).join("src");
    let read = |path: PathBuf| {
        let place = path.strip_prefix(&root).unwrap().with_extension("");
        let names = place.iter().map(|name| name.to_str().unwrap().to_owned());
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|&line| line != "#[cfg(test)]");
        Source {
            module: names.filter(|name| name != "mod" && name != "lib").collect(),
            code: lines
                .filter(|line| !line.trim_start().starts_with("//"))
                .map(|line| [line, "\n"].concat())
                .collect(),
        }
    };
    files(&root)
        .into_iter()
        .filter(|path| path.extension() == Some("rs".as_ref()))
        .map(read)
        .collect()
}

/// Words and single marks, without spaces.
fn tokens(code: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let (mut tokens, mut rest) = (Vec::new(), code.trim_start());
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|c| !is_word(c)).unwrap_or(rest.len()).max(first.len_utf8());
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Adds to `found` each path of the tree that `rest` starts with, such as `a::{b, c::d}`.
fn read_tree(rest: &mut &[&str], mut path: Vec<String>, found: &mut Vec<Vec<String>>) {
    if let ["{", ..] = rest {
        while let ["{" | ",", after @ ..] = *rest {
            *rest = after;
            read_tree(rest, path.clone(), found);
        }
        return *rest = rest.strip_prefix(&["}"]).unwrap_or(rest);
    }
    match *rest.first().unwrap_or(&"}") {
        "}" => return,
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        name => path.push(name.to_owned()),
    }
    match &rest[1..] {
        [":", ":", after @ ..] => {
            *rest = after;
            return read_tree(rest, path, found);
        }
        ["as", _, after @ ..] | after => *rest = after,
    }
    found.push(path);
}

impl Source {
    /// Every path that it names in its own crate, or else under `saolei_app`, from the crate's root.
    fn paths(&self) -> Vec<Vec<String>> {
        let (tokens, mut found) = (tokens(&self.code), Vec::new());
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            match (*first, after) {
                ("crate" | "super", [":", ":", ..]) => {
                    read_tree(&mut rest, self.module.clone(), &mut found)
                }
                ("saolei_app", [":", ":", ..]) => read_tree(&mut rest, Vec::new(), &mut found),
                _ => rest = after,
            }
        }
        found
    }
}

/// The top-level modules that are on a circle of imports or lead to one, with what they import.
fn tangled(sources: &[Source]) -> BTreeMap<String, BTreeSet<String>> {
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for source in sources {
        let Some(own) = source.module.first() else { continue };
        let named = source.paths().into_iter().filter_map(|path| path.into_iter().next());
        imports.entry(own.clone()).or_default().extend(named.filter(|name| name != own));
    }
    loop {
        let left = BTreeSet::from_iter(imports.keys().cloned());
        imports.retain(|_, named| {
            named.retain(|name| left.contains(name));
            !named.is_empty()
        });
        if imports.len() == left.len() {
            return imports;
        }
    }
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    let source = |module: &str, code: &str| Source {
        module: module.split('/').map(String::from).collect(),
        code: code.into(),
    };
    let mut sources = vec![
        source("a/inner", "use crate::{d::{x, y as z}, b::{self}};"),
        source("b/inner", "fn f() { super::super::c::g(super::a) }"),
        source("c", "use super::a::A;"),
        source("d", ""),
    ];
    assert!(tangled(&sources).keys().eq(["a", "b", "c"]));
    sources.remove(2);
    assert_eq!(tangled(&sources), BTreeMap::new());
}

#[test]
fn no_circle_runs_through_the_top_level_modules() {
    for name in CRATES {
        assert_eq!(tangled(&sources(name)), BTreeMap::new(), "{name}");
    }
}

#[test]
fn no_activity_and_no_view_of_one_names_another() {
    let [app, web] = CRATES.map(sources);
    let activity = |source: &Source| {
        let is_within = ["activities", "views"].contains(&source.module.first()?.as_str());
        source.module.get(1).filter(|_| is_within).cloned()
    };
    let activities = BTreeSet::from_iter(app.iter().filter_map(activity));
    assert!(activities.len() > 1);
    for source in app.iter().chain(&web) {
        let Some(own) = activity(source).filter(|own| activities.contains(own)) else { continue };
        let (tokens, paths) = (tokens(&source.code), source.paths());
        let by_path = paths.iter().flat_map(|path| path.windows(2));
        let by_path = by_path.filter(|pair| ["activities", "views"].contains(&pair[0].as_str()));
        // As in `activities::daily::Msg` after a `use`, and in `app.activities().daily`.
        let by_field = tokens.windows(5).filter_map(|run| match run {
            ["activities", "(", ")", ".", name] | ["activities", ":", ":", name, _] => Some(*name),
            ["activities", ".", name, ..] => Some(*name),
            _ => None,
        });
        for name in by_path.map(|pair| pair[1].as_str()).chain(by_field) {
            assert!(name == own || !activities.contains(name), "{:?} names {name}", source.module);
        }
    }
}

#[test]
fn the_crates_that_are_not_tested_natively_hold_no_test() {
    for folder in
        ["saolei-web/src", "saolei-worker/src", "saolei-scan-worker/src", "../xtask/bind/src"]
    {
        for path in files(&crates().join(folder)) {
            assert!(!fs::read_to_string(&path).unwrap().contains("#[test]"), "{path:?}");
        }
    }
}

#[test]
fn every_text_is_used() {
    let sources = Vec::from_iter(CRATES.into_iter().flat_map(sources));
    let mut used = BTreeSet::new();
    for source in &sources {
        let tokens = tokens(&source.code);
        let named = tokens.windows(4).filter(|run| run[..3] == ["t", ":", ":"]);
        used.extend(named.map(|run| run[3].to_lowercase()));
    }
    let mut paths = files(&crates().join("saolei-api/locales/en"));
    paths.retain(|path| path.file_name().unwrap().to_str().unwrap().starts_with("page"));
    let texts: String = paths.iter().map(|path| fs::read_to_string(path).unwrap() + "\n").collect();
    let keys = texts.lines().filter(|line| !line.starts_with('#'));
    let keys = keys.filter_map(|line| Some(line.split_once('=')?.0.trim()));
    let is_used = |key: &str| used.contains(&key.replace(['.', '-'], "_"));
    // The site's build reads these, and a singular goes with its plural.
    let is_spare = |key: &&str| {
        let is_for_the_site = key.starts_with("page.") || key.starts_with("language.");
        !is_for_the_site && !is_used(key) && !key.strip_suffix(".one").is_some_and(is_used)
    };
    assert_eq!(Vec::from_iter(keys.filter(is_spare)), [""; 0]);
}
