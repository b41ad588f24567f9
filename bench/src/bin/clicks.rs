//! The fewest clicks on seeded random boards, on one thread.
//!
//! `clicks WxH/M BOARDS [SEED]` measures that level alone.

use std::{env, fs};

use saolei_bench::{duration, percentile, row, table, timed};
use saolei_clicks::{Budget, fewest_clicks};
use saolei_rules::{Cell, FirstClick, Level, Minefield, Rng, greedy_zini};

/// In order of memory, because the peak is that of the whole process.
const LEVELS: [(&str, u64); 7] = [
    ("beginner", 1000),
    ("intermediate", 1000),
    ("expert", 1000),
    ("30x20/130", 1000),
    ("30x24/200", 50),
    ("100x100/2062", 3),
    ("1000x1000/206250", 1),
];

/// The most memory that the process has held, where Linux tells.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some(format!("{:.0} MB", kibibytes * 1024.0 / 1e6))
}

fn measure(name: &str, boards: u64, seed: u64) {
    let level: Level = name.parse().expect("a size is WxH/M");
    let (mut seconds, mut proven, mut totals) = (Vec::new(), 0, [0; 4]);
    for board in 0..boards {
        let rng = &mut Rng::with_stream(seed, board);
        let field = Minefield::random(level, Cell::new(0, 0), FirstClick::Safe, rng)
            .expect("the level has a safe cell");
        let (found, time) = timed(|| fewest_clicks(&field, Budget::default()));
        seconds.push(time);
        proven += u64::from(found.is_proven());
        let [bound, clicks, zini] =
            [found.lower_bound(), found.clicks(), greedy_zini(&field)].map(u64::from);
        (totals.iter_mut().zip([bound, clicks, zini, found.steps()]))
            .for_each(|(sum, n)| *sum += n);
    }
    let mut cells = vec![name.to_owned(), format!("{proven} of {boards}")];
    cells.push(duration(seconds.iter().sum::<f64>() / boards as f64));
    cells.extend([50.0, 99.0, 100.0].map(|percent| duration(percentile(&seconds, percent))));
    cells.push(peak_memory().unwrap_or_default());
    cells.extend(totals[..3].iter().map(|&total| format!("{:.2}", total as f64 / boards as f64)));
    cells.push((totals[3] / boards).to_string());
    row(&cells);
}

fn main() {
    let times = ["Size", "Proven", "Mean", "Median", "p99", "Slowest", "Peak memory"];
    let means = ["Lower bound", "Clicks", "Greedy ZiNi", "Steps"];
    table("Fewest clicks, CPU time and means a board", &[&times[..], &means].concat());
    let number = |place| env::args().nth(place).map(|text| text.parse().expect("a whole number"));
    match env::args().nth(1) {
        Some(name) => measure(&name, number(2).unwrap_or(100), number(3).unwrap_or(1)),
        None => LEVELS.iter().for_each(|&(name, boards)| measure(name, boards, 1)),
    }
}
