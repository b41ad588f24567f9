//! `scan`, and `solve` with a picture.

use serde_json::json;

use crate::{pipe, run};

const BOARD: &[u8] = include_bytes!("../../../saolei-scan/examples/board.png");
const TIGHT: &[u8] = include_bytes!("../../../saolei-scan/tests/scan/tight.png");

#[test]
fn a_picture_is_read_as_a_position() {
    let scan = &pipe("scan - --json", BOARD).succeeds().json()[0];
    assert_eq!(scan["rows"][1], "0001F....");
    assert_eq!([&scan["cut"], &scan["doubtful"]], [&json!([]); 2]);
    assert!(scan["mines_left"].is_null());
    let part = &pipe("scan - --json --grid 68,20,72,48,3,2", BOARD).succeeds().json()[0];
    assert_eq!(part["rows"], json!(["01.", "01F"]));
}

#[test]
fn a_picture_is_solved_as_its_text_is() {
    let text = pipe("scan -", BOARD).succeeds().out;
    for line in ["solve - --json", "solve - --json --mines 10"] {
        let [picture, typed] =
            [BOARD, text.as_bytes()].map(|file| pipe(line, file).succeeds().json());
        assert_eq!(picture[0]["probabilities"], typed[0]["probabilities"]);
        assert_eq!(picture[0]["doubtful"], json!([]));
    }
}

#[test]
fn the_text_of_a_crop_keeps_its_cut_sides() {
    let text = pipe("scan - --grid 20,20,216,120,9,5", BOARD).succeeds().out;
    assert!(text.starts_with("cut: bottom\n"), "{text}");
    let text = pipe("scan -", TIGHT).succeeds().out;
    for line in ["solve - --json", "solve - --json --mines 9 --cut none"] {
        let [picture, typed] =
            [TIGHT, text.as_bytes()].map(|file| pipe(line, file).succeeds().json());
        for field in ["cut", "total", "safe", "probabilities"] {
            assert_eq!(picture[0][field], typed[0][field], "{field} of {line}");
        }
    }
}

#[test]
fn bad_pictures_are_refused() {
    run("scan position.mine").fails_with(1, "not a PNG, JPEG or WebP");
    pipe("solve -", &BOARD[..200]).fails_with(1, "damaged");
    pipe("scan - --grid 0,0,10,10,9,9", BOARD).fails_with(1, "4 pixels or more");
    run("scan - --grid 1,2,3").fails_with(2, "six numbers");
}

#[test]
fn a_picture_without_a_frame_may_be_cut_unless_the_player_says() {
    let run = pipe("solve - --json --mines 9", TIGHT).succeeds();
    assert!(run.err.contains("--cut none"), "{run:?}");
    assert_eq!(run.json()[0]["cut"], json!(["right"]));
    assert_eq!(pipe("solve - --json --mines 9 --cut none", TIGHT).succeeds().json()[0]["total"], 9);
}
