//! One game's time, move by move, split into thinking, moving and clicking.

use std::ops::AddAssign;

use saolei_rules::{
    Action, Cell, Event, Figures, Game, Grid, Input, Playback, Recording, Status, Tile,
};
use saolei_solver::coach::{self, Judgement, ReasonedMove};
use serde::{Deserialize, Serialize};

use super::{Downfall, Technique};
use crate::Waste;

/// A pointer in motion is reported at least this often, so the rest of a longer gap is rest.
const LONGEST_STEP_MS: u32 = 50;
/// A pointer that takes longer than this to gain a cell is drifting for the rest of the time.
const SLOWEST_CELL_MS: f64 = 250.0;
/// A button that is held for longer is waiting for a decision.
const LONGEST_PRESS_MS: u32 = 120;
/// A pause is at least this long, and at least twice the game's median move.
const SHORTEST_PAUSE_MS: u64 = 500;
/// A forced guess that is no more than this above the lowest odds was as good as any.
pub(super) const FAIR_RISK: f64 = 0.05;
/// A move of this many cells or more leaves the place where the player was working.
pub(super) const FAR: u16 = 5;
/// A move of no more cells than this stays in one place.
pub(super) const CLOSE: u16 = 2;
/// Only the latest overlooked cells are watched, which bounds the work on a huge board.
const MOST_WATCHED: usize = 64;
/// What a win has cleared.
pub(super) const WHOLE_BOARD: u16 = 1000;

/// Time, by what the hand was doing. The three parts add up to the whole.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Split {
    /// Neither of the others: the pointer rested or wandered.
    pub thinking_ms: u64,
    /// The pointer was closing in on the next move.
    pub moving_ms: u64,
    /// A button was down, for the first moments of a press, and the pointer was not closing in.
    pub clicking_ms: u64,
}

impl Split {
    /// The three parts together.
    pub fn total_ms(self) -> u64 {
        self.thinking_ms + self.moving_ms + self.clicking_ms
    }
}

impl AddAssign for Split {
    fn add_assign(&mut self, other: Self) {
        self.thinking_ms += other.thinking_ms;
        self.moving_ms += other.moving_ms;
        self.clicking_ms += other.clicking_ms;
    }
}

/// A move that opened a cell or flagged a provable mine, with the time since the one before.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TimedMove {
    /// The index of its event in the recording.
    pub event: usize,
    /// What was done.
    pub action: Action,
    /// When, since the first click.
    pub time_ms: u32,
    /// The time since the move before.
    pub took: Split,
    /// What it needed, unless it was sure to hit a mine or too hard to judge.
    pub technique: Option<Technique>,
    /// Whether it took at least half a second, and twice as long as the game's median move.
    pub is_pause: bool,
    /// How many cells one number showed to be safe meanwhile.
    pub easy_cells: u32,
    /// The nearest of those within two cells of the move before.
    pub at_hand: Option<Cell>,
    /// How many cells it was from the move before.
    pub(crate) distance: u16,
    /// How many cells the move before had opened.
    pub(crate) news: u32,
    /// If it came back for an overlooked cell, the place among the moves of the one that left it.
    pub(crate) returns_for: Option<usize>,
}

/// A click that achieved nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct WastedClick {
    pub(super) waste: Waste,
    pub(super) event: usize,
    pub(super) time_ms: u32,
    pub(super) took_ms: u64,
}

/// A game's time, move by move.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Timing {
    /// The whole game, from the first click to the last event.
    pub time: Split,
    /// The moves after the first click, in order.
    pub moves: Vec<TimedMove>,
    pub(super) wasted: Vec<WastedClick>,
    /// How often the player went far from a plainly safe cell.
    pub(super) overlooked: u32,
    pub(super) is_won: bool,
    /// How much of the board's 3BV was cleared, in thousandths. The first click is not counted.
    pub(super) cleared: u16,
    /// How it was lost, and at which event.
    pub(super) loss: Option<(Downfall, usize)>,
}

impl Timing {
    /// Why the click at `event` achieved nothing, if that is so.
    pub fn waste_at(&self, event: usize) -> Option<Waste> {
        self.wasted.iter().find(|click| click.event == event).map(|click| click.waste)
    }

