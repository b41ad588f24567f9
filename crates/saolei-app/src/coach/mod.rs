//! The coach's sentences and marks, made from the solver's reasons.
//!
//! The page and the command line both speak through this, so they give the same hint.

mod lessons;
mod reasons;
mod review;

use saolei_rules::Cell;

use crate::messages::{Mark, Marked, Step};
use crate::text::{Catalog, Language, Values, fixed};

/// The most cells of one kind whose places are read out.
const MOST_PLACES: usize = 8;

pub struct Wording {
    text: Catalog,
    /// What goes between sentences.
    space: &'static str,
}

/// A chance as a percentage that reads as 0% or 100% only when it is certain.
pub fn chance(odds: f64) -> String {
    let percent = odds * 100.0;
    match percent {
        _ if odds > 0.0 && percent < 0.1 => "<0.1%".to_owned(),
        _ if odds < 1.0 && percent > 99.9 => ">99.9%".to_owned(),
        _ => fixed(percent, 1).trim_end_matches(".0").to_owned() + "%",
    }
}

fn marked(cells: impl IntoIterator<Item = Cell>, mark: Mark) -> impl Iterator<Item = Marked> {
    cells.into_iter().map(move |cell| Marked(cell, mark))
}

impl Wording {
    pub fn new(language: Language) -> Self {
        Self {
            text: Catalog::coach(language),
            space: if language == Language::Chinese { "" } else { " " },
        }
    }

    pub(crate) fn say(&self, key: &str, values: Values<'_>) -> String {
        self.text.fill(key, values)
    }

    pub(crate) fn count(&self, key: &str, n: impl std::fmt::Display) -> String {
        self.say(key, &[("n", &n)])
    }

    pub(crate) fn join(&self, sentences: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(sentences).join(self.space)
    }

    /// A step that says `text` and draws `marks`, and tells where they are.
    pub(crate) fn step(&self, text: String, marks: impl IntoIterator<Item = Marked>) -> Step {
        let marks = Vec::from_iter(marks);
        let kinds = [
            (Mark::A, "places.a"),
            (Mark::B, "places.b"),
            (Mark::Clue, "places.clue"),
            (Mark::Fault, "places.fault"),
            (Mark::Shaded, "places.shaded"),
            (Mark::Mine, "places.mine"),
            (Mark::Guess, "places.guess"),
            (Mark::Safe, "places.safe"),
        ];
        let places = kinds.into_iter().filter_map(|(kind, key)| {
            let cells: Vec<Cell> =
                marks.iter().filter(|marked| marked.1 == kind).map(|marked| marked.0).collect();
            let place = |cell: &Cell| {
                self.say("place", &[("row", &(cell.y + 1)), ("column", &(cell.x + 1))])
            };
            let more = (cells.len() > MOST_PLACES)
                .then(|| self.count("places.more", cells.len() - MOST_PLACES));
            let listed = Vec::from_iter(cells.iter().take(MOST_PLACES).map(place).chain(more));
            let listed = listed.join(&[self.text.get("comma"), self.space].concat());
            (!cells.is_empty())
                .then(|| self.say("places", &[("what", &self.text.get(key)), ("cells", &listed)]))
        });
        Step { text, places: self.join(places), marks }
    }
}

#[cfg(test)]
mod tests {
    use super::chance;

    #[test]
    fn only_certainty_reads_as_certain() {
        let shown = [0.0, 1e-9, 0.1, 1.0 / 3.0, 0.9999, 1.0].map(chance);
        assert_eq!(shown, ["0%", "<0.1%", "10%", "33.3%", ">99.9%", "100%"]);
    }
}
