//! The size of the board, and what is assumed of it.

use saolei_api::Sides;
use saolei_rules::{Cell, Level, Size};

use crate::input::{Field, whole_number};
use crate::route::{Drawing, RANKED_LEVELS};
use crate::text::{Key, t};

pub enum Change {
    /// A field was changed to this text. Mines that are left empty are unknown.
    Field(Field, String),
    Density(String),
    Cut(Sides),
    TrustFlags(bool),
}

/// The total of the standard level that has this size, whichever way round, for a whole board without one.
pub fn usual_total(drawing: &Drawing) -> Option<u32> {
    if drawing.sketch.mines.is_some() || drawing.sketch.cut.any() {
        return None;
    }
    let sides = |size: Size| (size.width().max(size.height()), size.area());
    let mut levels = RANKED_LEVELS.into_iter();
    levels.find(|level| sides(level.size()) == sides(drawing.size())).map(Level::mines)
}

/// `largest` is the drawing at its largest, so that making the board smaller and larger again loses nothing.
pub(super) fn apply(
    change: Change,
    drawing: &Drawing,
    largest: &mut Option<Drawing>,
) -> Result<Drawing, Key> {
    let mut drawing = drawing.clone();
    let number = |text: &str| whole_number(text).ok_or(t::ANALYSE_BAD_SIZE);
    let [width, height] = [drawing.size().width(), drawing.size().height()].map(u32::from);
    match change {
        Change::Field(Field::Mines, text) if text.trim().is_empty() => drawing.sketch.mines = None,
        Change::Field(Field::Mines, text) => drawing.sketch.mines = Some(number(&text)?),
        Change::Field(Field::Width, text) => {
            drawing = resized(&drawing, number(&text)?, height, largest)?
        }
        Change::Field(Field::Height, text) => {
            drawing = resized(&drawing, width, number(&text)?, largest)?
        }
        Change::Density(text) => {
            let percent = whole_number(text.trim_end_matches(['%', '％']))
                .and_then(|number| number.try_into().ok());
            drawing.density =
                percent.filter(|n| Drawing::DENSITIES.contains(n)).ok_or(t::ANALYSE_BAD_DENSITY)?;
        }
        Change::Cut(sides) => drawing.sketch.cut = sides,
        Change::TrustFlags(trusts) => drawing.trusts_flags = trusts,
    }
    Some(drawing).filter(Drawing::has_room).ok_or(t::ANALYSE_BAD_SIZE)
}

fn resized(
    drawing: &Drawing,
    width: u32,
    height: u32,
    largest: &mut Option<Drawing>,
) -> Result<Drawing, Key> {
    let wanted = Size::new(width, height).map_err(|_| t::ANALYSE_BAD_SIZE)?;
    let (size, earlier) = (drawing.size(), largest.take().unwrap_or_else(|| drawing.clone()));
    let longer = |side: fn(Size) -> u16| side(size).max(side(earlier.size())).into();
    let both =
        Size::new(longer(Size::width), longer(Size::height)).expect("each side is that of a board");
    let tile = |cell| if size.contains(cell) { drawing.tile(cell) } else { earlier.tile(cell) };
    let doubts = |&cell: &Cell| if size.contains(cell) { drawing } else { &earlier }.doubts(cell);
    let doubtful = both.cells().filter(doubts).collect();
    let largest = largest.insert(Drawing { doubtful, ..drawing.redrawn(both, tile) });
    Ok(largest.redrawn(wanted, |cell| largest.tile(cell)))
}
