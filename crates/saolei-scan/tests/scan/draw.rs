//! Draws positions, at any pitch, in a few skins.

use saolei_rules::{Action, Cell, FirstClick, Game, Level, Minefield, Rng, Tile};
use saolei_scan::Picture;

pub type Colour = [u8; 3];

/// Five pixels by seven, for the digits (with `O` for a zero that shows), a slash, a flag and a question mark.
const GLYPHS: [(char, [u8; 7]); 12] = [
    ('O', [0x0E, 0x11, 0x11, 0x11, 0x11, 0x11, 0x0E]),
    ('/', [0x02, 0x02, 0x04, 0x04, 0x04, 0x08, 0x08]),
    ('1', [0x04, 0x0C, 0x04, 0x04, 0x04, 0x04, 0x0E]),
    ('2', [0x0E, 0x11, 0x01, 0x02, 0x04, 0x08, 0x1F]),
    ('3', [0x1E, 0x01, 0x01, 0x0E, 0x01, 0x01, 0x1E]),
    ('4', [0x02, 0x06, 0x0A, 0x12, 0x1F, 0x02, 0x02]),
    ('5', [0x1F, 0x10, 0x1E, 0x01, 0x01, 0x11, 0x0E]),
    ('6', [0x0E, 0x10, 0x10, 0x1E, 0x11, 0x11, 0x0E]),
    ('7', [0x1F, 0x01, 0x02, 0x02, 0x04, 0x04, 0x04]),
    ('8', [0x0E, 0x11, 0x11, 0x0E, 0x11, 0x11, 0x0E]),
    ('F', [0x18, 0x1E, 0x1F, 0x1E, 0x18, 0x10, 0x10]),
    ('?', [0x0E, 0x11, 0x01, 0x02, 0x04, 0x00, 0x04]),
];

const RUNES: [u16; 9] = [0o5025, 0o2552, 0o7205, 0o1634, 0o4163, 0o3416, 0o6341, 0o5252, 0o2772];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Skin {
    Bevelled,
    Chequered,
    /// Dark, with no lines at all.
    Flat,
    Tiles,
    /// Tiles with a pattern of bars for each number and for the flag, which no one could read.
    Runes,
}

impl Skin {
    pub const ALL: [Self; 4] = [Self::Bevelled, Self::Chequered, Self::Flat, Self::Tiles];

    /// The colour at `x` and `y`, from 0 to 1, in a cell.
    fn colour(self, symbol: char, is_odd: bool, x: f32, y: f32) -> Colour {
        if self == Self::Runes {
            let (bar, along) = (((x - 0.2) / 0.15).floor(), ((y - 0.2) / 0.2).floor());
            let rune = "12345678F".find(symbol).map_or(0, |index| RUNES[index]);
            let is_inside = (0.0..4.0).contains(&bar) && (0.0..3.0).contains(&along);
            if is_inside && rune >> (3.0 * bar + along) as u8 & 1 == 1 {
                return [90, 50, 20];
            }
            return Self::Tiles.colour(
                if symbol.is_ascii_digit() { '0' } else { '.' },
                is_odd,
                x,
                y,
            );
        }
        let (column, row) = ((x - 0.275) / 0.09, (y - 0.185) / 0.09);
        let glyph = GLYPHS.iter().find(|glyph| glyph.0 == symbol);
        if (0.0..5.0).contains(&column)
            && (0.0..7.0).contains(&row)
            && glyph.is_some_and(|glyph| glyph.1[row as usize] & 0x10 >> column as u8 != 0)
        {
            return match (self, symbol) {
                (Self::Flat, _) => [245; 3],
                (_, 'F' | '3') => [210, 20, 20],
                (_, '2') => [0, 110, 0],
                _ => [20, 20, 170],
            };
        }
        let (near, far) = (x.min(y), 1.0 - x.max(y));
        match (self, !symbol.is_ascii_digit()) {
            (Self::Bevelled, true) if near.min(far) < 0.12 => {
                [if near < far { 255 } else { 120 }; 3]
            }
            (Self::Bevelled, false) if near < 0.06 => [120; 3],
            (Self::Bevelled, _) => [190; 3],
            (Self::Chequered, true) => [150, 200, 240].map(|value| value - 9 * u8::from(is_odd)),
            (Self::Chequered, false) => [240, 225, 180].map(|value| value - 9 * u8::from(is_odd)),
            (Self::Flat, true) => [40, 120, 170],
            (Self::Flat, false) => [30; 3],
            (_, _) if near.min(far) < 0.05 => [250; 3],
            (_, true) => [160, 165, 160],
            (_, false) => [222; 3],
        }
    }
}

