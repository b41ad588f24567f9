//! What the board can show, each with its panel.

mod analysis;
mod coach;
mod play;
mod play_view;
mod practice;
mod replay;
mod result;
mod watch;

pub use analysis::Analysis;
pub use coach::Coach;
pub use play::Play;
pub use practice::Practice;
pub use replay::Replay;

use saolei_rules::{Cell, Held, Tile};

/// Whether `cell` sinks while buttons that hold `held` are down over `pressed`.
fn is_sunk(cell: Cell, tile: Tile, held: Held, pressed: Option<Cell>) -> bool {
    let within = |pressed: Cell| match held {
        Held::Nothing => false,
        Held::Cell => cell == pressed,
        Held::Block => cell.distance(pressed) <= 1,
    };
    matches!(tile, Tile::Covered | Tile::Question) && pressed.is_some_and(within)
}

/// The names of the grades, which are also the ends of their texts' keys.
const GRADES: [&str; 4] = ["easy", "medium", "hard", "expert"];
