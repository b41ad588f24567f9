//! The account of a recorded game: its moves, its pauses, its luck and its end.

use std::cmp::Reverse;

use saolei_rules::{Action, Game, Input, Recording, Status};

use super::judge::{Judge, Judged};
use super::verdict::{Verdict, verdict};
use crate::Budget;

const HESITATIONS: usize = 3;
/// A shorter wait is only the time that it takes to look and move.
const SHORTEST_HESITATION_MS: u32 = 1000;

/// What a move was, going by what could be seen before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Judgement {
    /// The first click, and it was safe.
    FirstClick,
    /// Every cell that it opened was provably safe.
    Proven,
    /// A guess, when no cell was provably safe or it was [unavoidable](super::unavoidable).
    ForcedGuess,
    /// Any other guess, when some cell was provably safe.
    NeedlessGuess,
    /// It was sure to hit a mine.
    KnownMine,
    /// The budget ran out.
    Unknown,
}

impl Judgement {
    /// `first-click`, `proven`, `forced-guess`, `needless-guess`, `known-mine` or `unknown`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FirstClick => "first-click",
            Self::Proven => "proven",
            Self::ForcedGuess => "forced-guess",
            Self::NeedlessGuess => "needless-guess",
            Self::KnownMine => "known-mine",
            Self::Unknown => "unknown",
        }
    }

    /// Whether it is a guess, forced or needless.
    pub const fn is_guess(self) -> bool {
        matches!(self, Self::ForcedGuess | Self::NeedlessGuess)
    }
}

/// A move that opened at least one cell.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its index among the recording's events.
    pub event: usize,
    /// The time since the first click.
    pub time_ms: u32,
    /// The longest that the board stood unchanged since the move before.
    pub pause_ms: u32,
    /// What was done.
    pub action: Action,
    /// What it was.
    pub judgement: Judgement,
    /// The chance of a mine that was taken. For a chord it is that of the riskiest cell or flag,
    /// which can understate it. `None` for a safe first click, and when the budget ran out.
    pub mine_odds: Option<f64>,
    /// The lowest chance of a mine on offer, where it is known.
    pub lowest_odds: Option<f64>,
    /// Before a forced guess, the chance of winning with perfect play, if it could be searched.
    pub win_chance: Option<f64>,
    /// Whether it was a 50/50 that nothing could resolve, or a guess that is forced only because
    /// it was [unavoidable](super::unavoidable). Only its pocket then counts as on offer.
    pub unavoidable: bool,
}

/// How a game ended.
#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    /// Every safe cell was opened.
    Won,
    /// The recording stops before the end.
    Unfinished,
    /// A mine was opened.
    Lost {
        /// The index of the fatal event.
        event: usize,
        /// Why.
        verdict: Verdict,
    },
}

impl Outcome {
    /// `won`, `unfinished`, or the [name of the verdict](Verdict::name).
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Unfinished => "unfinished",
            Self::Lost { verdict, .. } => verdict.name(),
        }
    }
}

/// The coach's account of a game.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The moves that opened a cell, in order.
    pub moves: Vec<ReviewedMove>,
    /// Where in `moves` the three longest pauses of a second or more are, longest first.
    pub hesitations: Vec<usize>,
    /// The chance of surviving all the guesses whose odds are known, a fatal one included.
    pub luck: f64,
    /// False if the budget left a move unjudged or a guess without odds.
    pub complete: bool,
    /// How it ended.
    pub outcome: Outcome,
}

/// Reviews a game. The work is bounded: on a huge board, late guesses may go unjudged.
pub fn review(recording: &Recording) -> Review {
    let mut playback = recording.start();
    let mut judge = Judge::new(&recording.minefield);
    let (mut moves, mut outcome) = (Vec::new(), Outcome::Unfinished);
    let (mut changed_ms, mut pause_ms) = (0, 0);
    for (index, &event) in recording.events.iter().enumerate() {
        let game = playback.game();
        let action = if event.input == Input::Move { None } else { playback.peek(event) };
        let opening = action.filter(|&action| game.targets(action).next().is_some());
        let judged = opening.map(|action| {
            let fatal = game.targets(action).any(|cell| recording.minefield.is_mine(cell));
            if fatal {
                outcome = Outcome::Lost { event: index, verdict: loss(game, action) };
            }
            (action, judge.judge(game, action, fatal))
        });
        let started = playback.start_ms().is_some();
        if playback.feed(event).is_some_and(|made| made.effective) {
            if started {
                pause_ms = pause_ms.max(event.time_ms.saturating_sub(changed_ms));
            }
            changed_ms = event.time_ms;
        }
        if let Some((action, judged)) = judged {
            let Judged { judgement, mine_odds, lowest_odds, win_chance, unavoidable } = judged;
            moves.push(ReviewedMove {
                event: index,
                time_ms: playback.time_ms(),
                pause_ms: std::mem::take(&mut pause_ms),
                action,
                judgement,
                mine_odds,
                lowest_odds,
                win_chance,
                unavoidable,
            });
            judge.see(playback.game());
        }
    }
    if playback.game().status() == Status::Won {
        outcome = Outcome::Won;
    }

    let mut hesitations: Vec<_> = (0..moves.len()).collect();
    hesitations.retain(|&at| moves[at].pause_ms >= SHORTEST_HESITATION_MS);
    hesitations.sort_by_key(|&at| Reverse(moves[at].pause_ms));
    hesitations.truncate(HESITATIONS);
    let guesses = moves.iter().filter(|made| made.judgement.is_guess());
    let luck = guesses.filter_map(|made| made.mine_odds).map(|odds| 1.0 - odds).product();
    let complete = moves
        .iter()
        .all(|made| made.mine_odds.is_some() || made.judgement == Judgement::FirstClick);
    Review { moves, hesitations, luck, complete, outcome }
}

fn loss(game: &Game, fatal: Action) -> Verdict {
    let flags: Vec<_> = game.flags().collect();
    let verdict = verdict(&game.clues(), &flags, fatal, game.minefield(), Budget::INTERACTIVE);
    verdict.ok().flatten().unwrap_or(Verdict::OutOfBudget)
}
