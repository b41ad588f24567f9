//! The solver's results as replies. The solver ignores flags, so how a result stands to the flags
//! that the player sees is worked out here.

use std::collections::BTreeSet;

use saolei_rules::{Cell, Tile};
use saolei_solver::strategy::Choice;
use saolei_solver::{coach, deduce, odds};

use crate::{
    Advice, Deduction, Grade, Guess, Hint, Judged, Judgement, Link, Note, Number, Pocket, Position,
    Proof, Puzzle, Reason, Rule, Tally, Verdict,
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
    #[doc(hidden)]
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
    pub(crate) fn of(proof: &coach::Proof, position: &Position) -> Self {
        let mut steps = Vec::new();
        // The cells that the later steps lean on, and that the player has not flagged as mines.
        let mut owed = BTreeSet::from([proof.cell]);
        for step in proof.steps.iter().rev().filter(|step| !step.skippable) {
            let step = &step.deduction;
            let proven = step.safe.iter().chain(&step.mines).copied();
            let wanted: Vec<Cell> = proven.filter(|cell| owed.remove(cell)).collect();
            steps.push(Deduction::of(step, &wanted, position));
            owed.extend(&step.given_safe);
            owed.extend(step.given_mines.iter().filter(|&&mine| position.tile(mine) != Tile::Flag));
        }
        steps.reverse();
        Self { cell: proof.cell, steps }
    }

    fn each(proofs: &[coach::Proof], position: &Position) -> Vec<Self> {
        proofs.iter().map(|proof| Self::of(proof, position)).collect()
    }
}

impl Deduction {
    /// A step that is walked through proves only the `wanted` cells, since each takes a walk.
    fn of(step: &deduce::Deduction, wanted: &[Cell], position: &Position) -> Self {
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
        let has_cases = matches!(reason, Reason::Together | Reason::CountTogether(_));
        let walk = || step.walk(wanted)?.into_iter().map(Link::of).collect::<Option<Vec<_>>>();
        let walk = has_cases.then(walk).flatten().unwrap_or_default();
        let proven = |cells: &[Cell]| {
            cells.iter().filter(|cell| walk.is_empty() || wanted.contains(cell)).copied().collect()
        };
        Self {
            safe: proven(&step.safe),
            mines: proven(&step.mines),
            reason,
            numbers: step.reason.numbers().into_iter().map(Number::of).collect(),
            given_safe: step.given_safe.clone(),
            given_mines: step.given_mines.clone(),
            walk,
        }
    }
}

impl Number {
    fn of(&deduce::Number { cell, shows, needs, ref undecided, .. }: &deduce::Number) -> Self {
        Self { cell, shows, needs, undecided: undecided.clone() }
    }
}

impl Link {
    fn of(deduce::Link { rule, numbers, safe, mines, .. }: deduce::Link) -> Option<Self> {
        let rule = match rule {
            deduce::Rule::Suppose => Rule::Suppose,
            deduce::Rule::Satisfied => Rule::Satisfied,
            deduce::Rule::Full => Rule::Full,
            deduce::Rule::Overlap => Rule::Overlap,
            deduce::Rule::TooMany => Rule::TooMany,
            deduce::Rule::TooFew => Rule::TooFew,
            deduce::Rule::Clash => Rule::Clash,
            deduce::Rule::Overrun => Rule::Overrun,
            deduce::Rule::Shortfall { room } => Rule::Shortfall { room },
            deduce::Rule::Otherwise => Rule::Otherwise,
            _ => return None,
        };
        Some(Self { rule, numbers: numbers.iter().map(Number::of).collect(), safe, mines })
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
