//! Knows one game again, whichever format it has been through.

use saolei_rules::{Action, Input, Recording, Tile};

/// A fingerprint of the mines, and of the place and time of each move that opened a cell, or that
/// set or took away a flag once the clock was running.
///
/// It leaves out all that a format may change: the device, the cell size, the pointer's path, idle
/// clicks, question marks and the moment that times are counted from. So two games that each ended
/// at their first click, on the same cell of the same board, are one.
///
/// The value for a game will never change, so it can be stored.
pub fn game_key(recording: &Recording) -> u64 {
    let (field, size) = (&recording.minefield, recording.minefield.size());
    let mut key = Fnv::new();
    key.add([size.width().into(), size.height().into(), field.level().mines()]);
    field.mines().for_each(|mine| key.add([size.index(mine) as u32]));

    let (mut playback, mut now_ms) = (recording.start(), 0);
    for mut event in recording.events.iter().copied() {
        // A clock that steps back stands still in a file.
        now_ms = event.time_ms.max(now_ms);
        event.time_ms = now_ms;
        if event.input == Input::Move {
            continue;
        }
        let flags = playback.game().flag_count();
        let Some(played) = playback.feed(event).filter(|played| played.effective) else { continue };
        let (game, time_ms) = (playback.game(), playback.time_ms());
        let kind = match played.action {
            Action::Reveal(_) => 0,
            Action::Chord(_) => 1,
            // EVF may move the marks before the first reveal to just after it.
            Action::Mark(_) if time_ms == 0 || game.flag_count() == flags => continue,
            Action::Mark(cell) => 2 + u32::from(game.tile(cell) == Tile::Flag),
        };
        key.add([kind, size.index(played.action.cell()) as u32, time_ms]);
    }
    key.0
}

/// 64-bit FNV-1a. The standard library does not promise that its hashers stay the same.
struct Fnv(u64);

impl Fnv {
    fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    fn add<const N: usize>(&mut self, words: [u32; N]) {
        for byte in words.into_iter().flat_map(u32::to_le_bytes) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
}
