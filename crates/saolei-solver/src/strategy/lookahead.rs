//! Chooses a guess when too many layouts are left to search.
//!
//! Each shortlisted cell is worth its safety times the win chance that a network sees after each
//! number that it could show, averaged by how likely those are. In a close call, the outcomes that
//! leave play stuck, or nearly so, are followed one move further.

use super::guess_area::GuessArea;
use super::lanes::LANES;
use super::network::{Network, log2, win_chance};
use super::outlook::{self, Outlook};
use super::position::CountedPosition;
use super::probe::Probe;
use super::shortlist::{Ranker, Shortlist};
use super::{Effort, forced};
use crate::Budget;

pub(super) type Judge = Network<{ outlook::INPUTS }, 48, 16>;

/// A number less likely than this is taken to be as good as the others.
const NEGLIGIBLE: f32 = 0.001;
/// A number less likely than this is not followed further.
const RARE: f32 = 0.03;
/// Following a number copies and recounts the whole board, which is not worth it past this size.
const MOST_PLACES: usize = 12_000;
/// For all the tries of one guess.
const BUDGET: Budget = Budget::new(8_000_000, 16 << 20);
/// For each recount of the position after a number.
const RECOUNT: Budget = Budget::new(500_000, 16 << 20);

/// A cell that has been tried.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Trial {
    pub(super) place: usize,
    pub(super) safety: f32,
    /// For each number, its chance, the win chance after it, and the useful safe cells it leaves.
    pub(super) chances: [f32; LANES],
    pub(super) wins: [f32; LANES],
    free_moves: [f32; LANES],
}

impl Trial {
    /// Whether the cell can show only one number. It then teaches nothing, and can always wait.
    fn is_dead(&self) -> bool {
        self.chances.contains(&1.0)
    }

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
    pub(super) area: GuessArea,
    pub(super) shortlist: Shortlist,
    probe: Probe,
    pub(super) outlook: Outlook,
    /// The contenders for the last guess.
    pub(super) trials: Vec<Trial>,
    pub(super) budget: Budget,
    pub(super) next: CountedPosition,
}

impl Default for Lookahead {
    fn default() -> Self {
        let (area, shortlist, probe, outlook, trials, budget, next) = Default::default();
        let judge = Judge::new(include_bytes!("judge.weights"));
        let ranker = Ranker::new(include_bytes!("ranker.weights"));
        Self { judge, ranker, area, shortlist, probe, outlook, trials, budget, next }
    }
}

impl Lookahead {
    /// The best guess in a position without certain cells, unless none could be tried.
    pub(super) fn choose(&mut self, position: &CountedPosition, effort: &Effort) -> Option<usize> {
        let mut trials = std::mem::take(&mut self.trials);
        trials.clear();
        self.budget = BUDGET;
        self.try_shortlist(position, effort.tries, effort.margin, |trial| trials.push(trial));
        self.best_of(position, trials, effort)
    }

    /// The best of `trials`, after a closer look at those that are nearly as good.
    pub(super) fn best_of(
        &mut self,
        position: &CountedPosition,
        mut trials: Vec<Trial>,
        effort: &Effort,
    ) -> Option<usize> {
        let best_first = |a: &Trial, b: &Trial| b.worth().total_cmp(&a.worth());
        trials.sort_by(best_first);
        let bar = trials.first().map_or(0.0, |best| best.worth() * (1.0 - effort.close));
        // Cells that mirror each other have the same worth, and one of them is enough.
        trials.dedup_by(|a, b| a.worth() > b.worth() * 0.999_999);
        let close = trials.iter().take(effort.contenders).filter(|t| t.worth() >= bar).count();
        if close > 1 && position.board.place_count() <= MOST_PLACES {
            trials.truncate(close);
            trials.iter_mut().for_each(|trial| self.deepen(position, trial, effort));
            trials.sort_by(best_first);
        }
        self.trials = trials;
        self.trials.first().map(|best| best.place)
    }

    /// Tries up to `tries` cells, in order of promise, while that is within `margin` of the best's.
    pub(super) fn try_shortlist(
        &mut self,
        position: &CountedPosition,
        tries: usize,
        margin: f32,
        mut take: impl FnMut(Trial),
    ) {
        if !self.area.set(position) {
            return;
        }
        self.shortlist.rank(&position.board, &position.counter, &self.area, &self.ranker);
        let (mut tried, mut best, mut bar) = (0, 0.0, f32::MIN);
        for index in 0..self.shortlist.candidates.len() {
            let candidate = &self.shortlist.candidates[index];
            let (place, promise) = (candidate.place, candidate.promise);
            if promise < bar || tried == tries {
                break;
            }
            let trial = self.try_cell(position, place);
            let Some(trial) = trial.filter(|trial| !trial.is_dead()) else { continue };
            if trial.worth() > best {
                (best, bar) = (trial.worth(), bar.max(promise - margin));
            }
            tried += 1;
            take(trial);
        }
    }

    /// Judges opening `place` in the area, unless the budget runs out.
    pub(super) fn try_cell(&mut self, position: &CountedPosition, place: usize) -> Option<Trial> {
        let Self { judge, area, probe, outlook, budget, .. } = self;
        let counted = probe.open(&position.board, &position.counter, area, place, budget).is_ok();
        let trial = counted.then(|| {
            let safety = 1.0 - position.odds_at(place);
            let bits = log2(area.layouts * safety);
            let free_moves = outlook.describe(&position.board, area, probe, place, bits).0;
            let likely = probe.chances.map(|chance| if chance > NEGLIGIBLE { chance } else { 0.0 });
            let (total, mut wins) = (likely.iter().sum::<f32>(), [0.0; LANES]);
            for lane in (0..LANES).filter(|&lane| likely[lane] > 0.0) {
                wins[lane] = win_chance(judge.judge(&outlook.inputs(lane)));
            }
            let chances = likely.map(|chance| chance / total);
            Trial { place, safety: safety as f32, chances, wins, free_moves }
        });
        probe.undo(area);
        trial
    }

    fn deepen(&mut self, position: &CountedPosition, trial: &mut Trial, effort: &Effort) {
        let mut next = std::mem::take(&mut self.next);
        for lane in 0..LANES {
            if trial.chances[lane] < RARE || trial.free_moves[lane] > effort.free_moves {
                continue;
            }
            let supposed = next.suppose(position, trial.place, lane as u8, RECOUNT).is_ok();
            if let Some(reply) = supposed.then(|| self.next_move(&mut next, effort)).flatten() {
                trial.wins[lane] += (reply.worth() - trial.wins[lane]) * effort.trust;
            }
        }
        self.next = next;
    }

    /// The best move in a solved position, as far as a quick look shows.
    pub(super) fn next_move(
        &mut self,
        position: &mut CountedPosition,
        effort: &Effort,
    ) -> Option<Trial> {
        let free = position.free_moves().next();
        if free.is_none() {
            position.board.proven.clear();
        }
        if let Some(place) =
            free.or_else(|| forced::unavoidable(&position.board, &position.counter))
        {
            self.area.set(position);
            return self.try_cell(position, place);
        }
        let mut best: Option<Trial> = None;
        self.try_shortlist(position, effort.replies, effort.margin / 2.0, |trial| {
            best = best.filter(|best| best.worth() >= trial.worth()).or(Some(trial));
        });
        best
    }
}
