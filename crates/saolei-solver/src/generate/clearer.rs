//! Plays a minefield by reasoning alone, as fast as possible and without keeping reasons.
//!
//! The true layout supplies the numbers of opened cells, and a starting point for the search for a
//! second layout. No conclusion is read from it that the open numbers do not force.

use saolei_rules::{Cell, Clues, Level, Minefield};

use crate::board::{Facts, Finding, Pending, Place, ReasoningBoard, State};
use crate::deduce::Grade;
use crate::deduce::search::Search;
use crate::{Budget, SolveError, odds};

/// The most steps for the search about one cell.
const SEARCH_STEPS: u64 = 200_000;
/// The most safe cells, or mines, left at which a quick look still thinks of the mine count.
const ENDGAME: u32 = 12;

/// How hard to look before giving up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Thoroughness {
    /// Only near what has changed, until the endgame.
    Quick,
    /// Everywhere, so that being stuck proves that a guess is needed.
    Thorough,
}

/// What a search of the frontier has learnt about other layouts.
#[derive(Default)]
struct Survey {
    /// The most mines that one of them adds to the frontier.
    most_added: i32,
    /// The most that one takes away.
    most_taken: i32,
    out_of_budget: bool,
}

pub(super) struct Clearer {
    pub(super) level: Level,
    pub(super) start: Place,
    pub(super) board: ReasoningBoard,
    /// Its layout is the true one.
    pub(super) search: Search,
    /// The open numbers; those found to be spent are dropped.
    pub(super) numbers: Vec<Place>,
    /// The undecided safe cells and mines.
    pub(super) left: [u32; 2],
    pub(super) work: u64,
    hardest: Grade,
    blank: Vec<Facts>,
    /// Numbers that have changed since their cells were last searched.
    unsearched: Pending,
    /// The round of searching in which each cell was last seen to be uncertain.
    uncertain_in: Vec<u32>,
    round: u32,
}

impl Clearer {
    pub(super) fn new(level: Level, start: Cell) -> Self {
        let board = ReasoningBoard::new(level.size());
        Self {
            level,
            start: board.place(start),
            search: Search::new(&board, 0),
            numbers: Vec::with_capacity(level.size().area()),
            left: [0; 2],
            work: 0,
            hardest: Grade::Easy,
            blank: board.facts.clone(),
            unsearched: board.pending(),
            uncertain_in: vec![0; board.facts.len()],
            round: 0,
            board,
        }
    }

    /// Replaces the layout.
    pub(super) fn lay(&mut self, mines: &[Place]) {
        self.search.layout.fill(false);
        mines.iter().for_each(|&place| self.search.layout[place] = true);
        self.work += 4 + mines.len() as u64 / 2 + self.blank.len() as u64 / 64;
    }

    pub(super) fn minefield(&self) -> Minefield {
        Minefield::from_fn(self.level.size(), |cell| self.search.layout[self.board.place(cell)])
    }

    /// Covers every cell, and makes the first click.
    pub(super) fn restart(&mut self) {
        self.board.restore(&self.blank);
        self.board.count_mines(&self.search.layout);
        self.unsearched.clear();
        self.numbers.clear();
        self.left = [self.level.size().area() as u32 - self.level.mines(), self.level.mines()];
        self.hardest = Grade::Easy;
        self.work += 4 + self.blank.len() as u64 / 8;
        self.decide(self.start);
    }

    /// Plays on with reasoning up to `limit`. Gives the grade so far if that clears the board.
    pub(super) fn clear(
        &mut self,
        limit: Grade,
        thoroughness: Thoroughness,
    ) -> Result<Option<Grade>, SolveError> {
        loop {
            while let Some(finding) = self.board.next_single() {
                self.act_on(finding);
            }
            if self.left[0] == 0 {
                return Ok(Some(self.hardest));
            }
            let used = if limit >= Grade::Medium && self.use_pair() {
                Grade::Medium
            } else if limit >= Grade::Hard {
                let endgame = limit == Grade::Expert && self.left[0].min(self.left[1]) <= ENDGAME;
                let thorough = thoroughness == Thoroughness::Thorough || endgame;
                match self.use_set(thorough) {
                    None => Grade::Hard,
                    Some(survey) if survey.out_of_budget => return Err(SolveError::OutOfBudget),
                    Some(survey)
                        if thorough && limit == Grade::Expert && self.use_count(&survey)? =>
                    {
                        Grade::Expert
                    }
                    Some(_) => return Ok(None),
                }
            } else {
                return Ok(None);
            };
            self.hardest = self.hardest.max(used);
        }
    }

