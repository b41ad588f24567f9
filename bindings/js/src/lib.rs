//! The WebAssembly module of the npm package. `lib/engine.js` is the other side of its one export.
//!
//! Only bytes cross, so it needs no generated bindings, and nothing that JavaScript must free.

mod games;

use std::cell::RefCell;

use saolei_calls::{Args, Dialect, Play, Result, json};
use wasm_minimal_protocol::{initiate_protocol, wasm_func};

use self::games::Games;

initiate_protocol!();

thread_local! {
    static GAMES: RefCell<Games> = RefCell::default();
}

/// Answers in JSON, and fails with an error in JSON.
#[wasm_func]
fn call(name: &[u8], args: &[u8], file: &[u8]) -> std::result::Result<String, String> {
    answer(&String::from_utf8_lossy(name), args, file).map_err(|error| json(&error))
}

fn answer(name: &str, args: &[u8], file: &[u8]) -> Result<String> {
    let args = Args::new(args, Dialect::JavaScript)?;
    match name.strip_prefix("game.") {
        Some(verb) => GAMES.with_borrow_mut(|games| play(games, verb, args)),
        None => saolei_calls::call(name, args, file),
    }
}

/// Answers `null` if the game has been forgotten.
fn play(games: &mut Games, verb: &str, mut args: Args) -> Result<String> {
    let id = args.whole("id")?;
    if verb == "start" {
        let moves: Vec<(String, _)> = args.take("moves", "a list of moves")?.unwrap_or_default();
        let mut play = Play::new(args)?;
        moves.iter().try_for_each(|(action, cell)| play.apply(action, *cell).map(drop))?;
        let (level, size, start) = (play.level(), play.level().size(), play.start());
        games.insert(id, play);
        return Ok(json(&(size.width(), size.height(), level.mines(), start)));
    }
    let Some(play) = games.get(id) else { return Ok(json(&())) };
    match verb {
        "rows" => Ok(json(&play.rows())),
        "board" => Ok(play.board()),
        "copy" => {
            let twin = play.clone();
            games.insert(args.whole("to")?, twin);
            Ok(json(&true))
        }
        action => {
            let cell = args.take("cell", "[x, y]")?.ok_or_else(|| args.missing("cell"))?;
            let opened = play.apply(action, cell)?.to_vec();
            Ok(json(&(opened, play.status())))
        }
    }
}
