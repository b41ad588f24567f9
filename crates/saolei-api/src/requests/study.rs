//! Requests about a sketch: a position that may lack its total, or show only part of the board.

use saolei_formats::Reader;
use saolei_rules::{Cell, Grid, Level, Size, Tile};
use saolei_solver::study::{self, Seen, View};
use saolei_solver::{Budget, SolveError, coach, odds};
use serde::{Deserialize, Serialize};

use super::positions::shown_odds;
use super::{BUDGET, Request};
use crate::{
    Candidate, Error, Findings, Hint, Merit, Position, Proof, Reading, Sides, Sign, Sketch,
};

/// Finds what is certain in a sketch, the odds of the rest, and what to do.
///
/// A cell is certain only if it is so whatever lies beyond the cut sides and, without a total,
/// however many mines there are. If no layout fits it fails with [`Error::WrongTotal`], or with an
/// [`Error::Contradiction`] that names the numbers at fault and any trusted flags among the causes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Study {
    /// What the player sees. Its total is not used if a side is cut.
    pub sketch: Sketch,
    /// Without a total, the chance in percent of a mine in a cell that nothing is known of. It is
    /// held within 1 to 99.
    #[serde(default = "Study::usual_density")]
    pub density: u8,
    /// Whether flags and known mines are taken as true.
    #[serde(default)]
    pub trust: bool,
    /// A cell to prove, besides the easiest safe one.
    #[serde(default)]
    pub cell: Option<Cell>,
    /// The most guesses to list.
    #[serde(default = "Study::usual_guesses")]
    pub guesses: u8,
}

impl Study {
    /// Whether so many cells of a screenshot are in doubt that advice on it would mislead.
    #[doc(hidden)]
    pub fn is_illegible(sketch: &Sketch, doubtful: &[Cell]) -> bool {
        doubtful.len() >= 12 && 5 * doubtful.len() > sketch.size().area()
    }

    /// The density unless another is chosen, which is near that of Expert.
    pub const DENSITY: u8 = 20;

    /// A study that trusts no flag, at the usual density, and lists four guesses.
    pub fn new(sketch: Sketch) -> Self {
        Self { sketch, density: Self::DENSITY, trust: false, cell: None, guesses: 4 }
    }

    fn usual_density() -> u8 {
        Self::DENSITY
    }

    fn usual_guesses() -> u8 {
        4
    }

    /// The density that the odds rest on, or `None` if they rest on the total.
    pub fn density_in_force(&self) -> Option<u8> {
        (self.sketch.mines.is_none() || self.sketch.cut.any()).then(|| self.density.clamp(1, 99))
    }

    /// Only the odds, unrounded, for callers that choose their own budget.
    ///
    /// # Errors
    /// As for the request.
    pub fn odds_within(&self, budget: Budget) -> Result<odds::Odds, Error> {
        let view = self.view(self.trust);
        view.study(budget).map(|study| study.odds().clone()).map_err(|it| self.error(it, budget))
    }

    /// The reply and its unrounded odds, for callers that choose their own budget.
    ///
    /// # Errors
    /// As for the request.
    pub fn answer_within(&self, budget: Budget) -> Result<(Findings, odds::Odds), Error> {
        let (sketch, view) = (&self.sketch, self.view(self.trust));
        if let Some(cell) = self.cell.filter(|&cell| !sketch.size().contains(cell)) {
            return Err(Error::OffBoard { cell });
        }
        let study = view.study(budget).map_err(|error| self.error(error, budget))?;
        let hint = study.hint().map_err(|error| self.error(error, budget))?;
        let (odds, position) = (study.odds(), position(&view));
        let findings = Findings {
            odds: sketch.size().cells().map(|cell| shown_odds(odds, cell)).collect(),
            exact: odds.is_exact(),
            density: self.density_in_force(),
            safe: odds.safe().collect(),
            mines: odds.mines().collect(),
            wrong_flags: odds.safe().filter(|&cell| self.is_marked(cell)).collect(),
            best: match &hint.advice {
                coach::Advice::Safe(proof) => Some(proof.cell),
                coach::Advice::Guess(guess) => Some(guess.cell),
                coach::Advice::Finished => None,
            },
            guesses: study.guesses(&hint, self.guesses.into()).into_iter().map(candidate).collect(),
            hint: Hint::of(&hint, &position),
            proof: self.cell.and_then(|cell| study.why(cell)).map(|it| Proof::of(&it, &position)),
        };
        Ok((findings, odds.clone()))
    }

    /// Whether the sketch has a flag or a known mine at `cell`.
    pub(crate) fn is_marked(&self, cell: Cell) -> bool {
        matches!(self.sketch.signs.get(cell), Some(Sign::Flag | Sign::Mine))
    }

