//! What is drawn over a replay's board: the pointer's trail, the map of time, and wasted clicks.

use std::collections::BTreeMap;
use std::fmt::Write;

use saolei_api::Waste;
use saolei_api::habits::Timing;

use super::Watching;
use crate::activities::replay::{Viewer, waste_sign};
use crate::route::Lens;
use crate::scene::Stroke;

/// The stretches of the trail, each with how long ago it begins.
const TRAIL: [(&str, u32); 3] = [("trail faint", 2000), ("trail fading", 1000), ("trail", 400)];
/// The most spots or signs that are drawn. They are the latest.
const MOST_DRAWN: usize = 2000;
/// The radius of a move's spot, in hundredths of a cell, if it took the game's mean time.
const USUAL_RADIUS: f64 = 26.0;
const LARGEST_RADIUS: f64 = 130.0;

impl Watching {
    /// Whether the map of time is drawn. It would hide the numbers that the coach speaks of, and the odds.
    pub fn shows_map(&self) -> bool {
        let first = self.timing().and_then(|timing| timing.moves.first());
        self.lens == Some(Lens::Time)
            && !self.coach.is_open()
            && !self.odds.is_on
            && first.is_some_and(|made| made.event < self.viewer.position())
    }

    pub(super) fn overlay(&self) -> Vec<Stroke> {
        let mut strokes = match (self.lens, self.timing()) {
            (_, Some(timing)) if self.shows_map() => time_map(timing, self.viewer.position()),
            (Some(Lens::Costs), _) => self.waste_signs(),
            _ => Vec::new(),
        };
        // At the end it would only lie over what the lens shows.
        if self.shows_trail && self.own_aside.is_none() && !self.viewer.at_end() {
            strokes
                .extend(TRAIL.map(|(class, ms)| Stroke { class, path: trail(&self.viewer, ms) }));
        }
        strokes
    }

    fn waste_signs(&self) -> Vec<Stroke> {
        let made =
            self.clicks.shown().take_while(|(_, click, _)| click.event < self.viewer.position());
        let mut paths: Vec<(Waste, String)> =
            Vec::from_iter(self.clicks.by_kind().into_iter().map(|kind| (kind.0, String::new())));
        for (_, click, waste) in made.take(MOST_DRAWN) {
            if let (Some(action), Some((_, path))) =
                (click.action, paths.iter_mut().find(|kind| kind.0 == waste))
            {
                let [x, y] = Stroke::centre(action.cell());
                _ = write!(path, "M{x} {y}{}", waste_sign(waste).1);
            }
        }
        paths
            .into_iter()
            .flat_map(|(waste, path)| Stroke::outlined(waste_sign(waste).0, path))
            .collect()
    }
}

fn trail(viewer: &Viewer, ms: u32) -> String {
    let mut path = String::new();
    for [x, y] in viewer.trail(ms).map(|place| place.map(|cells| (cells * 100.0) as i32)) {
        _ = write!(path, "{}{x} {y}", if path.is_empty() { 'M' } else { 'L' });
    }
    path
}

/// A spot on each cell that was played before `position`, whose area is the time that this took.
fn time_map(timing: &Timing, position: usize) -> Vec<Stroke> {
    let made = &timing.moves[..timing.moves.partition_point(|made| made.event < position)];
    let mut spots = BTreeMap::new();
    for made in made.iter().rev().take(MOST_DRAWN) {
        let (ms, has_pause) = spots.entry(made.action.cell()).or_insert((0, false));
        (*ms, *has_pause) = (*ms + made.took.total_ms(), *has_pause | made.is_pause);
    }
    let mean = timing.time.total_ms().max(1) as f64 / timing.moves.len().max(1) as f64;
    let mut strokes = ["spent", "spent pause"].map(|class| Stroke { class, path: String::new() });
    for (cell, (ms, has_pause)) in spots {
        let ([x, y], radius) = (
            Stroke::centre(cell),
            (USUAL_RADIUS * (ms as f64 / mean).sqrt()).min(LARGEST_RADIUS) as i32,
        );
        let (path, across) = (&mut strokes[usize::from(has_pause)].path, 2 * radius);
        _ = write!(path, "M{} {y}a1 1 0 0 0 {across} 0a1 1 0 0 0 -{across} 0", x - radius);
    }
    strokes.into()
}