pub struct Canvas {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Canvas {
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, rgba: [110, 70, 90, 255].repeat((width * height) as usize) }
    }

    /// Paints with four samples a pixel, where `colour` gives one.
    pub fn paint(&mut self, colour: impl Fn(f32, f32) -> Option<Colour>) {
        for (index, pixel) in (0..).zip(self.rgba.chunks_mut(4)) {
            let (x, y) = ((index % self.width) as f32, (index / self.width) as f32);
            let samples = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
            let samples = samples.map(|(dx, dy)| colour(x + dx, y + dy));
            for (channel, value) in pixel.iter_mut().enumerate().take(3) {
                let old = *value;
                let values = samples.iter().map(|sample| sample.map_or(old, |rgb| rgb[channel]));
                *value = (values.map(u32::from).sum::<u32>() / 4) as u8;
            }
        }
    }

    pub fn board(
        mut self,
        rows: &[impl AsRef<str>],
        skin: Skin,
        origin: [f32; 2],
        pitch: f32,
    ) -> Self {
        self.paint(|x, y| {
            let (x, y) = ((x - origin[0]) / pitch, (y - origin[1]) / pitch);
            let row = rows.get(y as usize).filter(|_| x >= 0.0 && y >= 0.0)?;
            let symbol = *row.as_ref().as_bytes().get(x as usize)?;
            Some(skin.colour(symbol.into(), (x as u32 + y as u32) % 2 == 1, x.fract(), y.fract()))
        });
        self
    }

    /// Writes in black, with each pixel of a glyph two across.
    pub fn write(mut self, text: &str, origin: [f32; 2]) -> Self {
        self.paint(|x, y| {
            let (x, y) = ((x - origin[0]) / 2.0 + 3.0, (y - origin[1]) / 2.0 + 3.0);
            let is_on_label =
                (0.0..7.0 * text.len() as f32 + 6.0).contains(&x) && (0.0..13.0).contains(&y);
            let is_ink = || {
                let (x, y) = ((x as usize).checked_sub(3)?, (y as usize).checked_sub(3)?);
                let glyph = GLYPHS.iter().find(|glyph| text.chars().nth(x / 7) == Some(glyph.0))?;
                Some(glyph.1.get(y)? & 0x10 >> (x % 7) != 0)
            };
            is_on_label.then(|| [if is_ink() == Some(true) { 0 } else { 240 }; 3])
        });
        self
    }

    pub fn picture(&self) -> Picture {
        Picture::from_rgba(self.width, self.height, &self.rgba).unwrap()
    }
}

/// A game of 16x16/40 after a few safe clicks, with some mines flagged.
pub fn position(seed: u64) -> Vec<String> {
    let (start, mut rng) = (Cell::new(8, 8), Rng::new(seed));
    let field =
        Minefield::random(Level::INTERMEDIATE, start, FirstClick::Opening, &mut rng).unwrap();
    let mut game = Game::new(field.clone());
    game.apply(Action::Reveal(start));
    for _ in 0..30 {
        let cell = Cell::new(rng.below(16) as u16, rng.below(16) as u16);
        game.apply(if field.is_mine(cell) { Action::Mark(cell) } else { Action::Reveal(cell) });
    }
    let symbol = |cell| match game.tile(cell) {
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Flag => 'F',
        _ => '.',
    };
    (0..16).map(|y| (0..16).map(|x| symbol(Cell::new(x, y))).collect()).collect()
}
