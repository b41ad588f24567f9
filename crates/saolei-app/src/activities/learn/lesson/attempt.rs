//! One try at an exercise: which moves are allowed, and when it is done.
//!
//! A move is made only if the numbers prove it, so nothing in a lesson can be lost or won by luck.

use saolei_api::{Analysis, Odds};
use saolei_rules::{Action, Cell, Game, Held, Input, Playback, Recording, Status, Tile};

use crate::activities::learn::course::{Drawing, Exercise, Goal};
use crate::activities::learn::tutor::Claim;
use crate::input::BoardInput;

/// Why a move was not made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    /// This is not proven of the cell.
    Unproven(Cell, Claim),
    /// The cell is not among the answers to a choice.
    Chose(Cell),
    /// The cell is safe, but was to be opened by a chord.
    NoChord(Cell),
    /// The flags round this number do not match it.
    Mismatch(Cell),
    /// A chord that trusts this flag, which is on a safe cell.
    WrongFlag(Cell),
    /// A flag must come off before its cell is opened.
    Flagged,
    /// This exercise is done without flags.
    NoFlags,
    /// A chord, where one cell was to be chosen.
    NoChoice,
    OffStart,
}

pub struct Attempt {
    pub goal: Goal,
    pub drawing: Drawing,
    playback: Playback,
    /// Whether a choice has been made, or a guess rightly called for.
    is_answered: bool,
    /// Whether the right button has been down ever since it placed a flag.
    holds_flag: bool,
    pub made_one_and_a_half: bool,
}

fn playback(game: &Game) -> Playback {
    Playback::new(game.clone(), Recording::CLASSIC_CELL)
}

