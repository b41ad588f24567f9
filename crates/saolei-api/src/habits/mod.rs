//! Where a player's time goes, over many games. `docs/habits.md` gives the method.
//!
//! ```
//! use saolei_api::habits::{GameHabits, Season};
//! use saolei_rules::{Cell, Event, Input, Minefield, Recording};
//!
//! let click = |time_ms, x| Event { time_ms, input: Input::Reveal, x, y: 0 };
//! let field = Minefield::new("4x1/0".parse::<saolei_rules::Level>()?.size(), [Cell::new(2, 0)])?;
//! let game = GameHabits::of(&Recording::new(field, vec![click(0, 0), click(700, 48)]));
//!
//! let mut season = Season::default();
//! season.add(1, &game);
//! let report = season.report();
//! assert_eq!((report.games, report.time.total_ms()), (1, 700));
//! assert!(report.advice.is_empty(), "one game shows no habit");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod costs;
mod drill;
mod estimate;
mod game;
mod median;
mod posing;
mod report;
mod season;
mod topic;

pub use saolei_solver::coach::Technique;

pub use self::clock::{Split, TimedMove, Timing};
pub(crate) use self::costs::LONGEST_MOVE_MS;
pub use self::drill::{Drill, Goal};
pub use self::estimate::Estimate;
pub use self::game::GameHabits;
pub(crate) use self::posing::pose;
pub use self::report::{Line, Moment, Pace, Report};
pub use self::season::Season;
pub use self::topic::{Downfall, Topic};
