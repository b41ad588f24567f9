//! A kept challenge, and the backup that holds one.

use saolei_api::challenge::Score;
use saolei_app::record::challenge::{Edge, Entrant, Finish, Kept, Role};
use saolei_app::record::{BoardKey, Origin, Outcome, Record};
use saolei_app::stored::backup::Header;
use saolei_app::stored::{Head, Slot, Stored};
use saolei_rules::Level;

use crate::{fixture, read_backup};

fn kept() -> Kept {
    let entrant = |name: &str, outcome, solved, edge| Entrant {
        name: name.into(),
        finish: Finish { outcome, time_ms: 2500, solved },
        edge,
    };
    Kept {
        id: 0xfedc_ba98_7654_3210,
        date: 1_769_860_800_000,
        role: Role::Answered,
        code: "1000Code".into(),
        level: Level::EXPERT,
        board: BoardKey(7),
        bbbv: 150,
        sender: entrant("扫雷者", Outcome::Won, 150, Edge::Try(3)),
        answers: Some(entrant("Ann", Outcome::Abandoned, 40, Edge::Helped)),
        score: Score { won: 3, lost: 2, drawn: 1 },
        series: 0x7654_3210,
        pace: None,
    }
}

fn pin(name: &str, bytes: &[u8]) -> Vec<u8> {
    let stored = fixture(&format!("challenges/{name}"));
    assert_eq!(stored, bytes, "{name}");
    stored
}

#[test]
fn a_challenge_and_its_backup_keep_their_form() {
    let first = fixture("challenges/kept-1.bin");
    assert_eq!(Kept::decode(&first), Ok(kept()));
    let second = Kept { series: 0xdead_beef, pace: Some(150), ..kept() };
    assert_eq!(Kept::decode(&pin("kept-2.bin", &second.encode())), Ok(second));
    let (settings, learning) = Default::default();
    let challenges = vec![first];
    let header = Header { games: 0, set_aside: 0, settings, learning, challenges };
    assert_eq!(read_backup(&pin("backup-3.saolei", &header.encode())), Ok((header, Vec::new())));
}

#[test]
fn a_race_keeps_its_form() {
    let mut record = Record::decode(&fixture("v2/record.bin")).unwrap();
    record.facts.origin = Origin::Race { challenge: kept().id, began: kept().date };
    assert_eq!(Record::decode(&pin("race-2.bin", &record.encode())), Ok(record));
    for (name, slot) in
        [("head-race-2.bin", Slot::Race(9)), ("head-rematch-2.bin", Slot::Rematch(9))]
    {
        let head = Head { slot, ..Head::decode(&fixture("v2/head-playing.bin")).unwrap() };
        assert_eq!(Head::decode(&pin(name, &head.encode())), Ok(head));
    }
}
