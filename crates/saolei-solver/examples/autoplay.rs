//! Plays Expert and shows each guess: `cargo run -p saolei-solver --example autoplay [SEED]`.

use std::env;
use std::error::Error;

use saolei_rules::{Action, FirstClick, Game, Level, Minefield, Rng};
use saolei_solver::strategy::{Player, first_move};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = env::args().nth(1).map_or(Ok(1), |seed| seed.parse())?;
    let (level, rule) = (Level::EXPERT, FirstClick::Safe);
    let start = first_move(level, rule);
    let mut game = Game::new(Minefield::random(level, start, rule, &mut Rng::new(seed))?);
    game.apply(Action::Reveal(start));

    let mut player = Player::new();
    while !game.status().is_over() {
        let choice = player.best(&game.clues())?.ok_or("an unfinished game has a safe cell")?;
        if choice.mine_odds > 0.0 {
            println!("Guessing {}, at a risk of {:.1}%", choice.cell, choice.mine_odds * 100.0);
        }
        game.apply(Action::Reveal(choice.cell));
    }
    println!("{}\n{:?}", game.clues(), game.status());
    Ok(())
}
