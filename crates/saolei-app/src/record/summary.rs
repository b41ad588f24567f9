//! The little that statistics and lists need of a game, so that they need not read whole records.

use saolei_api::files::game_key;
use saolei_api::records::{Score, Scored};
use saolei_rules::{Figures, Status};

use super::{BoardKey, Facts, Kind, Measure, Record};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    /// Left unfinished. It counts as a loss.
    Abandoned,
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Won, Self::Lost, Self::Abandoned];

    /// Its name in addresses and files.
    pub fn name(self) -> &'static str {
        ["won", "lost", "abandoned"][self as usize]
    }
}

impl From<Status> for Outcome {
    fn from(status: Status) -> Self {
        match status {
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
            Status::Ready | Status::Playing => Self::Abandoned,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Summary {
    pub facts: Facts,
    pub outcome: Outcome,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub clicks: u32,
    pub right_clicks: u32,
    pub stnb: Option<f64>,
    pub board: BoardKey,
    /// Equal for one game, whichever file format it has been through.
    pub game_key: u64,
}

impl Summary {
    pub fn new(record: &Record, status: Status, figures: &Figures) -> Self {
        Self {
            facts: record.facts.clone(),
            outcome: record.facts.deleted.unwrap_or(status.into()),
            bbbv: figures.bbbv,
            bbbv_solved: figures.bbbv_solved,
            clicks: figures.clicks.total(),
            right_clicks: figures.clicks.right,
            stnb: figures.stnb(),
            board: record.board(),
            game_key: game_key(&record.recording),
        }
    }

    pub fn of(record: &Record) -> Self {
        let end = record.recording.play();
        Self::new(record, end.game().status(), &record.figures(&end))
    }

    pub fn won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    /// 3BV solved for each click.
    pub fn efficiency(&self) -> Option<f64> {
        Measure::Ioe.of(self)
    }

    pub fn bbbv_per_second(&self) -> Option<f64> {
        Measure::Speed.of(self)
    }

    /// Whether the first release imported it, which did not keep a file's mark of a cheat or UPK
    /// game. Every later import has its game's key for its id.
    pub fn is_unchecked(&self) -> bool {
        self.facts.kind() == Kind::Imported && self.facts.id != self.game_key
    }
}

impl Scored for Summary {
    fn score(&self) -> Score {
        let &Self { bbbv, bbbv_solved, clicks, right_clicks, stnb, ref facts, .. } = self;
        let (time_ms, date) = (facts.time_ms, facts.dated.then_some(facts.date));
        let is_for_efficiency = facts.kind() == Kind::Efficiency;
        Score { time_ms, bbbv, bbbv_solved, clicks, right_clicks, stnb, date, is_for_efficiency }
    }
}
