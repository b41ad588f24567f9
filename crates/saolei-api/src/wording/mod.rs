//! Replies as sentences, with the marks to draw on the board beside them.
//!
//! Every sentence comes whole from the catalogue, and only numbers are filled in.

mod advice;
mod drills;
mod errors;
mod games;
mod habits;
mod practice;
mod proofs;
mod step;
mod study;
mod walks;

use std::fmt::Display;

use saolei_rules::Cell;

#[doc(hidden)]
pub use self::habits::{Part, Table, Tip, WordedReport};
pub use self::step::{Mark, Marked, Step};
use crate::Idea;
use crate::text::{Catalog, Values, chance};

/// The keys of `coach.properties`.
mod key {
    include!(concat!(env!("OUT_DIR"), "/coach.keys.rs"));
}

/// The most cells of one kind whose places are read out.
const MOST_PLACES: usize = 8;

/// The marks that sentences name, each with the sentence that says where they are.
const PLACES: [(Mark, &str); 15] = [
    (Mark::SupposedMine, key::PLACES_SUPPOSED),
    (Mark::SupposedSafe, key::PLACES_SUPPOSED),
    (Mark::A, key::PLACES_A),
    (Mark::B, key::PLACES_B),
    (Mark::C, key::PLACES_C),
    (Mark::Clue, key::PLACES_CLUE),
    (Mark::Fault, key::PLACES_FAULT),
    (Mark::Shaded, key::PLACES_SHADED),
    (Mark::Known, key::PLACES_KNOWN),
    (Mark::Cleared, key::PLACES_CLEARED),
    (Mark::IfMine, key::PLACES_IF_MINE),
    (Mark::IfSafe, key::PLACES_IF_SAFE),
    (Mark::Mine, key::PLACES_MINE),
    (Mark::Guess, key::PLACES_GUESS),
    (Mark::Safe, key::PLACES_SAFE),
];

/// Words replies in one language.
#[derive(Debug, Clone, Copy)]
pub struct Wording<'a> {
    catalog: &'a Catalog,
}

impl<'a> Wording<'a> {
    /// Speaks the language of `catalog`.
    pub fn new(catalog: &'a Catalog) -> Self {
        Self { catalog }
    }

    /// Whole sentences as one text, with the gap that the language puts between them.
    #[doc(hidden)]
    pub fn join(&self, sentences: &[String]) -> String {
        self.chain(key::JOIN_SENTENCES, sentences)
    }

    /// Joins the `parts` that are not empty, two at a time.
    fn chain(&self, key: &str, parts: &[String]) -> String {
        let parts = parts.iter().filter(|part| !part.is_empty()).cloned();
        let link = |first, second| self.fill(key, &[("first", &first), ("second", &second)]);
        parts.reduce(link).unwrap_or_default()
    }

    pub(crate) fn fill(&self, key: &str, values: Values<'_>) -> String {
        self.catalog.fill(key, values)
    }

    pub(crate) fn say(&self, key: &str) -> String {
        self.fill(key, &[])
    }

    pub(crate) fn count(&self, key: &str, n: &dyn Display) -> String {
        self.fill(key, &[("n", n)])
    }

    /// The sentence for `n` things, or nothing if there are none.
    fn any(&self, key: &str, n: usize) -> String {
        if n == 0 { String::new() } else { self.count(key, &n) }
    }

    fn when(&self, applies: bool, key: &str) -> String {
        if applies { self.say(key) } else { String::new() }
    }

    /// The sentence about a chance, or nothing if it is not known.
    fn odds(&self, key: &str, odds: Option<f64>) -> String {
        odds.map_or_else(String::new, |odds| self.fill(key, &[("odds", &chance(odds))]))
    }

    /// A step that says `sentences`, draws each list of cells with its mark, and tells where.
    pub(crate) fn step(&self, sentences: &[String], drawn: &[(Mark, &[Cell])]) -> Step {
        let mut marks = Vec::new();
        for &(mark, cells) in drawn {
            marks.extend(cells.iter().map(|&cell| Marked(cell, mark)));
        }
        self.marked(sentences, marks)
    }

    fn marked(&self, sentences: &[String], marks: Vec<Marked>) -> Step {
        let places = PLACES.map(|(mark, key)| self.places(key, mark, &marks));
        Step { text: self.join(sentences), places: self.join(&places), marks, idea: None }
    }

    fn places(&self, key: &str, mark: Mark, marks: &[Marked]) -> String {
        let mut cells = marks.iter().filter(|marked| marked.1 == mark);
        let place = |Marked(cell, _): &Marked| {
            let [row, column] = [cell.y, cell.x].map(|index| u32::from(index) + 1);
            self.fill(key::PLACES_CELL, &[("row", &row), ("column", &column)])
        };
        let mut listed: Vec<String> = cells.by_ref().take(MOST_PLACES).map(place).collect();
        if listed.is_empty() {
            return String::new();
        }
        listed.push(self.any(key::PLACES_MORE, cells.count()));
        self.fill(key, &[("cells", &self.chain(key::JOIN_LIST, &listed))])
    }
}
