//! Every address of the page. They are public, so each must keep leading where it leads today.

mod calendar;
mod challenge;
mod drawing;
mod learn;
mod progress;

use std::fmt;
use std::rc::Rc;

use saolei_api::Board;
use saolei_formats::link;
use saolei_rules::Level;

pub use calendar::Day;
pub use challenge::Step;
pub use drawing::Drawing;
pub use learn::{Learning, Theme, Topic};
pub use progress::Tab;

use crate::record::{Kind, Tier};

const CHALLENGE: &str = "/challenge/";
const LONGEST_CODE: usize = 30_000;

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Route {
    #[default]
    Play,
    /// A board from a link.
    Board(Rc<Board>),
    Daily,
    /// The boards of one day, under its month.
    DailyDay(Day),
    DailyBoard(Day, Level),
    Learn,
    Learning(Learning),
    /// Without a position, it is the last one that was drawn.
    Analyse(Option<Rc<Drawing>>),
    /// A tab of Progress, with the rest of the address.
    Progress(Tab, Rc<str>),
    Replay(u64),
    /// A replay, looked at for its time or its clicks.
    Lens(u64, Lens),
    /// A challenge link, with its code as it came. Only the second download can read one.
    Challenge(Rc<str>),
    Challenging(Step, u64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lens {
    /// What each of the player's clicks cost.
    Costs,
    /// A shortest solution.
    Shortest,
    /// Where the time went.
    Time,
    /// The same, stopped at the event with this index.
    Moment(usize),
}

/// The five places that are always one step away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Play,
    Daily,
    Learn,
    Analyse,
    Progress,
}

impl Place {
    pub const ALL: [Self; 5] =
        [Self::Play, Self::Daily, Self::Learn, Self::Analyse, Self::Progress];

    pub fn route(self) -> Route {
        match self {
            Self::Play => Route::Play,
            Self::Daily => Route::Daily,
            Self::Learn => Route::Learn,
            Self::Analyse => Route::Analyse(None),
            Self::Progress => Tab::Statistics.route(),
        }
    }
}

/// The levels that have statistics.
pub const RANKED_LEVELS: [Level; 4] =
    [Level::BEGINNER, Level::BEGINNER_8X8, Level::INTERMEDIATE, Level::EXPERT];
/// The kinds of game that have one table at each of those. The others have one for each target.
pub const RANKED_KINDS: [Kind; 4] = [Kind::Classic, Kind::NoGuess, Kind::Fair, Kind::Daily];

/// Its name in addresses.
pub fn level_name(level: Level) -> &'static str {
    if level == Level::BEGINNER_8X8 { "beginner-8x8" } else { Tier::of(level).name() }
}

/// The one of `all` that is called `wanted`.
pub fn named<T: Copy>(all: &[T], name: fn(T) -> &'static str, wanted: &str) -> Option<T> {
    all.iter().copied().find(|&value| name(value) == wanted)
}

fn id(text: &str) -> Option<u64> {
    u64::from_str_radix(text, 16).ok()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BadAddress {
    /// It was meant as a board, but is broken or cut short.
    Link,
    Unknown,
}

impl Route {
    /// The analysis of a drawing, or of a [`Position`](saolei_api::Position).
    pub fn analysis(drawing: impl Into<Drawing>) -> Self {
        Self::Analyse(Some(Rc::new(drawing.into())))
    }

    /// Reads the part of an address after the `#`.
    pub fn parse(fragment: &str) -> Result<Self, BadAddress> {
        let lower = fragment.to_ascii_lowercase();
        if lower.starts_with(CHALLENGE) {
            return Ok(Self::Challenge(fragment[CHALLENGE.len()..].into()));
        }
        if let Some(path) = lower.strip_prefix('/') {
            let parts = Vec::from_iter(path.split('/').filter(|part| !part.is_empty()));
            return Self::of_path(&parts).ok_or(BadAddress::Unknown);
        }
        if !lower.contains('=') && !lower.contains("%3d") {
            return Ok(Self::Play);
        }
        // The format lets the mines be left out, but in an address that means it was cut short.
        let has_mines = lower.contains("m=") || lower.contains("m%3d");
        let (field, start) =
            link::parse_board(fragment).ok().filter(|_| has_mines).ok_or(BadAddress::Link)?;
        Ok(Self::Board(Rc::new(Board::new(field, start))))
    }

    fn of_path(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            [] | ["play"] => Self::Play,
            ["daily"] => Self::Daily,
            ["daily", day] => Self::DailyDay(Day::parse(day)?),
            ["daily", day, level] => {
                Self::DailyBoard(Day::parse(day)?, named(&Tier::STANDARD, level_name, level)?)
            }
            ["learn"] => Self::Learn,
            ["learn", ref rest @ ..] => Self::Learning(Learning::of_path(rest)?),
            ["analyse"] => Self::Analyse(None),
            ["analyse", level, ref rest @ ..] => Self::analysis(Drawing::parse(level, rest)?),
            ["progress"] => Tab::Statistics.route(),
            ["progress", tab, ref rest @ ..] => {
                named(Tab::ALL, Tab::name, tab)?.at(&rest.join("/"))
            }
            ["replay", game] => Self::Replay(id(game)?),
            ["replay", game, "clicks"] => Self::Lens(id(game)?, Lens::Costs),
            ["replay", game, "time"] => Self::Lens(id(game)?, Lens::Time),
            ["replay", game, "time", at] => {
                Self::Lens(id(game)?, Lens::Moment(id(at)?.try_into().ok()?))
            }
            ["replay", game, "shortest"] => Self::Lens(id(game)?, Lens::Shortest),
            ["challenge" | "challenges"] => Tab::Challenges.route(),
            ["challenges", kept, step] => named(&Step::ALL, Step::name, step)?.of(id(kept)?),
            _ => return None,
        })
    }

    /// A lesson, at the first board that is still to be done.
    pub fn lesson(topic: Topic) -> Self {
        Self::Learning(Learning::Lesson(topic, None))
    }

    /// The next puzzle of a theme.
    pub fn puzzle(theme: Theme) -> Self {
        Self::Learning(Learning::Puzzle(theme, None))
    }

    pub fn place(&self) -> Place {
        match self {
            Self::Play | Self::Board(_) => Place::Play,
            Self::Daily | Self::DailyDay(_) | Self::DailyBoard(..) => Place::Daily,
            Self::Learn | Self::Learning(_) => Place::Learn,
            Self::Analyse(_) => Place::Analyse,
            Self::Challenge(_) | Self::Challenging(..) => Place::Progress,
            Self::Progress(..) | Self::Replay(_) | Self::Lens(..) => Place::Progress,
        }
    }
}

