//! Judgements on a game that has been played.

use saolei_rules::{Action, Cell};
use serde::{Deserialize, Serialize};

use crate::{Guess, Proof};

/// The move that lost a game. Its verdict speaks of the position just before that move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Loss {
    /// The index of the fatal event in the recording.
    pub event: usize,
    /// The mine that was hit. Of several, it is the first in row order.
    pub mine: Cell,
    /// Why.
    pub verdict: Verdict,
    /// If the proof of the mine or of the wrong flag is [hard](Proof::is_hard), a safe cell whose
    /// proof is not.
    pub easier: Option<Proof>,
}

/// The cause of a loss.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// The move was a chord on a wrong flag.
    #[non_exhaustive]
    WrongFlag {
        /// The flags round the chord that were on safe cells.
        flags: Vec<Cell>,
        /// The proof for each of them that could be known to be wrong.
        proofs: Vec<Proof>,
        /// If the chord was a guess that had to be made, the cells that it lay among.
        unavoidable: Option<Pocket>,
    },
    /// The cell was provably a mine.
    KnownMine(Proof),
    /// The first click was not on the cell that the board is safe to start from.
    #[non_exhaustive]
    OffStart {
        /// That cell.
        start: Cell,
    },
    /// The move was a guess that could have waited, while another cell was provably safe.
    #[non_exhaustive]
    NeedlessGuess {
        /// The chance of a mine that was taken, unless the budget ran out.
        mine_odds: Option<f64>,
        /// The safe cell, and why.
        safe: Proof,
    },
    /// No cell was provably safe, or nothing could ever have spared the player this guess.
    #[non_exhaustive]
    ForcedGuess {
        /// The chance of a mine that was taken.
        mine_odds: f64,
        /// The lowest chance of a mine on offer.
        lowest_odds: f64,
        /// The guess most likely to win the game, which is not always the safest.
        best: Guess,
        /// If play elsewhere could never have helped, the cells that the guess lay among.
        unavoidable: Option<Pocket>,
    },
    /// The position was too hard to judge within the budget.
    OutOfBudget,
}

impl Verdict {
    /// The proof that goes with it. Of several wrong flags, it is that of the first.
    pub fn proof(&self) -> Option<&Proof> {
        match self {
            Self::WrongFlag { proofs, .. } => proofs.first(),
            Self::KnownMine(proof) | Self::NeedlessGuess { safe: proof, .. } => Some(proof),
            _ => None,
        }
    }

    /// `wrong-flag`, `known-mine`, `needless-guess`, `forced-guess` or `out-of-budget`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::WrongFlag { .. } => "wrong-flag",
            Self::KnownMine(_) => "known-mine",
            Self::OffStart { .. } | Self::NeedlessGuess { .. } => "needless-guess",
            Self::ForcedGuess { .. } => "forced-guess",
            Self::OutOfBudget => "out-of-budget",
        }
    }
}

/// Uncertain cells about which nothing outside them can ever tell more, so that one of them has to
/// be guessed however many cells are safe elsewhere.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pocket {
    /// The cells, in row order.
    pub cells: Vec<Cell>,
    /// Whether its mines lie in one of just two ways.
    pub fifty_fifty: bool,
}

/// The kind of a [`Note`], as a timeline would colour it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Judged {
    /// A move that risked nothing.
    Proven,
    /// A guess that had to be made.
    Forced,
    /// A mistake: a needless guess, or a move that was sure to hit a mine.
    Needless,
    /// A move that was too hard to judge.
    Unknown,
    /// One of the longest pauses of a second or more. The note is a second one on the move that ended it.
    Hesitation,
}

/// What a move was, going by what could be seen before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Judgement {
    /// The first click, and it was safe.
    FirstClick,
    /// Every cell that it opened was provably safe.
    Proven,
    /// A guess, when no cell was provably safe or nothing could ever have resolved it.
    ForcedGuess,
    /// Any other guess.
    NeedlessGuess,
    /// It was sure to hit a mine.
    KnownMine,
    /// The budget ran out.
    Unknown,
}

impl Judgement {
    /// `first-click`, `proven`, `forced-guess`, `needless-guess`, `known-mine` or `unknown`.
    pub const fn name(self) -> &'static str {
        use saolei_solver::coach::Judgement as Solver;
        Solver::name(match self {
            Self::FirstClick => Solver::FirstClick,
            Self::Proven => Solver::Proven,
            Self::ForcedGuess => Solver::ForcedGuess,
            Self::NeedlessGuess => Solver::NeedlessGuess,
            Self::KnownMine => Solver::KnownMine,
            Self::Unknown => Solver::Unknown,
        })
    }
}

/// A moment on a game's timeline.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Note {
    /// The index of the move's event in the recording.
    pub event: usize,
    /// What kind of moment it is.
    pub kind: Judged,
    /// The cell acted on.
    pub cell: Cell,
    /// What was done.
    pub action: Action,
    /// What the move was.
    pub judgement: Judgement,
    /// Whether it was a guess that nothing could ever have resolved.
    pub unavoidable: bool,
    /// The time since the first click.
    pub time_ms: u32,
    /// The longest that the board stood unchanged since the move before.
    pub pause_ms: u32,
    /// The chance of a mine that was taken. `None` for a safe first click, and out of budget.
    pub mine_odds: Option<f64>,
    /// The lowest chance of a mine on offer, where it is known.
    pub lowest_odds: Option<f64>,
    /// Before a forced guess, the chance of winning with perfect play, if it could be searched.
    pub win_chance: Option<f64>,
}

/// How a game ended.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// Every safe cell was opened.
    Won,
    /// The recording stops before the end.
    Unfinished,
    /// A mine was opened.
    Lost(Loss),
}

impl Outcome {
    /// `won`, `unfinished`, or the [name of the verdict](Verdict::name).
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Unfinished => "unfinished",
            Self::Lost(loss) => loss.verdict.name(),
        }
    }
}

/// The coach's account of a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The moves that opened a cell, in order; then the hesitations, longest first.
    pub notes: Vec<Note>,
    /// The chance of surviving all the guesses whose odds are known, a fatal one included.
    pub luck: f64,
    /// False if the budget left a move unjudged or a guess without odds.
    pub complete: bool,
    /// How it ended.
    pub outcome: Outcome,
}

impl Review {
    /// The notes that are moves, and not hesitations.
    pub fn moves(&self) -> impl Iterator<Item = &Note> {
        self.notes.iter().filter(|note| note.kind != Judged::Hesitation)
    }

    /// How many moves were judged so.
    pub fn count(&self, judgement: Judgement) -> usize {
        self.moves().filter(|note| note.judgement == judgement).count()
    }
}
