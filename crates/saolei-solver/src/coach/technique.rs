//! The ways of reasoning that players tell apart, and how to name a comparison of two numbers.

use saolei_rules::{Cell, Minefield};

use super::Proof;
use crate::board::{Finding, Place, ReasoningBoard, State};
use crate::deduce::{Grade, Number, PatternKind, Reason, pattern};

/// The simplest reasoning that a move needed, or else the kind of guess that it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Technique {
    /// Numbers read one at a time, with what earlier moves have proven.
    OneNumber,
    /// A 1 beside a 1.
    OneOne,
    /// A 1 beside a 2.
    OneTwo,
    /// 1-2-1 along a wall, with or without known mines taken away.
    OneTwoOne,
    /// 1-2-2-1 along a wall, likewise.
    OneTwoTwoOne,
    /// A 1-1 that shows only once known mines are taken away.
    ReducedOneOne,
    /// A 1-2 that shows only once known mines are taken away.
    ReducedOneTwo,
    /// Two numbers side by side that share one cell on each flank.
    Hole,
    /// Two numbers side by side that share three or four cells.
    Triangle,
    /// Any other two numbers, as round a corner.
    Pair,
    /// One comparison of two numbers after another, with no move between them.
    Sequence,
    /// Three or more numbers together.
    Chain,
    /// The total mine count.
    Count,
    /// A guess, when no cell was provably safe or it was [unavoidable](super::unavoidable).
    ForcedGuess,
    /// Any other guess.
    NeedlessGuess,
}

impl Technique {
    /// Every technique, simplest first. Later releases may add to it.
    pub const ALL: &[Self] = &[
        Self::OneNumber,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::ReducedOneOne,
        Self::ReducedOneTwo,
        Self::Hole,
        Self::Triangle,
        Self::Pair,
        Self::Sequence,
        Self::Chain,
        Self::Count,
        Self::ForcedGuess,
        Self::NeedlessGuess,
    ];

    /// The kind of reasoning, or `None` for a guess.
    pub const fn grade(self) -> Option<Grade> {
        match self {
            Self::OneNumber => Some(Grade::Easy),
            Self::Chain => Some(Grade::Hard),
            Self::Count => Some(Grade::Expert),
            Self::ForcedGuess | Self::NeedlessGuess => None,
            _ => Some(Grade::Medium),
        }
    }

    /// Names a `finding` from two numbers. Only open cells of `field` are read.
    pub(super) fn of_pair(finding: Finding, board: &ReasoningBoard, field: &Minefield) -> Self {
        let number = |place: Place| Number {
            cell: board.cell(place),
            shows: field.number(board.cell(place)).unwrap_or(0),
            needs: board.facts[place].needs as u8,
            undecided: board.undecided(place).map(|place| board.cell(place)).collect(),
        };
        let (more, fewer) = (number(finding.more), number(finding.fewer));
        let read = |cell| {
            let place = field.size().contains(cell).then(|| board.place(cell))?;
            (board.facts[place].state == State::Open).then(|| number(place))
        };
        Self::of_numbers(&more, &fewer, || Some(pattern::name(&more, &fewer, read)?.kind))
    }

    /// Names a comparison of two numbers, given the `pattern` that it is part of.
    fn of_numbers(
        more: &Number,
        fewer: &Number,
        pattern: impl FnOnce() -> Option<PatternKind>,
    ) -> Self {
        let (one, other) = (more.cell, fewer.cell);
        if one.x.abs_diff(other.x) + one.y.abs_diff(other.y) == 1 {
            let flank =
                |cell: &Cell| if one.y == other.y { cell.y < one.y } else { cell.x < one.x };
            let shared = more.undecided.iter().filter(|cell| fewer.undecided.contains(cell));
            match (shared.clone().filter(|cell| flank(cell)).count(), shared.count()) {
                (1, 2) => return Self::Hole,
                (_, 3..) => return Self::Triangle,
                _ => {}
            }
        }
        let is_plain = more.shows == more.needs && fewer.shows == fewer.needs;
        match (pattern(), is_plain) {
            (Some(PatternKind::OneOne), true) => Self::OneOne,
            (Some(PatternKind::OneOne), false) => Self::ReducedOneOne,
            (Some(PatternKind::OneTwo), true) => Self::OneTwo,
            (Some(PatternKind::OneTwo), false) => Self::ReducedOneTwo,
            (Some(PatternKind::OneTwoOne), _) => Self::OneTwoOne,
            (Some(PatternKind::OneTwoTwoOne), _) => Self::OneTwoTwoOne,
            (None, _) => Self::Pair,
        }
    }
}

impl Proof {
    /// The reasoning that the [shown](Self::shown) steps need together.
    pub fn technique(&self) -> Technique {
        let mut pairs = self.shown().filter_map(|step| match &step.reason {
            Reason::Overlap { more, fewer, pattern, .. } => {
                Some(Technique::of_numbers(more, fewer, || Some(pattern.as_ref()?.kind)))
            }
            _ => None,
        });
        match (self.grade(), pairs.next(), pairs.next()) {
            (Grade::Expert, ..) => Technique::Count,
            (Grade::Hard, ..) => Technique::Chain,
            (_, None, _) => Technique::OneNumber,
            (_, Some(only), None) => only,
            _ => Technique::Sequence,
        }
    }
}