/// The part of the address after the `#`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play => Ok(()),
            Self::Board(board) => f.write_str(&link::write_board(&board.field, board.start)),
            Self::Daily => f.write_str("/daily"),
            Self::DailyDay(day) => write!(f, "/daily/{day}"),
            Self::DailyBoard(day, level) => write!(f, "/daily/{day}/{}", level_name(*level)),
            Self::Learn => f.write_str("/learn"),
            Self::Learning(part) => write!(f, "/learn/{part}"),
            Self::Analyse(None) => f.write_str("/analyse"),
            Self::Analyse(Some(drawing)) => write!(f, "/analyse/{}", drawing.write()),
            Self::Progress(tab, detail) => match (tab, &**detail) {
                (Tab::Statistics, "") => f.write_str("/progress"),
                (_, "") => write!(f, "/progress/{}", tab.name()),
                _ => write!(f, "/progress/{}/{detail}", tab.name()),
            },
            // A game that came as a file may be too long for an address.
            Self::Challenge(code) if code.len() > LONGEST_CODE => Tab::Challenges.route().fmt(f),
            Self::Challenge(code) => write!(f, "{CHALLENGE}{code}"),
            Self::Challenging(step, id) => write!(f, "/challenges/{id:016x}/{}", step.name()),
            Self::Replay(game) => write!(f, "/replay/{game:016x}"),
            Self::Lens(game, Lens::Costs) => write!(f, "/replay/{game:016x}/clicks"),
            Self::Lens(game, Lens::Time) => write!(f, "/replay/{game:016x}/time"),
            Self::Lens(game, Lens::Moment(at)) => write!(f, "/replay/{game:016x}/time/{at:x}"),
            Self::Lens(game, Lens::Shortest) => write!(f, "/replay/{game:016x}/shortest"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_address_prints_as_it_was_read() {
        for address in [
            "",
            "b=0503&m=g01",
            "/daily",
            "/daily/2026-01-31/expert",
            "/learn",
            "/daily/2026-01-31",
            "/learn/1-2-1",
            "/learn/1-2/2",
            "/learn/patterns",
            "/learn/rush",
            "/learn/puzzles/a1",
            "/learn/one-number",
            "/learn/my-mistakes/1f",
            "/analyse",
            "/analyse/30x16x99",
            "/analyse/3x4x2/hf--121",
            "/analyse/30x2x2/h(20)10(9)",
            "/analyse/3x2/-121",
            "/analyse/3x2/cut-right",
            "/analyse/3x2/-121/doubtful-0-4",
            "/analyse/3x2x4/fms-121/cut-top-left/density-16/trust-flags",
            "/progress",
            "/progress/statistics/beginner-8x8/no-guess",
            "/progress/history",
            "/progress/history/all/imported",
            "/replay/00000000000000ff",
            "/challenge/1aBc",
            "/challenges/00000000000000ff/race",
            "/replay/00000000000000ff/clicks",
            "/replay/00000000000000ff/shortest",
            "/replay/00000000000000ff/time",
            "/replay/00000000000000ff/time/1c",
        ] {
            assert_eq!(
                Route::parse(address).map(|route| route.to_string()).as_deref(),
                Ok(address)
            );
        }
    }

    #[test]
    fn a_bad_address_says_what_kind_it_is() {
        for address in ["b=0503", "b=0503&m=g0", "b=3&m=zz", "b=99999999&m=0"] {
            assert_eq!(Route::parse(address), Err(BadAddress::Link), "{address}");
        }
        let drawings = [
            "2x2x9",
            "2x2x",
            "2x2/cut-x",
            "2x2/density-0",
            "2x2/1/1",
            "2x1x1/hhh",
            "2x1x1/h-h",
            "2x1x1/9",
            "2x1x1/h(99999999999)",
            "2x1x1/(2)",
        ];
        let others = [
            "/nowhere",
            "/daily/2026-02-30/expert",
            "/daily/2026-01-01/custom",
            "/replay/x",
            "/learn/1-1/0",
        ];
        for address in drawings
            .map(|drawing| format!("/analyse/{drawing}"))
            .into_iter()
            .chain(others.map(String::from))
        {
            assert_eq!(Route::parse(&address), Err(BadAddress::Unknown), "{address}");
        }
    }
}
