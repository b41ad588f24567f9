//! Boards that are made, typed in or read.

use saolei_answers::boards::{Board, Recipe};
use saolei_answers::read::document;
use saolei_formats::Document;
use saolei_rules::{Cell, Level, Minefield};
use serde::Deserialize;

use crate::{Args, Kind, Result, json};

const CELL: &str = "a cell: its column and row, from 0";
const SIZE: &str = "beginner, intermediate, expert, WIDTHxHEIGHT/MINES or those three numbers";

#[derive(Deserialize)]
// Anything larger that has those three, such as a replay, is not meant as a size.
#[serde(untagged, deny_unknown_fields, expecting = "invalid type")]
enum Size {
    Named(String),
    Listed(u32, u32, u32),
    Parts { width: u32, height: u32, mines: u32 },
}

/// Takes the arguments that say what kind of board to make.
pub fn recipe(args: &mut Args) -> Result<Recipe> {
    let level = match args.take("size", SIZE)?.ok_or_else(|| args.missing("size"))? {
        Size::Named(name) => name.parse::<Level>(),
        Size::Parts { width, height, mines } | Size::Listed(width, height, mines) => {
            format!("{width}x{height}/{mines}").parse()
        }
    };
    let level = level.map_err(|error| Kind::Value.because(format_args!("size: {error}")))?;
    let grade = |name: String| name.parse().ok();
    let range = |(min, max): (Option<u32>, Option<u32>)| {
        Some(min.unwrap_or(0)..=max.unwrap_or(u32::MAX)).filter(|range| !range.is_empty())
    };
    let recipe = Recipe {
        level,
        first_click: args.take("first_click", "safe or opening")?,
        no_guess: args.flag("no_guess")?,
        difficulty: args.take_as("difficulty", "easy, medium, hard or expert", grade)?,
        bbbv: args.take_as("bbbv", "the lowest and the highest 3BV", range)?,
        dialect: args.dialect,
    };
    if recipe.difficulty.is_some() && !recipe.no_guess {
        let no_guess = args.dialect.option("no_guess");
        return Err(Kind::Value.because(format_args!("difficulty needs {no_guess}")));
    }
    Ok(recipe)
}

pub fn generate(mut args: Args) -> Result<String> {
    let recipe = recipe(&mut args)?;
    let start = args.take("start", CELL)?.unwrap_or_else(|| recipe.usual_start());
    let (seed, index) = (args.whole("seed")?, args.whole("index")?);
    args.finish()?;
    Ok(json(&recipe.draw(start, seed, index)?.json()))
}

/// Takes the board that `rows` and `start` give, if there are rows.
pub fn typed(args: &mut Args) -> Result<Option<Board>> {
    let Some(rows) = args.rows()? else { return Ok(None) };
    if rows.iter().any(|row| row.is_empty() || row.contains(char::is_whitespace)) {
        return Err(Kind::Read.because("each row of a board is made of * (mine) and . (safe)"));
    }
    let field: Minefield = rows.join("\n").parse().map_err(|error| Kind::Read.because(error))?;
    let safe = |cell: Cell| field.number(cell).map(|_| cell);
    let start = args.take_as("start", "a safe cell of the board", safe)?;
    Ok(Some(Board::new(field, start)))
}

pub fn board(mut args: Args, file: &[u8]) -> Result<String> {
    let name = args.file_name()?;
    let printed = || Some(Board::new(str::from_utf8(file).ok()?.parse().ok()?, None));
    let board = match typed(&mut args)?.or_else(printed) {
        Some(board) => board,
        None => {
            let document = document(file, &name)?.0;
            let start = match &document {
                Document::Board(board) => board.start,
                Document::Position(position) => position.start,
                Document::Replays(_) => None,
            };
            let hidden = || Kind::Read.because("this position does not show all its mines");
            Board::new(document.minefield().ok_or_else(hidden)?, start)
        }
    };
    args.finish()?;
    Ok(json(&board.json()))
}
