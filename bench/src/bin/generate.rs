//! No-guess generation against Tatham's Mines, on one thread, and the cost of each grade.
//!
//! `generate WxH/M [GRADE]` times that request alone.

use std::process::{Command, Stdio};
use std::{env, fs};

use saolei_bench::{duration, percentile, ratio, row, table, timed};
use saolei_rules::{Cell, Level, Rng};
use saolei_solver::deduce::Grade;
use saolei_solver::generate::no_guess;

const PEER: &str = "/usr/games/sgt-mines";
const ROUNDS: u64 = 3;

#[derive(Default)]
struct Run {
    seconds: Vec<f64>,
    repaired: usize,
    failed: usize,
    grades: [usize; 4],
}

impl Run {
    /// Like the peer, it starts each board from a random cell.
    fn add(&mut self, level: Level, grade: Option<Grade>) {
        let rng = &mut Rng::with_stream(1, self.seconds.len() as u64);
        let start: Cell = level.size().cell(rng.below(level.size().area() as u32) as usize);
        let (board, seconds) = timed(|| no_guess(level, start, grade, rng));
        self.seconds.push(seconds);
        match board {
            Ok(board) => {
                self.repaired += usize::from(board.repaired);
                self.grades[board.grade as usize] += 1;
            }
            Err(_) => self.failed += 1,
        }
    }

    fn mean(&self) -> f64 {
        self.seconds.iter().sum::<f64>() / self.seconds.len() as f64
    }

    fn share(&self, count: usize) -> String {
        format!("{:.0}%", 100.0 * count as f64 / self.seconds.len() as f64)
    }
}

/// The CPU seconds of all finished child processes. Linux counts them in hundredths.
fn child_seconds() -> Option<f64> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let fields = stat.rsplit_once(')')?.1.split_whitespace().skip(13).take(2);
    fields.map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0)).sum()
}

/// The peer's CPU seconds a board, if it is installed.
fn peer_seconds(level: Level, boards: u32, seed: u64) -> Option<f64> {
    let request = format!("{}n{}#{seed}", level.size(), level.mines());
    let before = child_seconds()?;
    let mut peer = Command::new(PEER);
    peer.args(["--generate", &boards.to_string(), &request]).stdout(Stdio::null());
    peer.status().ok()?.success().then_some(())?;
    Some((child_seconds()? - before) / f64::from(boards))
}

fn against_the_peer() {
    let columns =
        ["Size", "Saolei", "Tatham's Mines", "Ratio", "Repaired", "Easy, medium, hard, expert"];
    table("No-guess generation, CPU time a board", &columns);
    for (size, boards) in
        [("30x16/99", 400), ("30x16/130", 200), ("30x16/170", 50), ("100x100/2000", 15)]
    {
        let level = size.parse().expect("the sizes above are valid");
        let (mut ours, mut theirs) = (Run::default(), Some(0.0));
        // Taking turns spreads any drift in the machine's speed over both.
        for round in 1..=ROUNDS {
            (0..boards * 5).for_each(|_| ours.add(level, None));
            theirs = theirs.and_then(|sum| Some(sum + peer_seconds(level, boards, round)?));
        }
        assert_eq!(ours.failed, 0, "{size} failed");
        let theirs = theirs.map(|sum| sum / ROUNDS as f64);
        row(&[
            size.to_owned(),
            duration(ours.mean()),
            theirs.map_or_else(|| "needs sgt-puzzles".to_owned(), duration),
            theirs.map_or_else(String::new, |theirs| ratio(theirs, ours.mean())),
            ours.share(ours.repaired),
            ours.grades.map(|count| ours.share(count)).join(", "),
        ]);
    }
}

fn by_grade(sizes: &[&str], grades: &[Option<Grade>]) {
    let columns = ["Size", "Grade", "Boards", "Mean", "Slowest", "Repaired", "Failed"];
    table("No-guess generation by grade", &columns);
    for size in sizes {
        for &grade in grades {
            let (level, mut run) = (size.parse().expect("a size is WxH/M"), Run::default());
            while run.seconds.len() < 3
                || run.seconds.iter().sum::<f64>() < 0.5 && run.seconds.len() < 2000
            {
                run.add(level, grade);
            }
            row(&[
                (*size).to_owned(),
                grade.map_or("any", Grade::name).to_owned(),
                run.seconds.len().to_string(),
                duration(run.mean()),
                duration(percentile(&run.seconds, 100.0)),
                run.share(run.repaired),
                run.share(run.failed),
            ]);
        }
    }
}

fn main() {
    let mut grades: Vec<_> = [None].into_iter().chain(Grade::ALL.map(Some)).collect();
    if let Some(size) = env::args().nth(1) {
        if let Some(grade) = env::args().nth(2) {
            grades = vec![grade.parse().ok()];
        }
        return by_grade(&[&size], &grades);
    }
    against_the_peer();
    by_grade(&["beginner", "expert", "30x16/170", "250x250/12500"], &grades);
}
