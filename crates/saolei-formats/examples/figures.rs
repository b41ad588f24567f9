//! Prints the figures of a replay: `cargo run -p saolei-formats --example figures FILE`.

use std::error::Error;
use std::{env, fs};

use saolei_formats::{Document, read};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("name a replay, such as game.avf")?;
    let document = read(&fs::read(&path)?, Some(&path)).map_err(|error| error.to_string())?;
    let Document::Replays(replays) = document else {
        return Err("this is a board or a position, not a replay".into());
    };
    for replay in replays {
        // The name comes from the file, so it is printed with its control characters escaped.
        println!("{:?} on {}", replay.player, replay.recording.minefield.level());
        println!("{:#?}", replay.figures());
    }
    Ok(())
}
