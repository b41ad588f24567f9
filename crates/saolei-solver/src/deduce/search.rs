//! Reasoning from any set of numbers, by looking for a second layout.
//!
//! Given one layout that fits the numbers, a cell is certain exactly when no layout differs there.
//! So flip the cell, and balance each number that this upsets by flipping more. The search ends as
//! soon as the numbers balance, so it stays near the cell however long the frontier is. If it
//! fails, the numbers that it tried to balance are a proof. Which layout it starts from changes its
//! speed but never its answer.

use crate::SolveError;
use crate::board::{Place, ReasoningBoard, directions, ones};

/// The most flips in one search. Each takes a stack frame.
const MAX_DEPTH: u32 = 1000;

/// The depths of the choices that a dead end depends on. All from 63 on share the top bit.
type Blame = u64;

enum Balancing {
    Balanced,
    DeadEnd(Blame),
    OutOfSteps,
}

/// A layout and the scratch space to vary it.
#[derive(Debug, Clone)]
pub(crate) struct Search {
    /// Whether each undecided place is a mine, in a layout that fits every heeded number.
    pub(crate) layout: Vec<bool>,
    /// After a success, the cells that differ in the second layout.
    pub(crate) flipped: Vec<Place>,
    /// What is left of the budget.
    pub(crate) steps: u64,
    /// After a failure, the numbers that caused it, with repeats.
    culprits: Vec<Place>,
    /// The numbers to leave out or, with `only_marked`, the only ones to heed.
    marked: Vec<bool>,
    only_marked: bool,
    /// How many mines each number has too many.
    excess: Vec<i8>,
    /// The bit of blame, from 1, of the choice that fixed each cell; 0 while it is free.
    fixed: Vec<u8>,
    /// Every number beside a flipped cell, oldest first.
    upset: Vec<Place>,
}

impl Search {
    /// A search on `board` from the layout without mines.
    pub(crate) fn new(board: &ReasoningBoard, steps: u64) -> Self {
        let places = board.facts.len();
        Self {
            layout: vec![false; places],
            marked: vec![false; places],
            only_marked: false,
            flipped: Vec::new(),
            culprits: Vec::new(),
            steps,
            excess: vec![0; places],
            fixed: vec![0; places],
            upset: Vec::new(),
        }
    }

    /// Finds a layout that fits the live `numbers`, heeding one more at a time.
    pub(crate) fn fit(
        &mut self,
        board: &ReasoningBoard,
        numbers: &[Place],
    ) -> Result<(), SolveError> {
        numbers.iter().for_each(|&number| self.marked[number] = true);
        for &number in numbers {
            self.marked[number] = false;
            let mines = board.undecided(number).filter(|&place| self.layout[place]).count();
            self.begin();
            self.excess[number] = mines as i8 - board.facts[number].needs;
            self.upset.push(number);
            let balancing = self.balance(board, 2);
            if !self.finish(balancing)? {
                let numbers = self.proof().into_iter().map(|place| board.cell(place)).collect();
                return Err(SolveError::Contradictory { numbers });
            }
            self.flipped.iter().for_each(|&place| self.layout[place] ^= true);
        }
        Ok(())
    }

    /// Whether some layout fits the heeded numbers and differs from this one at `place`.
    pub(crate) fn can_differ(
        &mut self,
        board: &ReasoningBoard,
        place: Place,
    ) -> Result<bool, SolveError> {
        self.begin();
        self.flip(board, place, 1);
        let balancing = self.balance(board, 2);
        self.finish(balancing)
    }

    /// Numbers that prove the cell at `place`, none of them spare; `None` if it is not certain.
    pub(crate) fn prove(
        &mut self,
        board: &ReasoningBoard,
        place: Place,
    ) -> Result<Option<Vec<Place>>, SolveError> {
        if self.can_differ(board, place)? {
            return Ok(None);
        }
        let mut numbers = self.proof();
        let mut suspects = numbers.clone();
        let cell = board.cell(place);
        suspects.sort_by_key(|&number| board.cell(number).distance(cell));
        for spare in suspects.into_iter().rev() {
            let others: Vec<_> = numbers.iter().copied().filter(|&kept| kept != spare).collect();
            if others.len() < numbers.len() && self.follows(board, &others, place) {
                numbers = self.proof();
            }
        }
        Ok(Some(numbers))
    }

