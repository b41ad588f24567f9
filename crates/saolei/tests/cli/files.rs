//! `inspect` and `convert`.

use std::fs;
use std::path::Path;

use saolei_formats::{Document, Format};
use serde_json::{Value, json};

use crate::{FIXTURES, Run, command, pipe, run};

fn run_on(line: &str, paths: &[&Path]) -> Run {
    Run::of(command(line, paths), b"")
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(FIXTURES).join(name)).unwrap()
}

#[track_caller]
fn assert_holds(found: &Value, expected: &Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&found[key], value, "{key} of {found}");
    }
}

#[test]
fn json_has_the_facts_of_each_kind_of_file() {
    let found = run("inspect --json standard.avf two.evfs masked.tatham").succeeds().json();
    let game = json!({
        "width": 8, "height": 8, "mines": 10, "won": true, "time_ms": 2500, "bbbv": 5,
        "bbbv_solved": 5, "bbbv_per_second": 2.0, "openings": 1, "islands": 3, "left": 4,
        "right": 2, "double": 2, "effective": 7, "ioe": 0.625, "correctness": 0.875, "rqp": 1.75,
        "player": "扫雷者",
    });
    assert_holds(&found[0], &game);
    assert_holds(
        &found[0],
        &json!({ "file": "standard.avf", "format": "avf", "player_hex": "c9a8c0d7d5df" }),
    );
    assert_holds(&found[1]["games"][1], &game);
    assert_holds(
        &found[2],
        &json!({ "format": "tatham", "bbbv": 5, "start": [4, 3], "won": null }),
    );
}

#[test]
fn every_field_is_in_the_csv_and_in_the_docs() {
    let facts = run("inspect --json v097.mvf").succeeds().json().remove(0);
    let csv = run("inspect --csv v097.mvf two.evfs").succeeds().out;
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert!(rows.len() == 4 && rows.iter().all(|row| row.len() == rows[0].len()), "{csv}");
    for (key, value) in facts.as_object().unwrap() {
        let column = rows[0].iter().position(|heading| heading == key).expect(key);
        assert!(rows[1][column].ends_with(value.to_string().trim_matches('"')), "{key}");
        assert!(include_str!("../../../../docs/cli.md").contains(&format!("`{key}`")), "{key}");
    }
}

#[test]
fn a_folder_is_searched_past_its_bad_files() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    run_on("inspect", &[folder.path()]).fails_with(1, "no replay, board or position was found");
    fs::create_dir(path("old")).unwrap();
    fs::write(path("a cut.evf"), &fixture("v4.evf")[..99]).unwrap();
    fs::write(path("notes.txt"), "Not a game.").unwrap();
    fs::write(path("old/UNNAMED"), fixture("v1.rmv")).unwrap();
    fs::write(path("z.AVF"), fixture("custom.avf")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path(), path("old/loop")).unwrap();

    let found =
        run_on("inspect", &[folder.path()]).fails_with(1, "a cut.evf: the file is cut short");
    let lines: Vec<&str> = found.out.lines().collect();
    assert!(matches!(lines[..], [_, rmv, avf] if rmv.ends_with("扫雷者") && avf.contains("2.500")));
    assert!(!found.err.contains("notes.txt") && found.err.contains("1 of 3 files"), "{found:?}");
    run_on("inspect", &[&path("notes.txt")]).fails_with(1, "notes.txt: not a replay");
    assert_eq!(run("inspect --json gone.avf v0.evf").fails_with(1, "gone.avf: ").json().len(), 1);
}

#[test]
fn an_oversized_file_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(1 << 32).unwrap();
    run_on("inspect", &[file.path()]).fails_with(1, "64 MiB");
    pipe("solve -", vec![b'.'; 65 << 20]).fails_with(1, "64 MiB");
}

