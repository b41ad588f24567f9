//! `arena`, with bots that are shell scripts.

use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::{Run, command, read_line, run};

const SOLVER: &str = concat!("'", env!("CARGO_BIN_EXE_saolei"), "' solve --stream");

/// The first click shows a 1 and leaves three cells, so the bot is asked in every game.
const TINY: &str = "--size 2x2/1 --first-click safe --seed 5";

/// Opens `[1, 0]` and `[0, 1]`, and so wins on a tiny board if the mine is at `[1, 1]`.
const SIDES: &str = r#"echo '{"safe": [[1.0, 0], [0, 0], [0, 1]], "best": [1, 1], "mood": 3}'"#;

/// Starts a grandchild. A run's output ends only when that has, so one that is spared gets heard.
const STRAY: &str = "(sleep 100; echo survived >&2) >/dev/null &";

/// Only a test of the timeout may meet it, however slow the machine is.
fn arena(flags: &str, script: &str) -> Command {
    let timeout = if flags.contains("--timeout") { "" } else { "--timeout 200" };
    let mut command = command(&format!("arena {flags} {timeout} --json -- sh -c"), &[]);
    command.arg(script);
    command
}

fn play(flags: &str, script: &str) -> (Value, String) {
    let run = Run::of(arena(flags, script), b"").succeeds();
    assert!(!run.err.contains("survived"), "{run:?}");
    (run.json().remove(0), run.err)
}

/// For each of the first tiny boards, whether [`SIDES`] wins it.
fn wins_of_sides(games: u32) -> Vec<bool> {
    let boards = run(&format!("generate {TINY} --count {games} --json")).succeeds().json();
    boards.iter().map(|board| board["rows"] == json!(["..", ".*"])).collect()
}

#[test]
fn the_solver_ties_with_itself_on_the_boards_of_a_simulation() {
    for rule in ["safe", "opening"] {
        let flags = format!("--size 8x8/13 --first-click {rule} --games 40 --seed 3");
        let wins = run(&format!("simulate {flags} --json")).json()[0]["wins"].clone();
        assert!((5..35).contains(&wins.as_u64().unwrap()));
        let (score, warnings) = play(&flags, SOLVER);
        let facts =
            ["games", "wins", "solver_wins", "only_bot", "difference"].map(|key| &score[key]);
        assert_eq!((json!(facts), &*warnings), (json!([40, wins, wins, 0, 0.0]), ""));
        assert!(score["interval"][0].as_f64() < Some(0.0), "{score}");
    }
}

