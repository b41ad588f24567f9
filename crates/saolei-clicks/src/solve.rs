//! From a board to its answer: reduce, split, solve the parts, and estimate any that are left.

use std::cmp::min_by_key;

use saolei_rules::{Action, Game, Grid, Minefield, Status, greedy_moves};

use crate::budget::{Budget, Meter, OutOfBudget};
use crate::graph::{Cutter, Graph};
use crate::reduce::reduce;
use crate::{bound, moves, sweep, windows};

/// The shortest way to clear a board that was found, and how short any way could be.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Solution {
    moves: Vec<Action>,
    lower_bound: u32,
    steps: u64,
}

impl Solution {
    /// The number of moves. It is never above the board's 3BV or its greedy ZiNi.
    pub fn clicks(&self) -> u32 {
        self.moves.len() as u32
    }

    /// Whether it is proven that no fewer clicks will do.
    pub fn is_proven(&self) -> bool {
        self.lower_bound == self.clicks()
    }

    /// No way to clear the board takes fewer clicks than this.
    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    /// The moves, from a fully covered board. Each changes a cell, and each [`Action::Mark`] flags
    /// a mine. Later versions may choose another of the equally short solutions.
    pub fn moves(&self) -> &[Action] {
        &self.moves
    }

    /// The steps of the budget that were spent.
    pub fn steps(&self) -> u64 {
        self.steps
    }
}

/// The fewest clicks that clear `field`, or past `budget`, the fewest that were found.
///
/// The first click may be anywhere. A board without a safe cell takes no clicks.
pub fn fewest_clicks(field: &Minefield, budget: Budget) -> Solution {
    solve(field, &mut Meter::new(budget))
}

pub(crate) fn solve(field: &Minefield, meter: &mut Meter) -> Solution {
    let (game, before) = (Game::new(field.clone()), meter.spent());
    // A quarter of the budget is kept back, to make the best of what cannot be solved.
    let Attempt { mut chords, mut clicks, rest } =
        meter.ration(meter.left() - meter.left() / 4, |meter| Attempt::on(&game, meter));
    let moves = if rest.chords.is_empty() {
        moves::play(field, &chords)
    } else {
        let mut greedy = Grid::filled(field.size(), false);
        for action in greedy_moves(field) {
            greedy[action.cell()] |= matches!(action, Action::Chord(_));
        }
        for chord in windows::choose(&rest, |chord| greedy[rest.cell(chord)], meter) {
            chords[rest.cell(chord)] = true;
        }
        clicks -= rest.units() - bound::fewest(&rest, meter);
        min_by_key(moves::play(field, &chords), moves::play(field, &greedy), Vec::len)
    };
    Solution { moves, lower_bound: clicks, steps: meter.spent() - before }
}

/// The fewest clicks that finish `game`, which is not lost, and where such a finish chords.
pub(crate) fn clicks_to_finish(
    game: &Game,
    meter: &mut Meter,
) -> Result<(u32, Grid<bool>), OutOfBudget> {
    meter.read(game.minefield())?;
    let Attempt { chords, clicks, rest } = Attempt::on(game, meter);
    let wrong_flags = game.flags().filter(|&cell| !game.minefield().is_mine(cell)).count() as u32;
    let is_started = game.status() != Status::Ready;
    rest.chords
        .is_empty()
        .then(|| (clicks + wrong_flags - u32::from(is_started), chords))
        .ok_or(OutOfBudget)
}

/// What the exact search made of a game.
struct Attempt {
    /// The best chords for the parts that were solved.
    chords: Grid<bool>,
    /// The clicks with those chords and no others.
    clicks: u32,
    /// The parts that were not solved.
    rest: Graph,
}

impl Attempt {
    fn on(game: &Game, meter: &mut Meter) -> Self {
        let mut graph = Graph::of(game);
        reduce(&mut graph);
        let (parts, mut cutter) = (graph.parts(), Cutter::new(&graph));
        let mut parts: Vec<&[u32]> = parts.iter().collect();
        // Small parts go first, so that a hopeless one cannot starve them.
        parts.sort_by_key(|part| part.len());
        let (mut chords, mut clicks) = (Grid::filled(game.size(), false), graph.units());
        let mut unsolved = Vec::new();
        for part in parts {
            let piece = cutter.cut(part);
            if let Ok(best) = sweep::solve(&piece, meter) {
                clicks -= best.saving;
                best.chords.iter().for_each(|&chord| chords[piece.cell(chord)] = true);
            } else {
                unsolved.extend(part);
            }
        }
        Self { chords, clicks, rest: cutter.cut(&unsolved) }
    }
}
