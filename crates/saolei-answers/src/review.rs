//! The coach's account of a replay.

use saolei_api::{Judged, Judgement, Note, Outcome, Review};
use saolei_rules::{Action, Cell};
use serde::{Serialize, Serializer};

use crate::lesson::Coach;

pub fn action_name(action: Action) -> &'static str {
    match action {
        Action::Reveal(_) => "reveal",
        Action::Mark(_) => "mark",
        Action::Chord(_) => "chord",
    }
}

/// Why the game was lost, if it was.
pub fn reason(review: &Review, coach: &Coach) -> Option<Vec<String>> {
    match &review.outcome {
        Outcome::Lost(loss) => Some(coach.verdict(loss)),
        Outcome::Won | Outcome::Unfinished => None,
    }
}

/// The longest pauses, each with the index of the move that ended it.
pub fn hesitations(review: &Review) -> impl Iterator<Item = (usize, &Note)> {
    let pauses = review.notes.iter().filter(|note| note.kind == Judged::Hesitation);
    pauses.map(|pause| (review.moves().take_while(|made| made.event < pause.event).count(), pause))
}

#[derive(Serialize)]
pub struct Json<'a> {
    verdict: &'static str,
    reason: Option<String>,
    luck: f64,
    complete: bool,
    hesitations: Vec<usize>,
    #[serde(serialize_with = "each_move")]
    moves: &'a Review,
}

#[derive(Serialize)]
struct MoveJson {
    time_ms: u32,
    pause_ms: u32,
    action: &'static str,
    cell: Cell,
    judgement: Judgement,
    mine_odds: Option<f64>,
    lowest_odds: Option<f64>,
    win_chance: Option<f64>,
    unavoidable: bool,
}

fn each_move<S: Serializer>(review: &Review, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(review.moves().map(|made| MoveJson {
        time_ms: made.time_ms,
        pause_ms: made.pause_ms,
        action: action_name(made.action),
        cell: made.cell,
        judgement: made.judgement,
        mine_odds: made.mine_odds,
        lowest_odds: made.lowest_odds,
        win_chance: made.win_chance,
        unavoidable: made.unavoidable,
    }))
}

impl<'a> Json<'a> {
    pub fn of(review: &'a Review, coach: &Coach) -> Self {
        Self {
            verdict: review.outcome.name(),
            reason: reason(review, coach).map(|lines| lines.join("\n")),
            luck: review.luck,
            complete: review.complete,
            hesitations: hesitations(review).map(|(index, _)| index).collect(),
            moves: review,
        }
    }
}
