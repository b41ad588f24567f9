//! Between the page's own types and the latest stored version of each.

use saolei_api::Grade;
use saolei_api::files::GameMode;
use saolei_rules::{Cell, FirstClick};

use super::{Entry, Head, Slot, Stage, Unreadable, plain, v2};
use crate::record::{BoardKey, Facts, Help, Known, Mode, Origin, Outcome, Player, Record, Target};

/// A value's place in its list is its stored code. A longer list needs a new version, or an older
/// tab would take the new code for damage.
pub(super) trait Coded: Copy + PartialEq + 'static {
    const CODES: &[Self];

    fn code(self) -> u8 {
        Self::CODES.iter().position(|&value| value == self).expect("every value has a code") as u8
    }
}

pub(super) fn decoded<T: Coded>(code: u8) -> Result<T, Unreadable> {
    T::CODES.get(usize::from(code)).copied().ok_or(Unreadable::Damaged)
}

macro_rules! codes {
    ($($type:ident: $($value:ident),+;)+) => {$(
        impl Coded for $type {
            const CODES: &[Self] = &[$(Self::$value),+];
        }
    )+};
}

codes! {
    Help: Hint, Odds, Undo, Solver, Analysis, Unnamed;
    Known: Nothing, Played, Seen, Helped;
    FirstClick: Opening, Safe;
    Grade: Easy, Medium, Hard, Expert;
    Outcome: Won, Lost, Abandoned;
    Stage: Ready, Playing, Aside, Over;
}

impl From<&Facts> for v2::Facts {
    fn from(facts: &Facts) -> Self {
        Self {
            id: facts.id,
            date: facts.date,
            dated: facts.dated,
            level: plain::from_level(facts.level),
            mode: match (facts.target, facts.mode) {
                (Some(Target::Efficiency(percent)), _) => v2::Mode::EfficiencyOf(percent),
                (Some(Target::Bbbv(least, most)), _) => v2::Mode::BbbvIn(least, most),
                (None, Mode::Classic) => v2::Mode::Classic,
                (None, Mode::NoGuess) => v2::Mode::NoGuess,
                (None, Mode::Fair) => v2::Mode::Fair,
                (None, Mode::Efficiency) => v2::Mode::Efficiency,
                (None, Mode::Bbbv) => v2::Mode::Bbbv,
            },
            origin: match facts.origin {
                Origin::Fresh => v2::Origin::Fresh,
                Origin::Daily { day, late } => v2::Origin::Daily(day, late),
                Origin::Retried => v2::Origin::Retried,
                Origin::Shared => v2::Origin::Shared,
                Origin::Race { challenge, began } => v2::Origin::Race(challenge, began),
                Origin::Imported(mode) => v2::Origin::Imported(mode.code()),
            },
            player: match &facts.player {
                Player::Own => v2::Player::Own,
                Player::Solver => v2::Player::Solver,
                Player::Other(name) => v2::Player::Other(name.clone()),
            },
            help: facts.help.map(Coded::code),
            known: facts.known.code(),
            first_click: facts.first_click.map(Coded::code),
            grade: facts.grade.map(Coded::code),
            pauses: facts.pauses.clone(),
            marks: facts.deleted.map_or(0, |outcome| outcome.code() + 1) << 1
                | u8::from(facts.before_reset),
            time_ms: facts.time_ms,
        }
    }
}

impl TryFrom<v2::Facts> for Facts {
    type Error = Unreadable;

