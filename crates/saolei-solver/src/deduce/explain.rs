//! Turns a prover's short records into deductions with their evidence.

use saolei_rules::Cell;

use super::prover::{Prover, Record, Wide};
use super::{Deduction, Grade, Number, Reason, pattern};
use crate::board::{Place, State};

impl Prover<'_> {
    pub(crate) fn is_flagged(&self, place: Place) -> bool {
        self.flagged.as_ref().is_some_and(|flagged| flagged[place])
    }

    fn touches(&self, number: Place, place: Place) -> bool {
        self.board.around(number, 0xff).any(|other| other == place)
    }

    /// Whether `step` takes the cell at `place` as decided, if it has anything to do with it.
    fn is_given(&self, step: usize, place: Place) -> bool {
        if self.proven_by[place] >= step as u32 && !self.is_premise(place) {
            return false;
        }
        match &self.records[step] {
            Record::Local(finding) if self.flagged.is_some() && !self.safe[place] => {
                if finding.more == finding.fewer {
                    finding.mines == 0
                } else {
                    self.is_flagged(place)
                        || self.touches(finding.fewer, place) && !self.touches(finding.more, place)
                }
            }
            // Where the last mines lie owes nothing to safe cells elsewhere.
            Record::Wide { how: Wide::Count, mines, numbers, .. } if mines.is_empty() => {
                !self.safe[place] || numbers.iter().any(|&number| self.touches(number, place))
            }
            _ => true,
        }
    }

    /// Calls `visit`, perhaps more than once, with each cell that `step` leans on.
    pub(crate) fn for_each_given(&self, step: usize, visit: impl FnMut(Place)) {
        let record = &self.records[step];
        let is_given = |&place: &Place| self.is_given(step, place);
        if record.grade() == Grade::Expert {
            (0..self.proven_by.len()).filter(is_given).for_each(visit);
        } else {
            let beside = record.numbers().flat_map(|number| self.board.around(number, 0xff));
            beside.filter(is_given).for_each(visit);
        }
    }

    /// The mines, or the safe cells, that `step` is explained as proving, in row order.
    pub(crate) fn conclusions(&self, step: usize, mine: bool) -> Vec<Place> {
        match &self.records[step] {
            Record::Local(finding)
                if mine && (finding.mines != 0 || finding.more != finding.fewer) =>
            {
                let is_own =
                    |place| finding.more == finding.fewer || !self.touches(finding.fewer, place);
                let beside = self.board.around(finding.more, 0xff);
                beside.filter(|&place| self.was_undecided(place, step) && is_own(place)).collect()
            }
            record => record.proves(&self.board, mine).collect(),
        }
    }

    pub(crate) fn explain(&self, step: usize) -> Deduction {
        let mut given = Vec::new();
        self.for_each_given(step, |place| given.push(place));
        given.sort_unstable();
        given.dedup();
        let cells = |safe| given.iter().filter(move |&&place| self.safe[place] == safe);
        let given = |safe| cells(safe).map(|&place| self.board.cell(place)).collect::<Vec<_>>();
        let proves =
            |mine| self.conclusions(step, mine).into_iter().map(|at| self.board.cell(at)).collect();
        let given_mines = given(false);
        Deduction {
            reason: self.reason(step, given_mines.len() as u32),
            safe: proves(false),
            mines: proves(true),
            given_safe: given(true),
            given_mines,
        }
    }

    fn reason(&self, step: usize, given_mines: u32) -> Reason {
        let read = |cell| self.read(cell, step);
        let number = |place| read(self.board.cell(place)).expect("a step cites only open cells");
        match &self.records[step] {
            Record::Local(finding) if finding.more != finding.fewer => {
                let (more, fewer) = (number(finding.more), number(finding.fewer));
                let mut shared = more.undecided.clone();
                shared.retain(|cell| fewer.undecided.contains(cell));
                let pattern = pattern::name(&more, &fewer, read);
                Reason::Overlap { more, fewer, shared, pattern }
            }
            Record::Local(finding) if finding.mines == 0 => {
                Reason::Satisfied { number: number(finding.more) }
            }
            Record::Local(finding) => Reason::Full { number: number(finding.more) },
            Record::Wide { how, numbers, .. } => {
                let numbers = numbers.iter().copied().map(number).collect();
                let mines_left = self.clues.level().mines().saturating_sub(given_mines);
                match how {
                    Wide::Together => Reason::Together { numbers },
                    Wide::Count => Reason::Count { mines_left, numbers },
                    Wide::CountTogether => {
                        let elsewhere = (0..self.proven_by.len())
                            .filter(|&at| self.board.facts[at].numbers == 0)
                            .filter(|&at| self.was_undecided(at, step))
                            .count() as u32;
                        Reason::CountTogether { mines_left, numbers, elsewhere }
                    }
                }
            }
        }
    }

    fn was_undecided(&self, place: Place, step: usize) -> bool {
        !matches!(self.board.facts[place].state, State::Open | State::Margin)
            && !self.is_given(step, place)
    }

    /// The number at `cell`, as it stood before `step`.
    fn read(&self, cell: Cell, step: usize) -> Option<Number> {
        let shows = self.clues.number(cell)?;
        let mut number = Number { cell, shows, needs: shows, undecided: Vec::new() };
        for place in self.board.around(self.board.place(cell), 0xff) {
            if self.was_undecided(place, step) {
                number.undecided.push(self.board.cell(place));
            } else if self.board.facts[place].state == State::Mine {
                number.needs = number.needs.saturating_sub(1);
            }
        }
        Some(number)
    }
}
