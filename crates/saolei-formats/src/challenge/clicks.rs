//! A game reduced to its clicks, whatever device made them, and back.

use saolei_rules::{Action, Cell, Event, Input, Recording, Tile};

use super::{Attempt, LONGEST_NAME};
use crate::{Mode, WriteError};

/// It bounds the reader's memory and time, and is more than it takes to clear the largest board.
pub(super) const MOST_CLICKS: usize = 1 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Click {
    /// A reveal, a mark, a chord, or a switch of question marks.
    pub(super) input: Input,
    /// A click off the board has none, and still counts.
    pub(super) cell: Option<Cell>,
    /// Since the first reveal.
    pub(super) time_ms: u32,
}

impl Click {
    pub(super) fn event(self) -> Event {
        let side = i32::from(Recording::CLASSIC_CELL.get());
        let centre = |place| i32::from(place) * side + side / 2;
        let [x, y] = self.cell.map_or([-1; 2], |cell| [cell.x, cell.y].map(centre));
        Event { time_ms: self.time_ms, input: self.input, x, y }
    }
}

/// A game as it is written.
pub(super) struct Course<'a> {
    pub(super) player: &'a str,
    pub(super) mode: Mode,
    pub(super) earlier_tries: u32,
    /// In order of time, and none later than `time_ms`. Question marks are off before the first.
    pub(super) clicks: Vec<Click>,
    pub(super) time_ms: u32,
}

impl<'a> Course<'a> {
    /// Clicks that changed nothing are kept only `with_idle`.
    pub(super) fn of(game: &'a Attempt, with_idle: bool) -> Result<Self, WriteError> {
        let Attempt { recording, time_ms, player, mode, earlier_tries } = game;
        game.start().ok_or(WriteError::NoStart)?;
        let time_ms = &believed(*time_ms, recording);
        let (mut playback, mut clicks) = (recording.start(), Vec::new());
        let (mut now_ms, mut question_marks) = (0, false);
        for &event in &recording.events {
            let pointed = event.cell(recording.minefield.size(), recording.cell_size);
            let was_flag = pointed.is_some_and(|cell| playback.game().tile(cell) == Tile::Flag);
            let before = playback.clicks();
            let made = playback.feed(event);
            let (after, state) = (playback.clicks(), playback.game());
            let input = match () {
                () if !with_idle && after.effective == before.effective => continue,
                () if after.left > before.left => Input::Reveal,
                () if after.right > before.right => Input::Mark,
                () if after.double > before.double => Input::Chord,
                () => continue,
            };
            // Some programs' clocks step back, or give the game less time than its events took.
            now_ms = playback.time_ms().max(now_ms).min(*time_ms);
            let action = made.map(|made| made.action);
            if was_flag
                && matches!(action, Some(Action::Mark(_)))
                && question_marks != state.question_marks()
            {
                question_marks ^= true;
                clicks.push(Click {
                    input: Input::ToggleQuestionMarks,
                    cell: None,
                    time_ms: now_ms,
                });
            }
            // A right click that began on an open cell marks nothing, wherever it ends.
            let cell = pointed.filter(|&cell| action.is_some() || state.is_open(cell));
            clicks.push(Click { input, cell, time_ms: now_ms });
            if clicks.len() > MOST_CLICKS {
                return Err(WriteError::TooManyClicks);
            }
        }
        Ok(Self {
            player: &player[..player.floor_char_boundary(LONGEST_NAME)],
            mode: *mode,
            earlier_tries: *earlier_tries,
            clicks,
            time_ms: *time_ms,
        })
    }
}

/// The game time that a link can have. Programs start their clocks a little differently, so a
/// `stated` time stands if it is close to that of the clicks. A game may be given up at any later time.
pub(super) fn believed(stated: u32, recording: &Recording) -> u32 {
    const SLACK_MS: u32 = 1000;
    let end = recording.play();
    let is_idle = !end.game().status().is_over() && stated > end.time_ms();
    if is_idle || stated.abs_diff(end.time_ms()) <= SLACK_MS { stated } else { end.time_ms() }
}
