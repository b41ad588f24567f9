//! The coach's words for a script or a terminal. They are the page's own, which speak of marks on the board, so
//! each step is followed by where its marks would be.

use saolei_api::requests::Study;
use saolei_api::text::Catalog;
use saolei_api::wording::Wording;
use saolei_api::{Advice, Findings, Loss, Mark, Step};
use saolei_rules::Cell;

/// The marks that sentences refer to, by the names that they use.
const MARKS: [(Mark, &str); 13] = [
    (Mark::SupposedMine, "?"),
    (Mark::SupposedSafe, "?"),
    (Mark::A, "A"),
    (Mark::B, "B"),
    (Mark::C, "C"),
    (Mark::Clue, "ringed"),
    (Mark::Fault, "marked"),
    (Mark::Shaded, "hatched"),
    (Mark::IfMine, "dashed mines"),
    (Mark::IfSafe, "dashed circles"),
    (Mark::Mine, "crossed"),
    (Mark::Guess, "starred"),
    (Mark::Safe, "ticked"),
];

pub struct Coach(Catalog);

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}

impl Coach {
    pub fn new() -> Self {
        Self(Catalog::bundled("en").expect("English is bundled"))
    }

    /// A line for each step of the hint.
    pub fn hint(&self, study: &Study, findings: &Findings) -> Vec<String> {
        let (wording, hint) = (self.wording(), &findings.hint);
        let steps = match &hint.advice {
            // The page holds the answer back for two steps, but here it is on show already.
            Advice::Safe(proof) if hint.wrong_flags.is_empty() => wording.proof(proof),
            _ => wording.hint(hint),
        };
        lines(wording.on_sketch(steps, &study.sketch))
    }

    pub fn wording(&self) -> Wording<'_> {
        Wording::new(&self.0)
    }

    /// A line for the cause of a loss, and one for each step of its proof.
    pub fn verdict(&self, loss: &Loss) -> Vec<String> {
        lines(Wording::new(&self.0).verdict(loss))
    }
}

fn lines(steps: Vec<Step>) -> Vec<String> {
    let line = |Step { text, marks, .. }: Step| {
        let place = |&(kind, name): &(Mark, &str)| {
            let mut cells = marks.iter().filter(|marked| marked.1 == kind).peekable();
            cells.peek()?;
            Some(format!("{name}: {}", list(cells.map(|marked| marked.0))))
        };
        let places: Vec<String> = MARKS.iter().filter_map(place).collect();
        if places.is_empty() { text } else { format!("{text} ({})", places.join("; ")) }
    };
    steps.into_iter().map(line).collect()
}

/// The first few of `cells`, for people.
pub fn list(mut cells: impl Iterator<Item = Cell>) -> String {
    let shown: Vec<String> = cells.by_ref().take(8).map(|cell| cell.to_string()).collect();
    match (shown.len(), cells.count()) {
        (0, _) => "none".into(),
        (_, 0) => shown.join(" "),
        (_, more) => format!("{} and {more} more", shown.join(" ")),
    }
}
