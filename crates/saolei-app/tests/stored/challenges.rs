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
        raced: Score { won: 2, lost: 1, drawn: 0 },
        round: Score { won: 0, lost: 1, drawn: 0 },
        series: 0x7654_3210,
        pace: Some(150),
        is_removed: false,
    }
}

fn pin(name: &str, bytes: &[u8]) -> Vec<u8> {
    let stored = fixture(&format!("challenges/{name}"));
    assert_eq!(stored, bytes, "{name}");
    stored
}

#[test]
fn a_challenge_and_its_backup_keep_their_form() {
    let mut challenges = Vec::new();
    for (name, role, edge, outcome) in [
        ("sent", Role::Sent, Edge::None, Outcome::Won),
        ("received", Role::Received, Edge::Seen, Outcome::Lost),
        ("answered", Role::Answered, Edge::Try(3), Outcome::Abandoned),
        ("watched", Role::Watched, Edge::Helped, Outcome::Won),
        ("practice", Role::Practice, Edge::Forgiven, Outcome::Won),
    ] {
        let mut kept = Kept { role, ..kept() };
        (kept.sender.edge, kept.sender.finish.outcome) = (edge, outcome);
        kept.answers.take_if(|_| !matches!(role, Role::Answered | Role::Watched));
        kept.pace.take_if(|_| role != Role::Practice);
        let stored = pin(&format!("kept-1-{name}.bin"), &kept.encode());
        assert_eq!(Kept::decode(&stored), Ok(kept));
        challenges.push(stored);
    }
    let (settings, learning) = Default::default();
    let header = Header { games: 0, set_aside: 0, settings, learning, challenges };
    assert_eq!(read_backup(&pin("backup-3.saolei", &header.encode())), Ok((header, Vec::new())));
}

#[test]
fn a_removed_round_keeps_its_form() {
    let listed = Kept::decode(&fixture("challenges/kept-1-answered.bin")).unwrap();
    let kept = Kept { is_removed: true, ..listed };
    assert_eq!(Kept::decode(&pin("kept-1-removed.bin", &kept.encode())), Ok(kept));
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
