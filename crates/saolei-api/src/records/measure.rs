//! The figures that records are kept for.

use saolei_rules::Figures;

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
}

impl Score {
    /// That of a game with these figures.
    pub fn new(figures: &Figures, date: Option<i64>) -> Self {
        let &Figures { time_ms, bbbv, bbbv_solved, clicks, .. } = figures;
        let (clicks, right_clicks) = (clicks.total(), clicks.right);
        Self { time_ms, bbbv, bbbv_solved, clicks, right_clicks, stnb: figures.stnb(), date }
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

    /// Whether `game` is strictly better. Any figure is better than none.
    pub fn prefers<G: Scored>(self, game: &G, other: &G) -> bool {
        let (figure, others) = (self.of(game), self.of(other));
        if self == Self::Time { figure < others } else { figure > others }
    }
}
