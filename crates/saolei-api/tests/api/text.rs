//! Catalogues, numbers, and that every language says everything.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use saolei_api::text::{Catalog, Plural, chance, fixed, seconds};
use saolei_api::{Error, Grade};
use saolei_rules::Cell;

use crate::boards::{Languages, english};

#[test]
fn values_stay_text_and_twins_follow_the_rule() {
    let source = "# a = note\nhi = {who} has {n}\nhi.one = {who} has one\r\nhi.few = {n} {\n";
    let catalog = Catalog::parse(source, |n| Plural::ALL[n as usize % 6]);
    let hi = |n: &dyn std::fmt::Display| catalog.fill("hi", &[("who", &"{n}"), ("n", n)]);
    let said = [hi(&1), hi(&2), hi(&3), hi(&"1.5")];
    assert_eq!(said, ["{n} has one", "{n} has 2", "3 {", "{n} has 1.5"]);
    assert_eq!(catalog.get("# a"), "⟦?⟧");
    assert_eq!(catalog.fill("hi", &[]), "⟦?⟧ has ⟦?⟧");
    assert_eq!(Plural::ALL.map(|plural| Plural::from_name(plural.name())), Plural::ALL);
}

#[test]
fn a_tag_finds_the_closest_language_and_its_plurals() {
    let look = |tag, n: u32| Some(Catalog::bundled(tag)?.fill("hint.look", &[("n", &n)]));
    assert_eq!(look("en-GB", 1).unwrap(), "Look at the ringed number.");
    assert_eq!(look("en", 21).unwrap(), "Look at the ringed numbers.");
    assert_eq!(look("ZH-Hans-CN", 1).unwrap(), "看看圈出的数字。");
    assert_eq!(look("zha", 1), None);
}

#[test]
fn numbers_round_and_pad() {
    assert_eq!(
        [fixed(1.996, 2), fixed(-0.001, 2), fixed(-2.05, 3), fixed(2.5, 0), seconds(1_000_007)],
        ["2.00", "0.00", "-2.050", "3", "1000.007"]
    );
}

#[test]
fn only_certainty_reads_as_certain() {
    let shown = [0.0, 1e-9, 0.1, 1.0 / 3.0, 0.9999, 1.0].map(chance);
    assert_eq!(shown, ["0%", "<0.1%", "10%", "33.3%", ">99.9%", "100%"]);
}

#[test]
fn every_error_is_worded() {
    let cell = Cell::new(0, 0);
    let errors = [
        Error::Contradiction { cells: vec![cell; 10] },
        Error::WrongTotal { mines: 1 },
        Error::OutOfBudget,
        Error::CropTooLarge { side: 1000 },
        Error::OffBoard { cell },
        Error::TooLarge { side: 250 },
        Error::TooDense { room: 72 },
        Error::GradeNotReached { grade: Grade::Hard },
        Error::NoBoard,
    ];
    Languages::all().check(|wording| errors.iter().map(|error| wording.error(error)).collect());
    let step = english(|wording| wording.error(&errors[0]));
    assert!(step.marks.len() == 10 && step.places.ends_with("row 1 column 1, and 2 more."));
}

/// The placeholders of each key, by file and key. Twins are each language's own choice, so they
/// are only checked against their key: they may spell out `n`, and differ in nothing else.
fn shapes(tag: &str) -> BTreeMap<(String, String), BTreeSet<String>> {
    let placeholders = |text: &str| -> BTreeSet<String> {
        text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.into())).collect()
    };
    let (mut shapes, mut seen) = (BTreeMap::new(), BTreeSet::new());
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(tag);
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let file = entry.file_name().into_string().unwrap();
        let source = fs::read_to_string(entry.path()).unwrap();
        let catalog = Catalog::parse(&source, |_| Plural::Other);
        let lines = source.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let whole = lines.count() == catalog.entries().count();
        assert!(whole, "{tag}/{file} repeats a key, or has a line without one");
        for (key, text) in catalog.entries() {
            assert!(!text.is_empty(), "{tag}/{file}: {key} is empty");
            assert!(seen.insert(key.to_owned()), "{tag}: {key} is in two files");
            let is_twin = |(_, end): &(&str, &str)| Plural::from_name(end).name() == *end;
            if let Some((base, _)) = key.rsplit_once('.').filter(is_twin) {
                let base = catalog.find(base).unwrap_or_else(|| panic!("{tag}: {key} is alone"));
                let (twin, base) = (placeholders(text), placeholders(base));
                assert!(twin.symmetric_difference(&base).all(|name| name == "n"), "{tag}: {key}");
            } else {
                shapes.insert((file.clone(), key.to_owned()), placeholders(text));
            }
        }
    }
    shapes
}

#[test]
fn every_language_has_every_key_and_placeholder() {
    let source = shapes("en");
    assert!(source.len() > 50 && Catalog::bundled_tags().count() >= 2);
    for tag in Catalog::bundled_tags() {
        let other = shapes(tag);
        let keys = source.keys().chain(other.keys());
        let differing: BTreeSet<_> = keys.filter(|key| source.get(key) != other.get(key)).collect();
        assert!(differing.is_empty(), "{tag} differs from English in {differing:?}");
    }
}
