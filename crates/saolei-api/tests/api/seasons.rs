//! Generated seasons, in which a habit can be planted.

use std::sync::LazyLock;

use saolei_rules::{Action, Cell, Event, FirstClick, Game, Input, Minefield, Recording, Rng, Size};
use saolei_solver::Budget;
use saolei_solver::coach::{self, Advice};
use saolei_solver::deduce::{PatternKind, Reason};

/// A won game's moves, each with whether the coach's hint for it was a 1-2-1.
pub type Script = (Minefield, Vec<(Action, bool)>);

pub static SCRIPTS: LazyLock<Vec<Script>> = LazyLock::new(|| (0..40).map(follow_hints).collect());

fn follow_hints(seed: u64) -> Script {
    let (level, start) = ("16x16/52".parse().unwrap(), Cell::new(8, 8));
    let field = Minefield::random(level, start, FirstClick::Opening, &mut Rng::new(seed)).unwrap();
    let (mut game, mut moves) = (Game::new(field.clone()), vec![(Action::Reveal(start), false)]);
    game.apply(Action::Reveal(start));
    while !game.status().is_over() {
        let (flags, near, done) =
            (Vec::from_iter(game.flags()), moves.last().unwrap().0.cell(), moves.len());
        match coach::hint(&game.clues(), &flags, Some(near), Budget::INTERACTIVE).unwrap().advice {
            Advice::Safe(proof) => {
                for step in proof.shown() {
                    let mut is_it = matches!(&step.reason, Reason::Overlap { pattern: Some(it), .. } if it.kind == PatternKind::OneTwoOne);
                    let mines = step
                        .mines
                        .iter()
                        .filter(|mine| !flags.contains(mine))
                        .map(|&mine| Action::Mark(mine));
                    let last =
                        step.safe.contains(&proof.cell).then_some(Action::Reveal(proof.cell));
                    moves.extend(
                        mines.chain(last).map(|action| (action, std::mem::take(&mut is_it))),
                    );
                }
            }
            _ => {
                let lucky =
                    field.size().cells().find(|&cell| !game.is_open(cell) && !field.is_mine(cell));
                moves.push((Action::Reveal(lucky.unwrap()), false));
            }
        }
        moves[done..].iter().for_each(|&(action, _)| _ = game.apply(action));
    }
    (field, moves)
}

pub fn at(time_ms: u32, input: Input, Cell { x, y }: Cell) -> Event {
    Event { time_ms, input, x: i32::from(x) * 16 + 8, y: i32::from(y) * 16 + 8 }
}

/// Plays each move with a tap, after its delay.
pub fn tapped(field: &Minefield, moves: impl IntoIterator<Item = (Action, u32)>) -> Recording {
    let mut now = 0;
    let events = moves.into_iter().map(|(action, delay)| {
        now += delay;
        let input = match action {
            Action::Reveal(_) => Input::Reveal,
            Action::Mark(_) => Input::Mark,
            Action::Chord(_) => Input::Chord,
        };
        at(now, input, action.cell())
    });
    Recording::new(field.clone(), events.collect())
}

/// Games at a pace that differs from one to the next, with a long tail, and slow on every 1-2-1.
pub fn slow_season(slow_ms: u32, shuffle: Option<u64>) -> Vec<Recording> {
    let play = |((field, moves), number): (&Script, u64)| {
        let rng = &mut Rng::new(number);
        let pace = f64::from(150 + rng.below(300));
        let mut delay = |is_slow| {
            (pace * (0.5 - (1.0 - rng.unit()).ln())) as u32 + u32::from(is_slow) * slow_ms
        };
        let mut delays = Vec::from_iter(moves.iter().map(|&(_, is_slow)| delay(is_slow)));
        if let Some(seed) = shuffle {
            Rng::with_stream(seed, number).choose(&mut delays, moves.len());
        }
        tapped(field, moves.iter().map(|made| made.0).zip(delays))
    };
    SCRIPTS.iter().zip(0..).map(play).collect()
}

pub fn field(rows: &[&str]) -> Minefield {
    let size = Size::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    Minefield::from_fn(size, |cell| {
        rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)] == b'*'
    })
}

/// What a player with a mouse does beyond the moves of a script.
#[derive(Clone, Copy, Default)]
pub struct Habit {
    /// The wait before each 1-2-1, and before each move of five cells or more.
    pub pattern_ms: u32,
    pub search_ms: u32,
    /// One flag in so many gets an idle click and an empty chord, and is taken off and put back.
    pub waste_every: Option<usize>,
    /// Whether four games in five end, in their second half, on a mine that was to be flagged.
    pub is_careless: bool,
}

/// How long a button is down.
pub const PRESS_MS: u32 = 80;

struct Mouse {
    events: Vec<Event>,
    now: u32,
    at: Cell,
}