#[test]
fn a_hostile_name_stays_text() {
    let name = "=cmd|'/c calc'!A1,\"x\"\x1b]0;title\x07\u{9b}2J\u{202e}\r\n<b>\x7f.";
    let Ok(Document::Replays(mut replays)) = saolei_formats::read(&fixture("v4.evf"), None) else {
        panic!("the fixture is a replay");
    };
    (replays[0].player, replays[0].program) = (name.into(), name.into());
    let bytes = saolei_formats::write(&Document::Replays(replays), Format::Evf).unwrap().bytes;

    let is_safe =
        |text: &str| !text.contains(|c: char| c != '\n' && (c.is_control() || c == '\u{202e}'));
    let outputs = ["inspect -", "inspect - v4.evf", "inspect - --csv", "inspect - --json"];
    let [_, table, csv, json] = outputs.map(|line| {
        let found = pipe(line, &bytes).succeeds();
        assert!(is_safe(&found.out) && found.out.contains("calc"), "{found:?}");
        found
    });
    assert_eq!([&table, &csv].map(|found| found.out.lines().count()), [3, 2]);
    assert!(csv.out.contains(r#","'=cmd|'/c calc'!A1,""x""\u{1b}"#), "{csv:?}");
    assert_eq!(json.json()[0]["player"], name);
    assert!(is_safe(&run_on("inspect", &[Path::new("\x1b[2J.avf")]).fails_with(1, "[2J.avf").err));
}

#[test]
fn conversion_keeps_the_game_and_says_what_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    for (name, format, note) in [
        ("a.evf", "evf", ""),
        // Its cells are 32 pixels wide, and RAWVF's are 16.
        ("a.RAWVF", "rawvf", "the path becomes 271 px"),
        ("a.mbf", "mbf", "only the board is kept"),
        ("a.txt", "pttacg", "only the board is kept"),
        ("a.mine", "mine", "only the board is kept"),
    ] {
        let path = folder.path().join(name);
        let err = run_on("convert v2.rmv", &[&path]).succeeds().err;
        assert!(err.contains(note) && err.is_empty() == note.is_empty(), "{name}: {err}");
        let time_ms = format.ends_with("vf").then_some(2500);
        let facts = run_on("inspect --json", &[&path]).succeeds().json();
        assert_holds(&facts[0], &json!({ "format": format, "bbbv": 5, "time_ms": time_ms }));
    }
}

#[test]
fn a_local_date_is_converted_or_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.evf");
    for (options, time) in [
        ("", "12:34"),
        ("--utc-offset 8", "04:34"),
        ("--utc-offset +0545", "06:49"),
        ("--utc-offset -03:30", "16:04"),
    ] {
        let err =
            run_on(&format!("convert {options} --force standard.avf"), &[&path]).succeeds().err;
        assert_eq!(err.contains("labelled as UTC; --utc-offset"), options.is_empty(), "{err}");
        let facts = run_on("inspect --json", &[&path]).succeeds().json();
        assert_eq!(facts[0]["date"], format!("2024-02-29T{time}:56.000Z"));
    }
    run_on("convert --utc-offset 5.5 standard.avf", &[&path]).fails_with(2, "such as +08:00");
}

#[test]
fn a_generated_board_keeps_its_start_as_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let [board, link] = ["a.mine", "a.txt"].map(|name| folder.path().join(name));
    let text = run("generate --size beginner --no-guess --start 2,7 --seed 1").succeeds().out;
    fs::write(&board, text).unwrap();
    assert_eq!(run_on("convert", &[&board, &link]).succeeds().err, "");
    for facts in run_on("inspect --json", &[&board, &link]).succeeds().json() {
        assert_eq!(facts["start"], json!([2, 7]));
    }
}

#[test]
fn conversion_overwrites_only_by_force_and_only_with_a_whole_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("keep.evf");
    fs::write(&path, "precious").unwrap();
    run_on("convert v1.rmv", &[&path]).fails_with(1, "--force");
    run_on("convert --force board.mbf", &[&path]).fails_with(1, "has no moves");
    run_on("convert --force two.evfs", &[&path]).fails_with(1, "--game");
    run_on("convert --force two.evfs --game 3", &[&path]).fails_with(1, "from 1 to 2");
    run_on("convert v1.rmv", &[&path.with_extension("avf")]).fails_with(1, "not written");
    run_on("convert v1.rmv", &[&path.with_extension("png")]).fails_with(1, "extension");
    assert_eq!(fs::read(&path).unwrap(), b"precious");
    run_on("convert --force two.evfs --game 2", &[&path]).succeeds();
    assert_eq!(fs::read(&path).unwrap()[0], 4);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
#[ignore = "needs SAOLEI_SAMPLES"]
fn real_samples_give_their_agreed_values() {
    let folder = std::env::var_os("SAOLEI_SAMPLES").expect("SAOLEI_SAMPLES is not set");
    let folder = Path::new(&folder);
    let samples = fs::read(folder.join("expected.json")).unwrap();
    for mut expected in serde_json::from_slice::<Vec<Value>>(&samples).unwrap() {
        let path = folder.join(expected["file"].as_str().unwrap());
        let found = run_on("inspect --json", &[&path]).succeeds().json().remove(0);
        for (index, game) in expected["games"].as_array().into_iter().flatten().enumerate() {
            assert_holds(&found["games"][index], game);
        }
        let notes = ["file", "licence", "origin", "checked_by", "note", "disputed", "games"];
        let is_fact = |key: &str| !notes.contains(&key) && !key.starts_with("source_");
        expected.as_object_mut().unwrap().retain(|key, _| is_fact(key));
        assert_holds(&found, &expected);
    }
}
