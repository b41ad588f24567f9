//! Proofs that start from a view's premises, or aim at only some of its cells.
//!
//! Steps are found in rounds, each from what the rounds before it decided, so the first round to
//! reach a wanted cell has a short way to it.

use std::collections::BTreeSet;

use saolei_rules::Cell;

use super::frame::Frame;
use crate::Budget;
use crate::board::{CountingBoard, Finding, Place, ReasoningBoard, State, ones};
use crate::coach::{Proof, Step};
use crate::count::Counter;
use crate::deduce::{Deduction, Number, Reason};
use crate::error::Stop;
use crate::odds::{self, Odds};

/// How many wanted cells have their proofs compared.
const COMPARED: usize = 8;

/// A short proof of one of the wanted cells, all of which `odds` must show to be certain.
pub(super) fn prove(
    frame: &Frame,
    odds: &Odds,
    is_wanted: &dyn Fn(Cell) -> bool,
    budget: Budget,
) -> Option<Proof> {
    let mut trail = Trail::new(frame);
    let wanted: Vec<Cell> = frame.clues.size().cells().filter(|&cell| is_wanted(cell)).collect();
    let mut left = budget;
    loop {
        left.spend(trail.board.facts.len() as u64 * 4).ok()?;
        let reached = wanted.iter().filter_map(|&cell| Some((cell, trail.step_for(cell)?)));
        let proofs = reached.take(COMPARED).map(|(cell, step)| trail.proof(cell, step.clone()));
        if let Some(proof) = proofs.min_by_key(|proof| (proof.grade(), proof.steps.len())) {
            return Some(proof);
        }
        if !trail.take_round() {
            break;
        }
    }
    let share = Budget::new(budget.steps / COMPARED as u64, budget.bytes);
    let by_numbers = wanted.iter().filter(|&&cell| trail.touches_number(cell)).take(COMPARED);
    let steps = by_numbers.filter_map(|&at| Some((at, trail.together(at, odds, share)?)));
    let (cell, step) = match steps.min_by_key(|(_, step)| step.reason.numbers().len()) {
        Some(found) => found,
        None => (*wanted.first()?, trail.count(&wanted, odds)?),
    };
    Some(trail.proof(cell, step))
}

struct Trail<'a> {
    frame: &'a Frame<'a>,
    board: ReasoningBoard,
    steps: Vec<Deduction>,
    /// For each place, the step that decided it.
    decided_by: Vec<Option<usize>>,
}

impl<'a> Trail<'a> {
    fn new(frame: &'a Frame) -> Self {
        let mut board = ReasoningBoard::of(&frame.clues);
        frame.premises.iter().for_each(|&(cell, mine)| board.decide(board.place(cell), mine));
        Self { frame, decided_by: vec![None; board.facts.len()], board, steps: Vec::new() }
    }

    fn state(&self, cell: Cell) -> State {
        self.board.facts[self.board.place(cell)].state
    }

    fn touches_number(&self, cell: Cell) -> bool {
        self.board.facts[self.board.place(cell)].numbers != 0
    }

    fn step_for(&self, cell: Cell) -> Option<&Deduction> {
        self.decided_by[self.board.place(cell)].map(|step| &self.steps[step])
    }

    /// Takes every step from one number or, failing that, from two. Says whether there were any.
    fn take_round(&mut self) -> bool {
        let mut round: Vec<_> = self.board.live().filter_map(|place| self.single(place)).collect();
        if round.is_empty() {
            let findings = self.board.live().flat_map(|place| self.board.overlaps(place));
            round.extend(findings.map(|finding| self.overlap(finding)));
        }
        let taken = self.steps.len();
        for step in round {
            for (cells, mine) in [(&step.safe, false), (&step.mines, true)] {
                for &cell in cells {
                    if self.state(cell) == State::Undecided {
                        let place = self.board.place(cell);
                        self.board.decide(place, mine);
                        self.decided_by[place] = Some(self.steps.len());
                    }
                }
            }
            self.steps.push(step);
        }
        self.steps.len() > taken
    }

    fn number(&self, place: Place) -> Number {
        let (cell, facts) = (self.board.cell(place), self.board.facts[place]);
        let shows = self.frame.clues.number(cell).expect("a step cites only open cells");
        Number {
            cell,
            shows,
            needs: facts.needs as u8,
            undecided: self.cells(place, facts.undecided),
        }
    }

    fn cells(&self, place: Place, mask: u8) -> Vec<Cell> {
        self.board.around(place, mask).map(|other| self.board.cell(other)).collect()
    }

