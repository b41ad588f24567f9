//! Runs the Rust tests that need something from outside the repository.
//!
//! Such a test is `#[ignore = "why"]`, so that a plain `cargo test` shows it as not run, and has
//! the word for what it needs in its path. An ignored test with no such word is an error, since
//! nothing would ever run it.

use std::env;
use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use crate::process::{cargo_test, root};
use crate::setup::{self, TestTools};

const IGNORED: &str = "--tests -- --ignored";

struct Need {
    word: &'static str,
    /// The variable that tells a test where the thing is.
    variable: &'static str,
    find: fn() -> Result<PathBuf>,
}

const NEEDS: [Need; 2] = [
    Need { word: "toollib", variable: "TOOLLIB_PYTHON", find: setup::python },
    Need { word: "samples", variable: "SAOLEI_SAMPLES", find: samples },
];

fn samples() -> Result<PathBuf> {
    let folder = env::var_os("SAOLEI_SAMPLES").filter(|folder| !folder.is_empty());
    Ok(root().join(folder.context("SAOLEI_SAMPLES does not name a folder of real players' files")?))
}

/// Adds what can be found to `tools`, runs the tests that it allows, and describes the others.
pub fn run(tools: &mut TestTools) -> Result<Vec<String>> {
    let listing = cargo_test(IGNORED).arg("--list").stderr(Stdio::inherit()).output()?;
    ensure!(listing.status.success(), "could not list the ignored tests");
    let listing = String::from_utf8(listing.stdout)?;
    let mut tests = names(&listing)?;

    let mut left_out = Vec::new();
    for Need { word, variable, find } in NEEDS {
        match find() {
            Ok(path) => tools.add(variable, path),
            Err(error) => {
                let unmet: Vec<_> = tests.extract_if(.., |test| test.contains(word)).collect();
                left_out.extend(unmet.iter().map(|test| format!("{test}: {error:#}")));
            }
        }
    }
    if !tests.is_empty() {
        tools.run(cargo_test(IGNORED).arg("--exact").args(tests))?;
    }
    Ok(left_out)
}

/// The tests in the output of `--list`, each of which must say what it needs.
fn names(listing: &str) -> Result<Vec<&str>> {
    let tests: Vec<_> = listing.lines().filter_map(|line| line.strip_suffix(": test")).collect();
    let words = NEEDS.map(|need| need.word);
    for test in &tests {
        ensure!(
            words.iter().any(|word| test.contains(word)),
            "the test {test} is ignored, and would never run: its path has no {}",
            words.join(" or ")
        );
    }
    Ok(tests)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ignored_test_must_say_what_it_needs() {
        let listing = "toollib::reads: test\nfiles::samples_open: test\n\n2 tests, 0 benchmarks\n";
        assert_eq!(names(listing).unwrap(), ["toollib::reads", "files::samples_open"]);
        let error = names("odds::slow: test\n").unwrap_err().to_string();
        assert!(error.contains("odds::slow is ignored, and would never run"), "{error}");
    }
}