#[test]
fn the_difference_is_paired_game_by_game() {
    let (level, rule) = ("2x2/1".parse().unwrap(), saolei_rules::FirstClick::Safe);
    let solver = |game| saolei_solver::simulate::play(level, rule, 5, game..game + 1).unwrap().wins;
    // This one wins if the mine is at [1, 0], where the solver may not.
    for (safe, rows) in [("[[0,1],[1,1]]", [".*", ".."]), ("[[1,0],[0,1]]", ["..", ".*"])] {
        let boards = run(&format!("generate {TINY} --count 50 --json")).json();
        let pairs = (0..).zip(boards).map(|(i, board)| (board["rows"] == json!(rows), solver(i)));
        let pairs: Vec<_> = pairs.collect();
        let count = |pair| pairs.iter().filter(|&&other| other == pair).count() as i32;
        let [both, bot, solver] = [(true, 1), (true, 0), (false, 1)].map(count);
        let script = format!(r#"while read -r _; do echo '{{"safe": {safe}}}'; done"#);
        let (score, _) = play(&format!("{TINY} --games 50"), &script);
        let keys = ["wins", "solver_wins", "only_bot", "only_solver", "difference"];
        let difference = f64::from(bot - solver) / 50.0;
        assert_eq!(
            json!(keys.map(|key| &score[key])),
            json!([both + bot, both + solver, bot, solver, difference])
        );
    }
}

#[test]
fn a_fault_loses_the_game_and_is_explained() {
    for (script, message) in [
        ("exit 3", "ended without an answer (exit status: 3)"),
        ("kill -9 $$", "ended without an answer (signal: 9"),
        ("exec >&-; sleep 100", "closed its output"),
        ("cat /dev/zero", "wrote a line of over 64 MiB"),
        ("yes", "answered `y`, which is not like {\"best\""),
        ("echo thinking", "and all else to standard error"),
        ("echo '[[[1, 1]], null, null]'", "which is not like"),
        ("echo '[1, 1]'", "give an object"),
        (r#"echo "{'best': [1, 1]}""#, "JSON needs double quotes"),
        (r#"echo '{"best": [1, 1], "odds": [NaN]}'"#, "NaN is not JSON"),
        ("echo", "answered ``, which is not like"),
        (r"printf '\033[2J\377\n'", "answered `\\u{1b}[2J\u{FFFD}`"),
        ("cat", r#""mines":1,"rows":["1.",".."]}`, which has no covered cell"#),
        (r#"yes '{"best": [0, 0]}'"#, "has no covered cell"),
        (r#"echo '{"best": [2, 0]}'"#, "names [2, 0], but"),
        (r#"echo '{"safe": [[1, 1], [-1, 0]]}'"#, "names [-1, 0], but"),
        (r#"echo '{"best": [0.5, 1]}'"#, "names [0.5, 1], but"),
        (r#"echo '{"error": "lost my way"}'"#, "lost my way\"}`, which is an error"),
    ] {
        let (score, warnings) = play(&format!("{TINY} --games 2"), &format!("{STRAY} {script}"));
        assert_eq!([&score["wins"], &score["forfeits"]], [0, 2], "{script}");
        for game in ["game 0 of seed 5: the bot", "game 1 of seed 5: the bot"] {
            let says_why = |line: &str| line.contains(game) && line.contains(message);
            assert!(warnings.lines().any(says_why), "{script}: {warnings}");
        }
    }
}

#[test]
fn a_bot_that_hangs_loses_even_if_it_never_reads_a_large_position() {
    for size in ["2x2/1", "400x400/159000"] {
        let flags = format!("--size {size} --first-click safe --games 2 --seed 1 --timeout 0.05");
        let (score, warnings) = play(&flags, &format!("{STRAY} wait"));
        assert_eq!(score["forfeits"], 2);
        assert_eq!(warnings.matches("gave no answer in 0.05 s").count(), 2, "{warnings}");
    }
}

#[test]
fn a_bot_is_told_which_game_it_is_in() {
    let script = format!(r#"while read -r line; do echo "$line" >&2; {SIDES}; done"#);
    let (_, asked) = play(&format!("{TINY} --games 3"), &script);
    let questions = (0..3).map(|game| json!({"game": game, "mines": 1, "rows": ["1.", ".."]}));
    assert_eq!(asked, String::from_iter(questions.map(|question| format!("{question}\n"))));
}

#[test]
fn a_line_too_many_is_not_played_in_a_later_game() {
    // Each copy answers its first game twice in one write, and so forfeits its second.
    let script = format!(r#"a=$({SIDES}); while read -r _; do printf '%s\n%s\n' "$a" "$a"; done"#);
    let (score, warnings) = play(&format!("{TINY} --games 10"), &script);
    assert_eq!(score["forfeits"], 5);
    assert_eq!(warnings.matches("more than one line for a position").count(), 5, "{warnings}");
}

#[test]
fn a_bot_is_restarted_and_scores_the_same_on_any_number_of_threads() {
    // Each copy plays two games and dies in its third, so its memory decides which are forfeited.
    let script = format!("for _ in 1 2; do read -r _; {SIDES}; done");
    let is_played = |game: usize| game % 10 % 3 != 2;
    let games = wins_of_sides(45).into_iter().enumerate();
    let wins = games.filter(|&(game, is_won)| is_won && is_played(game)).count();
    let scores = [1, 2, 7].map(|n| play(&format!("{TINY} --games 45 --threads {n}"), &script).0);
    assert_eq!([&scores[0]["wins"], &scores[0]["forfeits"]], [wins, 13]);
    assert!(wins > 0 && scores.iter().all(|score| *score == scores[0]), "{scores:?}");
}

#[test]
fn lost_games_are_saved_as_replays() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("{STRAY} while read -r _; do {SIDES}; done");
    let mut command = arena(&format!("{TINY} --games 12 --save-losses new/lost"), &script);
    command.current_dir(&folder);
    assert_eq!(Run::of(command, b"").succeeds().err, "");
    for (game, is_won) in (0..).zip(wins_of_sides(12)) {
        let path = folder.path().join(format!("new/lost/5-{game}.evf"));
        assert_eq!(path.exists(), !is_won);
        if !is_won {
            let review = Run::of(crate::command("review --json", &[&path]), b"").succeeds();
            assert_eq!(review.json()[0]["verdict"], "forced-guess");
        }
    }

    let flags = "--size 256x2/200 --first-click opening --games 1 --seed 5 --save-losses .";
    let mut command = arena(flags, "exit");
    command.current_dir(&folder);
    Run::of(command, b"").succeeds();
    let path = folder.path().join("5-0.rawvf");
    let facts = Run::of(crate::command("inspect --json", &[&path]), b"").json().remove(0);
    assert_eq!([&facts["result"], &facts["mode"]], ["unfinished", "windows-7"]);
}

#[test]
fn a_signal_leaves_no_child_behind() {
    for (signal, code) in [(Signal::INT, 130), (Signal::TERM, 143)] {
        let script = format!("{STRAY} echo ready >&2; wait");
        let mut child = arena(&format!("{TINY} --games 20 --threads 2"), &script).spawn().unwrap();
        for _ in 0..2 {
            assert_eq!(read_line(child.stderr.as_mut().unwrap()), "ready");
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        let run = Run::finish(child);
        assert_eq!((run.code, &*run.out, &*run.err), (code, "", ""));
    }
}

#[test]
fn a_match_that_cannot_be_played_is_an_error() {
    for (line, message) in [
        (format!("{TINY} --games 99 -- ./no-such-bot"), "cannot start the bot `./no-such-bot`"),
        (format!("{TINY} --games 1 -- v4.evf"), "put its interpreter first"),
        (format!("{TINY} --games 1 --save-losses v4.evf -- cat"), "v4.evf"),
        ("--size 3x3/8 --first-click opening --games 1 -- cat".into(), "do not fit"),
    ] {
        assert_eq!(run(&format!("arena {line}")).fails_with(1, message).out, "");
    }
}

#[test]
fn the_text_gives_both_scores_and_the_interval() {
    let shown = run("arena --size 2x2/2 --first-click safe --games 8 --seed 1 -- true").succeeds();
    for words in ["8 games on 2x2/2, seed 1", "won 0 (0.00%)", "Forfeits:   8", "95% interval -"] {
        assert!(shown.out.contains(words), "{shown:?}");
    }
}
