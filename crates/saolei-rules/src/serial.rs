//! The serialised forms of the types that have invariants. Each comes in through its constructor.
//!
//! In a format for people, such as JSON, a cell is `[x, y]` and a minefield is rows of `*` and `.`.
//! In a binary format a minefield takes one bit for each cell.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::ByteBuf;

use crate::{Cell, Clues, Level, Minefield, Sides, Size, parse};

pub(crate) fn number<'de, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    match u8::deserialize(input)? {
        number @ 0..=8 => Ok(number),
        _ => Err(D::Error::custom("an open cell shows a number from 0 to 8")),
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        (self.x, self.y).serialize(output)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(input).map(|(x, y)| Self::new(x, y))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Size")]
struct Lengths {
    width: u32,
    height: u32,
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        Lengths { width: self.width.into(), height: self.height.into() }.serialize(output)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let Lengths { width, height } = Lengths::deserialize(input)?;
        Self::new(width, height).map_err(D::Error::custom)
    }
}

impl Serialize for Sides {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        // A binary format must know the length first.
        Vec::from_iter(self.names()).serialize(output)
    }
}

impl<'de> Deserialize<'de> for Sides {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let names = Vec::<String>::deserialize(input)?;
        if !names.iter().all(|name| Self::NAMES.contains(&name.as_str())) {
            return Err(D::Error::custom("a side is top, right, bottom or left"));
        }
        Ok(Self::from_names(|side| names.iter().any(|name| name == side)))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Level")]
struct SidesAndMines {
    width: u32,
    height: u32,
    mines: u32,
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let (width, height) = (self.size.width.into(), self.size.height.into());
        SidesAndMines { width, height, mines: self.mines }.serialize(output)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let SidesAndMines { width, height, mines } = SidesAndMines::deserialize(input)?;
        Size::new(width, height).and_then(|size| Self::new(size, mines)).map_err(D::Error::custom)
    }
}

impl Serialize for Minefield {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        if output.is_human_readable() {
            return output.collect_seq(self.to_string().lines());
        }
        let size = self.size();
        let mut bits = vec![0; size.area().div_ceil(8)];
        for index in self.mines().map(|cell| size.index(cell)) {
            bits[index / 8] |= 1 << (index % 8);
        }
        (size, ByteBuf::from(bits)).serialize(output)
    }
}

impl<'de> Deserialize<'de> for Minefield {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        if input.is_human_readable() {
            let rows = Vec::<String>::deserialize(input)?;
            return parse::minefield(rows.iter().map(String::as_str)).map_err(D::Error::custom);
        }
        let (size, bits) = <(Size, ByteBuf)>::deserialize(input)?;
        if bits.len() != size.area().div_ceil(8) {
            return Err(D::Error::custom("a minefield has one bit for each cell"));
        }
        Ok(Self::from_fn(size, |cell| {
            let index = size.index(cell);
            bits[index / 8] >> (index % 8) & 1 == 1
        }))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Clues")]
struct MinesAndRows {
    mines: u32,
    rows: Vec<String>,
}

impl Serialize for Clues {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let rows = self.to_string().lines().map(String::from).collect();
        MinesAndRows { mines: self.mines, rows }.serialize(output)
    }
}

impl<'de> Deserialize<'de> for Clues {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let MinesAndRows { mines, rows } = MinesAndRows::deserialize(input)?;
        Self::from_rows(&rows, mines).map_err(D::Error::custom)
    }
}
