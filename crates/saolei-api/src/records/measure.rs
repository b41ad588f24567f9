//! The figures that records are kept for.

use saolei_rules::{Figures, Playback};

/// Programs round their clocks in ways of their own, which differ by less than this.
const ROUNDING_MS: u32 = 100;

/// The time of a game whose file states one, given its `end`. A time that is quicker than the
/// clicks were would be a record for good, so it gives way to theirs.
pub fn credible_ms(stated_ms: u32, end: &Playback) -> u32 {
    let is_too_quick = end.time_ms().saturating_sub(stated_ms) > ROUNDING_MS;
    if is_too_quick && end.game().status().is_over() { end.time_ms() } else { stated_ms }
}

/// All that records need of a game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Score {
    /// The game time.
    pub time_ms: u32,
    /// The board's 3BV.
    pub bbbv: u32,
    /// The part of it that was cleared.
    pub bbbv_solved: u32,
    /// Clicks of every kind.
    pub clicks: u32,
    /// Attempts to mark a cell.
    pub right_clicks: u32,
    /// There is none on a custom level.
    pub stnb: Option<f64>,
    /// When it was played, in Unix milliseconds, if that is known.
    pub date: Option<i64>,
    /// Whether it was played for efficiency.
    pub is_for_efficiency: bool,
}

impl Score {
    /// That of a game with these figures.
    pub fn new(figures: &Figures, date: Option<i64>) -> Self {
        let &Figures { time_ms, bbbv, bbbv_solved, clicks, .. } = figures;
        let (clicks, right_clicks) = (clicks.total(), clicks.right);
        let (stnb, is_for_efficiency) = (figures.stnb(), false);
        Self { time_ms, bbbv, bbbv_solved, clicks, right_clicks, stnb, date, is_for_efficiency }
    }
}

/// A game, in whatever form its keeper has it.
pub trait Scored {
    /// Its figures.
    fn score(&self) -> Score;
}

impl Scored for Score {
    fn score(&self) -> Score {
        *self
    }
}

impl<G: Scored> Scored for &G {
    fn score(&self) -> Score {
        G::score(self)
    }
}

/// A figure that records are kept for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Measure {
    /// In seconds.
    #[default]
    Time,
    /// 3BV a second.
    Speed,
    /// 3BV a click.
    Ioe,
    /// See [`Figures::stnb`].
    Stnb,
}

impl Measure {
    /// Every measure.
    pub const ALL: [Self; 4] = [Self::Time, Self::Speed, Self::Ioe, Self::Stnb];

    /// A game's figure, if it has one.
    pub fn of(self, game: &impl Scored) -> Option<f64> {
        let Score { time_ms, bbbv_solved, clicks, stnb, .. } = game.score();
        let solved = f64::from(bbbv_solved);
        match self {
            Self::Time => Some(f64::from(time_ms) / 1000.0),
            Self::Speed => (time_ms > 0).then(|| solved * 1000.0 / f64::from(time_ms)),
            Self::Ioe => (clicks > 0).then(|| solved / f64::from(clicks)),
            Self::Stnb => stnb,
        }
    }

    /// Whether `game` is strictly better. Any figure is better than none. Of two games that were
    /// played for efficiency and have the same, the quicker is better.
    pub fn prefers<G: Scored>(self, game: &G, other: &G) -> bool {
        let (figure, others) = (self.of(game), self.of(other));
        match self {
            Self::Time => figure < others,
            Self::Ioe if figure == others && game.score().is_for_efficiency => {
                game.score().time_ms < other.score().time_ms
            }
            _ => figure > others,
        }
    }
}
