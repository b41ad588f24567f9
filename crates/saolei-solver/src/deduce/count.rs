//! The way that people use the mine count: adding up numbers that share no cell.

use crate::board::{Place, ReasoningBoard, ones};

/// Nobody adds up more numbers than this, nor picks them from many more.
const MOST_NUMBERS: usize = 64;
const MOST_TRIES: u32 = 4000;

/// Picks numbers that share no cell and between them hold `total` mines or, if `of_mines` is
/// false, `total` safe cells.
pub(super) fn add_up(
    board: &ReasoningBoard,
    live: &[Place],
    total: u32,
    of_mines: bool,
) -> Option<Vec<Place>> {
    if live.len() > MOST_NUMBERS {
        return None;
    }
    let worth = |number: Place| {
        let facts = board.facts[number];
        (if of_mines { facts.needs } else { ones(facts.undecided) - facts.needs }).max(0) as u32
    };
    let clashes = |number: Place| {
        let shares =
            |other| board.undecided(other).any(|a| board.undecided(number).any(|b| a == b));
        live.iter().rev().fold(0, |mask, &other| mask << 1 | u64::from(shares(other)))
    };
    let items: Vec<_> = live.iter().map(|&number| (worth(number), clashes(number))).collect();
    let all = live.iter().fold(0, |mask, _| mask << 1 | 1);
    let chosen = pick(&items, all, total, &mut { MOST_TRIES })?;
    Some(members(chosen).map(|index| live[index]).collect())
}

fn members(set: u64) -> impl Iterator<Item = usize> {
    (0..64).filter(move |index| set >> index & 1 == 1)
}

fn pick(items: &[(u32, u64)], allowed: u64, total: u32, tries: &mut u32) -> Option<u64> {
    if total == 0 {
        return Some(0);
    }
    *tries = tries.checked_sub(1)?;
    if members(allowed).map(|index| items[index].0).sum::<u32>() < total {
        return None;
    }
    let index = allowed.trailing_zeros();
    let (worth, clashes) = items[index as usize];
    total
        .checked_sub(worth)
        .and_then(|rest| pick(items, allowed & !clashes, rest, tries))
        .map(|chosen| chosen | 1 << index)
        .or_else(|| pick(items, allowed & !(1 << index), total, tries))
}