impl Attempt {
    pub fn new(exercise: &Exercise) -> Self {
        let drawing = Drawing::new(exercise.rows);
        Self {
            goal: exercise.goal,
            playback: playback(&drawing.game),
            drawing,
            is_answered: false,
            holds_flag: false,
            made_one_and_a_half: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    pub fn held(&self) -> Held {
        self.playback.held()
    }

    /// Gives the move that was made, if any. `odds` are those of the position as it stands.
    pub fn input(&mut self, input: BoardInput, odds: &Analysis) -> Result<Option<Action>, Slip> {
        let Some(event) = input.event(self.game()) else { return Ok(None) };
        let action = self.playback.peek(event).filter(|&action| self.is_meant(action));
        if let Some(action) = action {
            // The buttons are forgotten too, or their release would make the move after all.
            self.judge(action, odds).inspect_err(|_| self.playback = playback(self.game()))?;
            self.is_answered = self.goal.is_choice() && matches!(action, Action::Reveal(_));
            self.made_one_and_a_half |= self.holds_flag && matches!(action, Action::Chord(_));
            // A guess is only named: what lay under it would teach the wrong thing.
            if self.is_answered && matches!(self.goal, Goal::Safest | Goal::FiftyFifty) {
                self.playback = playback(self.game());
                return Ok(Some(action));
            }
        }
        match event.input {
            Input::RightDown => self.holds_flag = matches!(action, Some(Action::Mark(_))),
            Input::RightUp => self.holds_flag = false,
            _ => {}
        }
        self.playback.feed(event);
        Ok(action)
    }

    /// Whether `action` would change something, or is a chord that the player expected to.
    fn is_meant(&self, action: Action) -> bool {
        let game = self.game();
        let is_covered = |cell| game.tile(cell) == Tile::Covered;
        match action {
            Action::Reveal(cell) | Action::Mark(cell) => !game.is_open(cell),
            // The second half of a double click lands on what the first has opened.
            Action::Chord(cell) if game.just_opened().contains(&cell) && !game.can_chord(cell) => {
                false
            }
            Action::Chord(cell) => {
                game.is_open(cell) && game.size().neighbours(cell).any(is_covered)
            }
        }
    }

    fn judge(&self, action: Action, odds: &Analysis) -> Result<(), Slip> {
        let game = self.game();
        let is = |cell, wanted| odds.odds.get(game.size().index(cell)) == Some(&wanted);
        let require = |holds: bool, slip| holds.then_some(()).ok_or(slip);
        let is_wrong = |&cell: &Cell| game.tile(cell) == Tile::Flag && is(cell, Odds::Safe);
        let wrong_flag = game.size().neighbours(action.cell()).find(is_wrong);
        match (action, self.goal) {
            (_, _) if game.status() == Status::Ready && self.drawing.start.is_some() => {
                require(self.drawing.start.map(Action::Reveal) == Some(action), Slip::OffStart)
            }
            (Action::Mark(cell), _) if game.tile(cell) == Tile::Flag => {
                let is_given = self.drawing.game.tile(cell) == Tile::Flag;
                require(!is_given || is(cell, Odds::Safe), Slip::Unproven(cell, Claim::Safe))
            }
            (Action::Reveal(cell), _) if game.tile(cell) == Tile::Flag => Err(Slip::Flagged),
            (Action::Mark(_), Goal::Flagless | Goal::Shows(_)) => Err(Slip::NoFlags),
            (Action::Mark(cell), _) => {
                require(is(cell, Odds::Mine), Slip::Unproven(cell, Claim::Mine))
            }
            (Action::Chord(cell), _) if !game.can_chord(cell) => Err(Slip::Mismatch(cell)),
            (Action::Chord(_), _) if let Some(flag) = wrong_flag => Err(Slip::WrongFlag(flag)),
            (Action::Chord(_), goal) if goal.is_choice() => Err(Slip::NoChoice),
            (Action::Reveal(cell), goal) if goal.is_choice() => {
                require(self.drawing.targets.contains(&cell), Slip::Chose(cell))
            }
            (Action::Reveal(cell), Goal::Chord | Goal::OneAndAHalf) if is(cell, Odds::Safe) => {
                Err(Slip::NoChord(cell))
            }
            _ => game
                .targets(action)
                .try_for_each(|at| require(is(at, Odds::Safe), Slip::Unproven(at, Claim::Safe))),
        }
    }

    /// The player says that nothing is provably safe. This says whether they are right.
    pub fn call_guess(&mut self) -> bool {
        self.is_answered = self.goal == Goal::Decide && self.drawing.targets.is_empty();
        self.is_answered
    }

    /// The targets that are still to be opened as safe, or flagged as mines.
    pub fn left(&self, claim: Claim) -> impl Iterator<Item = Cell> {
        let game = self.game();
        let is_left = move |&cell: &Cell| match game.minefield().is_mine(cell) {
            true => claim == Claim::Mine && game.tile(cell) != Tile::Flag,
            false => claim == Claim::Safe && !game.is_open(cell),
        };
        self.drawing.targets.iter().copied().filter(is_left)
    }

    /// Mines come first, since their flags shorten the proofs of the rest.
    pub fn next_target(&self) -> Option<Cell> {
        self.left(Claim::Mine).chain(self.left(Claim::Safe)).next()
    }

    /// Whether `action`, which has been made, was right but did nothing that the exercise asks.
    pub fn was_beside_the_point(&self, action: Action) -> bool {
        let is_target = |cell: &Cell| self.drawing.targets.contains(cell);
        let has_helped =
            is_target(&action.cell()) || self.game().just_opened().iter().any(is_target);
        let is_unflagging =
            matches!(action, Action::Mark(cell) if self.game().tile(cell) != Tile::Flag);
        !has_helped && !is_unflagging && !self.drawing.rings.is_empty()
    }

    pub fn is_done(&self) -> bool {
        match self.goal {
            Goal::Clear => self.game().status() == Status::Won,
            goal if goal.is_choice() || self.drawing.targets.is_empty() => self.is_answered,
            _ => self.next_target().is_none(),
        }
    }
}
