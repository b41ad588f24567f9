//! Real files from other programs, in the folder that `SAOLEI_SAMPLES` names.

use saolei_formats::{Format, Replay, read};
use saolei_rules::{Minefield, Shape, Status};
use serde_json::{Value, json};

use crate::{damage, files_in, fixtures, replays, round_trip, setting};

fn board_facts(field: &Minefield) -> Value {
    let (size, shape) = (field.size(), Shape::of(field));
    json!({
        "width": size.width(), "height": size.height(), "mines": field.level().mines(),
        "bbbv": shape.bbbv(), "openings": shape.openings(), "islands": shape.islands(),
    })
}

fn replay_facts(replay: &Replay) -> Value {
    let (mut facts, figures) = (board_facts(&replay.recording.minefield), replay.figures());
    let hex: String = replay.player_bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    let Value::Object(more) = json!({
        "version": replay.version.as_deref().unwrap_or("none"),
        "won": replay.recording.play().game().status() == Status::Won,
        "time_ms": figures.time_ms, "bbbv_solved": figures.bbbv_solved,
        "left": figures.clicks.left, "right": figures.clicks.right, "double": figures.clicks.double,
        "stored_right": replay.stored_right_clicks, "player": replay.player, "player_hex": hex,
    }) else {
        unreachable!()
    };
    facts.as_object_mut().unwrap().extend(more);
    facts
}

fn compare(name: &str, expected: &Value, found: &Value) {
    const ABOUT_THE_SAMPLE: &str =
        "file source_repo source_path source_commit licence origin checked_by note disputed games";
    for (key, value) in expected.as_object().unwrap() {
        if !ABOUT_THE_SAMPLE.split(' ').any(|about| about == key) {
            assert_eq!(&found[key], value, "{key} of {name}");
        }
    }
}

#[test]
#[ignore = "needs SAOLEI_SAMPLES"]
fn every_undisputed_value_matches() {
    let folder = setting("SAOLEI_SAMPLES");
    let file = |name: &str| std::fs::read(folder.join(name)).unwrap();
    let samples: Vec<Value> = serde_json::from_slice(&file("expected.json")).unwrap();
    assert!(!samples.is_empty());
    for expected in samples {
        let name = expected["file"].as_str().unwrap();
        let document =
            read(&file(name), Some(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        let games: Vec<Value> = replays(&document).iter().map(replay_facts).collect();
        let mut found = match (&document, document.minefield()) {
            (saolei_formats::Document::Position(position), None) => {
                let (size, mines) = (position.clues.size(), position.clues.level().mines());
                json!({ "width": size.width(), "height": size.height(), "mines": mines })
            }
            (_, field) => games.first().cloned().unwrap_or_else(|| board_facts(&field.unwrap())),
        };
        found["format"] = document.format().map(Format::name).into();
        compare(name, &expected, &found);
        if let Some(expected) = expected["games"].as_array() {
            assert_eq!(expected.len(), games.len());
            expected
                .iter()
                .zip(&games)
                .for_each(|(expected, found)| compare(name, expected, found));
        }
    }
}

#[test]
#[ignore = "needs SAOLEI_SAMPLES"]
fn real_files_survive_renaming_cutting_and_converting() {
    let folder = setting("SAOLEI_SAMPLES");
    for (name, bytes) in files_in(&folder) {
        fixtures::check_extensions(&name, &bytes);
        let near_an_end = |length: &usize| *length < 400 || bytes.len() - length < 200;
        let lengths = (0..bytes.len()).filter(|length| near_an_end(length) || length % 997 == 0);
        damage::check_cuts(&name, &bytes, lengths);
        replays(&read(&bytes, Some(&name)).unwrap()).iter().for_each(round_trip::check_replay);
    }
}
