//! What the Python and JavaScript packages can ask of the engine.
//!
//! A call has a name, [arguments](Args) in JSON and perhaps a file, and is answered in JSON. So
//! each check and each message is written once, and a package only gives them its language's shape.

mod args;
mod boards;
mod play;
mod positions;
mod replays;

use std::sync::LazyLock;

pub use saolei_answers::boards::Recipe;
pub use saolei_answers::lesson::Coach;
pub use saolei_answers::{Dialect, Error, Kind};
use serde::Serialize;

pub use self::args::Args;
pub use self::boards::recipe;
pub use self::play::Play;
pub use self::positions::odds;

pub type Result<T> = std::result::Result<T, Error>;

/// Its texts take longer to read than most positions do to solve.
static COACH: LazyLock<Coach> = LazyLock::new(Coach::new);

/// Answers the call `name`.
pub fn call(name: &str, args: Args, file: &[u8]) -> Result<String> {
    match name {
        "position" => positions::position(args, file),
        "solve" => positions::solve(args, file),
        "odds" => positions::odds_table(args, file),
        "generate" => boards::generate(args),
        "board" => boards::board(args, file),
        "replays" => replays::replays(args, file),
        "review" => replays::review(args, file),
        "clicks" => replays::clicks(args, file),
        _ => Err(Kind::Type.because(format_args!("there is no call {name}"))),
    }
}

pub fn json(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("every key of a reply is a string")
}
