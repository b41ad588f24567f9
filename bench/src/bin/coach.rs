//! The cost of hints, reviews and puzzles, against a frame of 16.7 ms.

use saolei_api::requests::{GiveHint, ReviewGame};
use saolei_api::text::Catalog;
use saolei_api::wording::Wording;
use saolei_api::{Position, Request};
use saolei_bench::{duration, percentile, row, table, timed};
use saolei_rules::{
    Action, Cell, Event, FirstClick, Game, Input, Level, Minefield, Recording, Rng, Status,
};
use saolei_solver::Budget;
use saolei_solver::coach::{self, Advice};
use saolei_solver::deduce::Grade;

const GAMES: u64 = 200;
const BUDGET: Budget = Budget::INTERACTIVE;

#[derive(Default)]
struct Times {
    proofs: Vec<f64>,
    guesses: Vec<f64>,
    reviews: Vec<f64>,
    worded_hints: Vec<f64>,
    worded_reviews: Vec<f64>,
}

fn click(cell: Cell, time_ms: usize) -> Event {
    let (x, y) = (i32::from(cell.x) * 16, i32::from(cell.y) * 16);
    Event { time_ms: time_ms as u32, input: Input::Reveal, x, y }
}

/// What the page and its worker do between them: both messages are encoded and decoded.
fn ask<R: Request>(request: &R) -> R::Reply {
    let sent = postcard::to_allocvec(request).expect("a request serialises");
    let reply = postcard::from_bytes::<R>(&sent).expect("it was just encoded").answer();
    let sent = postcard::to_allocvec(&reply.expect("a real game has a layout"));
    postcard::from_bytes(&sent.expect("a reply serialises")).expect("it was just encoded")
}

/// Wins a whole Expert game in Fair mode by following hints, and reviews it.
fn play(seed: u64, wording: Wording, times: &mut Times) {
    let (rng, mut last) = (&mut Rng::new(seed), Cell::new(3, 3));
    let field = Minefield::random(Level::EXPERT, last, FirstClick::Opening, rng);
    let mut game = Game::new(field.expect("Expert has room for an opening"));
    let mut events = vec![click(last, 0)];
    while game.apply(Action::Reveal(last)) && game.status() == Status::Playing {
        let (clues, flags) = (game.clues(), game.flags().collect::<Vec<_>>());
        let (hint, seconds) = timed(|| coach::hint(&clues, &flags, Some(last), BUDGET));
        let request = || GiveHint::new(Position::of(&game, Level::EXPERT), Some(last), false);
        times.worded_hints.push(timed(|| wording.hint(&ask(&request()))).1);
        match hint.expect("a real game has a layout").advice {
            Advice::Safe(proof) => {
                times.proofs.push(seconds);
                last = proof.cell;
                // Half the games are played without flags.
                let mines = proof.shown().flat_map(|step| &step.mines);
                for &mine in mines.filter(|mine| seed.is_multiple_of(2) && !flags.contains(mine)) {
                    game.apply(Action::Mark(mine));
                }
            }
            Advice::Guess(choice) => {
                times.guesses.push(seconds);
                last = choice.cell;
                if let Ok(Some(field)) = coach::rescue(&clues, &[last], rng, BUDGET) {
                    game.replace_minefield(field).expect("a rescue fits the open cells");
                }
            }
            Advice::Finished => unreachable!("the game is not over"),
        }
        events.push(click(last, events.len()));
    }
    assert_eq!(game.status(), Status::Won);
    let recording = Recording::new(game.minefield().clone(), events);
    times.reviews.push(timed(|| coach::review(&recording)).1);
    let worded = || {
        let review = ask(&ReviewGame::new(recording));
        let notes = (0..review.notes.len()).map(|index| wording.note(&review, index));
        (wording.review(&review), notes.collect::<Vec<_>>())
    };
    times.worded_reviews.push(timed(worded).1);
}

/// A game on the largest board, by a player who opens `clicks` safe cells at random.
fn huge_game(clicks: usize) -> Recording {
    let (level, rng) = ("1000x1000/200000".parse().expect("a valid level"), &mut Rng::new(1));
    let field = Minefield::random(level, Cell::new(0, 0), FirstClick::Opening, rng);
    let field = field.expect("there is room for an opening");
    let mut safe: Vec<_> = field.size().cells().filter(|&cell| !field.is_mine(cell)).collect();
    let events = rng.choose(&mut safe, clicks).iter().zip(0..).map(|(&cell, at)| click(cell, at));
    Recording::new(field, events.collect())
}

fn report(name: &str, seconds: &[f64]) {
    let [median, p99, most] = [50.0, 99.0, 100.0].map(|at| duration(percentile(seconds, at)));
    row(&[name.to_owned(), seconds.len().to_string(), median, p99, most]);
}

fn main() {
    table("The coach, CPU time", &["Task", "Runs", "Median", "p99", "Slowest"]);
    let mut times = Times::default();
    let catalog = Catalog::bundled("en").expect("English is bundled");
    (0..GAMES).for_each(|seed| play(seed, Wording::new(&catalog), &mut times));
    report("Expert hint: a safe cell", &times.proofs);
    report("Expert hint: the best guess", &times.guesses);
    report("Review of a whole Expert game", &times.reviews);
    report("Expert hint through the API, worded", &times.worded_hints);
    report("Expert review through the API, every note worded", &times.worded_reviews);
    for grade in Grade::ALL {
        let puzzle = |seed| timed(|| coach::puzzle(grade, &mut Rng::new(seed))).1;
        report(&format!("Puzzle, {grade}"), &(0..100).map(puzzle).collect::<Vec<_>>());
    }

    let (mut hints, mut reviews) = (Vec::new(), Vec::new());
    for recording in [10, 10_000, 100_000, 700_000].map(huge_game) {
        let (clues, near) = (recording.play().game().clues(), Some(Cell::new(500, 500)));
        let flags: Vec<_> = recording.minefield.mines().collect();
        hints.push(timed(|| coach::hint(&clues, &flags, near, BUDGET)).1);
        reviews.push(timed(|| coach::review(&recording)).1);
    }
    report("Hint on 1000x1000", &hints);
    report("Review on 1000x1000", &reviews);
}
