//! The counters that can be shown during a game.
//!
//! The board's 3BV tells how its mines lie, and even the solved part of it tells whether a covered
//! cell is empty. So every counter follows from the clicks and from the open cells alone. A player
//! could work it out from the screen, which is why the game still ranks.

use saolei_api::text::{fixed, percent, ratio};
use saolei_rules::{Game, Grid, Level, Playback, Tile};

use crate::labels::{Figure, figure};
use crate::text::{Key, t};

/// On a larger board, counting its open cells would hold up the game.
const LARGEST: usize = 100 * 100;

/// Each one's bit in [`crate::settings::Settings::counters`], its name and its meaning.
pub const COUNTERS: [(u32, Key, Key); 10] = [
    (1 << 6, t::FIGURE_BBBV, t::LIVE_BBBV_MEANS),
    (1 << 7, t::FIGURE_BBBV_PER_SECOND, t::LIVE_SPEED_MEANS),
    (1 << 8, t::LIVE_ESTIMATE, t::LIVE_ESTIMATE_MEANS),
    (1 << 9, t::FIGURE_IOE, t::MEANING_IOE),
    (1, t::FIGURE_LEFT, t::MEANING_LEFT),
    (1 << 1, t::FIGURE_RIGHT, t::MEANING_RIGHT),
    (1 << 2, t::FIGURE_DOUBLE, t::MEANING_DOUBLE),
    (1 << 3, t::FIGURE_CLICKS_PER_SECOND, t::MEANING_CLICKS_PER_SECOND),
    (1 << 4, t::FIGURE_CORRECTNESS, t::MEANING_CORRECTNESS),
    (1 << 5, t::FIGURE_PATH, t::MEANING_PATH),
];
/// The bits of those that need [`seen_bbbv`].
const OF_BBBV: u32 = 0b1111 << 6;

/// The 3BV that the open cells show to be done, and how many those are: each open area, and each
/// open number that touches none. It is the board's 3BV once the game is won.
fn seen_bbbv(game: &Game) -> (u32, u32) {
    let size = game.size();
    let (mut is_counted, mut zeros) = (Grid::filled(size, false), Vec::new());
    let (mut areas, mut open, mut in_areas) = (0, 0, 0);
    for cell in size.cells().filter(|&cell| game.is_open(cell)) {
        open += 1;
        if game.tile(cell) == Tile::Open(0) && !is_counted[cell] {
            areas += 1;
            zeros.push(cell);
        }
        while let Some(zero) = zeros.pop() {
            for near in size.block(zero) {
                if game.is_open(near) && !std::mem::replace(&mut is_counted[near], true) {
                    in_areas += 1;
                    zeros.extend((game.tile(near) == Tile::Open(0)).then_some(near));
                }
            }
        }
    }
    (areas + open - in_areas, open)
}

/// About how much 3BV a board of this level has for each safe cell, from the means of the standard levels.
fn usual_bbbv_per_cell(level: Level) -> f64 {
    (2.8 * f64::from(level.mines()) / level.size().area() as f64 - 0.125).clamp(0.02, 1.0)
}

/// The `chosen` counters of a game of `level`, whose clock shows `time_ms`.
pub fn figures(playback: &Playback, level: Level, time_ms: u32, chosen: u32) -> Vec<Figure> {
    let (clicks, area, seconds) =
        (playback.clicks(), level.size().area(), f64::from(time_ms) / 1000.0);
    let seen = (chosen & OF_BBBV != 0 && area <= LARGEST).then(|| seen_bbbv(playback.game()));
    let per = |count: u32, whole: f64| (whole > 0.0).then(|| f64::from(count) / whole);
    let speed = seen.and_then(|(bbbv, _)| per(bbbv, seconds));
    let estimate = seen.zip(speed.filter(|&speed| speed > 0.0)).map(|((_, open), speed)| {
        let covered = (area as u32 - level.mines()).saturating_sub(open);
        seconds + f64::from(covered) * usual_bbbv_per_cell(level) / speed
    });
    let values = [
        seen.map_or_else(|| ratio(None), |(bbbv, _)| bbbv.to_string()),
        ratio(speed),
        estimate.map_or_else(|| ratio(None), |estimate| fixed(estimate, 1)),
        ratio(seen.and_then(|(bbbv, _)| per(bbbv, clicks.total().into()))),
        clicks.left.to_string(),
        clicks.right.to_string(),
        clicks.double.to_string(),
        ratio(per(clicks.total(), seconds)),
        percent(per(clicks.effective, clicks.total().into())),
        fixed(playback.path(), 0),
    ];
    let shown = COUNTERS.iter().zip(values).filter(|(counter, _)| chosen & counter.0 != 0);
    shown.map(|(&(_, name, meaning), value)| figure(name, meaning, value)).collect()
}
