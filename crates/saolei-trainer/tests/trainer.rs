//! The whole round of training, on a few games.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

/// What the program prints, or else its error, when run in `folder`.
fn run(folder: &TempDir, arguments: &str) -> Result<String, String> {
    let mut trainer = Command::new(env!("CARGO_BIN_EXE_saolei-trainer"));
    let output = trainer.args(arguments.split(' ')).current_dir(folder).output().unwrap();
    let [printed, error] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(!error.contains("panicked"), "{arguments}: {error}");
    if output.status.success() { Ok(printed) } else { Err(error) }
}

/// The number after `word` on each line that has it.
fn figures(text: &str, word: &str) -> Vec<f64> {
    let after = text.lines().filter_map(|line| line.split_once(word));
    after.map(|(_, rest)| rest.split([' ', '%', ',']).next().unwrap().parse().unwrap()).collect()
}

#[test]
fn networks_are_trained_from_recorded_forks_and_then_play() {
    let folder = TempDir::new().unwrap();
    let run = |arguments: &str| run(&folder, arguments).unwrap();
    run("record --games 60 --out forks");
    for network in ["judge", "ranker"] {
        let log =
            run(&format!("train {network} --forks forks --fresh --epochs 20 --out {network}"));
        let losses = figures(&log, "loss ");
        assert!(losses.len() == 20 && losses[19] < losses[0], "{log}");
    }
    let log = run("train judge --forks forks --checks forks --epochs 1 --out tuned");
    assert_eq!(figures(&log, "checks: loss ").len(), 2, "{log}");

    for command in ["compare --games 20", "replay --forks forks"] {
        let table = run(&format!("{command} default tries=16 judge=judge,ranker=ranker"));
        let gains = figures(&table, "gain ");
        assert!(gains[..2] == [0.0; 2] && gains[2] != 0.0, "{table}");
    }
}

#[test]
fn the_score_of_self_play_is_the_win_rate() {
    // The first click shows a 1 in a corner, and two more clicks must each miss the mine.
    let table = run(&TempDir::new().unwrap(), "compare --size 2x2/1 --games 10").unwrap();
    assert!(table.starts_with("33.3333% ± 0.0000"), "{table}");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let folder = TempDir::new().unwrap();
    run(&folder, "record --games 4 --out forks").unwrap();
    let forks = fs::read(folder.path().join("forks")).unwrap();
    let mut off_the_board = forks.clone();
    off_the_board[forks.len() - 11] = 200;
    let files = [("cut", &forks[..forks.len() - 1]), ("off", &off_the_board), ("empty", &[])];
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    for (arguments, cause) in [
        ("compare speed=1", "no setting called speed"),
        ("compare margin=NaN", "expected a number"),
        ("compare judge=forks", "bytes of weights"),
        ("compare --size 3x3/8 --opening", "mines"),
        ("compare --size 100x100/10", "at most 2500 cells"),
        ("replay --forks missing", "missing: "),
        ("replay --forks cut", "not a whole record"),
        ("replay --forks off", "not a whole record"),
        ("replay --forks forks --size 5x5/3", "no forks of"),
        ("train judge --forks empty --out weights", "no forks"),
        ("train judge --forks forks --rate 0 --out weights", "--rate"),
        ("train ranker --forks forks --out no/weights", "no/weights: "),
    ] {
        let error = run(&folder, arguments).unwrap_err();
        assert!(error.contains(cause), "{arguments}: {error}");
    }
}
