//! A game that a program plays.

use saolei_answers::boards::{Board, Recipe};
use saolei_rules::{Action, Cell, Game, Level, Minefield, Status, Tile};

use crate::{Args, Kind, Result, boards, json};

#[derive(Clone)]
pub struct Play {
    game: Game,
    mines: Mines,
}

#[derive(Clone)]
enum Mines {
    /// To be laid round the first click.
    Pending {
        recipe: Recipe,
        seed: u64,
        index: u64,
    },
    Laid(Board),
}

impl Play {
    /// A game on the board that `rows` give, or else on one of a [recipe](crate::recipe).
    pub fn new(mut args: Args) -> Result<Self> {
        let play = match boards::typed(&mut args)? {
            Some(board) => Self { game: Game::new(board.field.clone()), mines: Mines::Laid(board) },
            None => {
                let recipe = boards::recipe(&mut args)?;
                let (seed, index) = (args.whole("seed")?, args.whole("index")?);
                let game = Game::new(Minefield::empty(recipe.level.size()));
                Self { game, mines: Mines::Pending { recipe, seed, index } }
            }
        };
        args.finish()?;
        Ok(play)
    }

    /// Makes a `reveal`, `flag` or `chord`, and gives the safe cells that it opened. After an
    /// error, the game is as it was.
    pub fn apply(&mut self, action: &str, (x, y): (i64, i64)) -> Result<&[Cell]> {
        let size = self.game.size();
        let cell = u16::try_from(x).ok().zip(u16::try_from(y).ok()).map(|(x, y)| Cell::new(x, y));
        let off = || Kind::Value.because(format_args!("cell [{x}, {y}] is off the {size} board"));
        let cell = cell.filter(|&cell| size.contains(cell)).ok_or_else(off)?;
        let action = match action {
            "reveal" => Action::Reveal(cell),
            "flag" => Action::Mark(cell),
            "chord" => Action::Chord(cell),
            _ => return Err(Kind::Value.because(format_args!("there is no action {action}"))),
        };
        if let Mines::Pending { recipe, seed, index } = &self.mines
            && self.game.targets(action).next().is_some()
        {
            let board = recipe.draw(cell, *seed, *index)?;
            self.game.replace_minefield(board.field.clone())?;
            self.mines = Mines::Laid(board);
        }
        self.game.apply(action);
        Ok(self.game.just_opened())
    }

    pub fn level(&self) -> Level {
        match &self.mines {
            Mines::Pending { recipe, .. } => recipe.level,
            Mines::Laid(board) => board.field.level(),
        }
    }

    /// Where to click first: the board's start, or until it is laid, where `generate` would start.
    pub fn start(&self) -> Option<Cell> {
        match &self.mines {
            Mines::Pending { recipe, .. } => Some(recipe.usual_start()),
            Mines::Laid(board) => board.start,
        }
    }

    pub fn status(&self) -> &'static str {
        match self.game.status() {
            Status::Ready => "ready",
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        }
    }

    /// What the player sees. A loss shows no mine, so that the position can still be solved.
    pub fn rows(&self) -> Vec<String> {
        let sign = |cell| match self.game.tile(cell) {
            Tile::Open(number) => char::from(b'0' + number),
            Tile::Flag | Tile::WrongFlag => 'F',
            _ => '.',
        };
        let size = self.game.size();
        let row = |y| (0..size.width()).map(|x| sign(Cell::new(x, y))).collect();
        (0..size.height()).map(row).collect()
    }

    /// The board in JSON, or `null` until its mines are laid.
    pub fn board(&self) -> String {
        match &self.mines {
            Mines::Pending { .. } => json(&()),
            Mines::Laid(board) => json(&board.json()),
        }
    }
}
