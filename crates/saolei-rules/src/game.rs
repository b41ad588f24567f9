//! One game: the minefield, what is open or marked, and the only code that changes either.

use crate::{BoardError, Cell, Clues, Grid, Minefield, Size};

/// Something that a player does to a cell, with whatever device.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Action {
    /// Opens a cell that is covered or has a question mark.
    Reveal(Cell),
    /// Steps a cell through covered, flag and (if they are on) question mark.
    Mark(Cell),
    /// Opens the neighbours of a zero, or of a number that has that many flags round it.
    Chord(Cell),
}

impl Action {
    /// The cell acted on.
    pub fn cell(self) -> Cell {
        let (Self::Reveal(cell) | Self::Mark(cell) | Self::Chord(cell)) = self;
        cell
    }
}

/// How far a game has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Status {
    /// No cell is open yet.
    Ready,
    /// Some safe cells are open, and others are not.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    #[inline]
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// What a cell looks like to the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Tile {
    /// Covered and unmarked.
    Covered,
    /// Flagged.
    Flag,
    /// Covered, with a question mark.
    Question,
    /// Open, showing its count of neighbouring mines.
    Open(#[cfg_attr(feature = "serde", serde(deserialize_with = "crate::serial::number"))] u8),
    /// A mine that was shown when the game was lost.
    Mine,
    /// A mine that the player opened.
    Exploded,
    /// A flag on a safe cell, shown when the game was lost.
    WrongFlag,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cover {
    Plain,
    Flag,
    Question,
    Gone,
}

impl Cover {
    fn can_open(self) -> bool {
        matches!(self, Self::Plain | Self::Question)
    }
}

/// A game in any state.
///
/// To lay mines after the first click, start from [`Minefield::empty`] and call
/// [`Game::replace_minefield`] just before that click.
#[derive(Debug, Clone)]
pub struct Game {
    field: Minefield,
    covers: Grid<Cover>,
    status: Status,
    question_marks: bool,
    flags: u32,
    open: u32,
    score: u32,
    /// The safe cells that the last action opened. It doubles as the queue of the flood.
    just_opened: Vec<Cell>,
}

impl Game {
    /// A fully covered game on `field`, with question marks off.
    pub fn new(field: Minefield) -> Self {
        Self {
            covers: Grid::filled(field.size(), Cover::Plain),
            field,
            status: Status::Ready,
            question_marks: false,
            flags: 0,
            open: 0,
            score: 0,
            just_opened: Vec::new(),
        }
    }

    /// Swaps in other hidden mines.
    ///
    /// # Errors
    /// [`BoardError::Mismatch`] if the size or an open cell would change, or the game is over.
    pub fn replace_minefield(&mut self, field: Minefield) -> Result<(), BoardError> {
        let same = |cell| {
            self.covers[cell] != Cover::Gone || field.number(cell) == self.field.number(cell)
        };
        let fits = match self.status {
            Status::Ready => field.size() == self.size(),
            Status::Playing => field.level() == self.field.level() && self.size().cells().all(same),
            Status::Won | Status::Lost => false,
        };
        if !fits {
            return Err(BoardError::Mismatch);
        }
        self.field = field;
        Ok(())
    }

    /// Carries out `action` and says whether it changed a cell. An action that is not legal, is off
    /// the board or comes after the end changes nothing.
    pub fn apply(&mut self, action: Action) -> bool {
        self.just_opened.clear();
        if let Action::Mark(cell) = action {
            return self.mark(cell);
        }
        let mut targets = [Cell::default(); 8];
        let count =
            targets.iter_mut().zip(self.targets(action)).map(|(slot, cell)| *slot = cell).count();
        if count == 0 {
            return false;
        }
        self.status = Status::Playing;
        for &cell in &targets[..count] {
            self.covers[cell] = Cover::Gone;
            match self.field.number(cell) {
                Some(_) => self.just_opened.push(cell),
                None => self.status = Status::Lost,
            }
        }
        if let Action::Reveal(cell) = action {
            self.score += u32::from(self.field.number(cell).unwrap_or(0));
        }
        self.flood();
        self.open += self.just_opened.len() as u32;
        if self.status == Status::Playing
            && self.open + self.field.level().mines == self.size().area() as u32
        {
            self.status = Status::Won;
        }
        true
    }

    /// The cells that `action` would open directly, before any flood. It depends only on what the
    /// player can see.
    pub fn targets(&self, action: Action) -> impl Iterator<Item = Cell> + '_ {
        let (legal, reach) = match action {
            Action::Reveal(_) => (true, 0),
            Action::Chord(cell) => (self.can_chord(cell), 1),
            Action::Mark(_) => (false, 0),
        };
        let legal = legal && !self.status.is_over();
        let centre = action.cell();
        self.size().block(centre).filter(move |&cell| {
            legal && cell.distance(centre) <= reach && self.covers[cell].can_open()
        })
    }

    /// Whether `cell` is an open zero, or an open number with exactly that many flags round it.
    pub fn can_chord(&self, cell: Cell) -> bool {
        let flags = || {
            self.size().neighbours(cell).filter(|&other| self.covers[other] == Cover::Flag).count()
        };
        self.is_open(cell)
            && self.field.number(cell).is_some_and(|n| n == 0 || usize::from(n) == flags())
    }

    fn flood(&mut self) {
        let size = self.size();
        let mut next = 0;
        while let Some(&cell) = self.just_opened.get(next) {
            next += 1;
            if self.field.number(cell) != Some(0) {
                continue;
            }
            // A row at a time, because this loop is most of the time that a huge flood takes.
            let columns = cell.x.saturating_sub(1)..(cell.x + 2).min(size.width);
            for y in cell.y.saturating_sub(1)..(cell.y + 2).min(size.height) {
                for (x, cover) in columns.clone().zip(self.covers.row_mut(y, columns.clone())) {
                    if cover.can_open() {
                        *cover = Cover::Gone;
                        self.just_opened.push(Cell::new(x, y));
                    }
                }
            }
        }
    }

    fn mark(&mut self, cell: Cell) -> bool {
        if self.status.is_over() || !self.size().contains(cell) {
            return false;
        }
        let old = self.covers[cell];
        let new = match old {
            Cover::Gone => return false,
            Cover::Plain => Cover::Flag,
            Cover::Flag if self.question_marks => Cover::Question,
            Cover::Flag | Cover::Question => Cover::Plain,
        };
        self.flags = self.flags + u32::from(new == Cover::Flag) - u32::from(old == Cover::Flag);
        self.covers[cell] = new;
        true
    }

    /// What `cell` looks like. A cell off the board looks covered.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        let Some(&cover) = self.covers.get(cell) else { return Tile::Covered };
        match (cover, self.status, self.field.number(cell)) {
            (Cover::Gone, _, Some(number)) => Tile::Open(number),
            (Cover::Gone, _, None) => Tile::Exploded,
            (Cover::Flag, Status::Lost, Some(_)) => Tile::WrongFlag,
            (Cover::Flag, ..) | (_, Status::Won, _) => Tile::Flag,
            (_, Status::Lost, None) => Tile::Mine,
            (Cover::Question, ..) => Tile::Question,
            (Cover::Plain, ..) => Tile::Covered,
        }
    }

    /// Whether `cell` has been opened.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.covers.get(cell) == Some(&Cover::Gone)
    }

    /// The cells that the player has flagged, in row order.
    pub fn flags(&self) -> impl Iterator<Item = Cell> + '_ {
        self.size().cells().filter(|&cell| self.covers[cell] == Cover::Flag)
    }

    /// The number of flags that the player has placed.
    pub fn flag_count(&self) -> u32 {
        self.flags
    }

    /// The open numbers, for a solver.
    pub fn clues(&self) -> Clues {
        let number = |cell| self.field.number(cell).filter(|_| self.is_open(cell));
        Clues { numbers: Grid::from_fn(self.size(), number), mines: self.field.level().mines }
    }

    /// The safe cells that the last action opened, nearest to it first.
    pub fn just_opened(&self) -> &[Cell] {
        &self.just_opened
    }

    /// The hidden mines.
    #[inline]
    pub fn minefield(&self) -> &Minefield {
        &self.field
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.field.size()
    }

    /// How far the game has come.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// The sum of the numbers on the cells that were opened by a direct click.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Whether marking a flag turns it into a question mark.
    pub fn question_marks(&self) -> bool {
        self.question_marks
    }

    /// Turns question marks on or off. Those on the board stay.
    pub fn set_question_marks(&mut self, on: bool) {
        self.question_marks = on;
    }
}