    fn single(&self, place: Place) -> Option<Deduction> {
        let facts = self.board.facts[place];
        let cells = || self.cells(place, facts.undecided);
        if facts.needs == 0 {
            Some(self.step(Reason::Satisfied { number: self.number(place) }, cells(), Vec::new()))
        } else if facts.needs == ones(facts.undecided) {
            Some(self.step(Reason::Full { number: self.number(place) }, Vec::new(), cells()))
        } else {
            None
        }
    }

    fn overlap(&self, finding: Finding) -> Deduction {
        let (more, fewer) = (self.number(finding.more), self.number(finding.fewer));
        let mut shared = more.undecided.clone();
        shared.retain(|cell| fewer.undecided.contains(cell));
        let safe = self.cells(finding.fewer, finding.safe);
        let mines = self.cells(finding.more, finding.mines);
        self.step(Reason::Overlap { more, fewer, shared, pattern: None }, safe, mines)
    }

    /// The numbers that prove `cell` together are those that clash if it is the opposite.
    fn together(&self, cell: Cell, odds: &Odds, budget: Budget) -> Option<Deduction> {
        let (clues, mine) = (&self.frame.clues, odds.is_mine(cell));
        let given = |at| match self.state(at) {
            State::Mine => Some(true),
            State::Safe => Some(false),
            _ => (at == cell).then_some(!mine),
        };
        let mut board = CountingBoard::default();
        board.load(clues);
        for (at, mine) in clues.size().cells().filter_map(|at| Some((at, given(at)?))) {
            board.decide(board.place(at), mine);
        }
        if Counter::default().check(&mut board, &mut { budget }) != Err(Stop::Numbers) {
            return None;
        }
        let numbers = odds::at_fault(clues, &given, budget).into_iter();
        let numbers = numbers.map(|at| self.number(self.board.place(at))).collect();
        let (safe, mines) = [cell].into_iter().partition(|_| !mine);
        Some(self.step(Reason::Together { numbers }, safe, mines))
    }

    /// What is left to prove `cells` by is the total.
    fn count(&self, cells: &[Cell], odds: &Odds) -> Option<Deduction> {
        let those = |state| self.board.facts.iter().filter(move |facts| facts.state == state);
        let total = self.frame.has_total().then(|| self.frame.clues.level().mines())?;
        let mines_left = total.checked_sub(those(State::Mine).count() as u32)?;
        let reason = if [0, those(State::Undecided).count() as u32].contains(&mines_left) {
            Reason::Count { mines_left, numbers: Vec::new() }
        } else {
            let numbers = self.board.live().map(|place| self.number(place)).collect();
            let elsewhere = those(State::Undecided).filter(|facts| facts.numbers == 0).count();
            Reason::CountTogether { mines_left, numbers, elsewhere: elsewhere as u32 }
        };
        let (mines, safe) = cells.iter().partition(|&&cell| odds.is_mine(cell));
        let mut step = self.step(reason, safe, mines);
        (step.given_safe, step.given_mines) = self.decided(self.frame.clues.size().cells());
        Some(step)
    }

    fn step(&self, reason: Reason, safe: Vec<Cell>, mines: Vec<Cell>) -> Deduction {
        let size = self.frame.clues.size();
        let beside = reason.numbers().into_iter().flat_map(|number| size.neighbours(number.cell));
        let in_row_order: BTreeSet<usize> = beside.map(|cell| size.index(cell)).collect();
        let (given_safe, given_mines) =
            self.decided(in_row_order.into_iter().map(|index| size.cell(index)));
        Deduction { safe, mines, reason, given_safe, given_mines }
    }

    /// Those of `cells` that are known to be safe, and those that are known to be mines.
    fn decided(&self, cells: impl Iterator<Item = Cell>) -> (Vec<Cell>, Vec<Cell>) {
        let decided = cells.filter(|&cell| matches!(self.state(cell), State::Safe | State::Mine));
        decided.partition(|&cell| self.state(cell) == State::Safe)
    }

    /// `last`, after the steps that it leans on.
    fn proof(&self, cell: Cell, last: Deduction) -> Proof {
        let (mut steps, mut owed, mut next) = (Vec::new(), BTreeSet::new(), Some(last));
        while let Some(deduction) = next {
            let given = deduction.given_safe.iter().chain(&deduction.given_mines);
            owed.extend(given.filter_map(|&at| self.decided_by[self.board.place(at)]));
            steps.push(Step { deduction, skippable: false });
            next = owed.pop_last().map(|step| self.steps[step].clone());
        }
        steps.reverse();
        Proof { cell, steps }
    }
}
