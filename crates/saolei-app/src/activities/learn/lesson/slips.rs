//! What a lesson says of a wrong move that needs no proof.

use saolei_api::{Analysis, Mark, Odds};
use saolei_rules::{Cell, Tile};

use super::attempt::{Attempt, Slip};
use crate::activities::learn::course::Goal;
use crate::activities::learn::tutor::Claim;
use crate::text::{Phrase, t};

pub enum Reply {
    /// Words, and the marks to draw with them.
    Say(Phrase, Vec<(Mark, Vec<Cell>)>),
    /// The solver is to explain why this may not be claimed of the cell.
    Examine(Cell, Claim),
}

pub fn reply(slip: Slip, attempt: &Attempt, odds: &Analysis) -> Reply {
    let game = attempt.game();
    let around = |cell, is: &dyn Fn(Cell) -> bool| {
        Vec::from_iter(game.size().neighbours(cell).filter(|&other| is(other)))
    };
    match slip {
        Slip::Unproven(cell, claim) => Reply::Examine(cell, claim),
        Slip::Chose(cell) => wrong_choice(cell, attempt, odds),
        Slip::NoChord(cell) => {
            let marks = vec![(Mark::Safe, vec![cell]), (Mark::Clue, attempt.drawing.rings.clone())];
            Reply::Say(t::SLIP_NO_CHORD.into(), marks)
        }
        Slip::WrongFlag(flag) => {
            Reply::Say(t::SLIP_WRONG_FLAG.into(), vec![(Mark::Fault, vec![flag])])
        }
        Slip::Flagged => Reply::Say(t::SLIP_FLAGGED.into(), Vec::new()),
        Slip::NoChoice => Reply::Say(t::SLIP_NO_CHOICE.into(), Vec::new()),
        Slip::Mismatch(cell) => {
            let shows = game.minefield().number(cell).unwrap_or_default();
            let flags = around(cell, &|other| game.tile(other) == Tile::Flag).len();
            let covered = around(cell, &|other| game.tile(other) == Tile::Covered);
            let marks = vec![(Mark::Clue, vec![cell]), (Mark::Shaded, covered)];
            Reply::Say(t::slip_mismatch(shows, flags), marks)
        }
        Slip::NoFlags => Reply::Say(t::SLIP_NO_FLAGS.into(), Vec::new()),
        Slip::OffStart => {
            let start = Vec::from_iter(attempt.drawing.start);
            Reply::Say(t::DAILY_START.into(), vec![(Mark::Start, start)])
        }
    }
}

fn wrong_choice(cell: Cell, attempt: &Attempt, odds: &Analysis) -> Reply {
    let (size, field) = (attempt.game().size(), attempt.game().minefield());
    let odds_of = |cell| odds.odds.get(size.index(cell)).copied();
    let fault = (Mark::Fault, vec![cell]);
    let text = match (attempt.goal, odds_of(cell)) {
        (Goal::Shows(_), _) => match field.number(cell) {
            None => t::SLIP_SHOWN_MINE.into(),
            Some(0) => t::SLIP_SHOWS_NONE.into(),
            Some(number) => {
                let mines = size.neighbours(cell).filter(|&other| field.is_mine(other)).collect();
                return Reply::Say(t::slip_shows(number), vec![fault, (Mark::Clue, mines)]);
            }
        },
        (Goal::Safest, Some(Odds::Exact(percent))) => t::slip_riskier(percent),
        (Goal::Safest, Some(Odds::Far(percent))) => t::slip_riskier_far(percent),
        (Goal::FiftyFifty, Some(Odds::Safe)) => t::SLIP_SAFE_CAN_WAIT.into(),
        (Goal::FiftyFifty, Some(Odds::Exact(_) | Odds::Far(_))) => t::SLIP_MAY_BE_SETTLED.into(),
        (Goal::Opening, Some(Odds::Safe)) => {
            let may_be_mine = |&other: &Cell| odds_of(other) != Some(Odds::Safe);
            let risky = size.neighbours(cell).filter(may_be_mine).collect();
            return Reply::Say(t::SLIP_NO_OPENING.into(), vec![fault, (Mark::Shaded, risky)]);
        }
        _ => return Reply::Examine(cell, Claim::Safe),
    };
    Reply::Say(text, vec![fault])
}
