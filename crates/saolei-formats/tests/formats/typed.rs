//! Positions as people write them.

use proptest::prelude::*;
use saolei_formats::{
    Cause, Fault, ReadError, Reader, Reading, Remark, Sign, Sketch, Symbol, read,
};
use saolei_rules::{Action, Cell, FirstClick, Game, Level, Minefield, Rng, Sides, Tile};

use crate::seeded;

fn reading(text: &str) -> Result<Reading, ReadError> {
    Reader::new().read_position(text.as_bytes(), None, &|_| true)
}

#[track_caller]
fn all_read_as(rows: &[&str], mines: Option<u32>, texts: &[&str]) {
    let expected = Ok((rows.join("\n"), mines));
    let found = |text: &str| reading(text).map(|it| (it.sketch.to_string(), it.sketch.mines));
    let texts =
        texts.iter().flat_map(|text| [text.to_string(), text.replace('\n', "\r\n") + "\r\n"]);
    let wrong: Vec<_> =
        texts.map(|text| (found(&text), text)).filter(|it| it.0 != expected).collect();
    assert!(wrong.is_empty(), "{}", String::from_iter(wrong.iter().map(|it| format!("{it:?}\n"))));
}

const ONE_TWO_ONE: &[&str] = &[".F..", "1211", "0000"];
const WALL: &[&str] = &["01...", "01...", "01..."];

#[test]
fn headers_are_written_in_many_ways() {
    let headers = [
        "4x3x2",
        "4 3 2",
        "4,3,2,",
        "\"4x3x2\",\"\"",
        "4x3, 2 mines",
        "4×3 2颗雷",
        "3 4 2",
        "Mines: 2",
        "width=4 height=3 mines=2",
        "w=4,h=3,mines=2",
        "# my board\n2 mines",
        "雷数：2",
        "Mines left: 1",
        "Stuck here, 4x3 with 2 mines:\n",
        "width,height,mines\n4,3,2",
        "4x3\nmines: 2",
    ];
    let texts = headers.map(|header| format!("{header}\n.F..\n1211\n0000"));
    all_read_as(ONE_TWO_ONE, Some(2), &texts.each_ref().map(String::as_str));
}

