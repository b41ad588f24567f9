//! Turns any recording into plain mouse events, which are all that replay files can hold.
//!
//! The input is cut into *gestures*, each running until every button is up again. A gesture that
//! any program reads as we do is copied. Any other (a key, a touch, a lost focus, a one-button
//! chord) is rebuilt as one simple click for each click that it counted.

use std::num::NonZeroU16;

use saolei_rules::{Action, Cell, Event, Game, Input, Playback, Recording, Status, Tile};

/// What the file's other readers can follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// The three buttons, and switching question marks.
    Rawvf,
    /// The three buttons as ms-toollib reads them. It has no question marks, and does not count
    /// chords off the board, nor clicks that leave no trace by the first reveal.
    Evf,
}

/// The events to write, and what was learnt by playing them.
pub(crate) struct Plain {
    pub(crate) events: Vec<Event>,
    /// The time of the first reveal.
    pub(crate) start_ms: Option<u32>,
    pub(crate) status: Status,
    pub(crate) used_flags: bool,
    pub(crate) used_question_marks: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Button {
    Left,
    Right,
    Middle,
}

impl Button {
    fn inputs(self) -> [Input; 2] {
        match self {
            Self::Left => [Input::LeftDown, Input::LeftUp],
            Self::Right => [Input::RightDown, Input::RightUp],
            Self::Middle => [Input::MiddleDown, Input::MiddleUp],
        }
    }

    /// The button that `input` moves, and whether it goes down.
    fn of(input: Input) -> Option<(Self, bool)> {
        let input = if input == Input::ShiftLeftDown { Input::LeftDown } else { input };
        let mut buttons = [Self::Left, Self::Right, Self::Middle].into_iter();
        let button = buttons.find(|button| button.inputs().contains(&input))?;
        Some((button, button.inputs()[0] == input))
    }
}

/// One counted click, as the button that makes it alone.
#[derive(Clone, Copy)]
struct Click {
    button: Button,
    /// Where and when to make it.
    at: Event,
    /// Whether it changes a cell.
    is_effective: bool,
    /// Whether it waits until just after the first reveal, having left no trace by then.
    is_early: bool,
}

/// The events of `recording` up to the end of its game, for cells of `cell_size` pixels.
pub(crate) fn plain(recording: &Recording, cell_size: NonZeroU16, dialect: Dialect) -> Plain {
    let mut game = Game::new(recording.minefield.clone());
    game.set_question_marks(recording.question_marks);
    let mut writer = Writer {
        playback: Playback::new(game, cell_size),
        cell_size,
        dialect,
        gesture: Vec::new(),
        held: [false; 3],
        is_plain: true,
        early: Vec::new(),
        first_reveal: None,
        plain: Plain {
            events: Vec::with_capacity(recording.events.len()),
            start_ms: None,
            status: Status::Ready,
            used_flags: false,
            used_question_marks: false,
        },
    };
    // Rounding down alone could move a pixel into the cell before its own.
    let (from, to) = (i32::from(recording.cell_size.get()), i32::from(cell_size.get()));
    let scale = |pixel: i32| {
        (pixel.div_euclid(from).saturating_mul(to))
            .saturating_add(pixel.rem_euclid(from) * to / from)
    };
    let undone = undone_events(recording);
    for (index, &event) in recording.events.iter().enumerate() {
        if writer.playback.game().status().is_over() {
            break;
        }
        writer.feed(Event { x: scale(event.x), y: scale(event.y), ..event }, index < undone);
    }
    writer.finish()
}

/// How many events lead up to the last time that the board is bare before the first reveal. It is
/// 0 unless the game goes on after that reveal.
fn undone_events(recording: &Recording) -> usize {
    let (mut playback, mut undone) = (recording.start(), 0);
    for (index, &event) in recording.events.iter().enumerate() {
        playback.feed(event);
        match playback.game().status() {
            Status::Ready if playback.game().flag_count() == 0 => undone = index + 1,
            Status::Ready => {}
            Status::Playing => return undone,
            Status::Won | Status::Lost => break,
        }
    }
    0
}

struct Writer {
    playback: Playback,
    cell_size: NonZeroU16,
    dialect: Dialect,
    /// The current gesture's events, each with the click that it completed.
    gesture: Vec<(Event, Option<Click>)>,
    held: [bool; 3],
    /// Whether the current gesture can be copied.
    is_plain: bool,
    early: Vec<Click>,
    /// The first reveal, and a cell that is still covered after it if the game goes on.
    first_reveal: Option<(Event, Option<Event>)>,
    plain: Plain,
}

impl Writer {
    fn feed(&mut self, event: Event, is_undone: bool) {
        let is_evf = self.dialect == Dialect::Evf;
        let was_ready = self.playback.game().status() == Status::Ready;
        let click = self.play(event).map(|(button, is_effective)| {
            let needs_place = !is_effective && (is_evf || button == Button::Right);
            let at = if needs_place { self.idle_place(button, event) } else { event };
            // A copied right release does nothing wherever it is.
            self.is_plain &=
                at == event || (button, event.input) == (Button::Right, Input::RightUp);
            let is_early = is_evf && was_ready && (is_undone || !is_effective);
            Click { button, at, is_effective, is_early }
        });
        if was_ready && self.playback.game().status() != Status::Ready {
            let game = self.playback.game();
            let covered = self.place_near(event, |cell| !game.is_open(cell));
            self.first_reveal = Some((event, covered.filter(|_| !game.status().is_over())));
        }
        self.is_plain &= !(is_evf && was_ready);
        match (event.input, Button::of(event.input)) {
            (Input::Move | Input::ToggleQuestionMarks, _) => {}
            (input, Some((button, down))) => {
                let was_down = std::mem::replace(&mut self.held[button as usize], down);
                let [left, right, middle] = self.held;
                let is_mixed = middle && (left || right);
                self.is_plain &= was_down != down && !is_mixed && input != Input::ShiftLeftDown;
            }
            (Input::Cancel, _) => (self.held, self.is_plain) = ([false; 3], false),
            _ => self.is_plain = false,
        }
        let is_toggle = event.input == Input::ToggleQuestionMarks;
        let input = if is_evf && is_toggle { Input::Move } else { event.input };
        self.gesture.push((Event { input, ..event }, click));
        if self.held == [false; 3] {
            self.end_gesture();
        }
    }

