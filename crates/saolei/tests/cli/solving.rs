//! `solve` and `review`.

use std::io::Write;

use serde_json::json;

use crate::{Run, command, pipe, read_line, run};

const ONE_TWO_ONE: &str = "3x2x2\n...\n121\n";

#[test]
fn json_has_the_odds_and_the_best_move() {
    let answer = pipe("solve - --json", ONE_TWO_ONE).succeeds().json().remove(0);
    let facts = ["exact", "probabilities", "safe", "mines", "best"].map(|key| &answer[key]);
    let odds = json!([[1.0, 0.0, 1.0], [null, null, null]]);
    assert_eq!(json!(facts), json!([true, odds, [[1, 0]], [[0, 0], [2, 0]], [1, 0]]));

    let odds_only = pipe("solve - --json --odds-only", ONE_TWO_ONE).succeeds().json().remove(0);
    let keys: Vec<&String> = odds_only.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["exact", "probabilities", "safe", "mines", "total"]);
}

#[test]
fn a_hint_gives_its_reason_and_says_where() {
    for (text, words, place) in [
        (ONE_TWO_ONE, "1-2-1", "ticked: [1, 0]"),
        ("2x2x1\n1.\n..", "33.3% chance of a mine", "starred: ["),
        ("3x2x2\n.F.\n121", "flag is provably wrong", "marked: [1, 0]"),
    ] {
        let answer = pipe("solve - --json", text).succeeds().json().remove(0);
        let hint = answer["hint"].as_str().unwrap();
        assert!(hint.contains(words) && hint.contains(place), "{hint}");
        let shown = pipe("solve -", text).succeeds().out;
        assert!(hint.lines().all(|line| shown.contains(line)), "{shown}");
    }
}

#[test]
fn json_has_the_proof_as_data() {
    let answer = |text| pipe("solve - --json", text).succeeds().json().remove(0);
    let proof = json!({"cell": [2, 0], "steps": [
        {
            "safe": [], "mines": [[1, 0]], "reason": "full", "given_safe": [], "given_mines": [],
            "numbers": [{"cell": [0, 0], "shows": 1, "needs": 1, "undecided": [[1, 0]]}],
            "walk": [],
        },
        {
            "safe": [[2, 0]], "mines": [], "given_safe": [], "given_mines": [[1, 0]], "numbers": [],
            "reason": {"count": {"counter": 1, "unflagged": 1, "unproven": 0, "left": 0}},
            "walk": [],
        },
    ]});
    assert_eq!(answer("3x1x1\n1..")["proof"], proof);
    assert_eq!(answer("2x2x1\n1.\n..").get("proof"), Some(&json!(null)));
    let wrong = answer("3x2x2\n.F.\n121")["wrong_flag_proofs"].take();
    let wrong: Vec<saolei_api::Proof> = serde_json::from_value(wrong).unwrap();
    assert_eq!(json!(wrong.iter().map(|proof| proof.cell).collect::<Vec<_>>()), json!([[1, 0]]));
}

#[test]
fn flags_are_not_trusted() {
    let answer = pipe("solve - --json", "3x2x2\n.F.\n121").succeeds().json().remove(0);
    assert_eq!([&answer["safe"], &answer["wrong_flags"]], [&json!([[1, 0]]); 2]);
}

#[test]
fn the_board_reads_without_colour_and_has_it_on_request() {
    let plain = pipe("solve -", "4x2x2\n....\n121.").succeeds().out;
    let rows: Vec<Vec<&str>> = plain.lines().map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(
        rows[..3],
        [&["0", "1", "2", "3"][..], &["0", "*", "S", "*", "S"], &["1", "1", "2", "1", "S"]]
    );
    assert!(!plain.contains('\x1b'));
    let mut coloured = command("solve -", &[]);
    coloured.env("CLICOLOR_FORCE", "1");
    let coloured = Run::of(coloured, b"2x2x1\n1.\n..").succeeds().out;
    assert!(coloured.contains('\x1b') && coloured.contains(" 33"), "{coloured}");
}

#[test]
fn a_bad_position_names_its_line_and_column() {
    for (text, message) in [
        ("3x2x2\n...\n12", "standard input: line 3, column 3: expected 3 cells"),
        ("3x2x2\n.z.\n121", "line 2, column 2: 'z' is not a cell"),
        ("3x2x2\n...\n921", "line 3, column 1: cell [0, 1] cannot show 9"),
        ("3x2x2\r\n\r\n. . .\r\n1 2 3", "line 4, column 5: the number at [2, 1]"),
        ("3x2x3\n...\n121", "total number of mines"),
        ("_1--\n_1--", "line 1, column 1: '_' could be a covered cell or a zero"),
    ] {
        assert_eq!(pipe("solve - --json", text).fails_with(1, message).out, "");
    }
    run("solve v4.evf").fails_with(1, "v4.evf: this is a replay");
    run("review position.mine").fails_with(1, "no moves");
    // Elsewhere the format's own rule holds, and an unknown character is a covered cell.
    assert!(pipe("inspect -", "2x1x1\n1x").succeeds().err.contains("line 2, column 2"));
}

