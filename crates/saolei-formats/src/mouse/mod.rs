//! Turns any recording into plain mouse events, which are all that replay files can hold.

mod writer;

use std::num::NonZeroU16;

use saolei_rules::{Event, Input, Playback, Recording, Status};

use crate::{Loss, Replay};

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
    /// What these events do not keep of the replay's own.
    pub(crate) losses: Vec<Loss>,
}

/// The events of `replay` up to the end of its game, for cells of `cell_size` pixels.
pub(crate) fn plain(replay: &Replay, cell_size: NonZeroU16, dialect: Dialect) -> Plain {
    let recording = &replay.recording;
    let mut plain = writer::rewrite(recording, cell_size, dialect);
    // An abandoned game's clock ran on after its last move, and readers go by the last event.
    if let (Status::Playing, Some(start_ms), Some(&last)) =
        (plain.status, plain.start_ms, plain.events.last())
    {
        let time_ms = start_ms.saturating_add(replay.time_ms);
        let idle = Event { time_ms, input: Input::Move, ..last };
        plain.events.extend((time_ms > last.time_ms).then_some(idle));
    }
    let mut written = Recording::new(recording.minefield.clone(), plain.events);
    written.cell_size = cell_size;
    written.question_marks = recording.question_marks && dialect == Dialect::Rawvf;
    plain.losses.extend(changed_figures(replay, &written.play()));
    Plain { events: written.events, ..plain }
}

fn changed_figures(replay: &Replay, written: &Playback) -> Vec<Loss> {
    let (own, clicks, path) = (replay.recording.play(), written.clicks(), written.path());
    let stored_right = replay.stored_right_clicks.map_or(clicks.right, u32::from);
    Loss::among([
        (Loss::Effective { written: clicks.effective }, clicks.effective != own.clicks().effective),
        (Loss::Path { written_px: path.round() as u32 }, (path - own.path()).abs() >= 0.5),
        (Loss::StoredRightClicks, stored_right != clicks.right),
    ])
}
