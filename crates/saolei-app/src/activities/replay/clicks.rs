//! A won game's clicks, measured against a shortest solution.

use std::cmp::Reverse;

use saolei_api::requests::{AuditClicks, FindShortest};
use saolei_api::{Audit, AuditedClick, Minimum, Shortest, Waste};
use saolei_rules::{Action, Cell, Event, Input, Recording};

use crate::context::{Cx, Task};
use crate::jobs::{Failure, Priority};
use crate::record::Record;
use crate::text::{Key, Phrase, t};

/// The time between the moves of a shortest solution as it plays. It is never shown.
const PACE_MS: u32 = 600;
/// More signs of missed chords than this crowd a board.
const FEW_CHORDS: usize = 10;

pub enum Msg {
    Solved(Result<Shortest, Failure>),
    Audited(Result<Audit, Failure>),
}

#[derive(Default)]
pub struct Clicks {
    shortest: Option<Shortest>,
    audit: Option<Audit>,
    /// The one kind of waste to show.
    pub only: Option<Waste>,
    is_no_flag: bool,
    failed: bool,
    task: Task,
}

impl Clicks {
    pub(super) fn new(is_no_flag: bool) -> Self {
        Self { is_no_flag, ..Self::default() }
    }

    /// Asks for what is still missing: first the solution, which is much the quicker.
    pub(super) fn ask(&mut self, recording: &Recording, cx: &mut Cx<Msg>) {
        self.failed = false;
        self.task = match self.minimum() {
            None => {
                let request = FindShortest::new(recording.minefield.clone());
                cx.ask(&request, Priority::Waited, Msg::Solved)
            }
            Some(minimum) if minimum.proven => {
                cx.ask(&AuditClicks::new(recording.clone()), Priority::Background, Msg::Audited)
            }
            Some(_) => Task::default(),
        };
    }

    pub(super) fn update(&mut self, message: Msg, recording: &Recording, cx: &mut Cx<Msg>) {
        match message {
            Msg::Solved(Ok(shortest)) => {
                self.shortest = Some(shortest);
                self.ask(recording, cx);
            }
            Msg::Audited(Ok(audit)) => self.audit = Some(audit),
            Msg::Solved(Err(why)) | Msg::Audited(Err(why)) => self.failed = why == Failure::Worker,
        }
    }

    pub fn minimum(&self) -> Option<Minimum> {
        self.shortest.as_ref().map(|shortest| shortest.minimum)
    }

    pub fn is_audited(&self) -> bool {
        self.audit.is_some()
    }

    pub fn is_working(&self) -> bool {
        self.task.is_running()
    }

    /// Whether the worker could not run, so that it is worth asking again.
    pub fn has_failed(&self) -> bool {
        self.failed
    }

    /// Every click of the game, once they have been audited.
    pub fn all(&self) -> &[AuditedClick] {
        self.audit.as_ref().map_or(&[], |audit| &audit.clicks)
    }

    /// The clicks that had a cost, each with its place among [`Self::all`].
    pub fn wasted(&self) -> impl Iterator<Item = (usize, &AuditedClick, Waste)> {
        self.all()
            .iter()
            .enumerate()
            .filter_map(|(index, click)| Some((index, click, click.waste?)))
    }

    /// In a game without flags most clicks may have missed a chord, and would hide the rest.
    pub fn hides_chords(&self) -> bool {
        let mut missed = self.wasted().filter(|click| click.2 == Waste::MissedChord);
        self.is_no_flag && missed.nth(FEW_CHORDS).is_some()
    }

    /// Those of [`Self::wasted`] that the player has chosen to see.
    pub fn shown(&self) -> impl Iterator<Item = (usize, &AuditedClick, Waste)> {
        let hides_chords = self.hides_chords();
        self.wasted().filter(move |&(_, _, waste)| match self.only {
            Some(only) => waste == only,
            None => !hides_chords || waste != Waste::MissedChord,
        })
    }

    /// What each kind of waste cost in all, dearest first.
    pub fn by_kind(&self) -> Vec<(Waste, u32)> {
        let mut kinds: Vec<(Waste, u32)> = Vec::new();
        for (_, click, waste) in self.wasted() {
            match kinds.iter_mut().find(|kind| kind.0 == waste) {
                Some(kind) => kind.1 += click.cost,
                None => kinds.push((waste, click.cost)),
            }
        }
        kinds.sort_by_key(|kind| Reverse(kind.1));
        kinds
    }

