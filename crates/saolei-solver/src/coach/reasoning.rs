//! The reasoning that each move of a recorded game needed.

use saolei_rules::{Action, Cell, Game, Input, Recording, Status, Tile};

use super::judge::Judge;
use super::recall::Recall;
use super::{Judgement, Technique};
use crate::deduce::Grade;

/// How far from the move before a safe cell counts as at hand.
const AT_HAND: u16 = 2;

/// A move that opened a cell, or put a flag on a provable mine.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct ReasonedMove {
    /// Its index among the recording's events.
    pub event: usize,
    /// What was done.
    pub action: Action,
    /// What it was.
    pub judgement: Judgement,
    /// What it needed. `None` for the first click, a move that was sure to hit a mine, and when
    /// the budget ran out.
    pub technique: Option<Technique>,
    /// For a guess, by how much its chance of a mine was above the lowest on offer, if known.
    pub extra_risk: Option<f64>,
    /// How many covered cells needed only [`Technique::OneNumber`] to be opened in its place.
    pub easy_cells: u32,
    /// The nearest of those within two cells of the move before.
    pub at_hand: Option<Cell>,
}

/// Gives each move of a game the simplest reasoning that proves it.
///
/// What an earlier move needed is taken as known, so a pair of numbers is charged once, to the
/// first move that uses it. Of harder reasoning, only the cell that was played is kept.
/// A chord needs the hardest of what its cells need. The work is bounded as that of
/// [`review`](super::review) is.
pub fn reasoning(recording: &Recording) -> Vec<ReasonedMove> {
    let mut playback = recording.start();
    let mut judge = Judge::new(&recording.minefield).without_endgames();
    let mut recall = Recall::new(&recording.minefield);
    let mut moves = Vec::<ReasonedMove>::new();
    let clicks =
        recording.events.iter().enumerate().filter(|(_, event)| event.input != Input::Move);
    for (index, &event) in clicks {
        let (game, easy_cells) = (playback.game(), recall.safe_cells());
        let reasoned = playback.peek(event).and_then(|action| {
            let at_hand =
                moves.last().and_then(|last| recall.safe_near(last.action.cell(), AT_HAND));
            let (judgement, technique, extra_risk) = weigh(game, action, &mut judge, &mut recall)?;
            Some(ReasonedMove {
                event: index,
                action,
                judgement,
                technique,
                extra_risk,
                easy_cells,
                at_hand,
            })
        });
        playback.feed(event);
        if reasoned.is_some_and(|made| !matches!(made.action, Action::Mark(_))) {
            judge.see(playback.game());
            recall.see(playback.game());
        }
        moves.extend(reasoned);
    }
    moves
}

/// The judgement, technique and extra risk of `action`, if it is a move.
fn weigh(
    game: &Game,
    action: Action,
    judge: &mut Judge,
    recall: &mut Recall,
) -> Option<(Judgement, Option<Technique>, Option<f64>)> {
    let is_mine = |cell| game.minefield().is_mine(cell);
    if let Action::Mark(cell) = action {
        if game.status() != Status::Playing || game.tile(cell) != Tile::Covered || !is_mine(cell) {
            return None;
        }
        let technique = proof(game, cell, judge, recall)?;
        if !recall.knows(cell) {
            recall.learn_mine(cell);
            judge.learn_mine(cell);
        }
        return Some((Judgement::Proven, Some(technique), None));
    }
    game.targets(action).next()?;
    let judged = judge.judge(game, action, game.targets(action).any(is_mine));
    let technique = match judged.judgement {
        Judgement::Proven => {
            game.targets(action).filter_map(|cell| proof(game, cell, judge, recall)).max()
        }
        Judgement::ForcedGuess => Some(Technique::ForcedGuess),
        Judgement::NeedlessGuess => Some(Technique::NeedlessGuess),
        Judgement::FirstClick | Judgement::KnownMine | Judgement::Unknown => None,
    };
    let odds = judged.mine_odds.zip(judged.lowest_odds).filter(|_| judged.judgement.is_guess());
    Some((judged.judgement, technique, odds.map(|(taken, lowest)| taken - lowest)))
}

fn proof(game: &Game, cell: Cell, judge: &mut Judge, recall: &mut Recall) -> Option<Technique> {
    if recall.knows(cell) {
        return Some(Technique::OneNumber);
    }
    Some(match judge.grade(game, cell)? {
        Grade::Easy | Grade::Medium => recall.compare_for(cell).unwrap_or(Technique::Sequence),
        Grade::Hard => Technique::Chain,
        Grade::Expert => Technique::Count,
    })
}
