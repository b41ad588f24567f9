//! The serialised forms that users may have stored.

use std::fmt::Debug;

use saolei_rules::{Cell, Clues, Level, Minefield, Rng, Status};
use saolei_solver::deduce::{self, Grade};
use saolei_solver::simulate::Tally;
use saolei_solver::strategy::Player;
use saolei_solver::{Budget, SolveError, generate};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};

/// The JSON of `value`, which must come back as it went.
#[track_caller]
fn form<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> Value {
    assert_eq!(from_value::<T>(json!(value)).unwrap(), value);
    json!(value)
}

#[test]
fn boards_are_rows_and_are_checked_on_the_way_in() {
    let clues: Clues = "3x2x2 ... 121".parse().unwrap();
    assert_eq!(form(clues), json!({"mines": 2, "rows": ["...", "121"]}));
    assert_eq!(form("*. ..".parse::<Minefield>().unwrap()), json!(["*.", ".."]));
    assert_eq!(form(Status::Won), "won");

    for (mines, rows) in [(1, ["2.", ".4"]), (5, ["..", ".."]), (1, ["..", "."])] {
        assert!(from_value::<Clues>(json!({"mines": mines, "rows": rows})).is_err(), "{rows:?}");
    }
    assert!(from_value::<Minefield>(json!(["*1"])).is_err());
}

#[test]
fn the_solver_s_answers_keep_their_form() {
    let clues: Clues = "2x1x1 1.".parse().unwrap();
    let certain = form(deduce::certain(&clues, Budget::default()).unwrap());
    assert_eq!(
        [&certain["steps"][0]["mines"], &certain["complete"]],
        [&json!([[1, 0]]), &json!(true)]
    );

    let choice = Player::new().best(&"3x1x1 1..".parse().unwrap()).unwrap().unwrap();
    assert_eq!(form(choice)["cell"], json!([2, 0]));

    let rng = &mut Rng::new(1);
    let board = generate::no_guess(Level::BEGINNER, Cell::new(4, 4), Some(Grade::Easy), rng);
    assert_eq!(form(board.unwrap())["grade"], "easy");

    assert_eq!(form(Tally { games: 3, wins: 2 }), json!({"games": 3, "wins": 2}));
    assert_eq!(form(Budget::new(5, 6)), json!({"steps": 5, "bytes": 6}));
    assert_eq!(form(SolveError::OutOfBudget), "out-of-budget");
}

#[test]
fn a_solution_lists_its_moves() {
    let solution = saolei_clicks::fewest_clicks(&"*.".parse().unwrap(), Default::default());
    let solution = json!(solution);
    assert_eq!(solution["moves"], json!([{"reveal": [1, 0]}]));
    assert_eq!(solution["lower_bound"], 1);
}
