//! Every request and reply crosses JSON and postcard whole, and bad input does not get in.

use std::fmt::Debug;

use saolei_api::requests::*;
use saolei_api::{Error, Grade, Position, Request, challenge};
use saolei_rules::{Action, Cell, FirstClick, Level, Minefield, Recording, Rng, Size, Tile};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::boards::event;

fn crosses<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
}

fn ask<R: Request<Reply: PartialEq + Debug> + PartialEq + Debug>(
    request: R,
) -> Result<R::Reply, Error> {
    let reply = request.answer();
    crosses(&request);
    crosses(&reply);
    reply
}

#[test]
fn requests_and_replies_cross_whole() {
    let start = Cell::new(4, 4);
    ask(Daily::new(Level::BEGINNER, 20_000)).unwrap();
    let board = ask(NoGuess::new(Level::BEGINNER, start, Some(Grade::Medium), 1)).unwrap();
    assert_eq!((board.start, board.grade), (Some(start), Some(Grade::Medium)));

    let mine = board.field.mines().next().unwrap();
    let events = [start, mine].map(|cell| event(0, Action::Reveal(cell)));
    let recording = Recording::new(board.field, events.to_vec());
    let loss = ask(JudgeLoss::new(recording.clone(), None)).unwrap().unwrap();
    assert_eq!((loss.event, loss.mine), (1, mine));
    assert_eq!(ask(ReviewGame::new(recording.clone())).unwrap().notes.len(), 2);
    assert!(ask(FindMistake::new(recording)).unwrap().is_some());

    for grade in Grade::ALL {
        let puzzle = ask(MakePuzzle::new(grade, 7)).unwrap();
        let position = || puzzle.position.clone();
        ask(GiveHint::new(position(), None, false)).unwrap();
        ask(Analyse::new(position(), true)).unwrap();
        assert_eq!(ask(NextMoves::new(position(), FirstClick::Safe)).unwrap().open, puzzle.safe);
        assert_eq!(ask(Rescue::new(position(), puzzle.mines.clone(), 1)), Ok(None));
    }
}

#[test]
fn the_solvers_paced_game_crosses_as_a_challenge() {
    let game = ask(PaceSolver::new(Level::INTERMEDIATE, 250, 1)).unwrap();
    let (end, sent) = (game.recording.play(), challenge::Challenge::new(game));
    assert_eq!(end.game().status(), saolei_rules::Status::Won);
    assert_eq!((end.time_ms(), sent.game.time_ms), (end.figures().bbbv * 400, end.time_ms()));

    let link = challenge::address("", &ask(WriteChallenge::new(sent.clone())).unwrap());
    assert_eq!(ask(ReadChallenge::new(link.clone())), Ok(sent));
    let cut = ask(ReadChallenge::new(link[..40].into())).unwrap_err();
    assert!(cut.to_string().contains("cut short"), "{cut}");
}

#[test]
fn errors_hold_their_cause() {
    let analyse = |position| ask(Analyse::new(serde_json::from_value(position).unwrap(), true));
    let cells = vec![Cell::new(0, 0), Cell::new(2, 0)];
    assert_eq!(analyse(json!({"mines": 1, "rows": ["1.0"]})), Err(Error::Contradiction { cells }));
    let cells = vec![Cell::new(0, 0)];
    assert_eq!(analyse(json!({"mines": 1, "rows": ["8."]})), Err(Error::Contradiction { cells }));
    assert_eq!(analyse(json!({"mines": 0, "rows": ["1."]})), Err(Error::WrongTotal { mines: 0 }));
    let cell = Cell::new(9, 0);
    assert_eq!(ask(NoGuess::new(Level::BEGINNER, cell, None, 0)), Err(Error::OffBoard { cell }));
}

#[test]
fn bad_values_are_refused_with_their_cause() {
    fn refused<T: DeserializeOwned + Debug>(value: serde_json::Value, cause: &str) {
        let error = serde_json::from_value::<T>(value).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    refused::<Size>(json!({"width": 0, "height": 3}), "each side");
    refused::<Level>(json!({"width": 2, "height": 2, "mines": 5}), "do not fit");
    refused::<Tile>(json!({"open": 9}), "0 to 8");
    refused::<Minefield>(json!(["*.", "."]), "equally long");
    refused::<Minefield>(json!([]), "each side");
    refused::<Position>(json!({"mines": 1, "rows": ["1x"]}), "a cell is");
    refused::<Position>(json!({"mines": 1, "rows": ["1.", "."]}), "equally long");
    refused::<Position>(json!({"mines": 3, "rows": ["1."]}), "do not fit");

    assert!(postcard::from_bytes::<Position>(&[2, 1, 1, 2, 1, 9]).is_ok());
    assert!(postcard::from_bytes::<Position>(&[2, 1, 1, 2, 1, 11]).is_err());
    assert!(postcard::from_bytes::<Position>(&[2, 1, 1, 1, 1]).is_err());
    assert!(postcard::from_bytes::<Minefield>(&[3, 3, 2, 1, 1]).is_ok());
    assert!(postcard::from_bytes::<Minefield>(&[3, 3, 1, 1]).is_err());
}

#[test]
fn the_largest_board_takes_a_bit_for_each_cell() {
    let level = "1000x1000/200000".parse().unwrap();
    let field = Minefield::random(level, Cell::new(0, 0), FirstClick::Safe, &mut Rng::new(1));
    let field = field.unwrap();
    let bytes = postcard::to_allocvec(&field).unwrap();
    assert!(bytes.len() < 125_010);
    assert!(postcard::from_bytes::<Minefield>(&bytes).unwrap() == field);
}
