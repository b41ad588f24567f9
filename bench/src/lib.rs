//! What the benchmarks share: CPU timing, percentiles and Markdown tables.
//!
//! Times drift with the machine's load, so quote only ratios from one run.

use std::hint::black_box;

use cpu_time::ThreadTime;

/// Runs `work` once, and returns its result and the CPU seconds that this thread spent on it.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64())
}

/// The mean CPU seconds of `repeats` calls. Reading the clock is a system call, so work of a few
/// microseconds needs repeating.
pub fn mean_seconds<T>(repeats: u32, mut work: impl FnMut() -> T) -> f64 {
    let ((), total) = timed(|| (0..repeats).for_each(|_| drop(black_box(work()))));
    total / f64::from(repeats)
}

/// The value that `percent` of `values` do not exceed, by nearest rank.
///
/// # Panics
/// If `values` is empty.
pub fn percentile(values: &[f64], percent: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = (percent * sorted.len() as f64 / 100.0).ceil() as usize;
    sorted[rank.clamp(1, sorted.len()) - 1]
}

/// A time with three significant digits and a fitting unit.
pub fn duration(seconds: f64) -> String {
    let (value, unit) = match seconds {
        1.0.. => (seconds, "s"),
        1e-3.. => (seconds * 1e3, "ms"),
        _ => (seconds * 1e6, "µs"),
    };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

/// How many times faster `ours` is than `theirs`.
pub fn ratio(theirs: f64, ours: f64) -> String {
    format!("{:.1}x", theirs / ours)
}

/// Starts a Markdown table under a heading. Print each of its rows with [`row`].
pub fn table(title: &str, columns: &[&str]) {
    println!("\n## {title}\n");
    row(columns);
    println!("|{}", "---|".repeat(columns.len()));
}

/// Prints one row of the current table.
pub fn row(cells: &[impl AsRef<str>]) {
    println!("| {} |", cells.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" | "));
}
