//! What a player must know by now: all that single numbers show, and all that their moves needed.
//!
//! Without it, a mine that was found by a pattern would charge that pattern to every later move
//! that leans on it.

use saolei_rules::{Cell, Game, Minefield};

use super::Technique;
use crate::board::{Finding, Place, ReasoningBoard, State};

/// How far from a cell to look for a pair of numbers that proves it.
const REACH: u16 = 4;

pub(super) struct Recall<'a> {
    field: &'a Minefield,
    board: ReasoningBoard,
    /// How many covered cells are known to be safe.
    safe_cells: u32,
    /// The cells decided by the latest finding and what followed from it.
    trail: Vec<Place>,
}

impl<'a> Recall<'a> {
    pub(super) fn new(field: &'a Minefield) -> Self {
        Self { field, board: ReasoningBoard::new(field.size()), safe_cells: 0, trail: Vec::new() }
    }

    /// Takes in the numbers that the last move showed.
    pub(super) fn see(&mut self, game: &Game) {
        for &cell in game.just_opened() {
            let place = self.board.place(cell);
            let facts = &mut self.board.facts[place];
            self.safe_cells -= u32::from(facts.state == State::Safe);
            facts.needs += self.field.number(cell).unwrap_or(0) as i8;
            self.board.open(place);
        }
        self.follow(None);
    }

    /// Keeps a mine that was proven in some harder way.
    pub(super) fn learn_mine(&mut self, cell: Cell) {
        self.board.decide(self.board.place(cell), true);
        self.follow(None);
    }

    pub(super) fn knows(&self, cell: Cell) -> bool {
        self.board.facts[self.board.place(cell)].state != State::Undecided
    }

    pub(super) fn safe_cells(&self) -> u32 {
        self.safe_cells
    }

    /// The nearest covered cell within `reach` of `centre` that is known to be safe.
    pub(super) fn safe_near(&self, centre: Cell, reach: u16) -> Option<Cell> {
        let is_safe = |&cell: &Cell| self.board.facts[self.board.place(cell)].state == State::Safe;
        self.square(centre, reach).filter(is_safe).min_by_key(|cell| cell.distance(centre))
    }

    /// The simplest comparison of two numbers that settles `cell`, by itself if one does, and else
    /// with single numbers after it. What it proves is known from then on.
    pub(super) fn compare_for(&mut self, cell: Cell) -> Option<Technique> {
        let (board, target) = (&self.board, self.board.place(cell));
        let numbers = self.square(cell, REACH).map(|cell| board.place(cell));
        let findings =
            numbers.filter(|&at| board.facts[at].is_live()).flat_map(|at| board.overlaps(at));
        let mut ranked = Vec::from_iter(findings.map(|finding| {
            let is_direct = self.decided_by(finding).any(|(place, _)| place == target);
            let distance = board.cell(finding.more).distance(cell);
            ((!is_direct, Technique::of_pair(finding, board, self.field), distance), finding)
        }));
        ranked.sort_by_key(|&(rank, _)| rank);
        for ((_, technique, _), finding) in ranked {
            let safe_cells = self.safe_cells;
            self.follow(Some(finding));
            if self.knows(cell) {
                return Some(technique);
            }
            self.trail.iter().for_each(|&place| self.board.undecide(place));
            self.safe_cells = safe_cells;
        }
        None
    }

    /// Acts on `first`, and then on all that single numbers show.
    fn follow(&mut self, mut first: Option<Finding>) {
        self.trail.clear();
        while let Some(finding) = first.take().or_else(|| self.board.next_single()) {
            for (place, mine) in self.decided_by(finding) {
                self.board.decide(place, mine);
                self.trail.push(place);
            }
            self.safe_cells += finding.safe.count_ones();
        }
    }

    /// The cells of a finding, each with whether it is a mine.
    fn decided_by(&self, finding: Finding) -> impl Iterator<Item = (Place, bool)> + use<> {
        let mines = self.board.around(finding.more, finding.mines).map(|place| (place, true));
        mines.chain(self.board.around(finding.fewer, finding.safe).map(|place| (place, false)))
    }

    fn square(&self, centre: Cell, reach: u16) -> impl Iterator<Item = Cell> + use<> {
        let size = self.field.size();
        let span = move |at: u16, side: u16| at.saturating_sub(reach)..side.min(at + reach + 1);
        let row = move |y| span(centre.x, size.width()).map(move |x| Cell::new(x, y));
        span(centre.y, size.height()).flat_map(row)
    }
}
