//! The WebAssembly module of the npm package. `lib/engine.js` is the other side of its one export.
//!
//! Only bytes cross, so it needs no generated bindings, and nothing that JavaScript must free.

use std::cell::RefCell;

use saolei_calls::{Args, Dialect, Kind, Play, Result, json};
use wasm_minimal_protocol::{initiate_protocol, wasm_func};

initiate_protocol!();

thread_local! {
    /// The game that was last started. JavaScript keeps each game's moves, and can start it again.
    static GAME: RefCell<Option<Play>> = const { RefCell::new(None) };
}

/// Answers in JSON, and fails with an error in JSON.
#[wasm_func]
fn call(name: &[u8], args: &[u8], file: &[u8]) -> std::result::Result<String, String> {
    answer(&String::from_utf8_lossy(name), args, file).map_err(|error| json(&error))
}

fn answer(name: &str, args: &[u8], file: &[u8]) -> Result<String> {
    let mut args = Args::new(args, Dialect::JavaScript)?;
    let Some(verb) = name.strip_prefix("game.") else {
        return saolei_calls::call(name, args, file);
    };
    if verb == "start" {
        let moves: Vec<(String, _)> = args.take("moves", "a list of moves")?.unwrap_or_default();
        let mut play = Play::new(args)?;
        moves.iter().try_for_each(|(action, cell)| play.apply(action, *cell).map(drop))?;
        GAME.set(Some(play));
        return Ok(json(&()));
    }
    GAME.with_borrow_mut(|play| {
        let play = play.as_mut().ok_or_else(|| Kind::Value.because("no game was started"))?;
        match verb {
            "position" => Ok(json(&(play.rows(), play.level().mines()))),
            "board" => Ok(play.board()),
            action => {
                let cell = args.take("cell", "[x, y]")?.ok_or_else(|| args.missing("cell"))?;
                let opened = play.apply(action, cell)?.to_vec();
                Ok(json(&(opened, play.status())))
            }
        }
    })
}
