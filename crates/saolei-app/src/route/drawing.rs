//! A position in an address: `3x3x2/hhh-121-000`.
//!
//! After the width, height and mines come the rows, with `h` for a covered cell and `f` for a flag.
//! Covered cells at the end of a row, and covered rows at the end, are left out. `0(12)` is a run.

use saolei_api::Position;
use saolei_rules::{Cell, Level, Size, Tile};

/// Shorter runs are easier to read written out.
const SHORTEST_RUN: usize = 9;

pub fn write(position: &Position) -> String {
    let (level, size) = (position.level(), position.level().size());
    let mut text = format!("{}x{}x{}/", size.width(), size.height(), level.mines());
    for y in 0..size.height() {
        let symbol = |x| match position.tile(Cell::new(x, y)) {
            Tile::Open(number) => char::from(b'0' + number),
            Tile::Flag => 'f',
            _ => 'h',
        };
        let row = String::from_iter((0..size.width()).map(symbol));
        for run in row.trim_end_matches('h').as_bytes().chunk_by(u8::eq) {
            match run.len() {
                length @ SHORTEST_RUN.. => text += &format!("{}({length})", char::from(run[0])),
                _ => text.extend(run.iter().map(|&symbol| char::from(symbol))),
            }
        }
        text.push('-');
    }
    text.trim_end_matches(['-', '/']).to_owned()
}

pub fn parse(level: &str, rows: &str) -> Option<Position> {
    let mut numbers = level.splitn(3, 'x').map(|number| number.parse::<u32>().ok());
    let size = Size::new(numbers.next()??, numbers.next()??).ok()?;
    let mut position =
        Position::from_fn(Level::new(size, numbers.next()??).ok()?, |_| Tile::Covered);
    for (y, mut row) in rows.split('-').enumerate() {
        let mut x = 0;
        while let Some((symbol, rest)) = row.split_at_checked(1) {
            let tile = match symbol {
                "h" => Tile::Covered,
                "f" => Tile::Flag,
                digit => Tile::Open(digit.parse().ok().filter(|&number| number <= 8)?),
            };
            let (count, rest) =
                rest.strip_prefix('(').map_or(Some(("1", rest)), |run| run.split_once(')'))?;
            for _ in 0..count.parse::<u16>().ok()? {
                let cell =
                    Some(Cell::new(x, y.try_into().ok()?)).filter(|&cell| size.contains(cell))?;
                position.set(cell, tile);
                x += 1;
            }
            row = rest;
        }
        if !row.is_empty() {
            return None;
        }
    }
    Some(position)
}