    fn try_from(stored: v2::Facts) -> Result<Self, Unreadable> {
        let (mode, target) = match stored.mode {
            v2::Mode::Classic => (Mode::Classic, None),
            v2::Mode::NoGuess => (Mode::NoGuess, None),
            v2::Mode::Fair => (Mode::Fair, None),
            v2::Mode::Efficiency => (Mode::Efficiency, None),
            v2::Mode::Bbbv => (Mode::Bbbv, None),
            v2::Mode::EfficiencyOf(percent) => {
                (Mode::Efficiency, Some(Target::Efficiency(percent)))
            }
            v2::Mode::BbbvIn(least, most) => (Mode::Bbbv, Some(Target::Bbbv(least, most))),
        };
        Ok(Self {
            id: stored.id,
            date: stored.date,
            dated: stored.dated,
            level: plain::to_level(stored.level)?,
            mode,
            target,
            origin: match stored.origin {
                v2::Origin::Fresh => Origin::Fresh,
                v2::Origin::Daily(day, late) => Origin::Daily { day, late },
                v2::Origin::Retried => Origin::Retried,
                v2::Origin::Shared => Origin::Shared,
                v2::Origin::Race(challenge, began) => Origin::Race { challenge, began },
                v2::Origin::Imported(code) => Origin::Imported(GameMode::from_code(code)),
            },
            player: match stored.player {
                v2::Player::Own => Player::Own,
                v2::Player::Solver => Player::Solver,
                v2::Player::Other(name) => Player::Other(name),
            },
            help: stored.help.map(decoded).transpose()?,
            known: decoded(stored.known)?,
            first_click: stored.first_click.map(decoded).transpose()?,
            grade: stored.grade.map(decoded).transpose()?,
            pauses: stored.pauses,
            before_reset: stored.marks & 1 == 1,
            deleted: (stored.marks >> 1).checked_sub(1).map(decoded).transpose()?,
            time_ms: stored.time_ms,
        })
    }
}

impl From<&Record> for v2::Record {
    fn from(record: &Record) -> Self {
        Self {
            facts: (&record.facts).into(),
            start: record.start.map(|cell| (cell.x, cell.y)),
            recording: plain::from_recording(&record.recording),
        }
    }
}

impl TryFrom<v2::Record> for Record {
    type Error = Unreadable;

    fn try_from(stored: v2::Record) -> Result<Self, Unreadable> {
        let record = Self {
            facts: stored.facts.try_into()?,
            start: stored.start.map(|(x, y)| Cell::new(x, y)),
            recording: plain::to_recording(stored.recording)?,
        };
        let (level, field) = (record.facts.level, record.recording.minefield.level());
        let unlaid = field.size() == level.size() && field.mines() == 0;
        let starts_on_board = record.start.is_none_or(|start| level.size().contains(start));
        if (field == level || unlaid) && starts_on_board {
            Ok(record)
        } else {
            Err(Unreadable::Damaged)
        }
    }
}

impl From<&Entry> for v2::Entry {
    fn from(entry: &Entry) -> Self {
        Self {
            events: plain::from_events(&entry.events),
            waiting: plain::from_events(&entry.waiting),
            facts: (&entry.facts).into(),
            paused: entry.paused,
        }
    }
}

impl TryFrom<v2::Entry> for Entry {
    type Error = Unreadable;

    fn try_from(stored: v2::Entry) -> Result<Self, Unreadable> {
        Ok(Self {
            events: plain::to_events(stored.events)?,
            waiting: plain::to_events(stored.waiting)?,
            facts: stored.facts.try_into()?,
            paused: stored.paused,
        })
    }
}

impl From<&Head> for v2::Head {
    fn from(head: &Head) -> Self {
        Self {
            save: head.save,
            journal: head.journal,
            slot: match head.slot {
                Slot::Ordinary => v2::Slot::Ordinary,
                Slot::Daily(day, _) => v2::Slot::Daily(day),
                Slot::Linked(board) => v2::Slot::Linked(board.0),
                Slot::Race(id) => v2::Slot::Race(id),
                Slot::Rematch(id) => v2::Slot::Rematch(id),
            },
            level: plain::from_level(head.level),
            stage: head.stage.code(),
            date: head.date,
        }
    }
}

impl TryFrom<v2::Head> for Head {
    type Error = Unreadable;

    fn try_from(stored: v2::Head) -> Result<Self, Unreadable> {
        let level = plain::to_level(stored.level)?;
        Ok(Self {
            save: stored.save,
            journal: stored.journal,
            slot: match stored.slot {
                v2::Slot::Ordinary => Slot::Ordinary,
                v2::Slot::Daily(day) => Slot::Daily(day, level),
                v2::Slot::Linked(board) => Slot::Linked(BoardKey(board)),
                v2::Slot::Race(id) => Slot::Race(id),
                v2::Slot::Rematch(id) => Slot::Rematch(id),
            },
            level,
            stage: decoded(stored.stage)?,
            date: stored.date,
        })
    }
}
