//! The addresses below `#/learn`.

use std::fmt;

use saolei_api::habits::{self, Downfall, Technique};
use saolei_api::{Grade, Idea, Waste};

use super::{id, named};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Learning {
    /// A lesson, and one of its boards. Without a board, it is the first that is still to be done.
    Lesson(Topic, Option<usize>),
    Patterns,
    /// A puzzle, and the number that makes it: a seed, or the id of the game with the mistake.
    Puzzle(Theme, Option<u64>),
    Rush,
}

macro_rules! topics {
    ($($topic:ident $name:literal),+ $(,)?) => {
        /// What a lesson is about.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Topic {
            $($topic),+
        }

        impl Topic {
            /// In the order in which they are taught.
            pub const ALL: &[Self] = &[$(Self::$topic),+];

            /// Its name in addresses and in stored progress.
            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }
        }
    };
}

topics! {
    Numbers "numbers", FindMine "find-a-mine", FindSafe "find-a-safe-cell", Flags "flags",
    Chords "chords", FirstGame "first-game",
    OneOne "1-1", OneTwo "1-2", OneTwoOne "1-2-1", OneTwoTwoOne "1-2-2-1", KnownMines "known-mines",
    PatternGame "pattern-game",
    Corners "corners", Holes "holes", Triangles "triangles", Chains "chains", Counting "counting",
    MustGuess "when-to-guess", SaferGuess "safer-guess", FiftyFifty "50-50",
    Openings "openings", OneAndAHalf "one-and-a-half-click", NoFlags "no-flags",
}

impl Topic {
    /// The lesson that teaches an idea of the coach's.
    pub fn of(idea: Idea) -> Option<Self> {
        Some(match idea {
            Idea::Full => Self::FindMine,
            Idea::Satisfied => Self::FindSafe,
            Idea::Chord => Self::Chords,
            Idea::OneOne => Self::OneOne,
            Idea::OneTwo => Self::OneTwo,
            Idea::OneTwoOne => Self::OneTwoOne,
            Idea::OneTwoTwoOne => Self::OneTwoTwoOne,
            Idea::Overlap => Self::Corners,
            Idea::Chain => Self::Chains,
            Idea::Count => Self::Counting,
            Idea::Guess => Self::SaferGuess,
            Idea::FiftyFifty => Self::FiftyFifty,
            _ => return None,
        })
    }

    /// The lesson that helps with a topic of the report on habits.
    pub fn of_habit(habit: habits::Topic) -> Option<Self> {
        use habits::Topic::{Loss, Technique as Needs, Waste as Wastes};
        Some(match habit {
            Needs(Technique::OneOne) => Self::OneOne,
            Needs(Technique::OneTwo) => Self::OneTwo,
            Needs(Technique::OneTwoOne) => Self::OneTwoOne,
            Needs(Technique::OneTwoTwoOne) => Self::OneTwoTwoOne,
            Needs(Technique::ReducedOneOne | Technique::ReducedOneTwo) => Self::KnownMines,
            Needs(Technique::Hole) => Self::Holes,
            Needs(Technique::Triangle) => Self::Triangles,
            Needs(Technique::Pair) => Self::Corners,
            Needs(Technique::Sequence | Technique::Chain) => Self::Chains,
            Needs(Technique::Count) => Self::Counting,
            Needs(Technique::ForcedGuess) => Self::FiftyFifty,
            Needs(Technique::NeedlessGuess) | Loss(Downfall::NeedlessGuess) => Self::MustGuess,
            Loss(Downfall::RiskyGuess) => Self::SaferGuess,
            Loss(Downfall::WrongFlag) | Wastes(Waste::EmptyChord) => Self::Chords,
            Wastes(Waste::UnusedFlag) => Self::NoFlags,
            _ => return None,
        })
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

/// A kind of puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    /// Whichever kind suits the player's rating.
    Mixed,
    Graded(Grade),
    Guess,
    Mistakes,
}

impl Theme {
    /// Those that a mixed puzzle can be. A mixed puzzle's number depends on this order.
    pub const RATED: [Self; 5] = [
        Self::Graded(Grade::Easy),
        Self::Graded(Grade::Medium),
        Self::Graded(Grade::Hard),
        Self::Graded(Grade::Expert),
        Self::Guess,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Mixed => "puzzles",
            Self::Graded(Grade::Easy) => "one-number",
            Self::Graded(Grade::Medium) => "two-numbers",
            Self::Graded(Grade::Hard) => "several-numbers",
            Self::Graded(Grade::Expert) => "mine-count",
            Self::Guess => "best-guess",
            Self::Mistakes => "my-mistakes",
        }
    }
}

impl Learning {
    pub(super) fn of_path(parts: &[&str]) -> Option<Self> {
        let (name, number) = match *parts {
            ["patterns"] => return Some(Self::Patterns),
            ["rush"] => return Some(Self::Rush),
            [name] => (name, None),
            [name, number] => (name, Some(id(number)?)),
            _ => return None,
        };
        if let Some(topic) = named(Topic::ALL, Topic::name, name) {
            let board = number.map(|number| usize::try_from(number).ok()?.checked_sub(1));
            return (board != Some(None)).then(|| Self::Lesson(topic, board.flatten()));
        }
        let theme = named(&Theme::RATED, Theme::name, name)
            .or_else(|| named(&[Theme::Mixed, Theme::Mistakes], Theme::name, name))?;
        Some(Self::Puzzle(theme, number))
    }
}

impl fmt::Display for Learning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, number) = match *self {
            Self::Lesson(topic, board) => (topic.name(), board.map(|board| board as u64 + 1)),
            Self::Patterns => ("patterns", None),
            Self::Puzzle(theme, number) => (theme.name(), number),
            Self::Rush => ("rush", None),
        };
        f.write_str(name)?;
        number.map_or(Ok(()), |number| write!(f, "/{number:x}"))
    }
}
