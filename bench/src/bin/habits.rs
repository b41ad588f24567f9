//! What `saolei report` does with each Expert game of the `season` beside `SAOLEI_SAMPLES`.

use std::path::PathBuf;
use std::{env, fs};

use saolei_api::files::game_key;
use saolei_api::habits::{GameHabits, Season};
use saolei_bench::{duration, percentile, row, table, timed};
use saolei_formats::{Document, read};
use saolei_rules::{Level, Recording};

const ROUNDS: usize = 15;

fn expert(bytes: &[u8]) -> Option<Recording> {
    let Document::Replays(mut replays) = read(bytes, None).ok()? else { return None };
    replays
        .pop()
        .map(|replay| replay.recording)
        .filter(|game| game.minefield.level() == Level::EXPERT)
}

fn main() -> std::io::Result<()> {
    let folder =
        env::var_os("SAOLEI_SAMPLES").map(|samples| PathBuf::from(samples).join("../season"));
    let Some(Ok(entries)) = folder.map(fs::read_dir) else {
        println!("\nHabits: skipped, because no season lies beside SAOLEI_SAMPLES.");
        return Ok(());
    };
    let mut files = entries.map(|entry| fs::read(entry?.path())).collect::<Result<Vec<_>, _>>()?;
    files.retain(|bytes| expert(bytes).is_some());

    let report = || {
        let mut season = Season::default();
        for game in files.iter().filter_map(|bytes| expert(bytes)) {
            std::hint::black_box(game.play().figures());
            season.add(game_key(&game), &GameHabits::of(&game));
        }
        season.report()
    };
    let rounds = Vec::from_iter((0..ROUNDS).map(|_| timed(report).1 / files.len() as f64));
    let each = percentile(&rounds, 50.0);
    let games = Vec::from_iter(
        files.iter().filter_map(|bytes| expert(bytes)).map(|game| GameHabits::of(&game)),
    );
    let cached = postcard::to_allocvec(&games).expect("habits serialise").len() / games.len();

    table("Reading and analysing a season", &["Games", "Each", "Per CPU second", "Bytes cached"]);
    row(&[
        files.len().to_string(),
        duration(each),
        format!("{:.0}", 1.0 / each),
        cached.to_string(),
    ]);
    Ok(())
}
