//! Tests of the public interface. `tests/fixtures/make.py` describes the fixtures.

mod challenges;
mod damage;
mod export;
mod fixtures;
mod games;
mod links;
mod round_trip;
mod samples;
mod texts;
mod toollib;
mod typed;

use std::fs;
use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};
use saolei_formats::{Document, Replay};

/// The name and content of each game file in `folder`.
fn files_in(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let mut files: Vec<_> = (fs::read_dir(folder).unwrap().map(Result::unwrap))
        .map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap()))
        .filter(|(name, _)| ![".py", ".md", ".json"].iter().any(|end| name.ends_with(end)))
        .collect();
    files.sort();
    files
}

fn fixtures() -> Vec<(String, Vec<u8>)> {
    files_in(Path::new("tests/fixtures"))
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new("tests/fixtures").join(name)).unwrap()
}

fn replays(document: &Document) -> &[Replay] {
    match document {
        Document::Replays(replays) => replays,
        _ => &[],
    }
}

/// The path in an environment variable, which the ignored tests cannot do without.
fn setting(name: &str) -> PathBuf {
    let path = std::env::var_os(name).filter(|path| !path.is_empty());
    path.unwrap_or_else(|| panic!("{name} is not set")).into()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
