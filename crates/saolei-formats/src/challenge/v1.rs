//! The body of version 1. It is frozen: `docs/formats.md` describes it, and fixtures pin it.
//!
//! Writer and reader both play the game as they go. Most clicks are good ones near the last, so a
//! click is named by its place among the cells where it would be good, which is a small number.
//! What a click does under the rules is therefore part of the format too.

use saolei_rules::{Action, Cell, Input, Minefield, Playback, Recording, Size, Status, Tile};

use super::clicks::{Click, Course, MOST_CLICKS};
use super::coder::{Coder, Decoder, Encoder, Numbers, Symbols};
use super::{Attempt, Challenge, LONGEST_NAME, Score};
use crate::Mode;

pub(super) const VERSION: u8 = 1;

/// The kinds of step. The first three are good clicks, and the next three the same clicks anywhere.
const INPUTS: [Input; 7] = {
    use Input::{Chord, Mark, Reveal, ToggleQuestionMarks};
    [Reveal, Mark, Chord, Reveal, Mark, Chord, ToggleQuestionMarks]
};
const GOOD_KINDS: u32 = 3;
const SWITCH: u32 = 6;
/// The end of a game that was neither won nor lost.
const STOP: u32 = 7;
/// A cell that is further than this from the last, across or down, is named by its index.
const REACH: i32 = 7;
/// The bits of the form, which is written one higher.
const IS_ANSWER: u32 = 1;
const HAS_SERIES: u32 = 2;
/// It is set only if the mode of neither game says so.
const IS_NO_GUESS: u32 = 4;
/// The rounds that the sender raced follow, and then the link's own.
const HAS_PARTS: u32 = 8;
const FORMS: u32 = 16;

fn modes_say_no_guess(game: &Attempt, answers: Option<&Attempt>) -> bool {
    game.is_no_guess() || answers.is_some_and(Attempt::is_no_guess)
}

/// `games` are those of the challenge.
pub(super) fn write(challenge: &Challenge, games: &[Course], tick: u32) -> Vec<u8> {
    let &Challenge { ref game, ref answers, score, series, no_guess, raced, round } = challenge;
    let (mut coder, mut numbers) = (Encoder::new(), Numbers::default());
    let (field, size) = (&game.recording.minefield, game.recording.minefield.size());
    let sides = [size.width(), size.height()].map(u32::from);
    let rounds = |Score { won, lost, drawn }| [won, lost, drawn];
    let has_parts = [raced, round] != [Score::default(); 2];
    let form = 1
        + IS_ANSWER * u32::from(answers.is_some())
        + HAS_PARTS * u32::from(has_parts)
        + HAS_SERIES * u32::from(series.is_some())
        + IS_NO_GUESS * u32::from(no_guess && !modes_say_no_guess(game, answers.as_ref()));
    for value in [&sides[..], &[field.level().mines()], &rounds(score), &[form]].concat() {
        numbers.code(&mut coder, value);
    }
    if let Some(series) = series {
        word(&mut coder, series);
    }
    for value in [raced, round].into_iter().flat_map(rounds).filter(|_| has_parts) {
        numbers.code(&mut coder, value);
    }
    mines(&mut coder, size, field.level().mines(), |cell| field.is_mine(cell));
    for game in games {
        // Many programs' clocks count in hundredths, which can then be kept at no loss.
        let is_round = game.clicks.iter().all(|click| click.time_ms % 10 == 0);
        let tick = if is_round { tick.max(10) } else { tick };
        for value in [game.mode.code().into(), game.earlier_tries, tick, game.player.len() as u32] {
            numbers.code(&mut coder, value);
        }
        game.player.bytes().for_each(|byte| _ = coder.uniform(byte.into(), 256));
        let mut steps = Steps::new(field, tick);
        for &click in &game.clicks {
            steps.code(&mut coder, Some(click), game.time_ms).expect("a click can be named");
        }
        if !steps.is_over {
            steps.code(&mut coder, None, game.time_ms).expect("a game can be stopped");
        }
    }
    coder.finish()
}