    fn cell(&self, event: Event) -> Option<Cell> {
        event.cell(self.playback.game().size(), self.cell_size)
    }

    /// Plays `event`. If it counts as a click, returns its button and whether the written click
    /// must change a cell.
    fn play(&mut self, event: Event) -> Option<(Button, bool)> {
        let before = self.playback.clicks();
        let tile = self.cell(event).map(|cell| self.playback.game().tile(cell));
        let played = self.playback.feed(event).filter(|played| played.effective);
        let after = self.playback.clicks();
        if let Some(Action::Mark(cell)) = played.map(|played| played.action) {
            self.plain.used_flags = true;
            self.plain.used_question_marks |= self.playback.game().tile(cell) == Tile::Question;
            // Without question marks, the click before this one left the cell plain already.
            return Some((
                Button::Right,
                self.dialect == Dialect::Rawvf || tile != Some(Tile::Question),
            ));
        }
        let counts = [
            (Button::Left, after.left > before.left),
            (Button::Right, after.right > before.right),
            (Button::Middle, after.double > before.double),
        ];
        counts.into_iter().find(|count| count.1).map(|(button, _)| (button, played.is_some()))
    }

    /// Where a click of `button` counts but changes nothing.
    fn idle_place(&self, button: Button, event: Event) -> Event {
        let game = self.playback.game();
        let off_board = Event { x: -1, y: -1, ..event };
        match (button, self.cell(event)) {
            (Button::Right, Some(cell)) if !game.is_open(cell) => off_board,
            (Button::Left | Button::Right, _) => event,
            (Button::Middle, _) => {
                let is_idle = |cell| game.targets(Action::Chord(cell)).next().is_none();
                self.place_near(event, is_idle).unwrap_or(off_board)
            }
        }
    }