#[test]
fn tables_and_lists_are_read() {
    all_read_as(
        ONE_TWO_ONE,
        Some(2),
        &[
            "4x3x2,,,\n,F,,\n1,2,1,1\n0,0,0,0",
            "4x3x2\t\t\t\n\tF\t\t\n1\t2\t1\t1\n0\t0\t0\t0\n\t\t\t",
            ",,,,\n,4x3x2,,,\n,.,F,.,.\n,1,2,1,1\n,0,0,0,0",
            "\"4x3x2\",\"\",\"\",\"\"\n\".\",\"F\",\".\",\".\"\n1,2,1,1\n0,0,0,0",
            "4x3x2\n|.|F|.|.|\n|-|-|-|-|\n|1|2|1|1|\n|0|0|0|0|",
            "4x3x2\n|-|F|-|-|\n|1|2|1|1|\n|0|0|0|0|",
            "4x3x2\n\n| | | | |\n|:-:|:-:|:-:|:-:|\n| ? | F | ? | ? |\n| **1** | 2 | 1 | 1 |\n| | | | |",
            "Any idea?\n```text\n4x3x2\n.F..\n1211\n0000\n```\nThanks!",
            "Hi\n4x3x2\n~~~\n.F..\n1211\n0000\n~~~\n\n?",
            "sep=;\n4;3;2\n.;F;.;.\n# second row\n1;2;1;1\n0;0;0;0",
            "> 4x3x2\n> \\_F\\_\\_\n> 1211\n> 0000",
            r#"{"mines":2,"rows":[".F..","1211","0000"]}"#,
            r#"{"rows": [".F..", "1211", "0000"], "cut": [], "mines_left": 1, "doubtful": [[0, 0]]}"#,
            r#"{"width": 4, "height": 3, "mineCount": 2, "cells": [null,"F",null,null,1,2,1,1,0,0,0,0]}"#,
            r#"{"board": "\u2b1c\ud83d\udea9\u2b1c\u2b1c\n1211\n0000", "mines": "2"}"#,
            "mines = 2\nboard = [\n  ['?', 'F', '?', '?'],\n  [1, 2, 1, 1],\n  [0, 0, 0, 0],\n]",
        ],
    );
    all_read_as(
        ONE_TWO_ONE,
        None,
        &[
            ".F..\n1211\n0000",
            "#F##\n1211\n0000",
            "x!xx\n1211\n....",
            "?F??\n1211\n----",
            "    .F..\n    1211\n    0000",
            ". F . .\n\n1 2 1 1\n\n0 0 0 0",
            "⬜🚩⬜⬜\n1️⃣2️⃣1️⃣1️⃣\n0️⃣0️⃣0️⃣0️⃣",
            "🟦🚩🟦🟦\n1️⃣2️⃣1️⃣1️⃣\n⬜⬜⬜⬜",
            ":blue_square::flag::blue_square::blue_square:\n:one::two::one::one:\n:zero::zero::zero::zero:",
            "||#||||F||||#||||#||\n||1||||2||||1||||1||\n||0||||0||||0||||0||",
            "[#][F][#][#]\n[1][2][1][1]\n[ ][ ][ ][ ]",
            "+---+---+---+---+\n| # | F | # | # |\n+---+---+---+---+\n| 1 | 2 | 1 | 1 |\n| | | | |\n+---+",
            "+----+\n|#F##|\n|1211|\n|    |\n+----+",
            "  0 1 2 3\n0 . F . .\n1 1 2 1 1\n2 0 0 0 0",
            "  ABCD\n1 .F..\n2 1211\n3 0000",
            ",0,1,2,3\n0,,F,,\n1,1,2,1,1\n2,0,0,0,0",
            "|   | A | B | C | D |\n|---|---|---|---|---|\n| 1 | # | F | # | # |\n| 2 | 1 | 2 | 1 | 1 |\n| 3 | 0 | 0 | 0 | 0 |",
            "[[null, \"F\", null, null], [1, 2, 1, 1], [0, 0, 0, 0]]",
            "[\".F..\", \"1211\", \"0000\"]",
            "10 11 10 10\n 1  2  1  1\n 0  0  0  0",
        ],
    );
    all_read_as(
        &["....", "1211", "0000"],
        None,
        &[
            "[[-1 -1 -1 -1]\n [ 1  2  1  1]\n [ 0  0  0  0]]",
            "-1.0,-1.0,-1.0,-1.0\n1.0,2.0,1.0,1.0\n0.0,0.0,0.0,0.0",
            "9999\n1211\n0000",
            "****\n1211\n0000",
            "----\n1211\n0000",
        ],
    );
}

#[test]
fn the_rules_settle_what_a_symbol_means() {
    all_read_as(
        WALL,
        Some(2),
        &[
            "5x3x2\n.1???\n.1???\n.1???",
            "5x3x2\n 1...\n 1...\n 1...",
            "5x3x2\n  1 # # #\n  1 # # #\n  1 # # #",
            "5x3x2\n-1HHH\n-1HHH\n-1HHH",
            "5x3x2\n,1,?,?,?\n,1,?,?,?\n,1,?,?,?",
        ],
    );
    all_read_as(WALL, None, &[".1???\n.1???\n.1???", " 1...\n 1...\n 1...", "-1###\n-1###\n-1###"]);
    all_read_as(&["...10", "...10", "...10"], Some(2), &["5x3x2\n###1\n###1\n###1"]);
    all_read_as(&[".1000", "11011", "0001."], None, &["#1\n11 11\n   1#"]);
    all_read_as(&["1.2.1", "1.2.1"], None, &["1x2x1\n1x2x1"]);
    let remarks = reading("5x3x2\n.1???\n.1???\n.1???").unwrap().remarks;
    let said: Vec<String> = remarks.iter().map(Remark::to_string).collect();
    assert_eq!(said, ["read '.' as a zero", "read '?' as a covered cell"]);
}

#[test]
fn an_ambiguity_is_named_unless_the_total_or_a_solver_settles_it() {
    let text = "_1--\n_1--\n_1--";
    let error = reading(text).unwrap_err();
    assert!(
        error.to_string().starts_with("line 1, column 1: '_' could be a covered cell or a zero")
    );
    let with_total = Reader::new().read_position(text.as_bytes(), Some(4), &|_| true);
    assert_eq!(with_total.unwrap().sketch.rows(), ["01.."; 3]);
    let fits = |sketch: &Sketch| sketch.signs[Cell::new(0, 0)] == Sign::Covered;
    let with_solver = Reader::new().read_position(text.as_bytes(), None, &fits);
    assert_eq!(with_solver.unwrap().sketch.rows(), [".100"; 3]);
}

