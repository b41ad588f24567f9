//! Requests about a recorded game. None of them fails.

use saolei_rules::{Action, Cell, Game, Input, Recording, Status, Tile};
use saolei_solver::{coach, odds};

use super::{BUDGET, GiveHint, PosePuzzle, Request, request};
use crate::{Advice, Error, Judged, Loss, Note, Outcome, Position, Proof, Puzzle, Review, Verdict};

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

    fn loss(&self, verdict: &coach::Verdict) -> Loss {
        let position = Position::of(&self.game, self.game.minefield().level());
        let pocket = match verdict {
            coach::Verdict::ForcedGuess { .. } | coach::Verdict::WrongFlag { .. } => self.pocket(),
            _ => None,
        };
        let verdict = Verdict::of(verdict, pocket, &position);
        let easier = match verdict {
            // Its proof is the simplest already.
            Verdict::NeedlessGuess { .. } => None,
            _ => verdict.proof().filter(|proof| proof.is_hard()).and_then(|_| self.easy(position)),
        };
        Loss { event: self.event, mine: self.mine, verdict, easier }
    }

    /// A safe cell near the move whose proof is not hard.
    fn easy(&self, position: Position) -> Option<Proof> {
        match GiveHint::new(position, Some(self.action.cell()), false).answer().ok()?.advice {
            Advice::Safe(proof) if !proof.is_hard() => Some(proof),
            _ => None,
        }
    }

    /// What made the move unavoidable. While no cell is safe every guess is forced, so only a
    /// 50/50 is worth naming.
    fn pocket(&self) -> Option<coach::Pocket> {
        let clues = self.game.clues();
        let pocket = coach::unavoidable(&clues, self.mine, BUDGET).ok()??;
        let odds = odds::exact(&clues, BUDGET).ok()?;
        // A chord stakes each flag round it too.
        let is_no_gamble = |cell| {
            let is_flag = self.game.tile(cell) == Tile::Flag;
            pocket.cells.contains(&cell)
                || odds.get(cell).is_none_or(|odds| odds == f64::from(is_flag))
        };
        let is_all = match self.action {
            Action::Chord(centre) => self.game.size().neighbours(centre).all(is_no_gamble),
            _ => true,
        };
        (is_all && (pocket.is_fifty_fifty || !odds.needs_guess())).then_some(pocket)
    }

    /// The position as a puzzle, if the player passed over a safe cell for something worse than an
    /// unavoidable guess. Only flags that are proven are kept.
    fn puzzle(&self) -> Option<Puzzle> {
        let position = Position::of(&self.game, self.game.minefield().level());
        let puzzle = PosePuzzle::new(position, Some(self.action.cell())).answer().ok()??;
        self.pocket().is_none().then_some(puzzle)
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
        let (field, flags) = (game.minefield(), Vec::from_iter(game.flags()));
        let start = self.start.filter(|&start| field.number(start).is_some());
        if let (Some(start), Status::Ready) = (start, game.status()) {
            let verdict = Verdict::OffStart { start };
            return Ok(Some(Loss { event, mine, verdict, easier: None }));
        }
        let verdict = coach::verdict(&game.clues(), &flags, action, field, BUDGET);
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
    /// lost, or was lost to a forced guess.
    FindMistake {
        /// The game.
        recording: Recording,
    }
}

impl Request for FindMistake {
    type Reply = Option<Puzzle>;

    fn answer(&self) -> Result<Self::Reply, Error> {
        Ok(FatalMove::find(&self.recording).and_then(|fatal| fatal.puzzle()))
    }
}
