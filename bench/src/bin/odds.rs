//! Exact odds on the reference positions, against ms_toollib.
//!
//! Both sides start from a position in memory and keep nothing between calls. Each round goes
//! through all positions, so that the processor cannot learn one by heart, and a position's time
//! is its median over the rounds.

use std::hint::black_box;
use std::time::Instant;

use ms_toollib::{cal_probability_csp, cal_probability_enum, cal_probability_onboard, mark_board};
use saolei_bench::{duration, percentile, ratio, row, table, timed};
use saolei_rules::{Cell, Clues, Level, Size};
use saolei_solver::{Budget, odds};
use serde_json::Value;

const POSITIONS: &str =
    include_str!("../../../crates/saolei-solver/tests/fixtures/positions.jsonl");
const ROUNDS: usize = 15;

/// The positions whose names start with `kind`.
fn positions(kind: &str) -> Vec<Clues> {
    let all = POSITIONS.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let parse = |position: Value| {
        let whole = |name| position[name].as_u64().unwrap() as u32;
        let size = Size::new(whole("width"), whole("height")).unwrap();
        let mut clues = Clues::new(Level::new(size, whole("mines")).unwrap());
        for cell in size.cells() {
            let row = position["rows"][usize::from(cell.y)].as_str().unwrap();
            if let digit @ b'0'..=b'8' = row.as_bytes()[usize::from(cell.x)] {
                clues.open(cell, digit - b'0').unwrap();
            }
        }
        clues
    };
    all.filter(|position| position["id"].as_str().unwrap().starts_with(kind)).map(parse).collect()
}

/// A position as ms_toollib takes it.
type Rows = Vec<Vec<i32>>;

fn rows(clues: &Clues) -> Rows {
    let number = |x, y| clues.number(Cell::new(x, y)).map_or(10, i32::from);
    let row = |y| (0..clues.size().width()).map(|x| number(x, y)).collect();
    (0..clues.size().height()).map(row).collect()
}

/// Whether ms_toollib gives the same odds, so that both sides are doing the same job.
fn agrees(clues: &Clues) -> bool {
    let (ours, mut rows) = (odds::exact(clues, Budget::default()).unwrap(), rows(clues));
    mark_board(&mut rows, false).unwrap();
    let (frontier, ..) = cal_probability_enum(&rows, 99.0).unwrap();
    let close = |&((y, x), theirs): &((usize, usize), f64)| {
        ours.get(Cell::new(x as u16, y as u16)).is_some_and(|ours| (ours - theirs).abs() < 1e-9)
    };
    frontier.iter().all(close)
}

/// The most memory that this process has held, where the system tells.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kilobytes: f64 = line.trim().trim_end_matches("kB").trim().parse().ok()?;
    Some(format!("{:.0} MB", kilobytes / 1024.0))
}

fn main() {
    let hard = positions("hard");
    let solve = |clues| timed(|| odds::exact(clues, Budget::default()).expect("within budget")).1;
    let times: Vec<_> = hard.iter().map(solve).collect();
    table("Exact odds, hard positions", &["Positions", "Median", "Slowest", "Peak memory"]);
    let [median, slowest] = [50.0, 100.0].map(|percent| duration(percentile(&times, percent)));
    row(&[hard.len().to_string(), median, slowest, peak_memory().unwrap_or("unknown".into())]);

    let expert = positions("expert");
    assert!(expert.iter().all(agrees), "the engines disagree");
    type Engine = fn(&Clues, &mut Rows);
    let engines: [(&str, Engine); 4] = [
        ("Saolei", |clues, _| drop(black_box(odds::exact(clues, Budget::default())))),
        ("ms_toollib `mark_board` + `cal_probability_enum`", |_, rows| {
            drop(black_box((mark_board(rows, false), cal_probability_enum(rows, 99.0))));
        }),
        ("ms_toollib `mark_board` + `cal_probability_onboard`", |_, rows| {
            drop(black_box((mark_board(rows, false), cal_probability_onboard(rows, 99.0))));
        }),
        ("ms_toollib `cal_probability_csp`", |_, rows| {
            drop(black_box(cal_probability_csp(rows, 99.0)));
        }),
    ];
    let mut times = vec![vec![Vec::new(); expert.len()]; engines.len()];
    for _ in 0..ROUNDS {
        for ((_, engine), times) in engines.iter().zip(&mut times) {
            for (clues, times) in expert.iter().zip(times) {
                // The CPU clock costs as much to read as a position does to solve.
                let (mut rows, start) = (rows(clues), Instant::now());
                engine(clues, &mut rows);
                times.push(start.elapsed().as_secs_f64());
            }
        }
    }
    let title = format!("Exact odds, {} Expert positions", expert.len());
    table(&title, &["Engine", "Median", "p99", "Median against ours", "p99 against ours"]);
    let mut ours = None;
    for ((name, _), times) in engines.iter().zip(times) {
        let times: Vec<_> = times.iter().map(|rounds| percentile(rounds, 50.0)).collect();
        let (median, p99) = (percentile(&times, 50.0), percentile(&times, 99.0));
        let (our_median, our_p99) = *ours.get_or_insert((median, p99));
        let ratios = [ratio(median, our_median), ratio(p99, our_p99)];
        row(&[[name.to_string(), duration(median), duration(p99)].as_slice(), &ratios].concat());
    }
}
