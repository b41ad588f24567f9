//! Plays Beginner in a terminal: `cargo run -p saolei-rules --example play [SEED]`.

use std::error::Error;
use std::{env, io};

use saolei_rules::{Action, Cell, FirstClick, Game, Level, Minefield, Rng};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = env::args().nth(1).map_or(Ok(1), |seed| seed.parse())?;
    let (start, rng) = (Cell::new(4, 4), &mut Rng::new(seed));
    let mut game = Game::new(Minefield::random(Level::BEGINNER, start, FirstClick::Opening, rng)?);
    game.apply(Action::Reveal(start));

    let mut lines = io::stdin().lines();
    while !game.status().is_over() {
        println!("{}\nOpen which cell? Type X,Y from 0 at the top left.", game.clues());
        let Some(line) = lines.next() else { return Ok(()) };
        match line?.parse() {
            Ok(cell) if game.apply(Action::Reveal(cell)) => {}
            Ok(cell) => println!("{cell} is not a covered cell"),
            Err(error) => println!("{error}"),
        }
    }
    println!("{}\n{:?}", game.minefield(), game.status());
    Ok(())
}
