//! Version 1, through the migrations.

use saolei_api::Grade;
use saolei_app::record::{Facts, Help, Mode, Origin, Outcome, Record, Summary};
use saolei_app::session::Session;
use saolei_app::settings::Settings;
use saolei_app::stored::Stored;
use saolei_rules::{Cell, Status, Tile};

use crate::{fixture, read_backup};

fn check(game: &Summary) {
    let origin = Origin::Daily { day: 20819, late: false };
    // The record has a name too, but only an imported game keeps its own.
    let facts = Facts {
        date: 1_798_761_600_000,
        grade: Some(Grade::Medium),
        help: Some(Help::Unnamed),
        pauses: None,
        time_ms: 1200,
        ..Facts::new(77, "4x3/2".parse().unwrap(), Mode::NoGuess, origin)
    };
    assert_eq!(game.facts, facts);
    assert_eq!((game.outcome, game.bbbv, game.bbbv_solved, game.clicks), (Outcome::Lost, 3, 1, 6));
}

#[test]
fn a_record_opens() {
    let record = Record::decode(&fixture("v1/record.bin")).unwrap();
    check(&Summary::of(&record));
    assert_eq!(record.recording.minefield.to_string(), "*...\n....\n.*..");
    assert_eq!(record.start, Some(Cell::new(3, 0)));
    let inputs: Vec<_> =
        record.recording.events.iter().map(|event| format!("{:?}", event.input)).collect();
    let all = "LeftDown LeftUp Move RightDown RightUp ToggleQuestionMarks Mark MiddleDown MiddleUp ShiftLeftDown Cancel Chord Reveal";
    assert_eq!(inputs.join(" "), all);
}

#[test]
fn a_summary_block_is_never_taken_for_a_later_one() {
    assert!(Vec::<Summary>::decode(&fixture("v1/summaries.bin")).is_err());
}

#[test]
fn a_saved_game_resumes() {
    let journal = ["v1/journal-0.bin", "v1/journal-1.bin"].map(fixture);
    let (session, fault) = Session::restore(&journal, 0, 0.0).unwrap();
    assert_eq!((fault, session.status(), session.is_paused()), (None, Status::Playing, true));
    assert_eq!(
        (session.facts().time_ms, session.game().tile(Cell::new(0, 0))),
        (1100, Tile::Question)
    );
}

#[test]
fn settings_open() {
    let text = String::from_utf8(fixture("v1/settings.txt")).unwrap();
    // A line that was not understood would be written last, after the options that came later.
    assert!(Settings::decode(&text).encode().unwrap().starts_with(&text));
}

#[test]
fn a_backup_opens() {
    let (header, frames) = read_backup(&fixture("v1/backup.saolei")).unwrap();
    assert_eq!(
        (header.games, header.set_aside, header.settings.into_bytes()),
        (1, 1, fixture("v1/settings.txt"))
    );
    check(&Summary::of(&Record::decode(&frames[0]).unwrap()));
}
