//! Times the reading of screenshots: the README's, and those in `screenshots` beside SAOLEI_SAMPLES.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use saolei_bench::{duration, percentile, row, table, timed};
use saolei_scan::{Picture, scan};

const ROUNDS: usize = 9;

fn median<T>(mut work: impl FnMut() -> T) -> f64 {
    percentile(&Vec::from_iter((0..ROUNDS).map(|_| timed(&mut work).1)), 50.0)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = vec![PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../docs/screenshot.png")];
    if let Some(samples) = env::var_os("SAOLEI_SAMPLES") {
        for entry in fs::read_dir(Path::new(&samples).with_file_name("screenshots"))? {
            paths.push(entry?.path());
        }
        paths[1..].sort();
    }
    table("Reading a screenshot", &["Picture", "Pixels", "Board", "Decoding", "Reading"]);
    let mut totals = Vec::new();
    for path in paths {
        let bytes = fs::read(&path)?;
        let Ok(picture) = Picture::decode(&bytes) else { continue };
        let times = [median(|| Picture::decode(&bytes)), median(|| scan(&picture))];
        totals.push(times[0] + times[1]);
        row(&[
            path.file_name().unwrap_or_default().display().to_string(),
            format!("{}x{}", picture.width(), picture.height()),
            scan(&picture).map_or("none".into(), |reading| reading.size().to_string()),
            duration(times[0]),
            duration(times[1]),
        ]);
    }
    let [middle, most] = [50.0, 100.0].map(|percent| duration(percentile(&totals, percent)));
    println!("\nBoth together: median {middle}, longest {most}");
    Ok(())
}
