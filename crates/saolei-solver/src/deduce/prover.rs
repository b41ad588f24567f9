//! Applies the four kinds of reasoning, easiest first, and keeps a short record of each step.

use saolei_rules::{Cell, Clues};

use super::search::Search;
use super::{Grade, count};
use crate::board::{Finding, Place, ReasoningBoard, State, ones};
use crate::odds::{self, Odds};
use crate::{Budget, SolveError};

/// In `proven_by`, a cell that no step has decided.
pub(crate) const UNPROVEN: u32 = u32::MAX;

/// How many steps of a budget one step of the search is worth.
const STEP_COST: u64 = 8;

/// The exact odds, or `None` if they are out of budget.
pub(crate) fn odds_within(clues: &Clues, budget: Budget) -> Result<Option<Odds>, SolveError> {
    match odds::exact(clues, budget) {
        Ok(odds) => Ok(Some(odds)),
        Err(SolveError::OutOfBudget) => Ok(None),
        Err(error) => Err(error),
    }
}

/// What a prover is after.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// One proof for each certain cell.
    Everything,
    /// Many short proofs of safe cells to choose from. Safe cells stay undecided, so that no step
    /// leans on one and other steps can prove them again.
    FirstSafeCells,
}

/// How a position that is known only in part differs from a plain one.
#[derive(Debug, Clone)]
pub(crate) struct Premises {
    /// The cells that are taken without proof to be mines, or to be safe.
    pub(crate) decided: Vec<(Cell, bool)>,
    /// The cells that nobody can open. A proof may pass through one, but does not end there.
    pub(crate) unseen: Vec<Cell>,
    /// Whether the mine count is real, and may be reasoned from.
    pub(crate) has_total: bool,
}

/// How a step with many numbers works.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wide {
    Together,
    Count,
    CountTogether,
}

/// A step, without the evidence that can be worked out later.
#[derive(Debug, Clone)]
pub(crate) enum Record {
    Local(Finding),
    Wide { how: Wide, numbers: Vec<Place>, safe: Vec<Place>, mines: Vec<Place> },
}

impl Record {
    pub(crate) fn grade(&self) -> Grade {
        match self {
            Self::Local(finding) if finding.more == finding.fewer => Grade::Easy,
            Self::Local(_) => Grade::Medium,
            Self::Wide { how: Wide::Together, .. } => Grade::Hard,
            Self::Wide { .. } => Grade::Expert,
        }
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = Place> + '_ {
        let (pair, many) = match self {
            Self::Local(Finding { more, fewer, .. }) => {
                ([Some(*more), (more != fewer).then_some(*fewer)], &[][..])
            }
            Self::Wide { numbers, .. } => ([None; 2], &numbers[..]),
        };
        pair.into_iter().flatten().chain(many.iter().copied())
    }

    /// The mines that it proves, or the safe cells.
    pub(crate) fn proves(
        &self,
        board: &ReasoningBoard,
        mine: bool,
    ) -> impl Iterator<Item = Place> + use<'_> {
        let (centre, mask, many) = match self {
            Self::Local(finding) if mine => (finding.more, finding.mines, &[][..]),
            Self::Local(finding) => (finding.fewer, finding.safe, &[][..]),
            Self::Wide { safe, mines, .. } => (0, 0, &(if mine { mines } else { safe })[..]),
        };
        board.around(centre, mask).chain(many.iter().copied())
    }
}

pub(crate) struct Prover<'a> {
    pub(crate) clues: &'a Clues,
    pub(crate) board: ReasoningBoard,
    pub(crate) records: Vec<Record>,
    /// For each place, the step that decided it.
    pub(crate) proven_by: Vec<u32>,
    /// The places that some step has proven safe.
    pub(crate) safe: Vec<bool>,
    pub(crate) found_safe: bool,
    /// The player's flags, if steps are to be explained for use in a short proof. A step then
    /// leans on an unflagged mine only where it must, and otherwise proves it again.
    pub(crate) flagged: Option<Vec<bool>>,
    odds: Option<&'a Odds>,
    aim: Aim,
    /// For each place, whether it is [unseen](Premises::unseen). It is empty if none is.
    unseen: Vec<bool>,
    has_total: bool,
    budget: Budget,
    /// Set up on first use, since most positions never need it.
    search: Option<Search>,
}

