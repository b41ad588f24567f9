//! A view as a board to count on.
//!
//! Numbers reach one cell past a cut side, so one more row or column of covered cells there stands
//! for anything that could lie beyond, the edge of the board included.

use saolei_rules::{Cell, Clues, Level, Size};

use super::{Seen, View};
use crate::board::CountingBoard;
use crate::coach::Proof;
use crate::count::Counter;
use crate::count::prior::Prior;
use crate::deduce::prover::Premises;
use crate::error::Stop;
use crate::odds::{self, Odds, guesswork};
use crate::{Budget, SolveError};

/// Unless they say otherwise, its methods take and give cells of the frame.
#[derive(Debug, Clone)]
pub(super) struct Frame<'a> {
    pub(super) view: &'a View,
    /// The numbers. Its mine count means nothing under a density.
    pub(super) clues: Clues,
    pub(super) prior: Prior,
    pub(super) premises: Premises,
}

impl<'a> Frame<'a> {
    pub(super) fn new(view: &'a View) -> Result<Self, SolveError> {
        let inner = view.cells.size();
        let side = |side: u16, a: bool, b: bool| u32::from(side) + u32::from(a) + u32::from(b);
        let width = side(inner.width(), view.cut.left, view.cut.right);
        let height = side(inner.height(), view.cut.top, view.cut.bottom);
        let size = Size::new(width, height).map_err(|_| SolveError::OutOfBudget)?;
        let total = view.total.filter(|_| size == inner);
        let level = Level::new(size, total.unwrap_or(0))
            .map_err(|_| SolveError::Contradictory { numbers: Vec::new() })?;
        let density = if view.density > 0.001 { view.density.min(0.999) } else { 0.001 };
        let prior = if total.is_some() { Prior::Total } else { Prior::Density(density) };
        let premises =
            Premises { decided: Vec::new(), unseen: Vec::new(), has_total: total.is_some() };
        let mut frame = Self { view, clues: Clues::new(level), prior, premises };
        frame.premises.unseen = size.cells().filter(|&at| frame.in_view(at).is_none()).collect();
        for cell in inner.cells() {
            let framed = frame.framed(cell);
            match view.cells[cell] {
                Seen::Number(number) => (frame.clues.open(framed, number))
                    .map_err(|_| SolveError::Contradictory { numbers: vec![cell] })?,
                Seen::Open => frame.premises.decided.push((framed, false)),
                Seen::Mine => frame.premises.decided.push((framed, true)),
                Seen::Covered | Seen::Flag => {}
            }
        }
        Ok(frame)
    }

    /// Where a cell of the view lies in the frame.
    pub(super) fn framed(&self, cell: Cell) -> Cell {
        Cell::new(cell.x + u16::from(self.view.cut.left), cell.y + u16::from(self.view.cut.top))
    }

    /// Where `cell` lies as the view counts, with -1 wrapped round.
    pub(super) fn unframed(&self, cell: Cell) -> Cell {
        let cut = self.view.cut;
        Cell::new(cell.x.wrapping_sub(cut.left.into()), cell.y.wrapping_sub(cut.top.into()))
    }

    /// Where `cell` lies in the view, unless it is out of sight.
    pub(super) fn in_view(&self, cell: Cell) -> Option<Cell> {
        Some(self.unframed(cell)).filter(|&cell| self.view.cells.size().contains(cell))
    }

    /// `proof` with its cells counted as the view counts.
    pub(super) fn unframe(&self, mut proof: Proof) -> Proof {
        proof.cell = self.unframed(proof.cell);
        proof.steps.iter_mut().for_each(|step| step.deduction.move_cells(|at| self.unframed(at)));
        proof
    }

    /// `error` with its cells counted as the view counts.
    pub(super) fn blame(&self, mut error: SolveError) -> SolveError {
        if let SolveError::Contradictory { numbers } = &mut error {
            numbers.iter_mut().for_each(|cell| *cell = self.unframed(*cell));
        }
        error
    }

    pub(super) fn seen(&self, cell: Cell) -> Option<Seen> {
        self.in_view(cell).map(|cell| self.view.cells[cell])
    }

    /// Whether `cell` is in sight, and the player could open it.
    pub(super) fn is_playable(&self, cell: Cell) -> bool {
        matches!(self.seen(cell), Some(Seen::Covered | Seen::Flag))
    }

    pub(super) fn has_total(&self) -> bool {
        self.premises.has_total
    }

    /// Whether [`Self::clues`] tell all that is known.
    pub(super) fn is_ordinary(&self) -> bool {
        self.has_total() && self.premises.decided.is_empty()
    }

    /// The cells that the player has marked as mines, whether or not they are believed.
    pub(super) fn flags(&self) -> Vec<Cell> {
        let is_marked = |&cell: &Cell| matches!(self.seen(cell), Some(Seen::Flag | Seen::Mine));
        self.clues.size().cells().filter(is_marked).collect()
    }

    /// Makes `board` hold the numbers and the premises.
    pub(super) fn load(&self, board: &mut CountingBoard) {
        board.load(&self.clues);
        self.premises
            .decided
            .iter()
            .for_each(|&(cell, mine)| board.decide(board.place(cell), mine));
    }

    /// The odds of the frame. An error names cells of the view.
    pub(super) fn odds(&self, budget: Budget) -> Result<Odds, SolveError> {
        let (mut board, mut counter) = (CountingBoard::default(), Counter::default());
        self.load(&mut board);
        match guesswork::weigh_or_estimate(&mut counter, &mut board, self.prior, budget) {
            Ok(exact) => Ok(Odds::new(&board, &counter, exact)),
            Err(Stop::Numbers) => {
                let given = |cell| match self.seen(cell)? {
                    Seen::Mine => Some(true),
                    Seen::Open => Some(false),
                    _ => None,
                };
                let numbers = odds::at_fault(&self.clues, &given, budget);
                Err(self.blame(SolveError::Contradictory { numbers }))
            }
            Err(stop) => Err(odds::explain(stop, &self.clues, budget)),
        }
    }
}