    /// The shortest solution, as a game on the board of `record`.
    pub(super) fn solution(&self, record: &Record) -> Option<Record> {
        let side = i32::from(Recording::CLASSIC_CELL.get());
        let event = |(action, number): (&Action, u32)| {
            let input = match action {
                Action::Reveal(_) => Input::Reveal,
                Action::Mark(_) => Input::Mark,
                Action::Chord(_) => Input::Chord,
            };
            let cell = action.cell();
            let [x, y] = [cell.x, cell.y].map(|place| i32::from(place) * side + side / 2);
            Event { time_ms: number * PACE_MS, input, x, y }
        };
        let events = self.shortest.as_ref()?.moves.iter().zip(0..).map(event).collect();
        let recording = Recording::new(record.recording.minefield.clone(), events);
        Some(Record { facts: record.facts.clone(), start: None, recording })
    }

    /// What the player's click with this index cost, and its cell if it had one.
    pub(super) fn remark_on_click(&self, index: usize) -> Option<(Phrase, Option<Cell>)> {
        let click = self.all().get(index)?;
        let remark = match click.waste {
            Some(_) if let Some(chord) = click.missed_chord => {
                t::clicks_step_missed(index + 1, chord.y + 1, chord.x + 1)
            }
            Some(waste) => t::clicks_step_wasted(index + 1, click.cost, waste_label(waste).1),
            None => t::clicks_step_free(index + 1),
        };
        Some((remark, click.action.map(Action::cell)))
    }

    /// What the solution's move with this index does, and its cell.
    pub(super) fn remark_on_move(&self, index: usize) -> Option<(Phrase, Option<Cell>)> {
        let moves = &self.shortest.as_ref()?.moves;
        let action = *moves.get(index)?;
        let say: fn(usize, usize, u16, u16) -> Phrase = match action {
            Action::Reveal(_) => t::clicks_step_reveal,
            Action::Mark(_) => t::clicks_step_flag,
            Action::Chord(_) => t::clicks_step_chord,
        };
        let cell = action.cell();
        Some((say(index + 1, moves.len(), cell.y + 1, cell.x + 1), Some(cell)))
    }
}

/// The class and the shape of a kind's sign: an SVG path from its centre, in hundredths of a cell.
/// Chords are squares, flags are triangles, and what was missed is a diamond or a ring.
pub fn waste_sign(waste: Waste) -> (&'static str, &'static str) {
    match waste {
        Waste::EmptyChord => ("sign chord", "m-38-38h76v76h-76zl76 76"),
        Waste::NeedlessChord => ("sign chord", "m-38-38h76v76h-76z"),
        Waste::MissedChord => ("sign missed", "m0-46l46 46-46 46-46-46z"),
        Waste::MissedOpening => ("sign missed", "m-40 0a1 1 0 0 0 80 0a1 1 0 0 0-80 0"),
        Waste::UnusedFlag => ("sign marked", "m0-42l42 80h-84z"),
        Waste::NeedlessFlag => ("sign marked", "m0 42l42-80h-84z"),
        Waste::WrongFlag => ("sign marked", "m-36-36l72 72m0-72l-72 72"),
        Waste::Unmark => ("sign marked", "m-38 0h76"),
        _ => ("sign idle", "m14-40l26 26m0-26l-26 26"),
    }
}

/// A name for a list, and a sentence that explains it.
pub fn waste_label(waste: Waste) -> (Key, Key) {
    match waste {
        Waste::EmptyChord => (t::WASTE_EMPTY_CHORD, t::WASTE_EMPTY_CHORD_WHY),
        Waste::NeedlessChord => (t::WASTE_NEEDLESS_CHORD, t::WASTE_NEEDLESS_CHORD_WHY),
        Waste::MissedChord => (t::WASTE_MISSED_CHORD, t::WASTE_MISSED_CHORD_WHY),
        Waste::MissedOpening => (t::WASTE_MISSED_OPENING, t::WASTE_MISSED_OPENING_WHY),
        Waste::UnusedFlag => (t::WASTE_UNUSED_FLAG, t::WASTE_UNUSED_FLAG_WHY),
        Waste::NeedlessFlag => (t::WASTE_NEEDLESS_FLAG, t::WASTE_NEEDLESS_FLAG_WHY),
        Waste::WrongFlag => (t::WASTE_WRONG_FLAG, t::WASTE_WRONG_FLAG_WHY),
        Waste::Unmark => (t::WASTE_UNMARK, t::WASTE_UNMARK_WHY),
        _ => (t::WASTE_IDLE, t::WASTE_IDLE_WHY),
    }
}
