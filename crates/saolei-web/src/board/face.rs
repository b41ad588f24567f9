//! How one cell looks and what a screen reader calls it. The stylesheet does the drawing.

use saolei_api::{Mark, Odds};
use saolei_app::labels;
use saolei_app::scene::{Face, Mood};
use saolei_app::text::{Key, Phrase, Words, t};
use saolei_rules::Tile;

use crate::dom::El;

/// A face, with what only the board knows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub face: Face,
    /// Held down by a button or a finger.
    pub sunk: bool,
    pub cursor: bool,
}

pub fn tile_class(tile: Tile) -> &'static str {
    const OPEN: [&str; 9] = [
        "open", "open n1", "open n2", "open n3", "open n4", "open n5", "open n6", "open n7",
        "open n8",
    ];
    match tile {
        Tile::Covered => "covered",
        Tile::Flag => "flag",
        Tile::Question => "question",
        Tile::Open(number) => OPEN[usize::from(number.min(8))],
        Tile::Mine => "mine",
        Tile::Exploded => "exploded",
        Tile::WrongFlag => "wrong-flag",
    }
}

pub fn mood_name(mood: Mood) -> &'static str {
    match mood {
        Mood::Calm => "calm",
        Mood::Wary => "wary",
        Mood::Won => "won",
        Mood::Lost => "lost",
    }
}

fn of_mark(mark: Mark) -> (&'static str, Key) {
    match mark {
        Mark::A => ("a", t::MARK_A),
        Mark::B => ("b", t::MARK_B),
        Mark::Shaded => ("shaded", t::MARK_SHADED),
        Mark::Known => ("known", t::MARK_KNOWN),
        Mark::Cleared => ("cleared", t::MARK_CLEARED),
        Mark::Safe => ("safe", t::MARK_SAFE),
        Mark::Mine => ("mine", t::MARK_MINE),
        Mark::Guess => ("guess", t::MARK_GUESS),
        Mark::Fault => ("fault", t::MARK_FAULT),
        Mark::Start => ("start", t::MARK_START),
        Mark::C => ("c", t::MARK_C),
        Mark::SupposedMine => ("if-mine supposed", t::MARK_SUPPOSED_MINE),
        Mark::SupposedSafe => ("if-safe supposed", t::MARK_SUPPOSED_SAFE),
        Mark::IfMine => ("if-mine", t::MARK_IF_MINE),
        Mark::IfSafe => ("if-safe", t::MARK_IF_SAFE),
        // `Mark::Clue`, whose plain ring also suits a mark that has no drawing of its own.
        _ => ("clue", t::MARK_CLUE),
    }
}

/// The class, the percentage and the words.
fn of_odds(odds: Odds) -> (&'static str, u8, Phrase) {
    match odds {
        Odds::Safe => ("safe", 0, t::ODDS_SAFE.into()),
        Odds::Mine => ("mine", 100, t::ODDS_MINE.into()),
        Odds::Exact(percent) => ("exact", percent, t::odds_exact(percent)),
        Odds::Far(percent) => ("far", percent, t::odds_exact(percent)),
        Odds::Rough(percent) => ("rough", percent, t::odds_rough(percent)),
    }
}

impl Look {
    pub fn draw(self, element: &El, old: Option<Self>, animate: bool, words: &Words) {
        let Self { face, sunk, cursor } = self;
        let fresh = animate && old.is_some_and(|old| old.face.tile != face.tile);
        let states = [
            (sunk, " sunk"),
            (face.unplayed, " unplayed"),
            (face.refused, " refused"),
            (face.doubtful, " doubtful"),
            (face.chosen, " chosen"),
            (cursor, " cursor"),
            (fresh, " fresh"),
        ];
        let mut class = tile_class(face.tile).to_owned();
        class.extend(states.iter().filter(|state| state.0).map(|state| state.1));
        let mut label = labels::tile(face.tile);
        if face.doubtful {
            label = t::tile_with(label, t::PICTURE_CELL_DOUBTFUL).into();
        }
        if let Some((kind, name)) = face.mark.map(of_mark) {
            class.extend([" mark mark-", kind]);
            label = t::tile_with(label, name).into();
        }
        if let Some((kind, percent, name)) = face.odds.map(of_odds) {
            class.extend([" odds odds-", kind]);
            label = t::tile_with(label, name).into();
            element.attr("data-odds", &percent.to_string()).css("--odds", &percent.to_string());
        } else if old.is_some_and(|old| old.face.odds.is_some()) {
            element.flag("data-odds", false);
        }
        element.set_class_name(&class);
        if old.is_none_or(|old| old.face != face) {
            element.attr("aria-label", &words.value(&label));
        }
    }
}
