//! Rows of symbols, and making them as large as their header says.

use std::ops::Range;

use saolei_rules::Size;

use super::header::Header;
use super::{Remark, Symbol};
use crate::{Fault, Place, ReadError, sketch};

/// Rows and columns past this many are not kept, since no board has them.
pub(super) const MOST: usize = 2 * Size::MAX_SIDE as usize + 8;

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub(super) symbol: Symbol,
    pub(super) line: u32,
    pub(super) column: u32,
}

impl Token {
    pub(super) fn place(self) -> Place {
        place(self.line, self.column)
    }

    fn is_blank(&self) -> bool {
        self.symbol == Symbol::Blank
    }
}

pub(super) fn place(line: u32, column: u32) -> Place {
    Place::Text { line: line as usize, column: column as usize }
}

#[derive(Clone)]
pub(super) struct Row {
    pub(super) line: u32,
    pub(super) tokens: Vec<Token>,
}

impl Row {
    fn is_blank(&self) -> bool {
        self.tokens.iter().all(Token::is_blank)
    }

    fn filled(&self) -> Range<usize> {
        let start = self.tokens.iter().position(|token| !token.is_blank()).unwrap_or(0);
        start..self.tokens.iter().rposition(|token| !token.is_blank()).map_or(0, |last| last + 1)
    }

    /// The column after its last cell.
    fn end(&self) -> u32 {
        self.tokens.last().map_or(1, |token| token.column + 1)
    }
}

/// One way to cut a text into cells.
#[derive(Clone)]
pub(super) struct Table {
    pub(super) rows: Vec<Row>,
    /// Whether its blanks may be mere spacing, so that it counts only if it reads as a real game.
    pub(super) is_guess: bool,
    /// Whether its blanks are spaces, which nobody types for covered cells.
    pub(super) is_drawn: bool,
}

/// All that a text says, before its symbols have meanings.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) header: Header,
    /// The likeliest first.
    pub(super) tables: Vec<Result<Table, ReadError>>,
    pub(super) remarks: Vec<Remark>,
}

impl Table {
    pub(super) fn new(rows: Vec<Row>) -> Self {
        Self { rows, is_guess: false, is_drawn: false }
    }

    pub(super) fn tokens(&self) -> impl Iterator<Item = Token> + '_ {
        self.rows.iter().flat_map(|row| &row.tokens).copied()
    }

    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(|row| row.tokens.len()).max().unwrap_or(0)
    }

    /// The columns from the first that is not blank to the last.
    pub(super) fn filled(&self) -> Range<usize> {
        let rows = || self.rows.iter().map(Row::filled).filter(|filled| !filled.is_empty());
        rows().map(|it| it.start).min().unwrap_or(0)..rows().map(|it| it.end).max().unwrap_or(0)
    }

    /// Whether blanks stand between cells or indent some rows, as mere margins would not.
    pub(super) fn shows_blanks(&self) -> bool {
        let start = self.filled().start;
        let inner =
            |row: &Row| row.tokens[..row.filled().end].iter().skip(start).any(Token::is_blank);
        self.rows.iter().any(inner)
    }

    pub(super) fn has_blank_row(&self) -> bool {
        self.rows.iter().any(Row::is_blank)
    }

    /// Whether its rows are equally long.
    pub(super) fn is_even(&self) -> bool {
        self.rows.windows(2).all(|pair| pair[0].tokens.len() == pair[1].tokens.len())
    }

    /// Drops rows from the bottom and then the top, for as long as it has more than `height`.
    pub(super) fn shed(&mut self, height: usize, is_spare: fn(&Row) -> bool) {
        while self.rows.len() > height && self.rows.pop_if(|row| is_spare(row)).is_some() {}
        let excess = self.rows.len().saturating_sub(height);
        let spare = self.rows.iter().take(excess).take_while(|row| is_spare(row)).count();
        self.rows.drain(..spare);
    }

    /// Drops blank rows and columns from the outside, for as long as it is larger than this.
    pub(super) fn trim(&mut self, width: usize, height: usize) {
        self.shed(height, |row| row.tokens.is_empty());
        self.shed(height, Row::is_blank);
        if self.rows.len() > height && height > 0 {
            self.rows.retain(|row| !row.is_blank());
        }
        let filled = self.filled();
        let end = filled.end.max(width);
        let indent = filled.start.min(end - width);
        for row in &mut self.rows {
            row.tokens.truncate(end);
            row.tokens.drain(..indent.min(row.tokens.len()));
        }
    }

    /// Makes it a rectangle, of the `stated` size if there is one.
    pub(super) fn fit(mut self, stated: Option<Size>) -> Result<(Self, Size), ReadError> {
        let first = self.rows.first().map_or(0, |row| row.tokens.len());
        let size = match stated {
            Some(size) => size,
            None => {
                sketch::size(if self.is_drawn { self.width() } else { first }, self.rows.len())?
            }
        };
        let (width, height) = (usize::from(size.width()), usize::from(size.height()));
        if stated.is_some() {
            self.trim(width, height);
        }
        let next_line = |rows: &[Row]| rows.last().map_or(1, |row| row.line + 1);
        // Editors drop the spaces at the end of a line, and the empty lines at the end of a file.
        let may_lack_rows = self.is_drawn && !self.is_guess;
        while may_lack_rows && self.rows.len() < height {
            self.rows.push(Row { line: next_line(&self.rows), tokens: Vec::new() });
            self.is_guess = true;
        }
        for row in self.rows.iter_mut().take(height) {
            let (found, line, column) = (row.tokens.len(), row.line, row.end());
            let is_spare = |tokens: &[Token]| tokens.iter().all(Token::is_blank);
            if found < width && !self.is_drawn || found > width && !is_spare(&row.tokens[width..]) {
                let at = row.tokens.get(width).map_or(place(line, column), |token| token.place());
                return Err(Fault::RowLength { expected: width, found }.at(at));
            }
            row.tokens.resize(width, Token { symbol: Symbol::Blank, line, column });
        }
        if self.rows.len() != height {
            let line = self.rows.get(height).map_or(next_line(&self.rows), |row| row.line);
            let fault = Fault::RowCount { expected: height, found: self.rows.len() };
            return Err(fault.at(place(line, 1)));
        }
        Ok((self, size))
    }
}