#[test]
fn a_stream_answers_each_line_at_once_and_goes_on_past_bad_ones() {
    let mut child = command("solve --stream", &[]).spawn().unwrap();
    let good = br#"{"mines": 2, "rows": ["...", "121"], "id": 7}"#;
    for (question, expected) in [
        (&good[..], r#""best":[1,0]"#),
        (b"hello", r#"{"error":"expected {"#),
        (b"\xFF\xFE", r#"{"error":"#),
        (br#"{"mines": -1, "rows": ["."]}"#, r#"{"error":"#),
        (br#"{"mines": 0, "rows": []}"#, "each side must be"),
        (br#"{"mines": 1, "rows": ["..", "."]}"#, "line 2, column 2"),
        (br#"{"mines": 1, "rows": ["0.1"]}"#, "contradict"),
        (br#"{"mines": 0.5, "rows": ["."]}"#, "0.5 is not"),
        (br#"{"mines": 1.0, "rows": ["1."]}"#, r#""best":null"#),
        (good, r#""best":[1,0]"#),
    ] {
        child.stdin.as_mut().unwrap().write_all(&[question, b"\r\n\n"].concat()).unwrap();
        let answer = read_line(child.stdout.as_mut().unwrap());
        assert!(answer.contains(expected), "{answer}");
    }
    assert_eq!(Run::finish(child).succeeds().out, "");
}

/// A replay of clicks a second apart. `l` reveals, `r` flags and `m` chords.
fn replay(rows: &[&str], clicks: &[(char, u32, u32)]) -> String {
    let (width, height) = (rows[0].len(), rows.len());
    let mut text = format!("Width: {width}\nHeight: {height}\nBoard:\n{}\n", rows.join("\n"));
    for (time, (button, x, y)) in clicks.iter().enumerate() {
        for half in ['c', 'r'] {
            text += &format!("{time}.00 {button}{half} ({} {})\n", x * 16, y * 16);
        }
    }
    text
}

#[test]
fn a_review_gives_each_verdict() {
    // The first click opens the two lower rows, and leaves 1-2-1-1 under the top one.
    let rows = ["*0*0", "0000", "0000"];
    let start = ('l', 0, 2);
    for (text, verdict, last_move) in [
        (replay(&rows, &[start]), "unfinished", "first-click"),
        (replay(&rows, &[start, ('l', 1, 0), ('l', 3, 0)]), "won", "proven"),
        (replay(&rows, &[start, ('l', 0, 0)]), "known-mine", "known-mine"),
        (replay(&rows, &[start, ('r', 1, 0), ('m', 0, 1)]), "wrong-flag", "known-mine"),
        (replay(&["*0", "00"], &[('l', 1, 1), ('l', 0, 0)]), "forced-guess", "forced-guess"),
        (replay(&["*000"], &[('l', 1, 0), ('l', 0, 0)]), "needless-guess", "needless-guess"),
    ] {
        let review = pipe("review - --json", &text).succeeds().json().remove(0);
        let judgement = &review["moves"].as_array().unwrap().last().unwrap()["judgement"];
        assert_eq!([&review["verdict"], judgement], [verdict, last_move]);
        let words = pipe("review -", &text).succeeds().out;
        assert!(words.contains(&format!("Verdict: {}", verdict.replace('-', " "))), "{words}");
        let reason = review["reason"].as_str();
        assert_eq!(reason.is_some(), verdict.contains('-'));
        assert!(reason.unwrap_or_default().lines().all(|line| words.contains(line)), "{words}");
    }
    assert_eq!(run("review two.evfs --json").succeeds().json().len(), 2);
}

#[test]
fn a_review_names_an_unavoidable_guess_and_a_known_mine() {
    let walled = replay(&["*000*0", "0000*0"], &[('l', 2, 0), ('l', 0, 0)]);
    let review = pipe("review - --json", &walled).succeeds().json().remove(0);
    let facts = [&review["verdict"], &review["moves"][1]["unavoidable"], &review["hesitations"]];
    assert_eq!(json!(facts), json!(["forced-guess", true, [1]]));
    assert!(pipe("review -", &walled).succeeds().out.contains("forced guess (unavoidable)"));

    let careless = replay(&["*0*0", "0000", "0000"], &[('l', 0, 2), ('l', 0, 0)]);
    assert!(pipe("review -", &careless).succeeds().out.contains("\nMistake: "));
}
