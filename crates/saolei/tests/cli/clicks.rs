//! `clicks`.

use saolei_formats::link;
use saolei_rules::{Action, Cell, Game, Status};
use serde_json::{Value, json};

use crate::{pipe, run};

/// One mine in the middle of 3x3.
const RING: &str = "b=0303&m=10";

fn expert_link() -> String {
    let board = &run("generate --size expert --seed 5 --json").succeeds().json()[0];
    board["link"].as_str().unwrap().into()
}

#[track_caller]
fn assert_clears(board: &str, answer: &Value) {
    let (mut game, moves) =
        (Game::new(link::parse(board).unwrap()), answer["moves"].as_array().unwrap());
    for step in moves {
        let [x, y] = serde_json::from_value(step["cell"].clone()).unwrap();
        let action = match step["action"].as_str().unwrap() {
            "reveal" => Action::Reveal,
            "flag" => Action::Mark,
            "chord" => Action::Chord,
            other => panic!("{other} is not an action"),
        };
        assert!(game.apply(action(Cell::new(x, y))), "{step}");
    }
    assert_eq!((game.status(), json!(moves.len())), (Status::Won, answer["clicks"].clone()));
}

#[test]
fn the_moves_clear_the_board() {
    let answer = &pipe("clicks - --json", RING).succeeds().json()[0];
    let figures = ["bbbv", "clicks", "lower_bound", "proven", "played"].map(|key| &answer[key]);
    assert_eq!(json!(figures), json!([8, 5, 5, true, null]));
    assert_clears(RING, answer);

    let text = pipe("clicks - --moves", RING).succeeds().out;
    let row: Vec<_> = text.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!((row[1], row[2], row[4], row[5]), ("3x3/1", "8", "5", "yes"));
    assert_eq!(
        ["reveal", "flag", "chord"].map(|word| text.matches(word).count()).iter().sum::<usize>(),
        5
    );
}

#[test]
fn past_the_budget_the_answer_is_marked_as_not_proven() {
    let board = expert_link();
    let [exact, rough] = ["", "--steps 100"]
        .map(|flag| pipe(&format!("clicks - --json {flag}"), &board).succeeds().json().remove(0));
    assert_eq!((&exact["proven"], &rough["proven"]), (&json!(true), &json!(false)));
    let clicks = [&rough["lower_bound"], &exact["clicks"], &rough["clicks"], &rough["zini"]];
    assert!(clicks.map(|clicks| clicks.as_u64().unwrap()).is_sorted(), "{clicks:?}");
    assert_clears(&board, &exact);
    assert_clears(&board, &rough);
    assert!(pipe("clicks - --steps 100", &board).succeeds().out.contains("no, at least "));
}

#[test]
fn each_game_is_answered_in_order_on_any_number_of_threads() {
    let line = "clicks --json board.mbf two.evfs standard.avf position.mine";
    let [one, three] = [1, 3].map(|n| run(&format!("{line} --threads {n}")).succeeds().json());
    assert_eq!(one, three);
    let names: Vec<_> = one.iter().map(|answer| json!([answer["file"], answer["game"]])).collect();
    let expected = json!([
        ["board.mbf", null],
        ["two.evfs", 1],
        ["two.evfs", 2],
        ["standard.avf", null],
        ["position.mine", null],
    ]);
    assert_eq!(json!(names), expected);
    assert_eq!(one[3]["played"], run("inspect --json standard.avf").json()[0]["clicks"]);
}

#[test]
fn the_wasted_clicks_of_a_win_make_up_the_difference() {
    let answer = &run("clicks --json --audit standard.avf").succeeds().json()[0];
    let number = |value: &Value| value.as_u64().unwrap();
    let total: u64 =
        answer["wasted"].as_array().unwrap().iter().map(|at| number(&at["cost"])).sum();
    assert!(total > 0 && answer["won"] == true);
    assert_eq!(number(&answer["played"]), number(&answer["clicks"]) + total);
    let text = run("clicks --audit standard.avf").succeeds().out;
    assert!(text.contains(&format!("Clicks wasted in standard.avf: {total}\n")), "{text}");

    let starved = &run("clicks --json --audit --steps 0 standard.avf").succeeds().json()[0];
    assert_eq!(starved.get("wasted"), Some(&Value::Null));
}

#[test]
fn a_bad_file_is_named_and_the_rest_are_solved() {
    let found = run("clicks --json missing.avf board.mbf").fails_with(1, "missing.avf");
    assert!(found.json().len() == 1 && found.err.contains("1 of 2 files"), "{found:?}");
    let found = pipe("clicks -", "3x2x2\nHHH\n121\n").fails_with(1, "does not show all its mines");
    assert_eq!(found.out, "");
    run("clicks").fails_with(2, "FILE");
}