#[test]
fn a_mine_file_keeps_its_meaning() {
    all_read_as(&["M.M.", "1211", "0000"], Some(2), &["4x3x2\n?H?H\n1211\n0000"]);
    let both_fit = reading("3x1x1\n.1?").unwrap();
    assert_eq!(both_fit.sketch.to_string(), ".1M");
    let dot = Remark::Meaning { symbol: Symbol::Character('.'), sign: Sign::Covered };
    assert_eq!(both_fit.remarks, [dot]);
    for plain in [".F..\n1211\n0000", "4x3x2\n?H?H\n1211\n0000"] {
        assert_eq!(reading(plain).unwrap().remarks, []);
    }
    all_read_as(&["..", "11"], None, &["?#\n11"]);
}

#[test]
fn a_slip_is_an_error_and_never_another_board() {
    for (text, message) in [
        ("4x3x2\n####\n121\n0000", "line 3, column 4: expected 4 cells"),
        ("####\n121\n0000", "line 2, column 4: expected 4 cells"),
        ("####\n1211\n000", "line 3, column 4: expected 4 cells"),
        ("4 3 2\n####\n1211", "expected 3 rows, but found 2"),
        ("##z#\n1211\n0000", "line 1, column 3: 'z' is not a cell"),
        ("####\n1211\nhello there\n0000", "line 3"),
        ("#,#\n1,12", "line 2, column 4"),
        ("[[1, -1], [1]]", "expected 2 cells"),
        ("[[1, -1], [1, 1]", "cut short"),
        ("2000 2 1\n..\n..", "each side must be"),
        ("2x2, 5 mines\n#1\n##", "5 mines"),
        ("only some words", "not a replay, board or position"),
        ("42", "not a replay, board or position"),
        (r#"{"mines": NaN, "rows": ["1."]}"#, "column 11: the value must be a whole number"),
        ("b=0503&m=g01", "not a position"),
    ] {
        let error = reading(text).expect_err(text).to_string();
        assert!(error.contains(message), "{text:?}: {error}");
    }
}

fn crop(text: &str, cut: &str) -> Result<Reading, ReadError> {
    let cut = Sides::from_names(|side| cut.contains(side));
    Reader::new().cut(cut).read_position(text.as_bytes(), None, &|_| true)
}

#[test]
fn a_line_names_the_cut_sides() {
    for text in [
        "cut: top, left\n2..\n1..",
        "2..\n1..\nCut = left and top",
        "3x2x2\ncut: top, left\n2..\n1..",
        "# cut: top,left\n3x2x2\n2..\n1..",
        "3x2x2\n2..\n1..\ncut: top left",
        "cut: top, left\r2..\r1..",
        "# cut: top, left\r3x2x2\r2..\r1..",
        "cut: top, left\n[[2,-1,-1],[1,-1,-1]]",
    ] {
        let sketch = reading(text).expect(text).sketch;
        assert_eq!(Vec::from_iter(sketch.cut.names()), ["top", "left"], "{text}");
        assert_eq!(sketch.rows(), ["2..", "1.."], "{text}");
    }
    assert!(!reading("cut off on the left?\n1..\n1..").unwrap().sketch.cut.any());
}

#[test]
fn a_misspelt_side_is_refused() {
    for board in ["2..\n1..", "3x2x2\n2..\n1..", "[[2,-1,-1],[1,-1,-1]]"] {
        for line in ["cut: top, lft", "# cut: lft"] {
            let error = reading(&format!("{line}\n{board}")).unwrap_err();
            assert_eq!(error.cause, Some(Cause::CutSides), "{line} above {board}");
        }
    }
    assert!(reading("# cut: from a forum\n3x2x2\n...\n121").is_ok());
}

#[test]
fn a_line_of_quotes_that_never_close_is_refused() {
    assert!(reading(&format!("[{}", "“ ".repeat(200_000))).is_err());
}

#[test]
fn a_text_can_be_declared_whole() {
    let whole = |text: &str| Reader::new().whole().read_position(text.as_bytes(), None, &|_| true);
    let text = "2--11\n2--1?\n1--11";
    assert!(reading(text).is_err() && whole(text).is_ok());
    assert!(!whole("cut: top\n1..\n1..").unwrap().sketch.cut.any());
}

#[test]
fn a_question_gives_no_total_and_no_size() {
    for words in [
        "The 1 mine by the wall is obvious",
        "Can't determine 1 cell",
        "I flagged 2 mines already",
        "Is this a 1x2 pattern?",
        "1x2x1 pattern here",
        "There are 3 mines, what about the left side?",
        "Game 1 of mine",
        "Time 5 Mines 3",
        "2 mines?",
        "Hi",
        "SOS",
        "Oh!",
        "Help\n-----",
        "Help\n----",
    ] {
        let text = format!("{words}\n01###\n01###\n01###");
        all_read_as(WALL, None, &[&text]);
        assert_eq!(reading(&text).unwrap().remarks[0], Remark::Skipped { line: 1 });
    }
    let prose = reading("Stuck on 5x3 with 2 mines\n01###\n01###\n01###").unwrap();
    assert_eq!((prose.sketch.mines, prose.remarks), (Some(2), vec![Remark::Prose { line: 1 }]));
}

#[test]
fn the_counter_is_not_the_total() {
    for (words, total) in [
        ("1 bomb left", 2),
        ("还剩1个雷", 2),
        ("还有2雷", 3),
        ("剩余雷数：2", 3),
        ("2 mines remain", 3),
        ("2 mines to go", 3),
        ("left: 1 mine", 2),
        ("Mines: 1/3", 3),
        ("4 mines, 3 left", 4),
        ("mines left: -1", 0),
        ("2 bombs", 2),
    ] {
        for mark in ['F', 'M'] {
            let read = reading(&format!("{words}\n{mark}1###\n11###\n#####")).expect(words);
            assert_eq!(read.sketch.mines, Some(total), "{words} {mark}");
        }
    }
    let read = reading("mines left: 1\nx1###\n11###\n#####").unwrap();
    assert_eq!(read.remarks.last(), Some(&Remark::Counter { total: 2 }));
}

#[test]
fn the_keys_of_an_object_are_understood_or_refused() {
    let object = |keys| reading(&format!(r#"{{{keys}, "rows": ["...", "11."]}}"#));
    let left = Sides { left: true, ..Sides::default() };
    for keys in [r#""cut": {"top": false, "left": true}"#, r#""cut": ["left"]"#, "cut: 'left'"] {
        assert_eq!(object(keys).unwrap().sketch.cut, left, "{keys}");
    }
    for keys in [r#""cut": ["lft"]"#, r#""cut": true"#, r#""cut": {"left": 1}"#, "cut: [[1]]"] {
        assert_eq!(object(keys).unwrap_err().cause, Some(Cause::CutSides), "{keys}");
    }
    let sketch = object(r#""mines": 2, "minesFlagged": 1, "cut": null"#).unwrap().sketch;
    assert_eq!((sketch.mines, sketch.cut.any()), (Some(2), false));
    assert_eq!(object(r#""mines": 2, "mineCount": 1"#).unwrap_err().cause, Some(Cause::TwoTotals));
}

#[test]
fn a_crop_keeps_its_rows() {
    for (text, rows, remark) in [
        ("1234\n####\n####", "1234\n....\n....", Some(Remark::NoLabels)),
        ("3 2 1\n# # #\n# # #", "321\n...\n...", Some(Remark::Row { line: 1 })),
        ("  1 2 3\n1 # # #\n2 # 1 #\n3 # # #", "...\n.1.\n...", Some(Remark::Labels)),
        ("30x16x99\n4#\n##", "4.\n..", Some(Remark::Crop)),
    ] {
        let read = crop(text, "left top right").expect(text);
        assert_eq!((&*read.sketch.to_string(), read.remarks.last()), (rows, remark.as_ref()));
    }
    let error = reading("Stuck on expert (30x16, 99 mines), in the corner:\n01###\n01###");
    assert_eq!(error.unwrap_err().cause, Some(Cause::MayBeCrop));
    for text in ["cccc\n1211\n####", "1211\nzz##"] {
        assert!(matches!(reading(text).unwrap_err().fault, Fault::Character(_)), "{text}");
    }
}

#[test]
fn false_walls_force_no_odd_meaning_on_a_crop() {
    let rows = ["0113F.", "0003F3", "0002F.", "0001..", "1111.."];
    all_read_as(&rows, None, &[".113Fx\n...3F3\n...2Fx\n...1xx\n1111xx"]);
    for text in ["2--11\n2--1?\n1--11", "2...1F-\n2...1--\n1..11--"] {
        assert!(matches!(reading(text).unwrap_err().fault, Fault::Ambiguous { .. }), "{text}");
    }
    let blank_row = crop("   \n122\n???\n??4", "left right bottom").unwrap();
    assert_eq!(blank_row.sketch.rows(), ["000", "122", "...", "..4"]);
}

#[test]
fn labels_may_stand_on_any_side() {
    all_read_as(
        ONE_TWO_ONE,
        None,
        &[
            "3 # F # #\n2 1 2 1 1\n1 0 0 0 0\n  a b c d",
            "3 # F # #\n2 1 2 1 1\n1 0 0 0 0",
            "  a b c d\n1 # F # # 1\n2 1 2 1 1 2\n3 0 0 0 0 3\n  a b c d",
            "#,F,#,#,1\n1,2,1,1,2\n0,0,0,0,3",
            "Help\n-F--\n1211\n0000",
        ],
    );
    all_read_as(&["....", "1211", "0000"], None, &["Help\n----\n1211\n0000"]);
}

#[test]
fn spoilers_beside_open_cells_are_covered() {
    for text in [
        "||1||||💣||||1||\n1️⃣1️⃣1️⃣",
        "||:one:|| ||:bomb:|| ||:one:||\n:one: :one: :one:",
        "3x2x1\n||1||||*||||1||\n111",
    ] {
        let read = reading(text).expect(text);
        assert_eq!(read.sketch.rows(), ["...", "111"]);
        assert_eq!(read.remarks, [Remark::SpoilersCovered]);
    }
    all_read_as(&["1.1", "111"], Some(1), &["3x2x1\n1||.||1\n1||1||1"]);
}

#[test]
fn a_huge_text_is_refused() {
    let text = ("#,".repeat(32_000) + "\n").repeat(100);
    assert_eq!(reading(&text).unwrap_err().cause, Some(Cause::LongText));
}

fn saved(entries: &[(&str, &str)]) -> String {
    let start = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", "Mines"),
        ("CPARAMS", "4x3n2"),
    ];
    let line = |(key, value): &(&str, &str)| format!("{key:8}:{}:{value}\n", value.len());
    start.iter().chain(entries).map(line).collect()
}

#[test]
fn a_saved_game_shows_what_was_on_the_screen() {
    let game = |position, last| {
        let board = [("DESC", "0,2,ua00"), ("PRIVDESC", "ua00"), ("STATEPOS", position)];
        saved(&[&board[..], &[("MOVE", "O0,2"), ("MOVE", "F1,0"), last]].concat())
    };
    all_read_as(
        ONE_TWO_ONE,
        Some(2),
        &[&game("3", ("MOVE", "O3,0")), &game("4", ("MOVE", "O0,0"))],
    );
    all_read_as(&[".F.1", "1211", "0000"], Some(2), &[&game("4", ("MOVE", "O3,0"))]);
    all_read_as(&["F2..", "1211", "0000"], Some(2), &[&game("4", ("MOVE", "F1,0;F0,0;C0,1"))]);
    all_read_as(&["....", "1211", "0000"], Some(2), &[&game("4", ("RESTART", "0,2,ua00"))]);
    let cause = |text: &str| reading(text).unwrap_err().cause;
    assert_eq!(cause(&game("5", ("MOVE", "O3,0"))), Some(Cause::CutInEvents));
    assert_eq!(cause(&game("4", ("MOVE", "Z3,0"))), Some(Cause::SavedGame));
    assert_eq!(cause(&saved(&[("DESC", "r2,u,00")])), Some(Cause::NoMoves));
}

/// Saved by the game itself, after a first click and two flags.
#[test]
fn a_real_saved_game_is_read() {
    let text = include_str!("../saves/mines.sav");
    let sketch = reading(text).unwrap().sketch;
    assert_eq!(
        sketch.rows()[3..],
        ["...333...", "..2101...", "..1001...", "111001...", "000001...", "000001..F"]
    );
    assert_eq!((sketch.signs[Cell::new(0, 0)], sketch.mines), (Sign::Flag, Some(10)));
}

#[test]
fn a_wrapped_link_is_joined() {
    let link = "https://example.org/#b=1&m=g000000000000000g&start=0404";
    let whole = read(link.as_bytes(), None).unwrap();
    for (at, gap) in (1..link.len()).flat_map(|at| ["\n", "\r\n> "].map(|gap| (at, gap))) {
        let text = format!("Try this:\n{}{gap}{}\nThanks", &link[..at], &link[at..]);
        assert_eq!(read(text.as_bytes(), None).as_ref(), Ok(&whole), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_real_game_reads_back_or_is_called_ambiguous(
        seed: u64,
        covered in prop::sample::select(vec!["?", "#", "x", "_", "-", ".", "⬜"]),
        zero in prop::sample::select(vec!["0", ".", "-", " "]),
        gap in prop::sample::select(vec!["", " ", ",", "\t", " | ", ";"]),
        header in prop::sample::select(vec!["", "9x9x10\n", "9 9 10\n"]),
    ) {
        prop_assume!(covered != zero);
        let start = Cell::new(4, 4);
        let field = Minefield::random(Level::BEGINNER, start, FirstClick::Opening, &mut Rng::new(seed));
        let mut game = Game::new(field.unwrap());
        game.apply(Action::Reveal(start));
        prop_assume!(!game.status().is_over());
        let cell = |x, y| match game.tile(Cell::new(x, y)) {
            Tile::Open(0) => zero.to_owned(),
            Tile::Open(number) => number.to_string(),
            _ => covered.to_owned(),
        };
        let row = |y| Vec::from_iter((0..9).map(|x| cell(x, y))).join(gap) + "\n";
        let text = header.to_owned() + &String::from_iter((0..9).map(row));
        match reading(&text) {
            Ok(reading) => prop_assert_eq!(reading.sketch.to_string(), game.clues().to_string(), "{}", text),
            Err(error) => prop_assert!(matches!(error.fault, Fault::Ambiguous { .. }), "{text}{error}"),
        }
    }

    #[test]
    fn a_crop_reads_back_or_is_called_ambiguous(
        seed: u64,
        (covered, zero) in prop::sample::select(vec![
            ("?", "."), ("#", "."), ("x", "0"), ("x", "."), ("-", "0"), ("_", "."), (".", "0"),
        ]),
        gap in prop::sample::select(vec!["", " ", ","]),
        (left, top, width, height) in (1..9u16, 1..9u16, 3..7u16, 3..6u16),
    ) {
        let (start, rng) = (Cell::new(8, 8), &mut Rng::new(seed));
        let field = Minefield::random(Level::INTERMEDIATE, start, FirstClick::Opening, rng).unwrap();
        let mut game = Game::new(field.clone());
        for cell in field.size().cells().step_by(5).filter(|&cell| !field.is_mine(cell)) {
            game.apply(Action::Reveal(cell));
        }
        let draw = |covered: &str, zero: &str, gap: &str| {
            let cell = |x, y| match game.tile(Cell::new(left + x, top + y)) {
                Tile::Open(0) => zero.to_owned(),
                Tile::Open(number) => number.to_string(),
                _ => covered.to_owned(),
            };
            let row = |y| Vec::from_iter((0..width).map(|x| cell(x, y))).join(gap);
            Vec::from_iter((0..height).map(row)).join("\n")
        };
        let (text, rows) = (draw(covered, zero, gap), draw(".", "0", ""));
        prop_assume!(rows.contains('.'));
        match crop(&text, "top right bottom left") {
            Ok(reading) => {
                prop_assert_eq!(reading.sketch.to_string(), rows, "{}", text);
                prop_assert!(!reading.remarks.contains(&Remark::BreaksRules), "{text}");
            }
            Err(error) => prop_assert!(matches!(error.fault, Fault::Ambiguous { .. }), "{text}{error}"),
        }
    }

    #[test]
    fn no_text_panics(text in r#"([0-3.#?x \-,|\n\[\]"F:]|\n|3x2x1\n|mines|```|⬜){0,40}"#) {
        if let Ok(reading) = reading(&text) {
            let rows = reading.sketch.rows();
            prop_assert_eq!(Sketch::from_rows(&rows).unwrap().signs, reading.sketch.signs);
        }
    }
}
