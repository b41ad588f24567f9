//! One game of a bot: what it is shown, and what its answers do.

use saolei_api::Position;
use saolei_rules::{Action, Cell, Event, Game, Input, Minefield, Recording, Size, Status};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::bot::{Bot, Fault};

/// The time between clicks in a replay. The real time would differ from run to run.
const CLICK_MS: u32 = 100;

/// Some languages write every number as `3.0`.
type Pair = [f64; 2];

#[derive(Serialize)]
struct Question {
    /// Tells a bot with a memory when a new game has begun.
    game: u64,
    #[serde(flatten)]
    position: Position,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Answer {
    safe: Option<Vec<Pair>>,
    best: Option<Pair>,
    error: Option<Value>,
}

impl Answer {
    fn read(line: &[u8]) -> Result<Self, String> {
        const LIKE: &str = r#"is not like {"best": [3, 4]} or {"safe": [[3, 4]]}"#;
        let text = String::from_utf8_lossy(line.trim_ascii());
        let advice = match serde_json::from_slice(line) {
            Ok(answer) if text.starts_with('{') => return Ok(answer),
            // Serde would take a list for the fields in their order.
            Ok(_) => "give an object".into(),
            Err(error) if error.is_data() && !text.starts_with('{') => "give an object".into(),
            Err(error) if error.is_data() => excerpt(error.to_string().as_bytes()),
            Err(_) if text.starts_with("{'") => "JSON needs double quotes".into(),
            Err(_) if text.starts_with('{') && text.contains("NaN") => {
                "NaN is not JSON, so write null".into()
            }
            Err(_) => {
                "write each answer as one line of JSON, and all else to standard error".into()
            }
        };
        Err(format!("{LIKE}: {advice}"))
    }
}

pub struct Referee {
    game: Game,
    clicks: Vec<Cell>,
}

impl Referee {
    /// A game whose first click has been made.
    pub fn new(field: Minefield, start: Cell) -> Self {
        let mut referee = Self { game: Game::new(field), clicks: Vec::new() };
        referee.open(start);
        referee
    }

    /// Plays to the end, which must come because every answer has to open a cell.
    pub fn play(&mut self, bot: &mut Bot, game: u64) -> Result<(), Fault> {
        while !self.game.status().is_over() {
            let position = Position::of(&self.game, self.game.minefield().level());
            let question = serde_json::to_vec(&Question { game, position });
            let line = bot.ask(question.expect("a position is plain data"))?;
            self.follow(&line).map_err(|why| Fault::Nonsense { answer: excerpt(&line), why })?;
        }
        Ok(())
    }

    fn follow(&mut self, line: &[u8]) -> Result<(), String> {
        let Answer { safe, best, error } = Answer::read(line)?;
        if error.is_some() {
            return Err("is an error".into());
        }
        let (size, before) = (self.game.size(), self.clicks.len());
        let safe: Result<Vec<_>, _> = safe.into_iter().flatten().map(|at| cell(size, at)).collect();
        safe?.into_iter().for_each(|cell| self.open(cell));
        if let Some(best) = best.filter(|_| self.clicks.len() == before) {
            self.open(cell(size, best)?);
        }
        if self.clicks.len() == before {
            return Err("has no covered cell in `safe` or `best` (a cell is [column, row])".into());
        }
        Ok(())
    }

    fn open(&mut self, cell: Cell) {
        if self.game.apply(Action::Reveal(cell)) {
            self.clicks.push(cell);
        }
    }

    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    pub fn into_recording(self) -> Recording {
        let side = i32::from(Recording::CLASSIC_CELL.get());
        let events = (0..).zip(self.clicks).map(|(index, cell)| {
            let [x, y] = [cell.x, cell.y].map(|place| i32::from(place) * side + side / 2);
            Event { time_ms: index * CLICK_MS, input: Input::Reveal, x, y }
        });
        Recording::new(self.game.minefield().clone(), events.collect())
    }
}

fn cell(size: Size, [x, y]: Pair) -> Result<Cell, String> {
    let cell = Cell::new(x as u16, y as u16);
    if size.contains(cell) && [cell.x, cell.y].map(f64::from) == [x, y] {
        Ok(cell)
    } else {
        Err(format!("names [{x}, {y}], but a cell is [x, y] from 0 on a board of {size}"))
    }
}

/// The start of `line`, short enough for a message.
fn excerpt(line: &[u8]) -> String {
    const SHOWN: usize = 120;
    let line = line.trim_ascii();
    let more = if line.len() > SHOWN { "..." } else { "" };
    format!("{}{more}", String::from_utf8_lossy(&line[..line.len().min(SHOWN)]))
}
