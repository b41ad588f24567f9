//! Saved games of Simon Tatham's Mines: a game ID and the moves since, as `KEY     :LENGTH:VALUE`.
//!
//! Only what the player could see is kept, so that a solver is not told where the mines are.

use saolei_rules::{BoardError, Cell, Minefield};

use super::tatham;
use crate::text::{self, number};
use crate::{Cause, Place, ReadError, Sign, Sketch};

pub(crate) fn is_recognised(text: &[u8]) -> bool {
    text.trim_ascii_start().starts_with(b"SAVEFILE:")
}

/// A line's place, key and value.
type Entry<'a> = (Place, &'a [u8], &'a [u8]);

fn entries(text: &[u8]) -> impl Iterator<Item = Result<Entry<'_>, ReadError>> {
    text::lines(text).filter(|line| !line.1.trim_ascii().is_empty()).map(|(line, text)| {
        let place = Place::Text { line, column: 1 };
        let mut parts = text.trim_ascii().splitn(3, |&byte| byte == b':');
        match (parts.next(), parts.next().and_then(number), parts.next()) {
            (Some(key), Some(length), Some(value)) if value.len() == length as usize => {
                Ok((place, key.trim_ascii(), value))
            }
            _ => Err(Cause::SavedGame.at(place)),
        }
    })
}

/// The position as it was on the screen. A move onto a mine is left out, as if it were undone.
pub(crate) fn read(text: &[u8]) -> Result<Sketch, ReadError> {
    entries(text).try_for_each(|entry| entry.map(drop))?;
    let entries = || entries(text).flatten();
    let value = |key: &[u8]| entries().find(|entry| entry.1 == key).map(|entry| entry.2);
    let needed = |key| value(key).ok_or(Cause::CutInHeader);
    if needed(b"GAME")? != b"Mines" {
        return Err(Cause::OtherPuzzle.into());
    }
    let (params, description) = (needed(b"CPARAMS")?, needed(b"DESC")?);
    if description.starts_with(b"r") {
        return Err(Cause::NoMoves.into());
    }
    let size = params.split(|&byte| byte == b'n').next().unwrap_or(params);
    let (field, start) = tatham::read(&[size, b":", description].concat())?;

    // The states are counted from 1, and those after the current one have been undone.
    let current = number(needed(b"STATEPOS")?).ok_or(Cause::NotANumber)? as usize;
    let is_move = |entry: &Entry| matches!(entry.1, b"MOVE" | b"SOLVE" | b"RESTART");
    let moves = || entries().filter(is_move).take(current.saturating_sub(1));
    if moves().count() + 1 < current {
        return Err(Cause::CutInEvents.into());
    }
    let restart = moves().enumerate().filter(|(_, entry)| entry.1 == b"RESTART").last();
    let mut screen = Screen { sketch: Sketch::from_fn(field.size(), |_| Sign::Covered), field };
    // With a private description the first click is among the moves, until a restart.
    if let Some(start) = start.filter(|_| restart.is_some() || value(b"PRIVDESC").is_none()) {
        screen.open(start);
    }
    for (place, _, steps) in moves().skip(restart.map_or(0, |(index, _)| index + 1)) {
        for step in steps.split(|&byte| byte == b';').filter(|step| !step.is_empty()) {
            screen.play(step).map_err(|error| ReadError { place: Some(place), ..error })?;
        }
    }
    Ok(Sketch { mines: Some(screen.field.level().mines()), ..screen.sketch })
}

struct Screen {
    field: Minefield,
    sketch: Sketch,
}

impl Screen {
    fn play(&mut self, step: &[u8]) -> Result<(), ReadError> {
        // Solve shows the answer, which is no part of the position.
        let Some((&kind, cell)) = step.split_first().filter(|_| step != b"S") else {
            return Ok(());
        };
        let mut parts = cell.split(|&byte| byte == b',');
        let mut part = || u16::try_from(number(parts.next()?)?).ok();
        let cell = part().zip(part()).map(|(x, y)| Cell::new(x, y)).ok_or(Cause::SavedGame)?;
        match (kind, *self.sketch.signs.get(cell).ok_or(BoardError::OffBoard(cell))?) {
            (b'O', _) => self.open(cell),
            (b'C', _) => self.field.size().neighbours(cell).for_each(|other| self.open(other)),
            (b'F', Sign::Covered) => self.sketch.signs[cell] = Sign::Flag,
            (b'F', Sign::Flag) => self.sketch.signs[cell] = Sign::Covered,
            _ => return Err(Cause::SavedGame.into()),
        }
        Ok(())
    }

    fn open(&mut self, cell: Cell) {
        let mut cells = vec![cell];
        while let Some(cell) = cells.pop() {
            if let (Sign::Covered, Some(number)) =
                (self.sketch.signs[cell], self.field.number(cell))
            {
                self.sketch.signs[cell] = Sign::open(number);
                cells.extend(self.field.size().neighbours(cell).filter(|_| number == 0));
            }
        }
    }
}