    pub(crate) fn of(recording: &Recording) -> Self {
        let reasoned = coach::reasoning(recording);
        let mut reader = Reader::new(recording);
        let (mut playback, mut coming) = (recording.start(), reasoned.iter().peekable());
        for (index, &event) in recording.events.iter().enumerate() {
            let aim = coming.peek().map(|made| recording.events[made.event]);
            reader.hand.advance(event, aim, !playback.is_released(), playback.start_ms().is_some());
            if event.input == Input::Move {
                continue;
            }
            let clicks = playback.clicks().total();
            let played = playback.feed(event);
            let (game, made) = (playback.game(), coming.next_if(|made| made.event == index));
            if playback.clicks().total() > clicks && playback.start_ms().is_some() {
                reader.click(index, played.map(|played| (played.action, played.effective)), game);
            }
            if let Some(made) = made {
                reader.make(made, game);
            }
            if game.status().is_over() {
                break;
            }
        }
        reader.finish(&playback)
    }
}

/// Follows the pointer and the buttons, and gives each millisecond to one part.
#[derive(Default)]
struct Hand {
    cell_size: f64,
    last: Option<Event>,
    /// The time since the first click.
    game_ms: u32,
    /// The time since the last move.
    took: Split,
    /// The time spent clicking since the last click.
    pressed_ms: u64,
    /// How much longer the present press counts as clicking.
    press_left_ms: u32,
    /// The nearest that the pointer has been to the next move: in pixels squared, and in cells.
    nearest: Option<(f64, f64)>,
}

impl Hand {
    /// Takes the time up to `event`, given where the next move will be made.
    fn advance(&mut self, mut event: Event, aim: Option<Event>, is_down: bool, is_timed: bool) {
        let last = self.last.unwrap_or(event);
        // Some programs' clocks step back a little.
        event.time_ms = event.time_ms.max(last.time_ms);
        let ms = if is_timed { event.time_ms - last.time_ms } else { 0 };
        // A tap or a key says nothing of how the hand got there.
        let is_pointed = !matches!(event.input, Input::Reveal | Input::Mark | Input::Chord);
        let gained = aim.filter(|_| is_pointed).map_or(0.0, |aim| self.gain(last, event, aim));
        let moving = ms.min(LONGEST_STEP_MS).min((gained * SLOWEST_CELL_MS) as u32);
        let pressed = if is_down { ms.min(self.press_left_ms) } else { 0 };
        let clicking = pressed.min(ms - moving);
        self.took += Split {
            thinking_ms: (ms - moving - clicking).into(),
            moving_ms: moving.into(),
            clicking_ms: clicking.into(),
        };
        self.pressed_ms += u64::from(clicking);
        self.press_left_ms = match event.input {
            Input::LeftDown | Input::RightDown | Input::MiddleDown | Input::ShiftLeftDown => {
                LONGEST_PRESS_MS
            }
            _ => self.press_left_ms - pressed,
        };
        (self.last, self.game_ms) = (Some(event), self.game_ms + ms);
    }

    /// By how many cells a step brings the pointer nearer to `aim` than it has yet been.
    fn gain(&mut self, from: Event, to: Event, aim: Event) -> f64 {
        let square = |at: Event| {
            let (dx, dy) = (f64::from(at.x) - f64::from(aim.x), f64::from(at.y) - f64::from(aim.y));
            dx * dx + dy * dy
        };
        let (cell_size, now) = (self.cell_size, square(to));
        let with_cells = |square: f64| (square, square.sqrt() / cell_size);
        let nearest = self.nearest.get_or_insert_with(|| with_cells(square(from)));
        if now >= nearest.0 {
            return 0.0;
        }
        let before = std::mem::replace(nearest, with_cells(now));
        before.1 - nearest.1
    }

    /// The time since the last move, which starts afresh.
    fn lap(&mut self) -> Split {
        self.nearest = None;
        std::mem::take(&mut self.took)
    }
}

/// Builds a [`Timing`] from a game's clicks and moves.
struct Reader {
    timing: Timing,
    hand: Hand,
    /// The cell of the last move, and how many cells it opened.
    last: Option<(Cell, u32)>,
    /// The flags that no chord has used yet.
    unused: Grid<Option<WastedClick>>,
    /// Overlooked cells, each with the place among the moves of the one that left it.
    left_behind: Vec<(Cell, usize)>,
}

impl Reader {
    fn new(recording: &Recording) -> Self {
        Self {
            timing: Timing::default(),
            hand: Hand { cell_size: recording.cell_size.get().into(), ..Hand::default() },
            last: None,
            unused: Grid::filled(recording.minefield.size(), None),
            left_behind: Vec::new(),
        }
    }

