//! Estimates for positions that are too tangled to count.
//!
//! Proofs come from the numbers taken one and two at a time, and from the regions that can be
//! unfolded. The other odds come from belief propagation: each number tells each of its cells how
//! likely a mine is, given what its other cells believe, as if they were independent.

use crate::Budget;
use crate::board::{CountingBoard, refill};
use crate::count::Counter;
use crate::count::prior::Prior;
use crate::error::Stop;

const ROUNDS: u64 = 60;
/// How far from even one number's message may lean.
const LEAN: f64 = 1e4;
/// An estimate stays this far from certainty, so that it is not rounded to it for display.
const DOUBT: f64 = 0.005;

/// Leaves odds in `counter`, and says whether they are exact.
pub(crate) fn solve_or_estimate(
    counter: &mut Counter,
    board: &mut CountingBoard,
    budget: Budget,
) -> Result<bool, Stop> {
    match counter.solve(board, budget) {
        Err(Stop::Budget) => {}
        solved => return solved.map(|()| true),
    }
    prove(counter, board, Budget::new(budget.steps / 4, budget.bytes))?;
    let (mines, undecided) = (board.mines_left(), board.undecided() as i32);
    if !(0..=undecided).contains(&mines) {
        return Err(Stop::Total);
    }
    believe(counter, board, Prior::Total, budget);
    Ok(false)
}

/// As [`solve_or_estimate`], under any prior.
pub(crate) fn weigh_or_estimate(
    counter: &mut Counter,
    board: &mut CountingBoard,
    prior: Prior,
    budget: Budget,
) -> Result<bool, Stop> {
    if prior == Prior::Total {
        return solve_or_estimate(counter, board, budget);
    }
    match counter.weigh(board, prior, &mut { budget }) {
        Err(Stop::Budget) => {}
        weighed => return weighed.map(|_| true),
    }
    prove(counter, board, Budget::new(budget.steps / 4, budget.bytes))?;
    believe(counter, board, prior, budget);
    Ok(false)
}

/// Marks what can be proven without the total mine count, and surveys what is left.
fn prove(counter: &mut Counter, board: &mut CountingBoard, mut budget: Budget) -> Result<(), Stop> {
    counter.survey(board)?;
    refill(&mut counter.group_odds, counter.frontier.groups.len(), 0.5);
    counter.interior_odds = 0.5;
    let mut regions: Vec<_> = (0..counter.frontier.regions.len()).collect();
    regions.sort_by_key(|&region| counter.frontier.regions[region].groups.len());
    for region in regions {
        counter.trellis.clear();
        match counter.unfold(region, &mut budget) {
            Err(Stop::Budget) => continue,
            unfolded => unfolded?,
        };
        for layer in counter.trellis.edges.chunk_by(|a, b| a.group == b.group) {
            let odds = &mut counter.group_odds[layer[0].group as usize];
            if layer.iter().all(|edge| edge.mines == 0) {
                *odds = 0.0;
            } else if layer.iter().all(|edge| edge.clear == 0) {
                *odds = 1.0;
            }
        }
    }
    counter.decide_certain(board);
    counter.survey(board)
}

/// Fills in the odds of the surveyed frontier. Beliefs are ratios of mine to clear.
fn believe(counter: &mut Counter, board: &CountingBoard, known: Prior, budget: Budget) {
    let Counter { frontier, rest, .. } = &*counter;
    let chance = |ratio: f64| ratio / (1.0 + ratio);
    let (mines, undecided) = (f64::from(rest.mines), f64::from(board.undecided()));
    let mut prior = match known {
        Prior::Total => (mines + 0.5) / (undecided - mines + 0.5),
        Prior::Density(density) => density / (1.0 - density),
    };
    // What each number last told each of its groups, and the product of all that a group was told.
    let mut messages = vec![[1.0; 8]; frontier.numbers.len()];
    let mut beliefs = vec![1.0; frontier.groups.len()];
    let rounds = budget.steps / (100 * frontier.numbers.len() as u64 + 1);
    for _ in 0..rounds.clamp(10, ROUNDS) {
        for (number, messages) in frontier.numbers.iter().zip(&mut messages) {
            let needs = usize::from(number.needs);
            for (at, group) in number.groups.iter().enumerate() {
                // The weight of each count of mines among the number's other cells.
                let mut others = [0.0; 8];
                others[0] = 1.0;
                for (other_place, other) in number.groups.iter().enumerate() {
                    let ratio = prior * beliefs[other] / messages[other_place];
                    for _ in u8::from(other == group)..frontier.groups[other].places.len() {
                        (1..=needs).rev().for_each(|k| others[k] += others[k - 1] * ratio);
                    }
                }
                let told = (others[needs - 1] / others[needs]).clamp(1.0 / LEAN, LEAN);
                // Going half way keeps loops of numbers from swinging to and fro.
                let change = (told / messages[at]).sqrt();
                messages[at] *= change;
                beliefs[group] *= change;
            }
        }
        if known != Prior::Total {
            continue;
        }
        let groups = frontier.groups.iter().zip(&beliefs);
        let expected = f64::from(rest.cells) * chance(prior)
            + groups
                .map(|(g, belief)| f64::from(g.places.len()) * chance(prior * belief))
                .sum::<f64>();
        let correction = (mines + 0.5) / (expected + 0.5) * (undecided - expected + 0.5)
            / (undecided - mines + 0.5);
        prior = (prior * correction).clamp(1e-7, 1e7);
    }
    let odds = |belief: f64| chance(prior * belief).clamp(DOUBT, 1.0 - DOUBT);
    counter.group_odds = beliefs.into_iter().map(odds).collect();
    counter.interior_odds = odds(1.0);
}
