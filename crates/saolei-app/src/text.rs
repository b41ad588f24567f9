//! What the page says, as data that is put into words last of all.
//!
//! The texts are in `saolei-api/locales`. [`t`] has a constant for each plain one, and a function
//! for each that takes values.

use std::cell::RefCell;
use std::fmt::Display;
use std::rc::{Rc, Weak};

use saolei_api::files::Change;
use saolei_api::text::Catalog;
use saolei_api::wording::Wording;

/// Every text of the page.
pub mod t {
    use super::{Key, Phrase, Value};
    include!(concat!(env!("OUT_DIR"), "/texts.rs"));
}

/// A text without values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key(&'static str);

/// A text with its values.
#[derive(Debug, Clone, PartialEq)]
pub struct Phrase {
    key: Key,
    values: Vec<(&'static str, Value)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    /// The same in every language, as a number or a name is.
    Plain(String),
    Phrase(Phrase),
    Error(saolei_api::Error),
    Changes(Vec<Change>),
}

impl From<Key> for Phrase {
    fn from(key: Key) -> Self {
        Self { key, values: Vec::new() }
    }
}

impl From<Key> for Value {
    fn from(key: Key) -> Self {
        Self::Phrase(key.into())
    }
}

impl From<Phrase> for Value {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

macro_rules! plain {
    ($($type:ty),+) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::Plain(value.to_string())
            }
        }
    )+};
}

plain!(String, &str, u8, u16, u32, usize, i64);

/// One language's texts.
pub struct Words(Rc<Catalog>);

impl Words {
    pub fn new(catalog: impl Into<Rc<Catalog>>) -> Self {
        Self(catalog.into())
    }

    pub fn get(&self, key: Key) -> &str {
        self.0.get(key.0)
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let texts: Vec<String> = phrase.values.iter().map(|value| self.value(&value.1)).collect();
        let names = phrase.values.iter().map(|value| value.0);
        let values: Vec<_> = names.zip(texts.iter().map(|text| text as &dyn Display)).collect();
        self.0.fill(phrase.key.0, &values)
    }

    pub fn value(&self, value: &Value) -> String {
        match value {
            Value::Plain(text) => text.clone(),
            Value::Phrase(phrase) => self.say(phrase),
            Value::Error(error) => self.coach().error(error).text,
            Value::Changes(changes) => self.coach().changes(changes),
        }
    }

    pub fn coach(&self) -> Wording<'_> {
        Wording::new(&self.0)
    }
}

type Phrasing<T> = Box<dyn Fn(&Words) -> Vec<T>>;

/// Data that is put into words when it is first shown, and again when the language has changed.
pub struct Worded<T> {
    phrasing: Phrasing<T>,
    said: RefCell<(Weak<Words>, Rc<Vec<T>>)>,
}

impl<T> Worded<T> {
    pub fn new(phrasing: impl Fn(&Words) -> Vec<T> + 'static) -> Self {
        Self { phrasing: Box::new(phrasing), said: RefCell::default() }
    }

    pub fn get(&self, words: &Rc<Words>) -> Rc<Vec<T>> {
        let mut said = self.said.borrow_mut();
        if said.0.as_ptr() != Rc::as_ptr(words) {
            *said = (Rc::downgrade(words), Rc::new((self.phrasing)(words)));
        }
        said.1.clone()
    }
}

/// The first of the browser's `preferred` language tags that is among `codes`, as a place in those.
pub fn preferred_language(codes: &[String], preferred: &[String]) -> Option<usize> {
    let place = |tag: &str| codes.iter().position(|code| code.eq_ignore_ascii_case(tag));
    preferred.iter().find_map(|tag| place(tag).or_else(|| place(tag.split('-').next()?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_known_language_wins() {
        let list = |tags: &str| Vec::from_iter(tags.split(' ').map(String::from));
        let pick = |tags| preferred_language(&list("en zh pt pt-BR"), &list(tags));
        assert_eq!(
            ["fr ZH-tw en", "en-GB zh", "pt-br", "zha"].map(pick),
            [Some(1), Some(0), Some(3), None]
        );
    }

    #[test]
    fn worded_data_follows_the_language() {
        let worded = Worded::new(|words| vec![words.say(&t::hud_mines_left(3u32))]);
        let said = ["en", "zh"].map(|code| {
            worded.get(&Rc::new(Words::new(Catalog::bundled(code).unwrap())))[0].clone()
        });
        assert_eq!(said, ["Mines left: 3", "剩余雷数：3"]);
    }
}
