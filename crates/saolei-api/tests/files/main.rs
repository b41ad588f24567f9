//! Files, as a page reads and writes them. The fixtures are those of `saolei-formats`.

mod games;
mod samples;
mod wording;
mod zips;

use std::fs;
use std::path::Path;

use saolei_api::Error;
use saolei_api::files::{self, Contents, Format, Host, Problem, Replay, game_key};

const FIXTURES: &str = "../saolei-formats/tests/fixtures";
const SHANGHAI: Host = Host { gbk: &|bytes| Some(format!("{bytes:02X?}")), utc_offset: &|_| 480 };

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(FIXTURES).join(name)).unwrap()
}

/// The name and content of each game file in `folder`.
fn files_in(folder: impl AsRef<Path>) -> Vec<(String, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_note =
        |path: &Path| ["py", "md", "json"].iter().any(|end| path.extension().unwrap() == *end);
    let file = |path: &Path| (path.display().to_string(), fs::read(path).unwrap());
    paths.filter(|path| !is_note(path)).map(|path| file(&path)).collect()
}

fn games(bytes: &[u8], name: &str) -> Vec<Replay> {
    match files::read(bytes, name, &SHANGHAI).unwrap_or_else(|error| panic!("{name}: {error}")) {
        Contents::Games(games) => games,
        _ => Vec::new(),
    }
}

fn problem<T: std::fmt::Debug>(result: Result<T, Error>) -> Problem {
    let Err(Error::File(error)) = result else { panic!("{result:?}") };
    error.problem
}

fn through(replay: &Replay, format: Format) -> (Replay, Vec<files::Change>) {
    let written = files::write_replay(replay, None, format).unwrap();
    (games(&written.bytes, "").remove(0), written.changes)
}

fn check_key_survives(replay: &Replay) {
    for [first, second] in [[Format::Evf, Format::Rawvf], [Format::Rawvf, Format::Evf]] {
        let once = through(replay, first).0;
        let twice = through(&once, second).0;
        let keys = [&once, &twice].map(|again| game_key(&again.recording));
        assert_eq!(keys, [game_key(&replay.recording); 2], "{first:?}");
    }
}
