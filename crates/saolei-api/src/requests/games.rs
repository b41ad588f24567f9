//! Requests about a recorded game. None of them fails.

use saolei_rules::{Action, Cell, Game, Input, Recording, Status};
use saolei_solver::{Budget, coach};

use super::boards::puzzle;
use super::{Request, request};
use crate::{Error, Judged, Loss, Note, Outcome, Position, Puzzle, Review, Verdict};

/// The move that lost a game.
struct FatalMove {
    /// The game just before it.
    game: Game,
    event: usize,
    action: Action,
    mine: Cell,
}

impl FatalMove {
    fn find(recording: &Recording) -> Option<Self> {
        let mut playback = recording.start();
        let clicks = recording.events.iter().enumerate();
        for (index, &event) in clicks.filter(|(_, event)| event.input != Input::Move) {
            let game = playback.game();
            if let Some(action) = playback.peek(event)
                && let Some(mine) = game.targets(action).find(|&at| game.minefield().is_mine(at))
            {
                return Some(Self { game: game.clone(), event: index, action, mine });
            }
            playback.feed(event);
        }
        None
    }

    fn flags(&self) -> Vec<Cell> {
        self.game.flags().collect()
    }

    fn loss(&self, verdict: &coach::Verdict) -> Loss {
        let position = Position::of(&self.game, self.game.minefield().level());
        Loss { event: self.event, mine: self.mine, verdict: Verdict::of(verdict, &position) }
    }
}

request! {
    /// Says why a game was lost. The reply is `None` if it was not.
    JudgeLoss {
        /// The game.
        recording: Recording,
        /// The cell that the player was shown as the place to start, if any.
        start: Option<Cell>,
    }
}

impl Request for JudgeLoss {
    type Reply = Option<Loss>;

    fn answer(&self) -> Result<Self::Reply, Error> {
        let Some(fatal) = FatalMove::find(&self.recording) else { return Ok(None) };
        let FatalMove { ref game, event, action, mine } = fatal;
        let (field, budget) = (game.minefield(), Budget::INTERACTIVE);
        let start = self.start.filter(|&start| field.number(start).is_some());
        if let (Some(start), Status::Ready) = (start, game.status()) {
            return Ok(Some(Loss { event, mine, verdict: Verdict::OffStart { start } }));
        }
        let verdict = coach::verdict(&game.clues(), &fatal.flags(), action, field, budget);
        Ok(Some(fatal.loss(&verdict.ok().flatten().unwrap_or(coach::Verdict::OutOfBudget))))
    }
}

request! {
    /// Judges every move of a game.
    ReviewGame {
        /// The game.
        recording: Recording,
    }
}

impl Request for ReviewGame {
    type Reply = Review;

    fn answer(&self) -> Result<Review, Error> {
        let review = coach::review(&self.recording);
        let moves = review.moves.iter().map(Note::of);
        let hesitation =
            |&at: &usize| Note { kind: Judged::Hesitation, ..Note::of(&review.moves[at]) };
        let outcome = match &review.outcome {
            coach::Outcome::Won => Outcome::Won,
            coach::Outcome::Unfinished => Outcome::Unfinished,
            coach::Outcome::Lost { verdict, .. } => {
                let fatal = FatalMove::find(&self.recording).expect("a lost game has a fatal move");
                Outcome::Lost(fatal.loss(verdict))
            }
        };
        let notes = moves.chain(review.hesitations.iter().map(hesitation)).collect();
        Ok(Review { notes, luck: review.luck, complete: review.complete, outcome })
    }
}

request! {
    /// Makes a puzzle of the position in which a game was lost. The reply is `None` if it was not
    /// lost, or if no cell was provably safe.
    FindMistake {
        /// The game.
        recording: Recording,
    }
}

impl Request for FindMistake {
    type Reply = Option<Puzzle>;

    fn answer(&self) -> Result<Self::Reply, Error> {
        let fatal = FatalMove::find(&self.recording);
        Ok(fatal.and_then(|fatal| puzzle(&fatal.game.clues(), &fatal.flags(), fatal.action.cell())))
    }
}
