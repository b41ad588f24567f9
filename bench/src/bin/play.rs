//! The solver's win rates and its games per CPU second, on one thread.
//!
//! `play [GAMES [SEED [LEVEL [safe|opening]]]]` plays that many games of one level, or of each.

use std::error::Error;

use saolei_bench::{row, table, timed};
use saolei_rules::{FirstClick, Level};
use saolei_solver::simulate;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let games = arguments.next().map_or(Ok(20_000), |games| games.parse())?;
    let seed = arguments.next().map_or(Ok(0), |seed| seed.parse())?;
    let mut contests = vec![
        (Level::EXPERT, FirstClick::Safe),
        (Level::EXPERT, FirstClick::Opening),
        (Level::INTERMEDIATE, FirstClick::Safe),
        (Level::BEGINNER, FirstClick::Safe),
    ];
    if let Some(level) = arguments.next() {
        let rule = match arguments.next().as_deref() {
            None | Some("safe") => FirstClick::Safe,
            Some("opening") => FirstClick::Opening,
            Some(other) => return Err(format!("expected safe or opening, not {other}").into()),
        };
        contests = vec![(level.parse()?, rule)];
    }
    let columns = ["Level", "First click", "Games", "Won", "95% interval", "Games per CPU second"];
    table(&format!("The solver plays, seed {seed}"), &columns);
    for (level, rule) in contests {
        let (tally, seconds) = timed(|| simulate::play(level, rule, seed, 0..games));
        let tally = tally?;
        let (low, high) = tally.interval();
        row(&[
            level.to_string(),
            format!("{rule:?}").to_lowercase(),
            tally.games.to_string(),
            format!("{:.3}%", tally.win_rate() * 100.0),
            format!("{:.3} to {:.3}", low * 100.0, high * 100.0),
            format!("{:.0}", tally.games as f64 / seconds),
        ]);
    }
    Ok(())
}
