//! Timed input, and the one road from it to a game. Live play and replays both go through here.

use std::num::NonZeroU16;

use crate::buttons::{Buttons, Click};
use crate::{
    Action, BoardError, Cell, Clicks, Figures, Game, Held, Input, Minefield, Shape, Size, Status,
};

/// An input with its time and place. Pixel (0, 0) is the top left corner of the top left cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Event {
    /// Milliseconds since any fixed moment at or before the first event.
    pub time_ms: u32,
    /// What happened.
    pub input: Input,
    /// Pixels to the right; it may be off the board.
    pub x: i32,
    /// Pixels down; it may be off the board.
    pub y: i32,
}

impl Event {
    /// The cell under the event, if it is on the board.
    #[inline]
    pub fn cell(&self, size: Size, cell_size: NonZeroU16) -> Option<Cell> {
        let place =
            |pixel| u16::try_from(u32::try_from(pixel).ok()? / u32::from(cell_size.get())).ok();
        Some(Cell::new(place(self.x)?, place(self.y)?)).filter(|&cell| size.contains(cell))
    }
}

/// A minefield and all the input that was played on it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Recording {
    /// The mines.
    pub minefield: Minefield,
    /// The side of a cell, in the events' pixels.
    pub cell_size: NonZeroU16,
    /// Whether question marks were on at the start.
    pub question_marks: bool,
    /// The input, in the order that it happened.
    pub events: Vec<Event>,
}

impl Recording {
    /// The classic cell size, 16 pixels.
    pub const CLASSIC_CELL: NonZeroU16 = NonZeroU16::new(16).expect("16 is not zero");

    /// A recording with classic cells and question marks off.
    pub fn new(minefield: Minefield, events: Vec<Event>) -> Self {
        Self { minefield, cell_size: Self::CLASSIC_CELL, question_marks: false, events }
    }

    /// The state before the first event.
    pub fn start(&self) -> Playback {
        let mut game = Game::new(self.minefield.clone());
        game.set_question_marks(self.question_marks);
        Playback::new(game, self.cell_size)
    }

    /// The state after the last event.
    pub fn play(&self) -> Playback {
        let mut playback = self.start();
        for &event in &self.events {
            playback.feed(event);
        }
        playback
    }
}

/// An action that an event led to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// What was tried.
    pub action: Action,
    /// Whether it changed a cell.
    pub effective: bool,
}

/// A game that is driven by events, with its click counts, pointer path and time.
#[derive(Debug, Clone)]
pub struct Playback {
    game: Game,
    cell_size: NonZeroU16,
    buttons: Buttons,
    clicks: Clicks,
    /// In the events' pixels.
    path: f64,
    last_on_board: Option<(i32, i32)>,
    start_ms: Option<u32>,
    latest_ms: u32,
}

impl Playback {
    /// Drives `game` with events whose cells are `cell_size` pixels wide.
    pub fn new(game: Game, cell_size: NonZeroU16) -> Self {
        Self {
            game,
            cell_size,
            buttons: Buttons::default(),
            clicks: Clicks::default(),
            path: 0.0,
            last_on_board: None,
            start_ms: None,
            latest_ms: 0,
        }
    }

    /// The action that `event` would lead to, if it were fed now.
    pub fn peek(&self, event: Event) -> Option<Action> {
        if self.game.status().is_over() {
            return None;
        }
        let mut buttons = self.buttons;
        self.click(&mut buttons, event)?.1
    }

    /// Takes the next event. Events after the end of the game are ignored.
    #[inline]
    pub fn feed(&mut self, event: Event) -> Option<Move> {
        if self.game.status().is_over() {
            return None;
        }
        self.latest_ms = event.time_ms;
        self.trace(event);
        if event.input == Input::Move { None } else { self.press(event) }
    }

    fn press(&mut self, event: Event) -> Option<Move> {
        if event.input == Input::ToggleQuestionMarks {
            self.game.set_question_marks(!self.game.question_marks());
        }
        let mut buttons = self.buttons;
        let click = self.click(&mut buttons, event);
        self.buttons = buttons;
        let (click, action) = click?;
        match click {
            Click::Left => self.clicks.left += 1,
            Click::Right | Click::IdleRight => self.clicks.right += 1,
            Click::Double => self.clicks.double += 1,
        }
        let action = action?;
        let effective = self.game.apply(action);
        self.clicks.effective += u32::from(effective);
        if self.game.status() != Status::Ready {
            self.start_ms.get_or_insert(event.time_ms);
        }
        Some(Move { action, effective })
    }

    fn click(&self, buttons: &mut Buttons, event: Event) -> Option<(Click, Option<Action>)> {
        let cell = event.cell(self.game.size(), self.cell_size);
        let click = buttons.feed(event.input, cell.is_some_and(|cell| !self.game.is_open(cell)))?;
        let action = match click {
            Click::Left => cell.map(Action::Reveal),
            Click::Right => cell.map(Action::Mark),
            Click::Double => cell.map(Action::Chord),
            Click::IdleRight => None,
        };
        Some((click, action))
    }

    #[inline]
    fn trace(&mut self, Event { x, y, .. }: Event) {
        let within =
            |pixel, cells| (0..i32::from(cells) * i32::from(self.cell_size.get())).contains(&pixel);
        if !within(x, self.game.size().width()) || !within(y, self.game.size().height()) {
            return;
        }
        if let (Some((from_x, from_y)), Some(_)) =
            (self.last_on_board.replace((x, y)), self.start_ms)
        {
            let (dx, dy) = (f64::from(x - from_x), f64::from(y - from_y));
            self.path += (dx * dx + dy * dy).sqrt();
        }
    }

    /// Swaps in other hidden mines.
    ///
    /// # Errors
    /// As for [`Game::replace_minefield`].
    pub fn replace_minefield(&mut self, field: Minefield) -> Result<(), BoardError> {
        self.game.replace_minefield(field)
    }

    /// The game so far.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the buttons hold down.
    pub fn held(&self) -> Held {
        if self.game.status().is_over() { Held::Nothing } else { self.buttons.held() }
    }

    /// Whether every button is up.
    pub fn is_released(&self) -> bool {
        self.buttons == Buttons::default()
    }

    /// The clicks so far, whether or not they achieved anything.
    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    /// How far the pointer has travelled on the board since the first reveal, in pixels of a
    /// 16-pixel cell.
    pub fn path(&self) -> f64 {
        self.path * 16.0 / f64::from(self.cell_size.get())
    }

    /// The time of the event that opened the first cell.
    pub fn start_ms(&self) -> Option<u32> {
        self.start_ms
    }

    /// The time from the first reveal to the event that ended the game, or else to the last event.
    pub fn time_ms(&self) -> u32 {
        self.start_ms.map_or(0, |start| self.latest_ms.saturating_sub(start))
    }

    /// The players' figures for the game so far. This reads the whole board.
    pub fn figures(&self) -> Figures {
        let shape = Shape::of(self.game.minefield());
        Figures {
            level: self.game.minefield().level(),
            time_ms: self.time_ms(),
            bbbv: shape.bbbv(),
            bbbv_solved: shape.solved(&self.game),
            openings: shape.openings(),
            islands: shape.islands(),
            clicks: self.clicks,
            path: self.path(),
        }
    }
}
