//! The fewest clicks that clear a board, and what a player's own clicks cost.

use saolei_clicks::{AuditedClick, Budget, Waste, audit, fewest_clicks};
use saolei_rules::{Action, Cell, Minefield, Recording, Shape, Status, greedy_zini};
use serde::Serialize;

#[derive(Serialize)]
pub struct Fewest {
    pub width: u16,
    pub height: u16,
    pub mines: u32,
    pub bbbv: u32,
    pub zini: u32,
    pub clicks: u32,
    pub proven: bool,
    pub lower_bound: u32,
    #[serde(flatten)]
    pub play: Option<Play>,
    pub moves: Vec<Click>,
}

#[derive(Serialize)]
pub struct Play {
    pub played: u32,
    pub won: bool,
    /// Absent without an audit, and null if the budget ran out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wasted: Option<Option<Vec<Wasted>>>,
}

#[derive(Serialize)]
pub struct Click {
    pub action: Option<&'static str>,
    pub cell: Option<Cell>,
}

#[derive(Serialize)]
pub struct Wasted {
    pub time_ms: u32,
    #[serde(flatten)]
    pub click: Click,
    pub cost: u32,
    pub waste: &'static str,
}

impl Fewest {
    /// Solves `field`, on which `recording` was played.
    pub fn of(
        field: &Minefield,
        recording: Option<&Recording>,
        is_audited: bool,
        budget: Budget,
    ) -> Self {
        let solution = fewest_clicks(field, budget);
        Self {
            width: field.size().width(),
            height: field.size().height(),
            mines: field.level().mines(),
            bbbv: Shape::of(field).bbbv(),
            zini: greedy_zini(field),
            clicks: solution.clicks(),
            proven: solution.is_proven(),
            lower_bound: solution.lower_bound(),
            play: recording.map(|played| Play::of(played, is_audited, budget)),
            moves: solution.moves().iter().map(|&action| Click::of(Some(action))).collect(),
        }
    }
}

impl Play {
    fn of(recording: &Recording, is_audited: bool, budget: Budget) -> Self {
        let end = recording.play();
        let start_ms = end.start_ms().unwrap_or(u32::MAX);
        let wasted = |click: &AuditedClick| {
            Some(Wasted {
                time_ms: recording.events[click.event].time_ms.saturating_sub(start_ms),
                click: Click::of(click.action),
                cost: click.cost,
                waste: click.waste.map(Waste::name)?,
            })
        };
        let list =
            || Some(audit(recording, budget).ok()?.clicks.iter().filter_map(wasted).collect());
        let won = end.game().status() == Status::Won;
        Self { played: end.clicks().total(), won, wasted: is_audited.then(list) }
    }
}

impl Click {
    pub fn of(action: Option<Action>) -> Self {
        let name = |action| match action {
            Action::Reveal(_) => "reveal",
            Action::Mark(_) => "flag",
            Action::Chord(_) => "chord",
        };
        Self { action: action.map(name), cell: action.map(Action::cell) }
    }
}
