//! A position as the player sees it: numbers and flags, and no hidden mines.

use saolei_rules::{BoardError, Cell, Clues, Game, Level, Size, Tile};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::{ByteBuf, Bytes};

const COVERED: u8 = 9;
const FLAG: u8 = 10;
/// The character for each code.
const SIGNS: &[u8; 11] = b"012345678.F";

/// Numbers, flags and covered cells, with the total mine count.
///
/// Its numbers need not be possible, so that a player can draw them. In JSON it is
/// `{"mines": 2, "rows": ["F..", "121"]}`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position {
    level: Level,
    /// In row order: 0 to 8, [`COVERED`] or [`FLAG`].
    tiles: Vec<u8>,
}

fn code(tile: Tile) -> u8 {
    match tile {
        Tile::Open(number) => number.min(8),
        Tile::Flag | Tile::WrongFlag => FLAG,
        _ => COVERED,
    }
}

fn tile_of(code: u8) -> Tile {
    match code {
        FLAG => Tile::Flag,
        number if number < COVERED => Tile::Open(number),
        _ => Tile::Covered,
    }
}

impl Position {
    /// A position of `tile(cell)`, called in row order. Mines and question marks read as covered.
    pub fn from_fn(level: Level, mut tile: impl FnMut(Cell) -> Tile) -> Self {
        Self { level, tiles: level.size().cells().map(|cell| code(tile(cell))).collect() }
    }

    /// What can be seen of `game`. `level` gives the mine count, which an unlaid game lacks.
    pub fn of(game: &Game, level: Level) -> Self {
        Self::from_fn(level, |cell| game.tile(cell))
    }

    /// The open numbers of `clues`, with `flags`.
    pub fn from_clues(clues: &Clues, flags: &[Cell]) -> Self {
        let mut position = Self::from_fn(clues.level(), |cell| {
            clues.number(cell).map_or(Tile::Covered, Tile::Open)
        });
        flags.iter().for_each(|&flag| position.set(flag, Tile::Flag));
        position
    }

    /// The size and the total number of mines.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The same drawing on another level, cut or padded at the right and bottom.
    #[doc(hidden)]
    pub fn resized(&self, level: Level) -> Self {
        Self::from_fn(level, |cell| self.tile(cell))
    }

    /// A number, a flag or a covered cell. A cell off the board looks covered.
    pub fn tile(&self, cell: Cell) -> Tile {
        let size = self.level.size();
        if size.contains(cell) { tile_of(self.tiles[size.index(cell)]) } else { Tile::Covered }
    }

    /// Draws `tile` at `cell`, unless that is off the board.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let size = self.level.size();
        if size.contains(cell) {
            self.tiles[size.index(cell)] = code(tile);
        }
    }

    /// Flags a covered cell, or clears a flag.
    #[doc(hidden)]
    pub fn toggle_flag(&mut self, cell: Cell) {
        match self.tile(cell) {
            Tile::Covered => self.set(cell, Tile::Flag),
            Tile::Flag => self.set(cell, Tile::Covered),
            _ => {}
        }
    }

    /// The flagged cells, in row order.
    pub fn flags(&self) -> Vec<Cell> {
        self.codes().filter(|&(_, code)| code == FLAG).map(|(cell, _)| cell).collect()
    }

    fn codes(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.level.size().cells().zip(self.tiles.iter().copied())
    }

    /// The open numbers, for a solver.
    ///
    /// # Errors
    /// If a number is larger than its count of neighbours.
    pub fn clues(&self) -> Result<Clues, BoardError> {
        let mut clues = Clues::new(self.level);
        for (cell, number) in self.codes().filter(|&(_, code)| code < COVERED) {
            clues.open(cell, number)?;
        }
        Ok(clues)
    }
}

/// The form for people.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Position")]
struct Drawing {
    mines: u32,
    rows: Vec<String>,
}

impl Drawing {
    fn read<E: Error>(&self) -> Result<Position, E> {
        let code = |sign| SIGNS.iter().position(|&known| known == sign).map(|code| code as u8);
        let tiles: Option<_> = self.rows.iter().flat_map(|row| row.bytes()).map(code).collect();
        let tiles = tiles.ok_or_else(|| E::custom("a cell is 0 to 8, . (covered) or F (flag)"))?;
        let width = self.rows.first().map_or(0, String::len);
        if self.rows.iter().any(|row| row.len() != width) {
            return Err(E::custom("the rows of a position must be equally long"));
        }
        let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
        let size = Size::new(side(width), side(self.rows.len())).map_err(E::custom)?;
        Ok(Position { level: Level::new(size, self.mines).map_err(E::custom)?, tiles })
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        if !output.is_human_readable() {
            return (self.level, Bytes::new(&self.tiles)).serialize(output);
        }
        let sign = |&code: &u8| char::from(SIGNS[usize::from(code)]);
        let rows = self.tiles.chunks(self.level.size().width().into());
        let rows = rows.map(|row| row.iter().map(sign).collect()).collect();
        Drawing { mines: self.level.mines(), rows }.serialize(output)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        if input.is_human_readable() {
            return Drawing::deserialize(input)?.read();
        }
        let (level, tiles) = <(Level, ByteBuf)>::deserialize(input)?;
        if tiles.len() != level.size().area() || tiles.iter().any(|&code| code > FLAG) {
            return Err(D::Error::custom("a position has a code from 0 to 10 for each cell"));
        }
        Ok(Self { level, tiles: tiles.into_vec() })
    }
}
