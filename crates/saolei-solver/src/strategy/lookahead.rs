//! Chooses a guess when too many layouts are left to search.
//!
//! Each shortlisted cell is worth its safety times the win chance that a network sees after each
//! number that it could show, averaged by how likely those are. In a close call, the outcomes that
//! leave play stuck, or nearly so, are followed one move further.

use super::lanes::LANES;
use super::network::{Network, log2, win_chance};
use super::outlook::{self, Outlook};
use super::position::Position;
use super::probe::Probe;
use super::scene::Scene;
use super::shortlist::{Ranker, Shortlist};
use super::{Effort, forced};
use crate::Budget;

pub(super) type Judge = Network<{ outlook::INPUTS }, 32, 16>;

/// A number less likely than this is taken to be as good as the others.
const NEGLIGIBLE: f32 = 0.001;
/// A number less likely than this is not followed further.
const RARE: f32 = 0.03;
/// For all the tries of one guess.
const BUDGET: Budget = Budget::new(8_000_000, 16 << 20);

/// A cell that has been tried.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Trial {
    pub(super) spot: usize,
    pub(super) safety: f32,
    /// For each number, its chance, the win chance after it, and the useful safe cells it leaves.
    pub(super) chances: [f32; LANES],
    pub(super) wins: [f32; LANES],
    free_moves: [f32; LANES],
}

impl Trial {
    /// The estimated win chance of opening the cell.
    pub(super) fn worth(&self) -> f32 {
        self.safety
            * self.chances.iter().zip(self.wins).map(|(chance, wins)| chance * wins).sum::<f32>()
    }
}

#[derive(Debug, Clone)]
pub(super) struct Lookahead {
    pub(super) judge: Judge,
    pub(super) ranker: Ranker,
    pub(super) scene: Scene,
    pub(super) shortlist: Shortlist,
    probe: Probe,
    pub(super) outlook: Outlook,
    /// The contenders for the last guess.
    pub(super) trials: Vec<Trial>,
    pub(super) budget: Budget,
    next: Position,
}

impl Default for Lookahead {
    fn default() -> Self {
        let (scene, shortlist, probe, outlook, trials, budget, next) = Default::default();
        let judge = Judge::new(include_bytes!("judge.weights"));
        let ranker = Ranker::new(include_bytes!("ranker.weights"));
        Self { judge, ranker, scene, shortlist, probe, outlook, trials, budget, next }
    }
}

impl Lookahead {
    /// The best guess in a position without certain cells, unless none could be tried.
    pub(super) fn choose(&mut self, position: &Position, effort: &Effort) -> Option<usize> {
        let mut trials = std::mem::take(&mut self.trials);
        trials.clear();
        self.budget = BUDGET;
        self.try_shortlist(position, effort.tries, effort.margin, |trial| trials.push(trial));
        self.decide(position, trials, effort)
    }

    /// The best of `trials`, after a closer look at those that are nearly as good.
    pub(super) fn decide(
        &mut self,
        position: &Position,
        mut trials: Vec<Trial>,
        effort: &Effort,
    ) -> Option<usize> {
        let best_first = |a: &Trial, b: &Trial| b.worth().total_cmp(&a.worth());
        trials.sort_by(best_first);
        let bar = trials.first().map_or(0.0, |best| best.worth() * (1.0 - effort.close));
        // Cells that mirror each other have the same worth, and one of them is enough.
        trials.dedup_by(|a, b| a.worth() > b.worth() * 0.999_999);
        let close = trials.iter().take(effort.contenders).filter(|t| t.worth() >= bar).count();
        if close > 1 && position.board.spot_count() < 5000 {
            trials.truncate(close);
            trials.iter_mut().for_each(|trial| self.deepen(position, trial, effort));
            trials.sort_by(best_first);
        }
        self.trials = trials;
        self.trials.first().map(|best| best.spot)
    }

    /// Tries up to `tries` cells, in order of promise, while that is within `margin` of the best's.
    pub(super) fn try_shortlist(
        &mut self,
        position: &Position,
        tries: usize,
        margin: f32,
        mut take: impl FnMut(Trial),
    ) {
        if !self.scene.set(position) {
            return;
        }
        self.shortlist.rank(&position.board, &position.counter, &self.scene, &self.ranker);
        let (mut tried, mut best, mut bar) = (0, 0.0, f32::MIN);
        for index in 0..self.shortlist.candidates.len() {
            let candidate = &self.shortlist.candidates[index];
            let (spot, promise) = (candidate.spot, candidate.promise);
            if promise < bar || tried == tries {
                break;
            }
            let Some(trial) = self.try_cell(position, spot) else { continue };
            if trial.worth() > best {
                (best, bar) = (trial.worth(), bar.max(promise - margin));
            }
            tried += 1;
            take(trial);
        }
    }

    /// Judges opening `spot` in the scene. Gives up if the budget runs out, or if the cell is
    /// *dead*: it can show only one number, so it teaches nothing and can always wait.
    pub(super) fn try_cell(&mut self, position: &Position, spot: usize) -> Option<Trial> {
        let Self { judge, scene, probe, outlook, budget, .. } = self;
        let counted = probe.open(&position.board, &position.counter, scene, spot, budget).is_ok();
        let live = counted && probe.chances.iter().filter(|&&chance| chance > 0.0).count() > 1;
        let trial = live.then(|| {
            let safety = 1.0 - position.odds_at(spot);
            let bits = log2(scene.layouts * safety);
            let free_moves = outlook.describe(&position.board, scene, probe, spot, bits).0;
            let likely = probe.chances.map(|chance| if chance > NEGLIGIBLE { chance } else { 0.0 });
            let (total, mut wins) = (likely.iter().sum::<f32>(), [0.0; LANES]);
            for lane in (0..LANES).filter(|&lane| likely[lane] > 0.0) {
                wins[lane] = win_chance(judge.judge(&outlook.inputs(lane)));
            }
            let chances = likely.map(|chance| chance / total);
            Trial { spot, safety: safety as f32, chances, wins, free_moves }
        });
        probe.undo(scene);
        trial
    }

    fn deepen(&mut self, position: &Position, trial: &mut Trial, effort: &Effort) {
        let mut next = std::mem::take(&mut self.next);
        for lane in 0..LANES {
            if trial.chances[lane] < RARE || trial.free_moves[lane] > effort.free_moves {
                continue;
            }
            let supposed = next.suppose(position, trial.spot, lane as u8, self.budget).is_ok();
            if let Some(wins) = supposed.then(|| self.next_move(&mut next, effort)).flatten() {
                trial.wins[lane] += (wins - trial.wins[lane]) * effort.trust;
            }
        }
        self.next = next;
    }

    /// The worth of the best move, unless it is a kind of move that the judge knows little about.
    fn next_move(&mut self, position: &mut Position, effort: &Effort) -> Option<f32> {
        if let Some(spot) = position.free_moves().next() {
            self.scene.set(position);
            return Some(self.try_cell(position, spot)?.worth());
        }
        position.board.proven.clear();
        let Position { board, counter, .. } = &*position;
        if counter.layouts() < 20.0 || forced::unavoidable(board, counter).is_some() {
            return None;
        }
        let mut best = None;
        self.try_shortlist(position, effort.replies, effort.margin / 2.0, |trial| {
            best = Some(trial.worth().max(best.unwrap_or(0.0)));
        });
        best
    }
}