impl<'a> Prover<'a> {
    /// `odds` tell which cells to look for proofs of. Without them, some proofs are missed.
    pub(crate) fn new(clues: &'a Clues, odds: Option<&'a Odds>, aim: Aim, budget: Budget) -> Self {
        let board = ReasoningBoard::of(clues);
        Self {
            records: Vec::new(),
            proven_by: vec![UNPROVEN; board.facts.len()],
            safe: vec![false; board.facts.len()],
            found_safe: false,
            flagged: None,
            unseen: Vec::new(),
            has_total: true,
            search: None,
            clues,
            board,
            odds,
            aim,
            budget,
        }
    }

    /// Starts from `premises`. No step may have been taken yet.
    pub(crate) fn assume(&mut self, premises: &Premises) {
        for &(cell, mine) in &premises.decided {
            let place = self.board.place(cell);
            self.safe[place] = !mine;
            self.board.decide(place, mine);
        }
        self.unseen = vec![false; self.safe.len()];
        premises.unseen.iter().for_each(|&cell| self.unseen[self.board.place(cell)] = true);
        self.has_total = premises.has_total;
    }

    /// Whether the cell at `place` was decided without a step.
    pub(crate) fn is_premise(&self, place: Place) -> bool {
        self.proven_by[place] == UNPROVEN
            && matches!(self.board.facts[place].state, State::Mine | State::Safe)
    }

    pub(crate) fn is_unseen(&self, place: Place) -> bool {
        self.unseen.get(place) == Some(&true)
    }

    /// Uses every kind of reasoning until none gives more.
    pub(crate) fn exhaust(&mut self) -> Result<(), SolveError> {
        self.use_one_and_two_numbers()?;
        self.use_sets(&self.frontier())?;
        self.use_count()
    }

    pub(crate) fn use_one_and_two_numbers(&mut self) -> Result<(), SolveError> {
        let mut findings = Vec::new();
        loop {
            while let Some(finding) = self.board.next_single() {
                self.record(Record::Local(finding));
            }
            let Some(number) = self.board.pairs.pop() else { return Ok(()) };
            let facts = self.board.facts[number];
            if !(0..=ones(facts.undecided)).contains(&facts.needs) {
                return Err(SolveError::Contradictory { numbers: vec![self.board.cell(number)] });
            }
            findings.extend(self.board.overlaps(number));
            // Numbers side by side are the easiest to compare.
            findings.sort_by_key(|finding| {
                let (one, other) = (self.board.cell(finding.more), self.board.cell(finding.fewer));
                one.x.abs_diff(other.x) + one.y.abs_diff(other.y)
            });
            for finding in findings.drain(..) {
                if self.record(Record::Local(finding)) {
                    self.board.pairs.push_if(true, number);
                    break;
                }
            }
        }
    }

    /// Whether the cell at `place` has no proof yet, but may have one.
    pub(crate) fn is_wanted(&self, place: Place) -> bool {
        self.board.facts[place].state == State::Undecided
            && !self.safe[place]
            && self.odds.is_none_or(|odds| {
                let cell = self.board.cell(place);
                odds.is_safe(cell) || odds.is_mine(cell)
            })
    }

    /// The wanted cells that touch a number.
    pub(crate) fn frontier(&self) -> Vec<Place> {
        let facts = &self.board.facts;
        (0..facts.len()).filter(|&at| facts[at].numbers != 0 && self.is_wanted(at)).collect()
    }