pub(super) fn read(digits: &[u8]) -> Option<Challenge> {
    let (mut coder, mut numbers) = (Decoder::new(digits), Numbers::default());
    let [width, height, count, won, lost, drawn, form] =
        [0; 7].map(|_| numbers.code(&mut coder, 0));
    let size = Size::new(width, height).ok()?;
    if count as usize >= size.area() || !(1..=FORMS).contains(&form) {
        return None;
    }
    let has = |bit: u32| (form - 1) & bit != 0;
    let series = has(HAS_SERIES).then(|| word(&mut coder, 0));
    let [raced, round] = [0; 2].map(|_| {
        let read = |_| if has(HAS_PARTS) { numbers.code(&mut coder, 0) } else { 0 };
        let [won, lost, drawn] = [0; 3].map(read);
        Score { won, lost, drawn }
    });
    let field = mines(&mut coder, size, count, |_| false);
    let game = read_game(&mut coder, &mut numbers, &field)?;
    let answers = match has(IS_ANSWER) {
        true => Some(read_game(&mut coder, &mut numbers, &field)?),
        false => None,
    };
    let no_guess = has(IS_NO_GUESS) || modes_say_no_guess(&game, answers.as_ref());
    let score = Score { won, lost, drawn };
    (coder.spare() == Some(0)).then_some(Challenge {
        game,
        answers,
        score,
        series,
        no_guess,
        raced,
        round,
    })
}

/// Any 32 bits, the high half first.
fn word(coder: &mut impl Coder, value: u32) -> u32 {
    let [high, low] = [value >> 16, value & 0xFFFF].map(|half| coder.uniform(half, 1 << 16));
    high << 16 | low
}

fn read_game(coder: &mut Decoder, numbers: &mut Numbers, field: &Minefield) -> Option<Attempt> {
    let [mode, earlier_tries, tick, name_length] = [0; 4].map(|_| numbers.code(coder, 0));
    let mode = Mode::playable(mode.try_into().ok()?).ok()?;
    if tick == 0 || name_length as usize > LONGEST_NAME {
        return None;
    }
    let name = (0..name_length).map(|_| coder.uniform(0, 256) as u8).collect();
    let player = String::from_utf8(name).ok()?;
    let (mut steps, mut events) = (Steps::new(field, tick), Vec::new());
    while !steps.is_over {
        let click = steps.code(coder, None, 0)?;
        if coder.spare().is_none() || (events.len() == MOST_CLICKS && click.input != Input::Move) {
            return None;
        }
        events.push(click.event());
    }
    let recording = Recording::new(field.clone(), events);
    let game = Attempt { recording, time_ms: steps.time_ms, player, mode, earlier_tries };
    (game.start().is_some() && game.believed_ms() == game.time_ms).then_some(game)
}

/// Each cell in row order, at the odds that the mines and cells still to come give it.
fn mines(
    coder: &mut impl Coder,
    size: Size,
    count: u32,
    is_mine: impl Fn(Cell) -> bool,
) -> Minefield {
    let (mut cells, mut mines) = (size.area() as u32, count);
    Minefield::from_fn(size, |cell| {
        let is_mine = coder.choice(is_mine(cell), cells - mines, cells);
        (cells, mines) = (cells - 1, mines - u32::from(is_mine));
        is_mine
    })
}

/// One game, as far as it has been written or read.
struct Steps {
    playback: Playback,
    is_over: bool,
    tick: u32,
    time_ms: u32,
    last_kind: u32,
    last_cell: Cell,
    /// From one cell to those within reach, nearest first and then in row order.
    offsets: Vec<[i32; 2]>,
    /// By the kind before.
    kinds: [Symbols<3>; 7],
    /// By kind.
    places: [Numbers; 6],
    /// For chords, which often follow a flag at once, and for the rest.
    gaps: [Numbers; 2],
}

impl Steps {
    fn new(field: &Minefield, tick: u32) -> Self {
        let square = (-REACH..=REACH).flat_map(|dy| (-REACH..=REACH).map(move |dx| [dx, dy]));
        let mut offsets = Vec::from_iter(square);
        offsets.sort_unstable_by_key(|&[dx, dy]| (dx * dx + dy * dy, dy, dx));
        Self {
            playback: Recording::new(field.clone(), Vec::new()).start(),
            is_over: false,
            tick,
            time_ms: 0,
            last_kind: 0,
            last_cell: Cell::new(0, 0),
            offsets,
            kinds: Default::default(),
            places: Default::default(),
            gaps: Default::default(),
        }
    }

