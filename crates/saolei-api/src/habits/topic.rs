//! The things that a report charges time to.

use serde::{Deserialize, Serialize};

use super::Technique;
use crate::Waste;

/// Something that takes a player's time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Topic {
    /// Moves that needed this. They cost what they took beyond a like move from one number.
    Technique(Technique),
    /// Moves of five cells or more that needed one number. They cost the thinking that they took
    /// beyond that of a move close by. Games without a pointer have none.
    Search,
    /// Trips back to a plainly safe cell that was left behind. They cost what they took beyond a
    /// move to a cell close by.
    Overlooked,
    /// Clicks that achieved nothing. They cost the time spent clicking, and for a flag, moving.
    Waste(Waste),
    /// Games lost in this way. They cost all of their time.
    Loss(Downfall),
}

/// How a game was lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Downfall {
    /// The cell was provably a mine.
    KnownMine,
    /// A chord trusted a wrong flag.
    WrongFlag,
    /// A guess, while another cell was provably safe.
    NeedlessGuess,
    /// A guess that had to be made, but over five points riskier than the safest.
    RiskyGuess,
    /// A guess that had to be made, and about as safe as any.
    BadLuck,
    /// The position was too hard to judge.
    Unjudged,
}

/// Each topic with its name. A topic is stored as its place here.
const TOPICS: [(Topic, &str); Topic::COUNT] = [
    (Topic::Technique(Technique::OneNumber), "one-number"),
    (Topic::Technique(Technique::OneOne), "1-1"),
    (Topic::Technique(Technique::OneTwo), "1-2"),
    (Topic::Technique(Technique::OneTwoOne), "1-2-1"),
    (Topic::Technique(Technique::OneTwoTwoOne), "1-2-2-1"),
    (Topic::Technique(Technique::ReducedOneOne), "reduced-1-1"),
    (Topic::Technique(Technique::ReducedOneTwo), "reduced-1-2"),
    (Topic::Technique(Technique::Hole), "hole"),
    (Topic::Technique(Technique::Triangle), "triangle"),
    (Topic::Technique(Technique::Pair), "pair"),
    (Topic::Technique(Technique::Sequence), "sequence"),
    (Topic::Technique(Technique::Chain), "chain"),
    (Topic::Technique(Technique::Count), "count"),
    (Topic::Technique(Technique::ForcedGuess), "forced-guess"),
    (Topic::Technique(Technique::NeedlessGuess), "needless-guess"),
    (Topic::Search, "search"),
    (Topic::Overlooked, "overlooked"),
    (Topic::Waste(Waste::Idle), "idle-click"),
    (Topic::Waste(Waste::EmptyChord), "empty-chord"),
    (Topic::Waste(Waste::UnusedFlag), "unused-flag"),
    (Topic::Waste(Waste::Unmark), "removed-flag"),
    (Topic::Loss(Downfall::KnownMine), "lost-to-known-mine"),
    (Topic::Loss(Downfall::WrongFlag), "lost-to-wrong-flag"),
    (Topic::Loss(Downfall::NeedlessGuess), "lost-to-needless-guess"),
    (Topic::Loss(Downfall::RiskyGuess), "lost-to-risky-guess"),
    (Topic::Loss(Downfall::BadLuck), "lost-to-bad-luck"),
    (Topic::Loss(Downfall::Unjudged), "lost-unjudged"),
];

impl Topic {
    pub(crate) const COUNT: usize = 27;

    /// Every topic that a report may have.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TOPICS.iter().map(|topic| topic.0)
    }

    /// A name that will not change, such as `1-2-1` or `unused-flag`. It is `other` for a topic
    /// that no report has.
    pub fn name(self) -> &'static str {
        self.index().map_or("other", |index| TOPICS[index].1)
    }

    /// Whether a [drill](crate::requests::PoseDrill) can be made of it, as one can of all advice.
    pub fn has_drill(self) -> bool {
        self.index().is_some()
            && !matches!(self, Self::Loss(Downfall::BadLuck | Downfall::Unjudged))
    }

    pub(crate) fn index(self) -> Option<usize> {
        Self::all().position(|topic| topic == self)
    }

    /// One number is the yardstick, and luck cannot be worked on.
    pub(super) fn is_advisable(self) -> bool {
        !matches!(
            self,
            Self::Technique(Technique::OneNumber)
                | Self::Loss(Downfall::BadLuck | Downfall::Unjudged)
        )
    }
}
