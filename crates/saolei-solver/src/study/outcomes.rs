//! What a guess would lead to, by recounting the position for each number that it could show.

use saolei_rules::Cell;

use super::{Seen, Study};
use crate::Budget;
use crate::board::{CountingBoard, State};
use crate::count::Counter;
use crate::count::weight::{Weight, Wide};
use crate::error::Stop;
use crate::odds::Odds;
use crate::strategy::Player;

/// The steps that a recount takes for each cell of the board, however easy the position is.
const STEPS_A_CELL: u64 = 12;
/// A smaller difference between two chances is rounding.
pub(super) const ROUNDING: f64 = 1e-9;

/// Each is the chance of surviving a guess and then of something more.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Prospects {
    /// Some cell in sight is then provably safe, or none is left to open.
    pub(super) progress: f64,
    /// It shows a zero.
    pub(super) opening: f64,
    /// The safest move after it is survived too.
    pub(super) two_moves: f64,
}

/// Recounts a study's position, all within one budget.
pub(super) struct Recounter<'a> {
    study: &'a Study<'a>,
    board: CountingBoard,
    counter: Counter,
    budget: Budget,
}

impl<'a> Recounter<'a> {
    pub(super) fn new(study: &'a Study) -> Self {
        Self { study, board: Default::default(), counter: Default::default(), budget: study.budget }
    }

    /// Loads the position in which `cell` is safe, and shows `number` if there is one.
    fn suppose(&mut self, cell: Cell, number: Option<u8>) {
        self.study.frame.load(&mut self.board);
        let place = self.board.place(cell);
        self.board.decide(place, false);
        self.board.proven.clear();
        if let Some(number) = number {
            self.board.open(place, number);
        }
    }

    fn weigh(&mut self, cell: Cell, number: Option<u8>) -> Result<(Wide, Odds), Stop> {
        self.budget.spend(self.study.framed.size().area() as u64 * STEPS_A_CELL)?;
        self.suppose(cell, number);
        let prior = self.study.frame.prior;
        let weight = self.counter.weigh(&mut self.board, prior, &mut self.budget)?;
        Ok((weight, Odds::new(&self.board, &self.counter, true)))
    }

    /// Each number that `cell` can show, the chance that it does, and the odds after it.
    fn outcomes(&mut self, cell: Cell) -> Option<Vec<(u8, f64, Odds)>> {
        let odds = &self.study.framed;
        let around = || odds.size().neighbours(cell);
        let least = around().filter(|&at| odds.is_mine(at)).count() as u8;
        let most = around().filter(|&at| odds.get(at).is_some_and(|odds| odds > 0.0)).count() as u8;
        let mut outcomes = Vec::new();
        for number in least..=most {
            match self.weigh(cell, Some(number)) {
                Ok((weight, after)) => outcomes.push((number, weight, after)),
                Err(Stop::Budget) => return None,
                Err(Stop::Numbers | Stop::Total) => {}
            }
        }
        let whole = outcomes.iter().fold(Wide::ZERO, |sum, outcome| sum + outcome.1);
        let safety = 1.0 - odds.get(cell)?;
        Some(outcomes.into_iter().map(|(n, w, after)| (n, safety * w.over(whole), after)).collect())
    }

    pub(super) fn prospects(&mut self, cell: Cell) -> Option<Prospects> {
        let (frame, mut prospects) = (&self.study.frame, Prospects::default());
        for (number, chance, after) in self.outcomes(cell)? {
            let playable = after.size().cells().filter(|&at| frame.is_playable(at));
            let risks = playable.filter_map(|at| after.get(at)).filter(|&risk| risk < 1.0);
            let risk = risks.min_by(f64::total_cmp).unwrap_or(0.0);
            prospects.progress += if risk == 0.0 { chance } else { 0.0 };
            prospects.opening += if number == 0 { chance } else { 0.0 };
            prospects.two_moves += chance * (1.0 - risk);
        }
        Some(prospects)
    }

    /// The chance of winning by opening `cell` and then playing perfectly.
    pub(super) fn win_chance(&mut self, cell: Cell, player: &mut Player) -> Option<f64> {
        let wins = self.outcomes(cell)?.into_iter().map(|(number, chance, _)| {
            self.suppose(cell, Some(number));
            player.position.board.copy(&self.board);
            Some(chance * player.win_chance_on_board()?)
        });
        wins.sum()
    }

    /// Whether `cell` is one of a set whose mines lie in one of two ways, which take equally many
    /// mines and look the same from every other cell that could be opened.
    pub(super) fn is_fifty_fifty(&mut self, cell: Cell) -> bool {
        let Study { frame, framed: odds, .. } = self.study;
        let is_even = |at| odds.get(at).is_some_and(|chance| (chance - 0.5).abs() < ROUNDING);
        let Some(Ok((_, after))) = is_even(cell).then(|| self.weigh(cell, None)) else {
            return false;
        };
        let shifts = |at| Some((after.get(at)? - odds.get(at)?).abs() > ROUNDING);
        let is_member = |at| shifts(at) == Some(true);
        let members: Vec<Cell> = odds.size().cells().filter(|&at| is_member(at)).collect();
        let swing = |cells: &mut dyn Iterator<Item = Cell>| -> i32 {
            cells.filter(|&at| is_member(at)).map(|at| if after.is_mine(at) { 1 } else { -1 }).sum()
        };
        let is_settled = |&at: &Cell| {
            frame.is_playable(at) && is_even(at) && (after.is_safe(at) || after.is_mine(at))
        };
        let can_watch = |&at: &Cell| {
            let is_mute = frame.seen(at) == Some(Seen::Open) || odds.is_mine(at);
            !is_mute && !is_member(at) && self.board.state(self.board.place(at)) != State::Open
        };
        let mut watchers =
            members.iter().flat_map(|&at| odds.size().neighbours(at)).filter(can_watch);
        members.iter().all(is_settled)
            && swing(&mut members.iter().copied()) == 0
            && watchers.all(|watcher| swing(&mut odds.size().neighbours(watcher)) == 0)
    }
}