    /// Moves `event` to a cell that `suits`: its own, or else one nearby, or else any.
    fn place_near(&self, event: Event, suits: impl Fn(Cell) -> bool) -> Option<Event> {
        if self.cell(event).is_some_and(&suits) {
            return Some(event);
        }
        let (size, side) = (self.playback.game().size(), i32::from(self.cell_size.get()));
        let clamp = |pixel: i32, cells: u16| (pixel / side).clamp(0, i32::from(cells) - 1) as u16;
        let near = Cell::new(clamp(event.x, size.width()), clamp(event.y, size.height()));
        let cell = size.block(near).chain(size.cells()).find(|&cell| suits(cell))?;
        let [x, y] = [cell.x, cell.y].map(|place| i32::from(place) * side + side / 2);
        Some(Event { x, y, ..event })
    }

    fn end_gesture(&mut self) {
        let gesture = std::mem::take(&mut self.gesture);
        if std::mem::replace(&mut self.is_plain, true) {
            self.plain.events.extend(gesture.iter().map(|&(event, _)| event));
        } else {
            gesture
                .split_inclusive(|(_, click)| click.is_some())
                .for_each(|part| self.rebuild(part));
        }
    }

    /// Writes events of which only the last may complete a click.
    fn rebuild(&mut self, part: &[(Event, Option<Click>)]) {
        let click = part.last().and_then(|&(_, click)| click);
        // A left or middle press does nothing by itself, so it can keep its own time and place.
        let press =
            click.filter(|click| click.button != Button::Right && !click.is_early).and_then(|_| {
                let is_press = |event: Event| matches!(Button::of(event.input), Some((_, true)));
                part.iter().position(|&(event, _)| is_press(event) && self.cell(event).is_some())
            });
        for (index, &(event, completed)) in part.iter().enumerate() {
            match (completed, click.filter(|_| press == Some(index))) {
                (Some(click), _) if click.is_early => self.early.push(click),
                (Some(Click { button, at, .. }), _) => {
                    let inputs = &button.inputs()[usize::from(press.is_some())..];
                    self.plain.events.extend(inputs.iter().map(|&input| Event { input, ..at }));
                    if let Some((first, Some(covered))) =
                        self.first_reveal.filter(|first| first.0 == event)
                    {
                        self.pay_early_clicks(first, covered);
                    }
                }
                (None, Some(click)) => {
                    self.plain.events.push(Event { input: click.button.inputs()[0], ..event });
                }
                (None, None) if event.input == Input::ToggleQuestionMarks => {
                    self.plain.events.push(event)
                }
                (None, None) => self.plain.events.push(Event { input: Input::Move, ..event }),
            }
        }
    }

    /// Makes the waiting clicks. A chord does nothing on a covered cell, and the marks come in
    /// pairs that undo each other there. Other clicks do nothing on an open cell.
    fn pay_early_clicks(&mut self, open: Event, covered: Event) {
        for Click { button, is_effective, .. } in self.early.drain(..) {
            let at = if is_effective || button == Button::Middle { covered } else { open };
            self.plain.events.extend(button.inputs().map(|input| Event { input, ..at }));
        }
    }

    fn finish(mut self) -> Plain {
        self.plain.status = self.playback.game().status();
        self.plain.start_ms = self.playback.start_ms();
        // A right press that is never released counts in some programs and not in others.
        self.is_plain &= self.plain.status.is_over();
        self.end_gesture();
        // If the game did not outlast its first reveal, idle clicks go first, off the board.
        let (written, time_ms) =
            (self.plain.events.len(), self.plain.events.first().map_or(0, |first| first.time_ms));
        let off_board = Event { time_ms, input: Input::Move, x: -1, y: -1 };
        self.pay_early_clicks(off_board, off_board);
        self.plain.events.rotate_left(written);
        self.plain
    }
}