    /// Whether `numbers` alone are found, within the budget, to prove the cell at `place`.
    pub(crate) fn follows(
        &mut self,
        board: &ReasoningBoard,
        numbers: &[Place],
        place: Place,
    ) -> bool {
        self.heed_only(numbers, true);
        let differs = self.can_differ(board, place);
        self.heed_only(numbers, false);
        matches!(differs, Ok(false))
    }

    fn heed_only(&mut self, numbers: &[Place], on: bool) {
        self.only_marked = on;
        numbers.iter().for_each(|&number| self.marked[number] = on);
    }

    /// The numbers behind the last failure, in row order.
    fn proof(&self) -> Vec<Place> {
        let mut numbers = self.culprits.clone();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    fn begin(&mut self) {
        self.flipped.clear();
        self.culprits.clear();
    }

    fn finish(&mut self, balancing: Balancing) -> Result<bool, SolveError> {
        self.flipped.iter().for_each(|&place| self.fixed[place] = 0);
        self.upset.drain(..).for_each(|number| self.excess[number] = 0);
        match balancing {
            Balancing::Balanced => Ok(true),
            Balancing::DeadEnd(_) => Ok(false),
            Balancing::OutOfSteps => Err(SolveError::OutOfBudget),
        }
    }

    #[inline]
    fn flip(&mut self, board: &ReasoningBoard, place: Place, level: u8) {
        self.fixed[place] = level;
        self.flipped.push(place);
        let change = if self.layout[place] { -1 } else { 1 };
        for direction in directions(board.facts[place].numbers) {
            let number = board.step(place, direction);
            if self.marked[number] == self.only_marked {
                self.excess[number] += change;
                self.upset.push(number);
            }
        }
    }

    /// Takes back the last flip, made when `upset` had this length. The cell stays fixed.
    #[inline]
    fn unflip(&mut self, upset: usize) {
        let place = self.flipped.pop().expect("there is a flip to take back");
        let change = if self.layout[place] { -1 } else { 1 };
        self.upset.drain(upset..).for_each(|number| self.excess[number] -= change);
    }

    /// The unbalanced number with the least choice, and the mask of the flips that would help it.
    #[inline]
    fn tightest(&self, board: &ReasoningBoard) -> Option<(Place, u8)> {
        let (mut best, mut least) = (None, i8::MAX);
        for &number in &self.upset {
            let excess = self.excess[number];
            if excess == 0 {
                continue;
            }
            let mut options = 0;
            for direction in directions(board.facts[number].undecided) {
                let place = board.step(number, direction);
                let helps = (self.fixed[place] == 0) & (self.layout[place] == (excess > 0));
                options |= u8::from(helps) << direction;
            }
            let slack = ones(options) - excess.abs();
            if slack < least {
                (best, least) = (Some((number, options)), slack);
                if slack < 0 {
                    break;
                }
            }
        }
        best
    }

    fn balance(&mut self, board: &ReasoningBoard, depth: u32) -> Balancing {
        let Some((number, all_options)) = self.tightest(board) else { return Balancing::Balanced };
        let cost = 4 + self.upset.len() as u64 / 4;
        if self.steps < cost || depth > MAX_DEPTH {
            return Balancing::OutOfSteps;
        }
        self.steps -= cost;

        let level = depth.min(63) as u8;
        let (upset, culprits) = (self.upset.len(), self.culprits.len());
        let mut blame = board.undecided(number).fold(0, |all, place| all | 1 << self.fixed[place]);
        let mut options = all_options;
        let balancing = loop {
            if ones(options) < self.excess[number].abs() {
                self.culprits.push(number);
                break Balancing::DeadEnd(blame);
            }
            let direction = options.trailing_zeros() as usize;
            let earlier = self.culprits.len();
            self.flip(board, board.step(number, direction), level);
            let cause = match self.balance(board, depth + 1) {
                Balancing::DeadEnd(cause) => cause,
                done => break done,
            };
            self.unflip(upset);
            if cause & 1 << level == 0 {
                // No choice made here played a part, so no other choice here can help.
                self.culprits.drain(culprits..earlier);
                break Balancing::DeadEnd(cause);
            }
            blame |= if level < 63 { cause & !(1 << level) } else { cause };
            // A cell that touches the same numbers would fail in the same way.
            for other in directions(options) {
                if board.are_twins(number, direction, other) {
                    options &= !(1 << other);
                    self.fixed[board.step(number, other)] = level;
                }
            }
        };
        board.around(number, all_options).for_each(|place| self.fixed[place] = 0);
        balancing
    }
}
