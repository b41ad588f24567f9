//! Clears a board in the fewest clicks: `cargo run -p saolei-clicks --example fewest [SEED]`.

use std::env;
use std::error::Error;

use saolei_clicks::{Budget, fewest_clicks};
use saolei_rules::{Action, Cell, FirstClick, Level, Minefield, Rng, Shape};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = env::args().nth(1).map_or(Ok(1), |seed| seed.parse())?;
    let (start, rng) = (Cell::new(0, 0), &mut Rng::new(seed));
    let field = Minefield::random(Level::BEGINNER, start, FirstClick::Safe, rng)?;
    let solution = fewest_clicks(&field, Budget::default());

    println!("{field}");
    for action in solution.moves() {
        match action {
            Action::Reveal(cell) => println!("reveal {cell}"),
            Action::Mark(cell) => println!("flag {cell}"),
            Action::Chord(cell) => println!("chord {cell}"),
        }
    }
    let (clicks, bound) = (solution.clicks(), solution.lower_bound());
    println!("3BV {}: {clicks} clicks, and never fewer than {bound}", Shape::of(&field).bbbv());
    Ok(())
}
