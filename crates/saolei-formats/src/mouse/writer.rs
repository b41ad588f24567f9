//! Rewrites input, one gesture at a time.
//!
//! The input is cut into *gestures*, each running until every button is up again. A gesture that
//! any program reads as we do is copied. Any other (a key, a touch, a lost focus, a one-button
//! chord) is rebuilt as one simple click for each click that it counted.

use std::num::NonZeroU16;

use saolei_rules::{Action, Cell, Event, Game, Input, Playback, Recording, Status, Tile};

use super::{Dialect, Plain};
use crate::Loss;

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
    role: Role,
}

/// A click's part in getting ms-toollib to count what happens before the first reveal. It counts
/// such clicks only while a flag stands, so those that leave no trace wait for a better moment.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Usual,
    /// It waits.
    Early,
    /// The first reveal, with a flag standing. The waiting clicks go just before it.
    RevealWithFlags,
    /// The first reveal, on a bare board. The waiting clicks go just after it, and may use a cell
    /// that it leaves covered.
    RevealBare {
        covered: Event,
    },
}

pub(super) fn rewrite(recording: &Recording, cell_size: NonZeroU16, dialect: Dialect) -> Plain {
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
        last_on_board: None,
        plain: Plain {
            events: Vec::with_capacity(recording.events.len()),
            start_ms: None,
            status: Status::Ready,
            used_flags: false,
            losses: Vec::new(),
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
/// 0 if their clicks have no better moment to wait for.
fn undone_events(recording: &Recording) -> usize {
    let (mut playback, mut undone) = (recording.start(), 0);
    let mut has_flags = false;
    for (index, &event) in recording.events.iter().enumerate() {
        playback.feed(event);
        match playback.game().status() {
            Status::Ready if playback.game().flag_count() == 0 => {
                (undone, has_flags) = (index + 1, false);
            }
            Status::Ready => has_flags = true,
            Status::Playing => return undone,
            Status::Won | Status::Lost => break,
        }
    }
    if has_flags { undone } else { 0 }
}

/// Whether a chord opens something that it would not in ms-toollib.
fn chords_zero_beside_flag(game: &Game, cell: Cell) -> bool {
    game.tile(cell) == Tile::Open(0)
        && game.targets(Action::Chord(cell)).next().is_some()
        && game.size().neighbours(cell).any(|other| game.tile(other) == Tile::Flag)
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
    last_on_board: Option<Event>,
    plain: Plain,
}

impl Writer {
    fn feed(&mut self, event: Event, is_undone: bool) {
        let is_evf = self.dialect == Dialect::Evf;
        let was_ready = self.playback.game().status() == Status::Ready;
        let had_flags = self.playback.game().flag_count() > 0;
        self.last_on_board = self.cell(event).map(|_| event).or(self.last_on_board);
        let click = self.play(event).map(|(button, is_effective)| {
            let needs_place = !is_effective && (is_evf || button == Button::Right);
            let at = if needs_place { self.idle_place(button, event) } else { event };
            // A copied right release does nothing wherever it is.
            self.is_plain &=
                at == event || (button, event.input) == (Button::Right, Input::RightUp);
            let role = match self.playback.game().status() {
                _ if !(is_evf && was_ready) => Role::Usual,
                Status::Ready if is_undone || !is_effective => Role::Early,
                Status::Ready => Role::Usual,
                _ if had_flags => Role::RevealWithFlags,
                _ => self.bare_reveal(event),
            };
            Click { button, at, is_effective, role }
        });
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

    fn bare_reveal(&mut self, event: Event) -> Role {
        let game = self.playback.game();
        let covered = self.place_near(event, |cell| !game.is_open(cell));
        let covered = covered.filter(|_| !game.status().is_over());
        if covered.is_none() && self.playback.clicks().total() > 1 {
            self.note(Loss::EarlyClicks);
        }
        covered.map_or(Role::Usual, |covered| Role::RevealBare { covered })
    }

    /// Names what only EVF loses.
    fn note(&mut self, loss: Loss) {
        if self.dialect == Dialect::Evf && !self.plain.losses.contains(&loss) {
            self.plain.losses.push(loss);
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
        if let Some(Action::Chord(cell)) = self.playback.peek(event)
            && chords_zero_beside_flag(self.playback.game(), cell)
        {
            self.note(Loss::ZeroChord);
        }
        let played = self.playback.feed(event).filter(|played| played.effective);
        let after = self.playback.clicks();
        if let Some(Action::Mark(cell)) = played.map(|played| played.action) {
            self.plain.used_flags = true;
            if self.playback.game().tile(cell) == Tile::Question {
                self.note(Loss::QuestionMarks);
            }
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
                // Where the pointer left the board, a click adds nothing to the path.
                let Event { x, y, .. } = self.last_on_board.unwrap_or(event);
                self.place_near(Event { x, y, ..event }, is_idle).unwrap_or(off_board)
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
        let press = click
            .filter(|click| click.button != Button::Right && click.role != Role::Early)
            .and_then(|_| {
                let is_press = |event: Event| matches!(Button::of(event.input), Some((_, true)));
                part.iter().position(|&(event, _)| is_press(event) && self.cell(event).is_some())
            });
        if let Some(Click { role: Role::RevealWithFlags, at, .. }) = click {
            self.pay_before_reveal(Event { time_ms: part[0].0.time_ms, ..at });
        }
        for (index, &(event, completed)) in part.iter().enumerate() {
            match (completed, click.filter(|_| press == Some(index))) {
                (Some(click), _) if click.role == Role::Early => self.early.push(click),
                (Some(Click { button, at, role, .. }), _) => {
                    // The pointer was here, even if the click must be made elsewhere.
                    self.plain
                        .events
                        .extend((at != event).then_some(Event { input: Input::Move, ..event }));
                    let inputs = &button.inputs()[usize::from(press.is_some())..];
                    self.plain.events.extend(inputs.iter().map(|&input| Event { input, ..at }));
                    if let Role::RevealBare { covered } = role {
                        self.pay_early_clicks(at, at, covered);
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

    /// Makes the waiting clicks while nothing is open. `covered` is on a cell without a flag.
    fn pay_before_reveal(&mut self, covered: Event) {
        self.pay_early_clicks(Event { x: -1, y: -1, ..covered }, covered, covered);
    }

    /// Makes the waiting clicks: single clicks and chords where each does nothing, and marks, which
    /// come in pairs that undo each other, on a covered cell.
    fn pay_early_clicks(&mut self, single: Event, chord: Event, covered: Event) {
        // Between two marks of a pair, a chord might not be idle.
        self.early.sort_by_key(|click| click.is_effective);
        for Click { button, is_effective, .. } in self.early.drain(..) {
            let idle = if button == Button::Middle { chord } else { single };
            let at = if is_effective { covered } else { idle };
            self.plain.events.extend(button.inputs().map(|input| Event { input, ..at }));
        }
    }

    fn finish(mut self) -> Plain {
        self.plain.status = self.playback.game().status();
        self.plain.start_ms = self.playback.start_ms();
        // A right press that is never released counts in some programs and not in others.
        self.is_plain &= self.plain.status.is_over();
        self.end_gesture();
        if let (Status::Ready, 1..) = (self.plain.status, self.playback.clicks().total()) {
            let game = self.playback.game();
            let last = self.plain.events.last().filter(|_| game.flag_count() > 0);
            match last.and_then(|&last| self.place_near(last, |cell| game.tile(cell) != Tile::Flag))
            {
                Some(covered) => self.pay_before_reveal(covered),
                None if self.early.is_empty() && game.flag_count() > 0 => {}
                None => self.note(Loss::EarlyClicks),
            }
        }
        // Clicks that found no better moment go first, off the board.
        let (written, time_ms) =
            (self.plain.events.len(), self.plain.events.first().map_or(0, |first| first.time_ms));
        let off_board = Event { time_ms, input: Input::Move, x: -1, y: -1 };
        self.pay_early_clicks(off_board, off_board, off_board);
        self.plain.events.rotate_left(written);
        self.plain
    }
}