    /// Whether a click opens a safe cell or flags a mine beside an open cell, or is a chord that opens
    /// something.
    fn is_good(&self, input: Input, cell: Cell) -> bool {
        let game = self.playback.game();
        if input == Input::Chord {
            return game.is_open(cell) && game.targets(Action::Chord(cell)).next().is_some();
        }
        game.tile(cell) == Tile::Covered
            && game.minefield().is_mine(cell) == (input == Input::Mark)
            && game.size().neighbours(cell).any(|other| game.is_open(other))
    }

    /// The cells within reach that a step of this kind can name.
    fn candidates(&self, kind: u32) -> impl Iterator<Item = Cell> {
        let size = self.playback.game().size();
        let shifted = |place: u16, by: i32| u16::try_from(i32::from(place) + by).ok();
        let cells = self.offsets.iter().filter_map(move |&[dx, dy]| {
            let cell = Cell::new(shifted(self.last_cell.x, dx)?, shifted(self.last_cell.y, dy)?);
            size.contains(cell).then_some(cell)
        });
        cells.filter(move |&cell| kind >= GOOD_KINDS || self.is_good(INPUTS[kind as usize], cell))
    }

    fn kind_of(&self, Click { input, cell, .. }: Click) -> u32 {
        let is_good = cell.is_some_and(|cell| self.is_good(input, cell));
        let mut kinds = (if is_good { 0 } else { GOOD_KINDS })..STOP;
        kinds.find(|&kind| INPUTS[kind as usize] == input).expect("a click is one of the inputs")
    }

    /// Writes a click, or with `None` the stop, of a game that lasts `end_ms`; or reads either. The
    /// stop comes back as a move of the pointer. `None` means that what was read makes no sense.
    fn code(&mut self, coder: &mut impl Coder, click: Option<Click>, end_ms: u32) -> Option<Click> {
        let kind = click.map_or(STOP, |click| self.kind_of(click));
        let kind = self.kinds[self.last_kind as usize].code(coder, kind);
        self.last_kind = kind;
        let cell = match kind {
            SWITCH | STOP => None,
            _ => self.place(coder, kind, click.and_then(|click| click.cell))?,
        };
        let input = INPUTS.get(kind as usize).copied().unwrap_or(Input::Move);
        let was_running = self.playback.game().status() == Status::Playing;
        self.playback.feed(Click { input, cell, time_ms: 0 }.event());
        self.is_over = kind == STOP || self.playback.game().status().is_over();

        let gap = if self.is_over {
            Numbers::default().code(coder, end_ms.saturating_sub(self.time_ms))
        } else if was_running {
            let gap = click.map_or(0, |click| (click.time_ms - self.time_ms) / self.tick);
            self.gaps[usize::from(input == Input::Chord)].code(coder, gap).checked_mul(self.tick)?
        } else {
            0
        };
        self.time_ms = self.time_ms.checked_add(gap)?;
        Some(Click { input, cell, time_ms: self.time_ms })
    }

    /// A cell's place among the candidates, from 1. Or else 0, and then its index on the board, where
    /// one past the last is off the board.
    fn place(
        &mut self,
        coder: &mut impl Coder,
        kind: u32,
        cell: Option<Cell>,
    ) -> Option<Option<Cell>> {
        let size = self.playback.game().size();
        let rank = cell.and_then(|cell| self.candidates(kind).position(|other| other == cell));
        let rank = self.places[kind as usize].code(coder, rank.map_or(0, |rank| rank as u32 + 1));
        let cell = match rank.checked_sub(1) {
            Some(rank) => Some(self.candidates(kind).nth(rank as usize)?),
            None => {
                let index = cell.map_or(size.area(), |cell| size.index(cell));
                let index = coder.uniform(index as u32, size.area() as u32 + 1) as usize;
                (index < size.area()).then(|| size.cell(index))
            }
        };
        self.last_cell = cell.unwrap_or(self.last_cell);
        Some(cell)
    }
}
