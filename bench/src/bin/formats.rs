//! Reading and analysing the Expert replays in `SAOLEI_SAMPLES`, against ms_toollib.
//!
//! Both sides start from bytes in memory, play the game through and work out its figures.

use std::{env, fs, panic};

use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, EvfVideo, MvfVideo, RmvVideo};
use saolei_bench::{duration, mean_seconds, percentile, ratio, row, table};
use saolei_formats::{Document, read};
use saolei_rules::Level;

const ROUNDS: usize = 15;

/// The 3BV, if the file is an Expert replay.
fn ours(bytes: &[u8], name: &str) -> Option<usize> {
    let Document::Replays(replays) = read(bytes, Some(name)).ok()? else { return None };
    let figures = replays[0].figures();
    (figures.level == Level::EXPERT).then_some(figures.bbbv as usize)
}

/// The 3BV, if ms_toollib reads the file.
fn theirs(bytes: &[u8], name: &str) -> Option<usize> {
    macro_rules! analyse {
        ($video:ty) => {{
            let mut video = <$video as NewSomeVideo2<_, _>>::new(bytes.to_vec(), name);
            video.parse().ok()?;
            video.data.analyse();
            Some(video.data.static_params.bbbv)
        }};
    }
    match name.rsplit_once('.')?.1 {
        "avf" => analyse!(AvfVideo),
        "evf" => analyse!(EvfVideo),
        "mvf" => analyse!(MvfVideo),
        "rmv" => analyse!(RmvVideo),
        _ => None,
    }
}

fn main() -> std::io::Result<()> {
    let Some(folder) = env::var_os("SAOLEI_SAMPLES") else {
        println!("\nReading replays: skipped, because SAOLEI_SAMPLES is not set.");
        return Ok(());
    };
    let mut files = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    files.sort_by_key(fs::DirEntry::file_name);
    // ms_toollib panics on some files, which the table reports.
    panic::set_hook(Box::new(|_| {}));

    table("Reading and analysing Expert replays", &["File", "Saolei", "ms_toollib", "Ratio"]);
    let (mut our_total, mut their_total) = (0.0, 0.0);
    for file in files {
        let (name, bytes) =
            (file.file_name().to_string_lossy().into_owned(), fs::read(file.path())?);
        let Some(bbbv) = ours(&bytes, &name) else { continue };
        let agrees = panic::catch_unwind(|| theirs(&bytes, &name)).ok().flatten() == Some(bbbv);
        // The two take turns, so that a change of load falls on both.
        let (our_times, their_times): (Vec<f64>, Vec<f64>) = (0..ROUNDS)
            .map(|_| {
                let our_time = mean_seconds(20, || ours(&bytes, &name));
                (our_time, mean_seconds(5, || agrees.then(|| theirs(&bytes, &name))))
            })
            .unzip();
        let (ours, theirs) = (percentile(&our_times, 50.0), percentile(&their_times, 50.0));
        if agrees {
            (our_total, their_total) = (our_total + ours, their_total + theirs);
            row(&[name, duration(ours), duration(theirs), ratio(theirs, ours)]);
        } else {
            row(&[&name, &duration(ours), "cannot read it", ""]);
        }
    }
    let (ours, theirs) = (duration(our_total), duration(their_total));
    row(&["All that both read", &ours, &theirs, &ratio(their_total, our_total)]);
    Ok(())
}
