//! The solver's results as replies. The solver ignores flags, so how a result stands to the flags
//! that the player sees is worked out here.

use saolei_rules::{Cell, Tile};
use saolei_solver::strategy::Choice;
use saolei_solver::{coach, deduce, odds};

use crate::{
    Advice, Deduction, Grade, Guess, Hint, Judged, Judgement, Note, Number, Pocket, Position,
    Proof, Puzzle, Reason, Tally, Verdict,
};

impl From<deduce::Grade> for Grade {
    fn from(grade: deduce::Grade) -> Self {
        Self::ALL[grade as usize]
    }
}

impl From<Grade> for deduce::Grade {
    fn from(grade: Grade) -> Self {
        Self::ALL[grade as usize]
    }
}

impl Hint {
    /// The solver's `hint` for `position`, for callers that choose their own budget.
    pub fn of(hint: &coach::Hint, position: &Position) -> Self {
        let advice = match &hint.advice {
            coach::Advice::Safe(proof) => Advice::Safe(Proof::of(proof, position)),
            coach::Advice::Guess(choice) => Advice::Guess(Guess::of(choice, position)),
            coach::Advice::Finished => Advice::Finished,
        };
        Self { advice, wrong_flags: Proof::each(&hint.wrong_flags, position), spared: false }
    }
}

impl Guess {
    pub(super) fn of(choice: &Choice, position: &Position) -> Self {
        let &Choice { cell, mine_odds, exact, win_chance, .. } = choice;
        Self { cell, mine_odds, exact, win_chance, flagged: position.tile(cell) == Tile::Flag }
    }
}

impl Puzzle {
    pub(super) fn of(position: Position, odds: &odds::Odds, proof: &coach::Proof) -> Self {
        let proof = Proof::of(proof, &position);
        Self { position, safe: odds.safe().collect(), mines: odds.mines().collect(), proof }
    }
}

impl Proof {
    pub(super) fn of(proof: &coach::Proof, position: &Position) -> Self {
        let steps = proof.shown().map(|step| Deduction::of(step, position)).collect();
        Self { cell: proof.cell, steps }
    }

    fn each(proofs: &[coach::Proof], position: &Position) -> Vec<Self> {
        proofs.iter().map(|proof| Self::of(proof, position)).collect()
    }
}

impl Deduction {
    fn of(step: &deduce::Deduction, position: &Position) -> Self {
        let tally = |left: &u32| Tally::of(*left, &step.given_mines, position);
        let reason = match &step.reason {
            deduce::Reason::Satisfied { .. } => Reason::Satisfied,
            deduce::Reason::Full { .. } => Reason::Full,
            deduce::Reason::Overlap { shared, pattern, .. } => Reason::Overlap {
                shared: shared.clone(),
                pattern: pattern.as_ref().map(|pattern| pattern.kind.to_string()),
            },
            deduce::Reason::Count { mines_left, .. } => Reason::Count(tally(mines_left)),
            deduce::Reason::CountTogether { mines_left, .. } => {
                Reason::CountTogether(tally(mines_left))
            }
            _ => Reason::Together,
        };
        let number = |&deduce::Number { cell, shows, needs, ref undecided, .. }| Number {
            cell,
            shows,
            needs,
            undecided: undecided.clone(),
        };
        Self {
            safe: step.safe.clone(),
            mines: step.mines.clone(),
            reason,
            numbers: step.reason.numbers().into_iter().map(number).collect(),
            given_safe: step.given_safe.clone(),
            given_mines: step.given_mines.clone(),
        }
    }
}

impl Tally {
    fn of(left: u32, proven: &[Cell], position: &Position) -> Self {
        let flags = position.flags().len() as u32;
        let right = proven.iter().filter(|&&mine| position.tile(mine) == Tile::Flag).count() as u32;
        Self {
            counter: position.level().mines() as i32 - flags as i32,
            unflagged: proven.len() as u32 - right,
            unproven: flags - right,
            left,
        }
    }
}

impl Verdict {
    pub(super) fn of(
        verdict: &coach::Verdict,
        pocket: Option<coach::Pocket>,
        position: &Position,
    ) -> Self {
        let unavoidable =
            pocket.map(|pocket| Pocket { cells: pocket.cells, fifty_fifty: pocket.is_fifty_fifty });
        match verdict {
            coach::Verdict::WrongFlag { flags, proofs } => Self::WrongFlag {
                flags: flags.clone(),
                proofs: Proof::each(proofs, position),
                unavoidable,
            },
            coach::Verdict::KnownMine(proof) => Self::KnownMine(Proof::of(proof, position)),
            coach::Verdict::NeedlessGuess { mine_odds, safe } => {
                Self::NeedlessGuess { mine_odds: *mine_odds, safe: Proof::of(safe, position) }
            }
            coach::Verdict::ForcedGuess { mine_odds, lowest_odds, best } => Self::ForcedGuess {
                mine_odds: *mine_odds,
                lowest_odds: *lowest_odds,
                best: Guess::of(best, position),
                unavoidable,
            },
            coach::Verdict::OutOfBudget => Self::OutOfBudget,
        }
    }
}

impl Note {
    pub(super) fn of(made: &coach::ReviewedMove) -> Self {
        let (kind, judgement) = match made.judgement {
            coach::Judgement::FirstClick => (Judged::Proven, Judgement::FirstClick),
            coach::Judgement::Proven => (Judged::Proven, Judgement::Proven),
            coach::Judgement::ForcedGuess => (Judged::Forced, Judgement::ForcedGuess),
            coach::Judgement::NeedlessGuess => (Judged::Needless, Judgement::NeedlessGuess),
            coach::Judgement::KnownMine => (Judged::Needless, Judgement::KnownMine),
            coach::Judgement::Unknown => (Judged::Unknown, Judgement::Unknown),
        };
        Self {
            event: made.event,
            kind,
            cell: made.action.cell(),
            action: made.action,
            judgement,
            unavoidable: made.unavoidable,
            time_ms: made.time_ms,
            pause_ms: made.pause_ms,
            mine_odds: made.mine_odds,
            lowest_odds: made.lowest_odds,
            win_chance: made.win_chance,
        }
    }
}
