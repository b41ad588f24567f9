//! Boards drawn as text, and asking about them.

use saolei_api::requests::GiveHint;
use saolei_api::text::Catalog;
use saolei_api::wording::Wording;
use saolei_api::{Mark, Position, Request, Step};
use saolei_rules::{Action, Cell, Event, Input, Recording};
use serde_json::json;

pub fn position(mines: u32, rows: &[&str]) -> Position {
    serde_json::from_value(json!({"mines": mines, "rows": rows})).unwrap()
}

pub fn event(time_ms: u32, action: Action) -> Event {
    let input = match action {
        Action::Reveal(_) => Input::Reveal,
        Action::Mark(_) => Input::Mark,
        Action::Chord(_) => Input::Chord,
    };
    let Cell { x, y } = action.cell();
    Event { time_ms, input, x: i32::from(x) * 16, y: i32::from(y) * 16 }
}

/// A game on rows of `*` and `.`, with a tenth of a second between the actions.
pub fn game(rows: &[&str], actions: &[Action]) -> Recording {
    let events = actions.iter().zip(0..).map(|(&action, at)| event(at * 100, action));
    Recording::new(serde_json::from_value(json!(rows)).unwrap(), events.collect())
}

pub fn open(x: u16, y: u16) -> Action {
    Action::Reveal(Cell::new(x, y))
}

pub fn english<T>(say: impl FnOnce(Wording) -> T) -> T {
    say(Wording::new(&Catalog::bundled("en").unwrap()))
}

pub fn hint(position: Position) -> Vec<Step> {
    let hint = GiveHint::new(position, None, false).answer().unwrap();
    english(|wording| wording.hint(&hint))
}

pub fn marked(step: &Step, mark: Mark) -> Vec<Cell> {
    step.marks.iter().filter(|marked| marked.1 == mark).map(|marked| marked.0).collect()
}

pub struct Languages(Vec<Catalog>);

impl Languages {
    pub fn all() -> Self {
        Self(Catalog::bundled_tags().filter_map(Catalog::bundled).collect())
    }

    /// Checks that every language has all the texts and values that `say` asks for.
    pub fn check(&self, say: impl Fn(Wording) -> Vec<Step>) {
        for step in self.0.iter().flat_map(|catalog| say(Wording::new(catalog))) {
            let is_whole = !(step.text.clone() + &step.places).contains(['⟦', '{', '}']);
            assert!(is_whole && !step.text.is_empty(), "{step:?}");
        }
    }
}
