//! Turns the solver's answers into what the coach says. Play can begin without this code and its
//! texts, so they come with the rest of the app, while the solver's own module is on its way.

use std::rc::Rc;

use saolei_api::{Hint, Loss, Moves, Step, Verdict};
use saolei_rules::Cell;

use crate::jobs::{Answer, Failure};
use crate::text::{Key, Words, t};

/// The steps that the coach is to say, in whichever language is then in use.
pub type Telling = Rc<dyn Fn(&Words) -> Vec<Step>>;

/// Why a game was lost.
pub struct Judgement {
    /// In a few words.
    pub(crate) cause: Option<Key>,
    /// The place of the fatal event in the recording.
    pub(crate) event: usize,
    pub(crate) telling: Telling,
}

/// What the solver does next.
pub struct Turn {
    pub(crate) flag: Vec<Cell>,
    pub(crate) open: Vec<Cell>,
    pub(crate) is_guess: bool,
    pub(crate) telling: Telling,
}

pub(crate) type Reader<T> = fn(Answer) -> Result<T, Failure>;

pub struct Adviser {
    pub(crate) hint: Reader<Telling>,
    pub(crate) loss: Reader<Option<Judgement>>,
    pub(crate) moves: Reader<Turn>,
}

/// Only [`crate::app::REST`] may name this.
pub(crate) const ADVISER: Adviser = Adviser { hint, loss, moves };

fn hint(answer: Answer) -> Result<Telling, Failure> {
    let hint: Hint = answer.read()?;
    Ok(Rc::new(move |words| words.coach().hint(&hint)))
}

fn loss(answer: Answer) -> Result<Option<Judgement>, Failure> {
    Ok(answer.read::<Option<Loss>>()?.map(|loss| Judgement {
        cause: match loss.verdict {
            Verdict::WrongFlag { .. } => Some(t::LOSS_WRONG_FLAG),
            Verdict::KnownMine(_) => Some(t::LOSS_KNOWN_MINE),
            Verdict::OffStart { .. } | Verdict::NeedlessGuess { .. } => Some(t::LOSS_NEEDLESS),
            Verdict::ForcedGuess { .. } => Some(t::LOSS_FORCED),
            _ => None,
        },
        event: loss.event,
        telling: Rc::new(move |words| words.coach().verdict(&loss)),
    }))
}

fn moves(answer: Answer) -> Result<Turn, Failure> {
    let moves: Moves = answer.read()?;
    Ok(Turn {
        flag: moves.flag.clone(),
        open: moves.open.clone(),
        is_guess: moves.guess.is_some(),
        telling: Rc::new(move |words| vec![words.coach().moves(&moves)]),
    })
}
