//! `generate` and `simulate`.

use saolei_formats::link;
use saolei_rules::{Cell, FirstClick, Level, Minefield, Rng, Shape};
use saolei_solver::generate::grade;
use saolei_solver::strategy::first_move;
use serde_json::json;

use crate::{pipe, run};

#[test]
fn a_seed_gives_the_same_output_on_any_number_of_threads() {
    for line in [
        "generate --size expert --count 700",
        "generate --size intermediate --no-guess --count 23 --json",
        "generate --size beginner --first-click safe --bbbv 25.. --count 40",
        "simulate --size beginner --first-click safe --games 1001 --json",
    ] {
        let output = |seed, threads| run(&format!("{line} --seed {seed} --threads {threads}"));
        let expected = output(7, 1).succeeds().out;
        for threads in [2, 5, 64] {
            assert!(output(7, threads).succeeds().out == expected, "{line} on {threads}");
        }
    }
}

#[test]
fn a_simulation_plays_the_games_of_its_seed() {
    let expected =
        saolei_solver::simulate::play(Level::BEGINNER, FirstClick::Opening, 9, 0..777).unwrap();
    let found = run("simulate --size beginner --first-click opening --games 777 --seed 9 --json");
    assert_eq!([&found.json()[0]["games"], &found.json()[0]["wins"]], [777, expected.wins]);
}

#[test]
fn a_first_click_rule_gives_the_boards_of_a_simulation() {
    for (name, rule) in [("safe", FirstClick::Safe), ("opening", FirstClick::Opening)] {
        let line = format!("generate --size expert --first-click {name} --count 9 --seed 4 --json");
        let (boards, start) = (run(&line).succeeds().json(), first_move(Level::EXPERT, rule));
        assert_eq!(boards.len(), 9);
        for (game, board) in (0..).zip(boards) {
            // This is the board that `simulate::play` promises.
            let field =
                Minefield::random(Level::EXPERT, start, rule, &mut Rng::with_stream(4, game));
            assert_eq!([&board["rows"], &board["start"]], [&json!(field.unwrap()), &json!(start)]);
        }
    }
}

#[test]
fn a_3bv_range_includes_its_ends_and_keeps_the_boards_that_are_in_it() {
    for kind in ["", "--no-guess"] {
        let line = format!("generate --size beginner --count 60 --seed 2 --json {kind}");
        let plain = run(&line).succeeds().json();
        for (range, min, max) in [("14..16", 14, 16), ("..9", 0, 9), ("22..", 22, 99), ("9", 9, 9)]
        {
            let boards = run(&format!("{line} --bbbv {range}")).succeeds().json();
            let bbbv = |board: &serde_json::Value| board["bbbv"].as_u64().unwrap();
            assert!(boards.iter().all(|board| (min..=max).contains(&bbbv(board))), "{range}");
            for end in [min, max].into_iter().filter(|end| (1..99).contains(end)) {
                assert!(boards.iter().any(|board| bbbv(board) == end), "{range}");
            }
            for (plain, kept) in plain.iter().zip(&boards) {
                assert_eq!(plain == kept, (min..=max).contains(&bbbv(plain)));
            }
        }
    }
}

#[test]
fn a_random_seed_is_printed_and_repeats_its_board() {
    let [first, second] = [(); 2].map(|()| run("generate --size expert --json").json().remove(0));
    assert_ne!(first["rows"], second["rows"]);
    assert_eq!(
        run(&format!("generate --size expert --json --seed {}", first["seed"])).json(),
        [first]
    );
}

#[test]
fn no_guess_boards_have_the_start_and_grade_that_were_asked_for() {
    let line =
        "generate --size 12x7/14 --start 0,6 --no-guess --difficulty hard --count 5 --seed 1";
    let boards = run(&format!("{line} --json")).succeeds().json();
    assert_eq!(boards.len(), 5);
    for board in boards {
        let (field, start) = link::parse_board(board["link"].as_str().unwrap()).unwrap();
        assert_eq!(start, Some(Cell::new(0, 6)));
        assert_eq!(board["rows"], json!(field.to_string().lines().collect::<Vec<_>>()));
        let facts =
            ["width", "height", "mines", "start", "difficulty", "bbbv"].map(|key| &board[key]);
        assert_eq!(json!(facts), json!([12, 7, 14, [0, 6], "hard", Shape::of(&field).bbbv()]));
        assert_eq!(grade(&field, Cell::new(0, 6)).unwrap().unwrap().name(), "hard");
    }
}

#[test]
fn the_start_is_an_opening_where_there_is_room_and_otherwise_safe() {
    let rows = |line| run(line).succeeds().json()[0]["rows"].clone();
    assert_eq!(rows("generate --size 3x3/5 --start 0,0 --json"), json!(["..*", "..*", "***"]));
    assert_eq!(rows("generate --size 3x3/8 --json"), json!(["***", "*.*", "***"]));
}

#[test]
fn a_printed_board_is_a_file_that_can_be_read() {
    let board = run("generate --size expert --seed 3 --json").json().remove(0);
    let text = run("generate --size expert --seed 3").succeeds().out;
    assert_eq!(pipe("inspect - --json", text).succeeds().json()[0]["bbbv"], board["bbbv"]);
}

#[test]
fn an_impossible_request_prints_no_board() {
    for (line, message) in [
        ("generate --size 3x3/9", "room for 8"),
        ("generate --size beginner --start 9,0", "off the board"),
        ("generate --size 251x9/10 --no-guess --count 50", "250"),
        ("generate --size 3x3/8 --first-click opening", "room for 0"),
        ("generate --size 3x3/8 --first-click opening --no-guess", "room for 0"),
        ("generate --size 3x3/8 --bbbv 2..", "ran from 1 to 1; widen --bbbv"),
        ("generate --size 30x30/0 --bbbv 2.. --no-guess", "ran from 1 to 1; widen --bbbv"),
        ("simulate --size 3x3/8 --first-click opening --games 9", "do not fit"),
    ] {
        assert_eq!(run(line).fails_with(1, message).out, "");
    }
}

#[test]
fn a_simulation_finds_a_known_win_rate() {
    // The first click is safe and shows a 1, which leaves two cells to guess right in turn.
    let line = "simulate --size 2x2/1 --first-click safe --games 3000 --seed 1";
    let tally = run(&format!("{line} --json")).succeeds().json().remove(0);
    let [low, high] = [0, 1].map(|end| tally["interval"][end].as_f64().unwrap());
    let rate = tally["win_rate"].as_f64().unwrap();
    // Four standard deviations are 0.034, which is also the width of the interval.
    assert!((rate - 1.0 / 3.0).abs() < 0.034, "{tally}");
    assert!(low < rate && rate < high && (high - low - 0.034).abs() < 0.002, "{tally}");
    assert_eq!(tally["win_rate"], tally["wins"].as_f64().unwrap() / 3000.0);
    assert!(run(line).out.starts_with(&format!("Won {} of 3000 games", tally["wins"])));
}
