//! The figures that competitive players quote. `docs/figures.md` defines each one.

use crate::Level;

/// Click counts. Clicks that achieve nothing count too.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Clicks {
    /// Attempts to reveal.
    pub left: u32,
    /// Attempts to mark.
    pub right: u32,
    /// Attempts to chord.
    pub double: u32,
    /// Clicks of any kind that changed a cell.
    pub effective: u32,
}

impl Clicks {
    /// Left, right and double clicks together.
    pub fn total(self) -> u32 {
        self.left + self.right + self.double
    }
}

/// The measures of one game. A ratio is `None` where it would divide by zero.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Figures {
    /// The board's size and mine count.
    pub level: Level,
    /// The game time. Replace it where a file stores a time of its own.
    pub time_ms: u32,
    /// 3BV: the fewest left clicks that clear the board.
    pub bbbv: u32,
    /// The part of the 3BV that has been cleared.
    pub bbbv_solved: u32,
    /// Connected groups of zeros.
    pub openings: u32,
    /// Connected groups of numbers that touch no zero.
    pub islands: u32,
    /// The click counts.
    pub clicks: Clicks,
    /// The pointer's travel, in pixels of a 16-pixel cell.
    pub path: f64,
}

fn ratio(top: impl Into<f64>, bottom: impl Into<f64>) -> Option<f64> {
    let bottom = bottom.into();
    (bottom > 0.0).then(|| top.into() / bottom)
}

impl Figures {
    fn seconds(&self) -> f64 {
        f64::from(self.time_ms) / 1000.0
    }

    /// Solved 3BV per second.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        ratio(self.bbbv_solved, self.seconds())
    }

    /// The index of efficiency: solved 3BV per click.
    pub fn ioe(&self) -> Option<f64> {
        ratio(self.bbbv_solved, self.clicks.total())
    }

    /// The share of clicks that changed a cell.
    pub fn correctness(&self) -> Option<f64> {
        ratio(self.clicks.effective, self.clicks.total())
    }

    /// Solved 3BV per effective click.
    pub fn throughput(&self) -> Option<f64> {
        ratio(self.bbbv_solved, self.clicks.effective)
    }

    /// `t (t + 1) / 3BV`, where `t` is the time that the whole board takes at this pace.
    pub fn rqp(&self) -> Option<f64> {
        let whole = ratio(self.seconds() * f64::from(self.bbbv), self.bbbv_solved)?;
        ratio(whole * (whole + 1.0), self.bbbv)
    }

    /// A speed score that is comparable across the standard levels, and `None` on any other.
    /// Beginner may be 8x8 or 9x9.
    pub fn stnb(&self) -> Option<f64> {
        let size = self.level.size();
        let scale = match (size.width(), size.height(), self.level.mines()) {
            (8, 8, 10) | (9, 9, 10) => 47.299,
            (16, 16, 40) => 153.73,
            (30, 16, 99) => 435.001,
            _ => return None,
        };
        let done = ratio(self.bbbv_solved, self.bbbv)?;
        Some(scale * ratio(self.bbbv_solved, self.seconds().powf(1.7))? * done.sqrt())
    }
}
