//! One try at an exercise: which moves are allowed, and when it is done.
//!
//! A move is made only if the numbers prove it, so nothing in a lesson can be lost or won by luck.

use saolei_api::{Analysis, Odds};
use saolei_rules::{Action, Cell, Game, Held, Input, Playback, Recording, Status, Tile};

use crate::activities::learn::course::{Drawing, Exercise, Task};
use crate::input::BoardInput;

/// Why a move was not made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    /// The cell is not provably safe.
    Opened(Cell),
    /// The cell is not provably a mine.
    Flagged(Cell),
    /// The cell is not among the answers to a choice.
    Chose(Cell),
    /// The cell is safe, but was to be opened by a chord.
    NoChord(Cell),
    /// The flags round this number do not match it.
    Mismatch(Cell),
    /// This exercise is done without flags.
    NoFlags,
    OffStart,
}

pub struct Attempt {
    pub task: Task,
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
            task: exercise.task,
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
            self.is_answered = self.task.is_choice() && matches!(action, Action::Reveal(_));
            self.made_one_and_a_half |= self.holds_flag && matches!(action, Action::Chord(_));
            // A guess is only named: what lay under it would teach the wrong thing.
            if self.is_answered && matches!(self.task, Task::Safest | Task::FiftyFifty) {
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
            Action::Reveal(cell) => is_covered(cell),
            Action::Mark(cell) => !game.is_open(cell),
            // The second half of a double click lands on what the first has opened.
            Action::Chord(cell) if game.just_opened().contains(&cell) && !game.can_chord(cell) => {
                false
            }
            Action::Chord(cell) => game.is_open(cell) && game.size().neighbours(cell).any(is_covered),
        }
    }

    fn judge(&self, action: Action, odds: &Analysis) -> Result<(), Slip> {
        let game = self.game();
        let is = |cell, wanted| odds.odds.get(game.size().index(cell)) == Some(&wanted);
        let require = |holds: bool, slip| holds.then_some(()).ok_or(slip);
        match (action, self.task) {
            (_, _) if game.status() == Status::Ready && self.drawing.start.is_some() => {
                require(self.drawing.start.map(Action::Reveal) == Some(action), Slip::OffStart)
            }
            (Action::Mark(cell), _) if game.tile(cell) == Tile::Flag => Ok(()),
            (Action::Mark(_), Task::Flagless | Task::Shows(_)) => Err(Slip::NoFlags),
            (Action::Mark(cell), _) => require(is(cell, Odds::Mine), Slip::Flagged(cell)),
            (Action::Chord(cell), _) if !game.can_chord(cell) => Err(Slip::Mismatch(cell)),
            (Action::Chord(_), task) if task.is_choice() => {
                game.targets(action).next().map_or(Ok(()), |cell| Err(Slip::Chose(cell)))
            }
            (Action::Reveal(cell), task) if task.is_choice() => {
                require(self.drawing.targets.contains(&cell), Slip::Chose(cell))
            }
            (Action::Reveal(cell), Task::Chord | Task::OneAndAHalf) if is(cell, Odds::Safe) => {
                Err(Slip::NoChord(cell))
            }
            _ => game.targets(action).try_for_each(|at| require(is(at, Odds::Safe), Slip::Opened(at))),
        }
    }

    /// The player says that nothing is provably safe. This says whether they are right.
    pub fn call_guess(&mut self) -> bool {
        self.is_answered = self.task == Task::Decide && self.drawing.targets.is_empty();
        self.is_answered
    }

    /// The targets that are still to be flagged, or else opened.
    pub fn left(&self, mines: bool) -> impl Iterator<Item = Cell> {
        let game = self.game();
        let is_left = move |&cell: &Cell| match game.minefield().is_mine(cell) {
            true => mines && game.tile(cell) != Tile::Flag,
            false => !mines && !game.is_open(cell),
        };
        self.drawing.targets.iter().copied().filter(is_left)
    }

    pub fn is_done(&self) -> bool {
        match self.task {
            Task::Clear => self.game().status() == Status::Won,
            task if task.is_choice() || self.drawing.targets.is_empty() => self.is_answered,
            _ => self.left(true).chain(self.left(false)).next().is_none(),
        }
    }
}