impl Mouse {
    /// Rests, goes straight to the action's cell, and presses there.
    fn play(&mut self, action: Action, rest_ms: u32) {
        let [from, to] = [self.at, action.cell()].map(|cell| at(0, Input::Move, cell));
        self.now += rest_ms;
        self.events.push(Event { time_ms: self.now, ..from });
        for step in 1..=3 {
            let along = |from, to| from + (to - from) * step / 3;
            self.now += 30;
            let (x, y) = (along(from.x, to.x), along(from.y, to.y));
            self.events.push(Event { time_ms: self.now, x, y, ..from });
        }
        let [down, up] = match action {
            Action::Reveal(_) => [Input::LeftDown, Input::LeftUp],
            Action::Mark(_) => [Input::RightDown, Input::RightUp],
            Action::Chord(_) => [Input::MiddleDown, Input::MiddleUp],
        };
        self.events.push(at(self.now, down, action.cell()));
        (self.now, self.at) = (self.now + PRESS_MS, action.cell());
        self.events.push(at(self.now, up, self.at));
    }
}

/// As [`slow_season`], with a mouse. A `shuffle` deals each game's rests out at random.
pub fn pointed_season(habit: Habit, shuffle: Option<u64>) -> Vec<Recording> {
    let play = |((field, moves), number): (&Script, u64)| {
        let rng = &mut Rng::new(number);
        let pace = f64::from(150 + rng.below(300));
        let mut rests = Vec::from_iter(moves.windows(2).map(|pair| {
            let is_far = pair[0].0.cell().distance(pair[1].0.cell()) >= 5;
            (pace * (0.5 - (1.0 - rng.unit()).ln())) as u32
                + u32::from(pair[1].1) * habit.pattern_ms
                + u32::from(is_far) * habit.search_ms
        }));
        if let Some(seed) = shuffle {
            Rng::with_stream(seed, number).choose(&mut rests, moves.len() - 1);
        }
        let start = moves[0].0.cell();
        let mut mouse = Mouse { events: Vec::new(), now: 0, at: start };
        let fatal_from =
            if habit.is_careless && number % 5 > 0 { moves.len() / 2 } else { moves.len() };
        for (place, (&(action, _), rest)) in
            moves.iter().zip([0].into_iter().chain(rests)).enumerate()
        {
            if place >= fatal_from && matches!(action, Action::Mark(_)) {
                mouse.play(Action::Reveal(action.cell()), rest);
                break;
            }
            mouse.play(action, rest);
            if let (Action::Mark(mine), Some(every)) = (action, habit.waste_every)
                && place % every == 0
            {
                let waste = [Action::Reveal(mine), Action::Chord(mine), action, action];
                waste.into_iter().for_each(|action| mouse.play(action, 0));
            }
        }
        Recording::new(field.clone(), mouse.events)
    };
    SCRIPTS.iter().zip(0..).map(play).collect()
}

/// A player who thinks alike before every flag and every click, near or far, and not at all before
/// a chord close by.
pub fn chording_season() -> Vec<Recording> {
    let play = |((field, moves), number): (&Script, u64)| {
        let (rng, mut game) = (&mut Rng::new(number), Game::new(field.clone()));
        let mut mouse = Mouse { events: Vec::new(), now: 0, at: moves[0].0.cell() };
        for &(action, _) in moves {
            let cell = action.cell();
            let opens_it = |&number: &Cell| {
                number.distance(mouse.at) <= 2
                    && game.targets(Action::Chord(number)).any(|target| target == cell)
            };
            let number = field.size().neighbours(cell).find(opens_it);
            let chord = number.filter(|_| action == Action::Reveal(cell)).map(Action::Chord);
            if game.apply(chord.unwrap_or(action)) {
                mouse.play(chord.unwrap_or(action), chord.map_or(200 + rng.below(200), |_| 0));
            }
        }
        Recording::new(field.clone(), mouse.events)
    };
    SCRIPTS.iter().zip(0..).map(play).collect()
}

/// A player without flags who opens the first half of a script's cells a little out of order, and
/// so jumps about and guesses. Then they make the moves that `ending` finds.
pub fn wandering_season(ending: impl Fn(&Game) -> Option<Vec<Action>>) -> Vec<Recording> {
    let play = |((field, moves), number): (&Script, u64)| {
        let (rng, mut game) = (&mut Rng::new(number), Game::new(field.clone()));
        let mut actions = Vec::from_iter(moves[..moves.len() / 2].iter().map(|made| made.0));
        actions.retain(|action| matches!(action, Action::Reveal(_)));
        actions[1..].chunks_mut(12).for_each(|run| _ = rng.choose(run, run.len()));
        actions.retain(|&action| game.apply(action));
        actions.extend(ending(&game).unwrap_or_default());
        tapped(field, actions.into_iter().map(|action| (action, 200 + rng.below(400))))
    };
    SCRIPTS.iter().zip(0..).map(play).collect()
}