    fn view(&self, trust: bool) -> View {
        let mut view = view(&self.sketch, |_| trust);
        view.density = f64::from(self.density.clamp(1, 99)) / 100.0;
        view
    }

    fn error(&self, error: SolveError, budget: Budget) -> Error {
        let SolveError::Contradictory { numbers: mut cells } = error else {
            let (size, cut, side) = (self.sketch.size(), self.sketch.cut, Size::MAX_SIDE);
            let width = size.width() + u16::from(cut.left) + u16::from(cut.right);
            let height = size.height() + u16::from(cut.top) + u16::from(cut.bottom);
            let fits = width.max(height) <= side;
            return if fits { Error::OutOfBudget } else { Error::CropTooLarge { side } };
        };
        if cells.is_empty() {
            return Error::WrongTotal { mines: self.sketch.mines.unwrap_or(0) };
        }
        let untrusting = self.view(false);
        let numbers_clash =
            |error| matches!(error, SolveError::Contradictory { numbers } if !numbers.is_empty());
        if self.trust && !untrusting.study(budget).is_err_and(numbers_clash) {
            let beside = cells.iter().flat_map(|&cell| self.sketch.size().neighbours(cell));
            cells.extend(Vec::from_iter(beside.filter(|&cell| self.is_marked(cell))));
            cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
            cells.dedup();
        }
        Error::Contradiction { cells }
    }
}

impl Request for Study {
    type Reply = Findings;

    fn answer(&self) -> Result<Findings, Error> {
        self.answer_within(BUDGET).map(|answer| answer.0)
    }
}

fn view(sketch: &Sketch, is_trusted: impl Fn(Sign) -> bool) -> View {
    let mut view = View::new(Grid::from_fn(sketch.size(), |cell| match sketch.signs[cell] {
        Sign::Number(count) => Seen::Number(count.get()),
        Sign::Safe => Seen::Open,
        sign @ (Sign::Flag | Sign::Mine) if is_trusted(sign) => Seen::Mine,
        Sign::Flag => Seen::Flag,
        _ => Seen::Covered,
    }));
    (view.total, view.cut) = (sketch.mines, sketch.cut);
    view
}

/// The flags and the counter that a proof is told against.
fn position(view: &View) -> Position {
    let total = view.total.filter(|_| !view.cut.any()).unwrap_or(0);
    let level = Level::new(view.cells.size(), total).expect("the solver took this board");
    Position::from_fn(level, |cell| match view.cells[cell] {
        Seen::Number(number) => Tile::Open(number),
        Seen::Flag | Seen::Mine => Tile::Flag,
        _ => Tile::Covered,
    })
}

fn candidate(candidate: study::Candidate) -> Candidate {
    let study::Candidate { cell, mine_odds, progress, opening, win_chance, merits, .. } = candidate;
    let merit = |merit| match merit {
        study::Merit::FiftyFifty => Some(Merit::FiftyFifty),
        study::Merit::Winning => Some(Merit::Winning),
        study::Merit::Safest => Some(Merit::Safest),
        study::Merit::Progress => Some(Merit::Progress),
        study::Merit::Opening => Some(Merit::Opening),
        _ => None,
    };
    let merits = merits.into_iter().filter_map(merit).collect();
    Candidate { cell, mine_odds, progress, opening, win_chance, merits }
}

/// Reads a position however it is written: typed rows, a table, a spreadsheet, JSON or a saved
/// game of Tatham's Mines.
///
/// It fails with [`Error::File`] if the text holds no position or a broken one, or if the rules
/// leave a symbol with two meanings.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReadSketch {
    /// The text, in any common encoding.
    #[serde(with = "serde_bytes")]
    pub text: Vec<u8>,
    /// The total, in place of any that the text gives.
    #[serde(default)]
    pub mines: Option<u32>,
    /// The sides past which the board runs on, besides any that the text names. Numbers there may
    /// have mines out of sight, which bears on what the symbols can mean.
    #[serde(default)]
    pub cut: Sides,
}

impl ReadSketch {
    /// The request for a text that is not known to be a crop.
    pub fn new(text: Vec<u8>, mines: Option<u32>) -> Self {
        Self { text, mines, cut: Sides::default() }
    }

    /// Whether some layout fits `sketch` and its known mines, as far as a quick count can tell.
    /// This is the test that settles what a symbol means.
    #[doc(hidden)]
    pub fn fits(sketch: &Sketch) -> bool {
        let view = view(sketch, |sign| sign == Sign::Mine);
        !matches!(view.study(BUDGET), Err(SolveError::Contradictory { .. }))
    }
}

impl Request for ReadSketch {
    type Reply = Reading;

    fn answer(&self) -> Result<Reading, Error> {
        let reading =
            Reader::new().cut(self.cut).read_position(&self.text, self.mines, &Self::fits)?;
        Ok(Reading { sketch: reading.sketch, remarks: reading.remarks })
    }
}
