//! File errors and changes, in each language.

use saolei_api::Error;
use saolei_api::files::{self, Cause, Change, LinkError, Loss, Problem};
use saolei_api::text::Catalog;
use saolei_api::wording::Wording;

use crate::{FIXTURES, SHANGHAI, files_in};

fn in_both(say: impl Fn(Wording) -> String) -> [String; 2] {
    ["en", "zh"].map(|tag| say(Wording::new(&Catalog::bundled(tag).unwrap())))
}

fn why(error: &Error) -> [String; 2] {
    in_both(|words| words.error(error).text)
}

/// Both are whole clauses, and the Chinese holds no English but the names of things.
fn check_clauses(error: &Error) {
    let [english, chinese] = why(error);
    assert!(!english.ends_with('.') && !chinese.ends_with('。'), "{english}");
    assert!(!(english + &chinese).contains(|c: char| c == '⟦' || c.is_control()), "{error:?}");
    let mut words = chinese.split(|c: char| !c.is_ascii_alphabetic());
    assert!(!words.any(|word| word.len() > 2 && word.starts_with(char::is_lowercase)), "{chinese}");
}

#[test]
fn every_cause_has_a_text_and_every_text_a_cause() {
    Cause::ALL.iter().for_each(|&cause| check_clauses(&Problem::Format(cause).into()));
    let catalog = Catalog::bundled("en").unwrap();
    let texts = catalog.entries().filter(|(key, _)| key.starts_with("cause."));
    assert_eq!(texts.count(), Cause::ALL.len());
}

#[test]
fn any_damage_is_worded_in_both_languages() {
    let mut errors = Vec::new();
    for (name, bytes) in files_in(FIXTURES) {
        for (at, byte) in (0..bytes.len()).flat_map(|at| [(at, 0), (at, b'9'), (at, 200)]) {
            let spoilt = [&bytes[..at], &[byte], &bytes[at + 1..]].concat();
            for bytes in [&spoilt, &spoilt[..at]] {
                let Err(Error::File(error)) = files::read(bytes, &name, &SHANGHAI) else {
                    continue;
                };
                assert_ne!(error.problem, Problem::Other, "{name} at {at}");
                if !errors.contains(&error.problem) {
                    check_clauses(&Error::File(error));
                    errors.push(error.problem);
                }
            }
        }
    }
    assert!(errors.len() > 50, "{}", errors.len());
}

#[test]
fn an_error_says_what_and_where() {
    let error = files::read(b"2x2x1\n..\n...", "", &SHANGHAI).unwrap_err();
    assert_eq!(
        why(&error),
        [
            "at line 3, column 3, the row should have 2 cells, but has 3",
            "第 3 行第 3 列，这一行应有 2 格，实际有 3 格"
        ]
    );
    assert_eq!(
        why(&LinkError::Length { expected: 96, found: 2 }.into()),
        ["the link is cut short, so copy all of it again", "链接不完整，请重新完整复制"]
    );
}

#[test]
fn changes_are_sentences() {
    let changes =
        [Loss::Path { written_px: 812 }, Loss::Effective { written: 1 }].map(Change::Loss);
    assert_eq!(
        in_both(|words| words.changes(&changes)),
        [
            "In this file the pointer’s path comes to 812 px. In this file 1 click counts as effective.",
            "文件里的鼠标路径长度变为 812 像素。文件里的有效点击数变为 1。"
        ]
    );
    assert_eq!(in_both(|words| words.changes(&[])), ["", ""]);
}