    /// Opens or marks an undecided cell that has been proven.
    #[inline]
    pub(super) fn decide(&mut self, place: Place) {
        let mine = self.search.layout[place];
        self.left[usize::from(mine)] -= 1;
        self.work += 1;
        if mine {
            self.board.decide(place, true);
        } else {
            self.board.open(place);
            self.numbers.push(place);
        }
    }

    #[inline]
    fn act_on(&mut self, finding: Finding) {
        for (number, mask) in [(finding.more, finding.mines), (finding.fewer, finding.safe)] {
            self.board.around(number, mask).for_each(|place| self.decide(place));
        }
    }

    fn use_pair(&mut self) -> bool {
        while let Some(number) = self.board.pairs.pop() {
            if self.board.facts[number].undecided == 0 {
                continue;
            }
            self.work += 1;
            let Some(finding) = self.board.overlaps(number).next() else {
                self.unsearched.push_if(true, number);
                continue;
            };
            self.act_on(finding);
            self.board.pairs.push_if(true, number);
            return true;
        }
        false
    }

    /// Decides one cell that a set of numbers proves, or else says what the search learnt.
    fn use_set(&mut self, thorough: bool) -> Option<Survey> {
        self.round += 1;
        let mut survey = Survey::default();
        while let Some(number) = self.unsearched.pop() {
            if self.decide_beside(number, &mut survey) {
                self.unsearched.push_if(true, number);
                return None;
            }
        }
        if thorough {
            self.numbers.retain(|&number| self.board.facts[number].is_live());
            for index in 0..self.numbers.len() {
                if self.decide_beside(self.numbers[index], &mut survey) {
                    return None;
                }
            }
        }
        Some(survey)
    }

    fn decide_beside(&mut self, number: Place, survey: &mut Survey) -> bool {
        for place in self.board.undecided(number) {
            if self.uncertain_in[place] == self.round {
                continue;
            }
            self.uncertain_in[place] = self.round;
            // One search that runs away must not be followed by thousands more.
            let steps = if survey.out_of_budget { SEARCH_STEPS / 1000 } else { SEARCH_STEPS };
            self.search.steps = steps;
            let differs = self.search.can_differ(&self.board, place);
            self.work += 1 + (steps - self.search.steps) / 3;
            match differs {
                Ok(false) => {
                    self.decide(place);
                    return true;
                }
                Ok(true) => {
                    let mut added = 0;
                    for &other in &self.search.flipped {
                        self.uncertain_in[other] = self.round;
                        added += if self.search.layout[other] { -1 } else { 1 };
                    }
                    survey.most_added = survey.most_added.max(added);
                    survey.most_taken = survey.most_taken.max(-added);
                }
                Err(_) => survey.out_of_budget = true,
            }
        }
        false
    }

    /// Decides what the mine count proves, once a thorough survey has found nothing.
    fn use_count(&mut self, survey: &Survey) -> Result<bool, SolveError> {
        let mut undecided = Vec::new();
        let [mut inner_safe, mut inner_mines] = [0, 0];
        for (place, facts) in self.board.facts.iter().enumerate() {
            if facts.state == State::Undecided {
                undecided.push(place);
                let (inner, mine) = (facts.numbers == 0, self.search.layout[place]);
                inner_safe += i32::from(inner & !mine);
                inner_mines += i32::from(inner & mine);
            }
        }
        self.work += self.blank.len() as u64 / 16;
        // If the cells away from the frontier can make up the difference, every layout that the
        // survey found fits the count too.
        if (inner_safe > 0) == (inner_mines > 0)
            && survey.most_added <= inner_mines
            && survey.most_taken <= inner_safe
        {
            return Ok(false);
        }
        if self.left[1] > 0 {
            self.work += 100 + self.blank.len() as u64;
            let odds = odds::exact(&self.clues(), Budget::default())?;
            undecided.retain(|&place| odds.is_safe(self.board.cell(place)));
        }
        undecided.iter().for_each(|&place| self.decide(place));
        Ok(!undecided.is_empty())
    }

    fn clues(&self) -> Clues {
        let mut clues = Clues::new(self.level);
        for cell in self.level.size().cells() {
            let place = self.board.place(cell);
            if self.board.facts[place].state == State::Open {
                let number = self.board.around(place, 0xff).filter(|&at| self.search.layout[at]);
                clues.open(cell, number.count() as u8).expect("a true number is possible");
            }
        }
        clues
    }
}
