//! The page's pictures, as SVG. Only numbers and dates go into them.

use saolei_api::habits::{Report, Topic};
use saolei_rules::{Cell, Recording, Tile};

use crate::report::level::{Win, day};

/// How many cells across and down a diagram shows.
const SIDE: u16 = 7;
/// The left, right, top and bottom of a chart's plot, in its 720 x 190 box.
const PLOT: [f64; 4] = [62.0, 708.0, 12.0, 162.0];

/// The cells round the click at `event`, just before it, with that click ringed. For an overlooked
/// cell, they are round that cell.
pub fn board(recording: &Recording, event: usize, topic: Topic) -> String {
    let (mut playback, size) = (recording.start(), recording.minefield.size());
    recording.events[..event].iter().for_each(|&event| _ = playback.feed(event));
    let overlooked = || {
        let moves = saolei_solver::coach::reasoning(recording);
        moves.iter().find(|made| made.event == event)?.at_hand
    };
    let clicked = recording.events[event].cell(size, recording.cell_size);
    let centre = if topic == Topic::Overlooked { overlooked() } else { clicked };
    let span = |at: u16, side: u16| {
        let first = at.saturating_sub(SIDE / 2).min(side.saturating_sub(SIDE));
        (first..side.min(first + SIDE)).zip((0u16..).step_by(20))
    };
    let Cell { x, y } = centre.unwrap_or_default();
    let (mut svg, mut ring) = (String::new(), String::new());
    for (row, top) in span(y, size.height()) {
        for (column, left) in span(x, size.width()) {
            let (cell, middle) = (Cell::new(column, row), left + 10);
            let class = if playback.game().is_open(cell) { "open" } else { "covered" };
            svg +=
                &format!(r#"<rect class="{class}" x="{left}" y="{top}" width="20" height="20"/>"#);
            match playback.game().tile(cell) {
                Tile::Open(n @ 1..) => {
                    svg +=
                        &format!(r#"<text class="n{n}" x="{middle}" y="{}">{n}</text>"#, top + 15)
                }
                Tile::Flag => {
                    svg += &format!(r#"<path class="flag" d="M{left} {top}m6 4l10 4-8 3v5h-2z"/>"#)
                }
                _ => {}
            }
            if Some(cell) == centre {
                ring = format!(r#"<circle class="ring" cx="{middle}" cy="{}" r="9"/>"#, top + 10);
            }
        }
    }
    let label = "The board at that moment, with the cell in question ringed";
    format!(
        r#"<svg class="board" viewBox="0 0 140 140" role="img" aria-label="{label}">{svg}{ring}</svg>"#
    )
}

/// A topic's cost a board with its interval, on a scale that all of a report's topics share.
pub fn bar(report: &Report, topic: Topic) -> String {
    let Some(line) = report.line(topic) else { return String::new() };
    let [low, cost, high] = report.bar(line).map(|share| share * 100.0);
    let class = if line.is_established { "sure" } else { "unsure" };
    format!(
        r#"<svg viewBox="0 0 100 12" preserveAspectRatio="none" aria-hidden="true"><rect class="{class}" width="{cost:.1}" height="12"/><path d="M{low:.1} 6H{high:.1}"/></svg>"#
    )
}

/// The best time against the date, if it has fallen at all.
pub fn falls(falls: &[Win]) -> Option<String> {
    let date = |win: &Win| win.score.date.unwrap_or_default() as f64;
    let time = |win: &Win| f64::from(win.score.time_ms);
    let (slowest, fastest) = falls.first().zip(falls.last())?;
    let (first, last) = (date(slowest), date(fastest));
    let [left, right, top, bottom] = (first < last).then_some(PLOT)?;
    let x = |win: &Win| left + (right - left) * (date(win) - first) / (last - first);
    let y = |ms: f64| {
        top + (bottom - top - 10.0) * (time(slowest) - ms) / (time(slowest) - time(fastest))
    };
    let mut svg = String::new();
    for ms in [time(slowest), time(slowest).midpoint(time(fastest)), time(fastest)] {
        let (y, seconds) = (y(ms), ms / 1000.0);
        svg += &format!(r#"<path class="grid" d="M{left} {y:.1}H{right}"/>"#);
        svg += &format!(
            r#"<text x="{}" y="{:.1}" text-anchor="end">{seconds:.1} s</text>"#,
            left - 8.0,
            y + 4.0
        );
    }
    for (x, anchor, best) in [(left, "start", slowest), (right, "end", fastest)] {
        svg += &format!(
            r#"<text x="{x}" y="{}" text-anchor="{anchor}">{}</text>"#,
            bottom + 20.0,
            day(best.start)
        );
    }
    let steps =
        String::from_iter(falls.iter().map(|best| format!("H{:.1}V{:.1}", x(best), y(time(best)))));
    svg += &format!(r#"<path class="line" d="M{left} {top}{steps}"/>"#);
    for best in falls {
        let (x, y, seconds, day) = (x(best), y(time(best)), time(best) / 1000.0, day(best.start));
        svg += &format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5"><title>{seconds:.3} s, {day}</title></circle>"#
        );
    }
    let [from, to] = [slowest, fastest].map(|best| time(best) / 1000.0);
    let label = format!("The best time fell from {from:.3} to {to:.3} seconds");
    Some(format!(
        r#"<div class="scroll"><svg class="chart" viewBox="0 0 720 190" role="img" aria-label="{label}">{svg}</svg></div>"#
    ))
}