    /// Proves what sets of numbers can of `cells`, smallest sets first.
    pub(crate) fn use_sets(&mut self, cells: &[Place]) -> Result<(), SolveError> {
        let mut sized = Vec::new();
        for &place in cells {
            if let Some(numbers) = self.set_for(place)? {
                sized.push((numbers.len(), place));
            }
        }
        sized.sort_unstable();
        for (_, place) in sized {
            // The steps taken since may have proven the cell, or shortened its proof.
            // Fewer than three numbers turn up only by way of a safe cell that was left undecided.
            let Some(numbers) = self.set_for(place)?.filter(|set| set.len() > 2) else { continue };
            let (board, Some(search)) = (&self.board, &mut self.search) else { continue };
            let mut proven: Vec<_> = numbers.iter().flat_map(|&at| board.undecided(at)).collect();
            proven.sort_unstable();
            proven.dedup();
            proven.retain(|&other| other == place || search.follows(board, &numbers, other));
            let (mines, safe) = proven.into_iter().partition(|&other| search.layout[other]);
            self.record(Record::Wide { how: Wide::Together, numbers, safe, mines });
            self.use_one_and_two_numbers()?;
        }
        Ok(())
    }

    fn set_for(&mut self, place: Place) -> Result<Option<Vec<Place>>, SolveError> {
        if !self.is_wanted(place) {
            return Ok(None);
        }
        let search = match &mut self.search {
            Some(search) => search,
            empty => {
                let search =
                    empty.insert(Search::new(&self.board, self.budget.steps() / STEP_COST));
                match search.fit(&self.board, &self.board.live().collect::<Vec<_>>()) {
                    Err(SolveError::OutOfBudget) => search.steps = 0,
                    done => done?,
                }
                search
            }
        };
        // With no steps left, the layout may not fit the numbers.
        Ok(if search.steps == 0 { None } else { search.prove(&self.board, place).unwrap_or(None) })
    }

    /// Proves the rest from the mine count.
    pub(crate) fn use_count(&mut self) -> Result<(), SolveError> {
        let all = 0..self.board.facts.len();
        if !self.has_total || !all.clone().any(|place| self.is_wanted(place)) {
            return Ok(());
        }
        self.add_up()?;
        let Some(odds) = self.odds else { return Ok(()) };
        let (mines, safe): (Vec<_>, Vec<_>) = all
            .filter(|&place| self.is_wanted(place))
            .partition(|&place| odds.is_mine(self.board.cell(place)));
        if !(mines.is_empty() && safe.is_empty()) {
            let numbers = self.board.live().collect();
            self.record(Record::Wide { how: Wide::CountTogether, numbers, safe, mines });
            self.search = None;
        }
        Ok(())
    }

    fn add_up(&mut self) -> Result<(), SolveError> {
        let board = &self.board;
        let those =
            |state| (0..board.facts.len()).filter(move |&at| board.facts[at].state == state);
        let mines = self.clues.level().mines().checked_sub(those(State::Mine).count() as u32);
        let safe =
            mines.and_then(|mines| (those(State::Undecided).count() as u32).checked_sub(mines));
        let (Some(mines), Some(safe)) = (mines, safe) else {
            return Err(SolveError::Contradictory { numbers: Vec::new() });
        };
        let live: Vec<_> = board.live().collect();
        for (total, of_mines) in [(mines, true), (safe, false)] {
            let Some(numbers) = count::add_up(board, &live, total, of_mines) else { continue };
            let taken: Vec<_> = numbers.iter().flat_map(|&at| board.undecided(at)).collect();
            let others: Vec<_> = those(State::Undecided).filter(|at| !taken.contains(at)).collect();
            if !others.is_empty() {
                let (safe, mines) = if of_mines { (others, vec![]) } else { (vec![], others) };
                self.record(Record::Wide { how: Wide::Count, numbers, safe, mines });
                // The search's layout took no account of the count, and may no longer fit.
                self.search = None;
                self.use_one_and_two_numbers()?;
                return self.use_sets(&self.frontier());
            }
        }
        Ok(())
    }

    /// Takes a step, and says whether that decided any cell on the board.
    fn record(&mut self, record: Record) -> bool {
        let mut decides = false;
        for mine in [true, false] {
            for place in record.proves(&self.board, mine) {
                let is_move = !mine && !self.is_unseen(place);
                self.safe[place] = !mine;
                self.found_safe |= is_move;
                if !is_move || self.aim == Aim::Everything {
                    decides = true;
                    self.proven_by[place] = self.records.len() as u32;
                    self.board.decide(place, mine);
                }
            }
        }
        self.records.push(record);
        decides
    }
}
