//! A position as the player sees it: numbers and flags, and no hidden mines.

use saolei_rules::{BoardError, Cell, Clues, Game, Level, Tile};
use serde::{Deserialize, Serialize};

use crate::records::wire;

const COVERED: u8 = 9;
const FLAG: u8 = 10;

/// Its numbers need not be possible, because the analysis board lets the player draw them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    #[serde(with = "wire")]
    level: Level,
    tiles: Vec<u8>,
}

fn code(tile: Tile) -> u8 {
    match tile {
        Tile::Open(number) => number.min(8),
        Tile::Flag | Tile::WrongFlag => FLAG,
        _ => COVERED,
    }
}

/// The tile for a code: 0 to 8 are numbers, 9 is covered and 10 is a flag.
pub fn tile_of(code: u8) -> Tile {
    match code {
        FLAG => Tile::Flag,
        number if number < COVERED => Tile::Open(number),
        _ => Tile::Covered,
    }
}

impl Position {
    pub fn from_fn(level: Level, mut tile: impl FnMut(Cell) -> Tile) -> Self {
        Self { level, tiles: level.size().cells().map(|cell| code(tile(cell))).collect() }
    }

    /// What can be seen of `game`. `level` gives the mine count, which an unlaid game lacks.
    pub fn of(game: &Game, level: Level) -> Self {
        Self::from_fn(level, |cell| game.tile(cell))
    }

    pub fn from_clues(clues: &Clues, flags: &[Cell]) -> Self {
        let mut position = Self::from_fn(clues.level(), |cell| {
            clues.number(cell).map_or(Tile::Covered, Tile::Open)
        });
        flags.iter().for_each(|&flag| position.set(flag, Tile::Flag));
        position
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// The same drawing on another level, cut or padded at the right and bottom.
    pub fn resized(&self, level: Level) -> Self {
        Self::from_fn(level, |cell| self.tile(cell))
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        let size = self.level.size();
        let code = self.tiles.get(size.index(cell)).filter(|_| size.contains(cell));
        code.copied().map_or(Tile::Covered, tile_of)
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let size = self.level.size();
        if size.contains(cell) {
            self.tiles[size.index(cell)] = code(tile);
        }
    }

    /// Flags a covered cell, or clears a flag.
    pub fn toggle_flag(&mut self, cell: Cell) {
        match self.tile(cell) {
            Tile::Covered => self.set(cell, Tile::Flag),
            Tile::Flag => self.set(cell, Tile::Covered),
            _ => {}
        }
    }

    pub fn flags(&self) -> Vec<Cell> {
        self.level.size().cells().filter(|&cell| self.tile(cell) == Tile::Flag).collect()
    }

    /// # Errors
    /// If a number is larger than its count of neighbours.
    pub fn clues(&self) -> Result<Clues, BoardError> {
        let mut clues = Clues::new(self.level);
        for cell in self.level.size().cells() {
            if let Tile::Open(number) = self.tile(cell) {
                clues.open(cell, number)?;
            }
        }
        Ok(clues)
    }
}
