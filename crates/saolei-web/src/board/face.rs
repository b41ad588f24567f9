//! How one cell looks and what a screen reader calls it. The stylesheet does the drawing.

use saolei_app::messages::{Mark, Odds};
use saolei_app::text::Catalog;
use saolei_rules::Tile;

use crate::dom::El;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Face {
    pub tile: Tile,
    /// Held down by a button or a finger.
    pub sunk: bool,
    /// Never opened, but shown after a loss.
    pub unplayed: bool,
    /// A chord on this number was refused.
    pub refused: bool,
    pub cursor: bool,
    pub mark: Option<Mark>,
    pub odds: Option<Odds>,
}

const NUMBERS: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];

/// The tile's CSS class, which is also the end of its text's key.
fn kind(tile: Tile) -> &'static str {
    match tile {
        Tile::Covered => "covered",
        Tile::Flag => "flag",
        Tile::Question => "question",
        Tile::Open(_) => "open",
        Tile::Mine => "mine",
        Tile::Exploded => "exploded",
        Tile::WrongFlag => "wrong-flag",
    }
}

pub fn tile_name(tile: Tile, text: &Catalog) -> &'static str {
    match tile {
        Tile::Open(number @ 1..=8) => NUMBERS[usize::from(number)],
        _ => text.get(&["tile.", kind(tile)].concat()),
    }
}

fn mark_kind(mark: Mark) -> &'static str {
    match mark {
        Mark::Clue => "clue",
        Mark::A => "a",
        Mark::B => "b",
        Mark::Shaded => "shaded",
        Mark::Known => "known",
        Mark::Cleared => "cleared",
        Mark::Safe => "safe",
        Mark::Mine => "mine",
        Mark::Guess => "guess",
        Mark::Fault => "fault",
        Mark::Start => "start",
    }
}

impl Face {
    pub fn plain(tile: Tile) -> Self {
        Self {
            tile,
            sunk: false,
            unplayed: false,
            refused: false,
            cursor: false,
            mark: None,
            odds: None,
        }
    }

    pub(super) fn draw(self, element: &El, old: Option<Self>, animate: bool, text: &Catalog) {
        let mut class = kind(self.tile).to_owned();
        if let Tile::Open(number @ 1..=8) = self.tile {
            class = [&class, " n", NUMBERS[usize::from(number)]].concat();
        }
        let fresh = animate && old.is_some_and(|old| old.tile != self.tile);
        let states = [
            (self.sunk, " sunk"),
            (self.unplayed, " unplayed"),
            (self.refused, " refused"),
            (self.cursor, " cursor"),
            (fresh, " fresh"),
        ];
        class.extend(states.iter().filter(|state| state.0).map(|state| state.1));
        let mut label = tile_name(self.tile, text).to_owned();
        if let Some(mark) = self.mark.map(mark_kind) {
            class = [&class, " mark mark-", mark].concat();
            label =
                [&label, text.get("list.comma"), " ", text.get(&["mark.", mark].concat())].concat();
        }
        if let Some(odds) = self.odds {
            let (kind, key, percent, shown) = match odds {
                Odds::Safe => ("safe", "odds.safe", 0, String::new()),
                Odds::Mine => ("mine", "odds.mine", 100, String::new()),
                Odds::Exact(percent) => ("exact", "odds.exact", percent, percent.to_string()),
                Odds::Far(percent) => ("far", "odds.exact", percent, percent.to_string()),
                Odds::Rough(percent) => ("rough", "odds.rough", percent, format!("~{percent}")),
            };
            class = [&class, " odds odds-", kind].concat();
            let said = text.fill(key, &[("n", &percent)]);
            label = [&label, text.get("list.comma"), " ", &said].concat();
            element.attr("data-odds", &shown).css("--odds", &percent.to_string());
        } else if old.is_some_and(|old| old.odds.is_some()) {
            element.flag("data-odds", false);
        }
        element.set_class_name(&class);
        let _ = element.set_attribute("aria-label", &label);
    }
}