    /// Takes a click, with its action and whether that changed a cell.
    fn click(&mut self, event: usize, played: Option<(Action, bool)>, game: &Game) {
        let took_ms = std::mem::take(&mut self.hand.pressed_ms);
        let wasted = |waste| WastedClick { waste, event, time_ms: self.hand.game_ms, took_ms };
        match played {
            Some((Action::Reveal(_), true)) => {}
            Some((Action::Chord(cell), true)) => {
                game.size().neighbours(cell).for_each(|flag| self.unused[flag] = None);
            }
            Some((Action::Mark(cell), true)) if game.tile(cell) == Tile::Flag => {
                let took_ms = self.hand.took.moving_ms + took_ms;
                self.unused[cell] = Some(WastedClick { took_ms, ..wasted(Waste::UnusedFlag) });
            }
            Some((Action::Mark(cell), true)) => {
                self.unused[cell] = None;
                self.timing.wasted.push(wasted(Waste::Unmark));
            }
            Some((Action::Chord(_), false)) => self.timing.wasted.push(wasted(Waste::EmptyChord)),
            _ => self.timing.wasted.push(wasted(Waste::Idle)),
        }
    }

    /// Takes a move, given the game just after it.
    fn make(&mut self, made: &ReasonedMove, game: &Game) {
        if game.status() == Status::Lost {
            self.timing.loss = Some((downfall(made), made.event));
        }
        let (cell, took) = (made.action.cell(), self.hand.lap());
        let opened =
            if matches!(made.action, Action::Mark(_)) { 0 } else { game.just_opened().len() };
        let Some((from, news)) = self.last.replace((cell, opened as u32)) else { return };
        let (distance, mut returns_for) = (from.distance(cell), None);
        if distance >= FAR {
            let is_here = |left: &mut (Cell, usize)| left.0.distance(cell) <= CLOSE;
            returns_for = self.left_behind.extract_if(.., is_here).last().map(|left| left.1);
            if let Some(left) = made.at_hand.filter(|&left| !game.is_open(left)) {
                self.timing.overlooked += 1;
                self.left_behind.drain(..self.left_behind.len().saturating_sub(MOST_WATCHED));
                self.left_behind.push((left, self.timing.moves.len()));
            }
        }
        self.left_behind.retain(|left| !game.is_open(left.0));
        self.timing.time += took;
        self.timing.moves.push(TimedMove {
            event: made.event,
            action: made.action,
            time_ms: self.hand.game_ms,
            took,
            technique: made.technique,
            is_pause: false,
            easy_cells: made.easy_cells,
            at_hand: made.at_hand,
            distance,
            news,
            returns_for,
        });
    }

    fn finish(mut self, end: &Playback) -> Timing {
        let is_won = end.game().status() == Status::Won;
        let cleared = if is_won { WHOLE_BOARD } else { cleared(&end.figures()) };
        let mut timing = Timing { is_won, cleared, ..self.timing };
        timing.time += self.hand.lap();
        // In any other game, a flag's chord may have been still to come.
        if is_won {
            timing.wasted.extend(self.unused.as_slice().iter().flatten());
        }
        let mut times = Vec::from_iter(timing.moves.iter().map(|made| made.took.total_ms()));
        times.sort_unstable();
        let usual = times.get(times.len().saturating_sub(1) / 2).copied().unwrap_or(0);
        for made in &mut timing.moves {
            made.is_pause = made.took.total_ms() >= SHORTEST_PAUSE_MS.max(2 * usual);
        }
        timing
    }
}

fn cleared(figures: &Figures) -> u16 {
    let [solved, all] = [figures.bbbv_solved, figures.bbbv].map(|n| u64::from(n.saturating_sub(1)));
    (solved * u64::from(WHOLE_BOARD) / all.max(1)) as u16
}

fn downfall(fatal: &ReasonedMove) -> Downfall {
    match fatal.judgement {
        Judgement::ForcedGuess if fatal.extra_risk.is_some_and(|risk| risk > FAIR_RISK) => {
            Downfall::RiskyGuess
        }
        Judgement::ForcedGuess => Downfall::BadLuck,
        _ if matches!(fatal.action, Action::Chord(_)) => Downfall::WrongFlag,
        Judgement::KnownMine => Downfall::KnownMine,
        Judgement::NeedlessGuess => Downfall::NeedlessGuess,
        Judgement::FirstClick | Judgement::Proven | Judgement::Unknown => Downfall::Unjudged,
    }
}
