//! What a release stored opens in every later one. The fixtures are never rewritten.

use saolei_app::play::Session;
use saolei_app::records::backup::{BackupError, Reader};
use saolei_app::records::{Mode, Origin, Outcome, Record, Summary, open};
use saolei_app::settings::Settings;
use saolei_rules::{Cell, Status, Tile};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/v1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn check(game: &Summary) {
    let about = &game.about;
    assert_eq!(
        (about.id, about.date, about.level.to_string()),
        (77, 1_798_761_600_000, "4x3/2".to_owned())
    );
    assert_eq!(
        (about.mode, about.origin, about.grade),
        (Mode::NoGuess, Origin::Daily(20819), Some(1))
    );
    assert_eq!((about.assisted, about.player.as_str(), about.time_ms), (true, "扫雷", 1200));
    assert_eq!((game.outcome, game.bbbv, game.bbbv_solved, game.clicks), (Outcome::Lost, 3, 1, 6));
}

#[test]
fn a_version_1_record_and_summary_block_open() {
    let record = Record::decode(&fixture("record.bin")).unwrap();
    check(&Summary::of(&record));
    assert_eq!(record.recording.minefield.to_string(), "*...\n....\n.*..");
    assert_eq!(record.start, Some(Cell::new(3, 0)));
    let inputs: Vec<_> =
        record.recording.events.iter().map(|event| format!("{:?}", event.input)).collect();
    let all = "LeftDown LeftUp Move RightDown RightUp ToggleQuestionMarks Mark MiddleDown MiddleUp ShiftLeftDown Cancel Chord Reveal";
    assert_eq!(inputs.join(" "), all);
    check(&open::<Vec<Summary>>(&fixture("summaries.bin")).unwrap()[0]);
}

#[test]
fn a_version_1_saved_game_resumes() {
    let (session, fault) =
        Session::restore(&[fixture("journal-0.bin"), fixture("journal-1.bin")], 0, 0.0).unwrap();
    assert_eq!((fault, session.status(), session.is_paused()), (None, Status::Playing, true));
    assert_eq!(
        (session.about().time_ms, session.game().tile(Cell::new(0, 0))),
        (1100, Tile::Question)
    );
}

#[test]
fn version_1_settings_open() {
    let text = String::from_utf8(fixture("settings.txt")).unwrap();
    let read = Settings::decode(&text).entries();
    for (key, value) in text.lines().skip(1).filter_map(|line| line.split_once('=')) {
        assert!(read.contains(&(key, value.to_owned())), "{key} was not read");
    }
}

fn read_backup(bytes: &[u8]) -> Result<Summary, BackupError> {
    let (mut reader, header) = Reader::open(bytes.len() as u32, |part| {
        bytes[part.start as usize..part.end as usize].to_vec()
    })?;
    assert_eq!(
        (header.games, header.set_aside, header.settings.into_bytes()),
        (1, 1, fixture("settings.txt"))
    );
    let (game, _) = reader.game()?;
    reader.frame()?;
    reader.finish()?;
    Ok(game)
}

#[test]
fn a_version_1_backup_opens_whole_or_not_at_all() {
    let bytes = fixture("backup.saolei");
    check(&read_backup(&bytes).unwrap());
    assert!((0..bytes.len()).all(|length| read_backup(&bytes[..length]).is_err()));
    assert!(read_backup(&[&bytes[..], &[0]].concat()).is_err());
}
