//! What a board is to show. An activity describes it, and a board view draws it.

use std::rc::Rc;

use saolei_api::{Mark, Odds, Position};
use saolei_rules::{Cell, Game, Held, Size, Status, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Face {
    pub tile: Tile,
    /// Never opened, but shown after a loss.
    pub unplayed: bool,
    /// A chord on this number was refused.
    pub refused: bool,
    /// It was read from a picture, and may have been misread.
    pub doubtful: bool,
    /// The panel beside the board is about this cell.
    pub chosen: bool,
    pub mark: Option<Mark>,
    pub odds: Option<Odds>,
}

impl From<Tile> for Face {
    fn from(tile: Tile) -> Self {
        let (unplayed, refused, doubtful, chosen) = Default::default();
        Self { tile, unplayed, refused, doubtful, chosen, mark: None, odds: None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Wary,
    Won,
    Lost,
}

/// The counter, the face and the clock.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Hud {
    pub mines_left: i64,
    pub mood: Option<Mood>,
    pub seconds: Option<u32>,
}

impl Hud {
    /// `mines` is given because a game has none until they are laid.
    pub fn of(game: &Game, held: Held, mines: u32, time_ms: Option<u32>) -> Self {
        let mood = match game.status() {
            Status::Won => Mood::Won,
            Status::Lost => Mood::Lost,
            _ if held != Held::Nothing => Mood::Wary,
            _ => Mood::Calm,
        };
        let mines_left =
            if mood == Mood::Won { 0 } else { i64::from(mines) - i64::from(game.flag_count()) };
        Self { mines_left, mood: Some(mood), seconds: time_ms.map(|ms| ms / 1000) }
    }

    pub fn of_position(position: &Position) -> Self {
        let mines_left = i64::from(position.level().mines()) - position.flags().len() as i64;
        Self { mines_left, ..Self::default() }
    }
}

/// Cells to bring into view, the first above all. A board acts on each one once.
#[derive(Debug, Clone, Default)]
pub struct Spotlight {
    pub cells: Rc<[Cell]>,
    /// Whether the keyboard's cursor goes to the first.
    pub moves_cursor: bool,
}

impl Spotlight {
    pub fn cursor(cell: Cell) -> Self {
        Self { cells: Rc::new([cell]), moves_cursor: true }
    }

    pub fn on(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), moves_cursor: false }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.cells, &other.cells)
    }
}

/// A recorded mouse pointer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pointer {
    /// In fractional cell coordinates.
    pub place: [f64; 2],
    pub left: bool,
    pub right: bool,
}

/// A shape that lies over the cells. It is only seen, so what it tells must be told in words too.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stroke {
    /// What the stylesheet knows it by.
    pub class: &'static str,
    /// An SVG path, in hundredths of a cell.
    pub path: String,
}

impl Stroke {
    pub fn centre(cell: Cell) -> [i32; 2] {
        [cell.x, cell.y].map(|at| i32::from(at) * 100 + 50)
    }

    /// A line on a wider one, so that it shows on any cell.
    pub fn outlined(class: &'static str, path: String) -> [Self; 2] {
        [Self { class: "outline", path: path.clone() }, Self { class, path }]
    }
}

/// What input means on a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Handling {
    /// Nothing: it is only looked at.
    Still,
    /// A hold on a covered cell marks it, or opens it if `hold_digs`.
    Play { hold_digs: bool, click_chords: bool },
    /// Any cell can be held, and digits are typed into cells. If it `paints`, a drag is reported as
    /// the mouse's, and it takes two fingers to pan.
    Draw { paints: bool },
}

impl Handling {
    pub const PLAIN: Self = Self::Play { hold_digs: false, click_chords: false };
    pub const PAINT: Self = Self::Draw { paints: true };
}

pub struct Scene<'a> {
    pub size: Size,
    pub face: Box<dyn Fn(Cell) -> Face + 'a>,
    pub hud: Hud,
    /// What the buttons hold down under the pointer.
    pub held: Held,
    pub pointer: Option<Pointer>,
    pub overlay: Vec<Stroke>,
    pub handling: Handling,
    /// Whether a game is in progress, so that a slip could lose it.
    pub is_under_way: bool,
    pub spotlight: Spotlight,
    /// Whether rows may be drawn as columns, which would not do beside a picture of the board.
    pub may_turn: bool,
    /// Whether it scrolls sooner than have cells too small to read marks in, or to tap.
    pub wants_room: bool,
}

impl<'a> Scene<'a> {
    pub fn new(size: Size, hud: Hud, face: impl Fn(Cell) -> Face + 'a) -> Self {
        let (held, handling, spotlight) = (Held::Nothing, Handling::Still, Spotlight::default());
        Self {
            size,
            face: Box::new(face),
            hud,
            held,
            pointer: None,
            overlay: Vec::new(),
            handling,
            is_under_way: false,
            spotlight,
            may_turn: true,
            wants_room: false,
        }
    }

    /// The cell that is pressed, and what is held down round it, given what the `mouse` is over and
    /// what a `finger` rests on.
    pub fn pressing(&self, mouse: Option<Cell>, finger: Option<Cell>) -> Option<(Cell, Held)> {
        let is_open = |cell| matches!((self.face)(cell).tile, Tile::Open(_));
        let replayed =
            self.pointer.and_then(|pointer| crate::layout::cell_at(self.size, pointer.place));
        match (self.handling, finger, replayed.or(mouse)) {
            (Handling::Play { .. }, Some(cell), _) => {
                Some((cell, if is_open(cell) { Held::Block } else { Held::Cell }))
            }
            (Handling::Play { click_chords: true, .. }, _, Some(cell))
                if self.held == Held::Cell && is_open(cell) =>
            {
                Some((cell, Held::Block))
            }
            (_, _, cell) => cell.map(|cell| (cell, self.held)),
        }
    }
}

/// Whether `cell` sinks under what [`Scene::pressing`] gives.
pub fn is_sunk(cell: Cell, tile: Tile, pressing: Option<(Cell, Held)>) -> bool {
    let within = |(pressed, held): (Cell, Held)| match held {
        Held::Nothing => false,
        Held::Cell => cell == pressed,
        Held::Block => cell.distance(pressed) <= 1,
    };
    matches!(tile, Tile::Covered | Tile::Question) && pressing.is_some_and(within)
}
