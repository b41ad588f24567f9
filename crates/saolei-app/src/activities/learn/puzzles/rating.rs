//! How hard a puzzle is, and how a result moves the player's rating. See `docs/learning.md`.

use saolei_api::{GuessPuzzle, Idea, Position, Puzzle};
use saolei_rules::{Cell, Tile};

use crate::route::Theme;
use crate::stored::learning::Rating;

const LEAST: i32 = 100;

/// How many numbers have to be looked at: those with an unflagged covered neighbour.
fn live_numbers(position: &Position) -> i32 {
    let size = position.level().size();
    let is_live = |&cell: &Cell| {
        matches!(position.tile(cell), Tile::Open(_))
            && size.neighbours(cell).any(|other| position.tile(other) == Tile::Covered)
    };
    size.cells().filter(is_live).count() as i32
}

/// An estimate from what the solution takes, since no players have rated any puzzle.
pub fn of_puzzle(puzzle: &Puzzle) -> u32 {
    let Some(step) = puzzle.proof.steps.last() else { return LEAST as u32 };
    let numbers = step.numbers.len() as i32;
    let idea = match step.idea() {
        Idea::Satisfied | Idea::Full => 500,
        Idea::OneOne | Idea::OneTwoOne => 850,
        Idea::OneTwo | Idea::OneTwoTwoOne => 950,
        Idea::Overlap => 1100,
        Idea::Count => 1150 + 120 * numbers,
        _ => 1000 + 170 * numbers,
    };
    let reduced = step.numbers.iter().filter(|number| number.needs < number.shows).count() as i32;
    let search = 15 * live_numbers(&puzzle.position) - 40 * (puzzle.safe.len() as i32 - 1);
    (idea + 50 * reduced + search).max(LEAST) as u32
}

/// The closer the two safest choices are, the harder it is to tell them apart.
pub fn of_guess(puzzle: &GuessPuzzle) -> u32 {
    let [(_, best), (_, second), ..] = puzzle.choices[..] else { return LEAST as u32 };
    let closeness = 30 - i32::from(second - best).min(30);
    (900 + 25 * closeness + 15 * live_numbers(&puzzle.position)) as u32
}

/// The kinds of puzzle whose difficulties reach round `points`.
pub fn themes_near(points: u32) -> &'static [Theme] {
    match points {
        ..800 => &Theme::RATED[..1],
        800..950 => &Theme::RATED[..2],
        950..1100 => &Theme::RATED[1..2],
        1100..1400 => &Theme::RATED[1..],
        _ => &Theme::RATED[2..],
    }
}

/// Elo's rule. The first results move the rating most, so that it soon finds its level.
pub fn after(rating: Rating, difficulty: u32, is_solved: bool) -> Rating {
    let lead = f64::from(rating.points) - f64::from(difficulty);
    let expected = 1.0 / (1.0 + 10f64.powf(-lead / 400.0));
    let stake = f64::from(160u32.saturating_sub(rating.tries.saturating_mul(8)).max(32));
    let change = stake * (f64::from(is_solved) - expected);
    let points = (f64::from(rating.points) + change).round().max(LEAST.into()) as u32;
    Rating { tries: rating.tries.saturating_add(1), points }
}

#[cfg(test)]
mod tests {
    use saolei_rules::Rng;

    use super::*;

    #[test]
    fn a_surprise_moves_the_rating_most() {
        let points = |difficulty, is_solved| {
            after(Rating { tries: 50, points: 1000 }, difficulty, is_solved).points
        };
        assert_eq!(
            [points(1400, true), points(600, true), points(1400, false), points(600, false)],
            [1029, 1003, 997, 971]
        );
    }

    #[test]
    fn a_rating_finds_the_players_strength() {
        for strength in [500, 1200, 1900] {
            let (mut rating, mut rng) = (Rating::default(), Rng::new(7));
            for _ in 0..100 {
                let chance =
                    1.0 / (1.0 + 10f64.powf((rating.points as f64 - strength as f64) / 400.0));
                rating = after(rating, rating.points, rng.unit() < chance);
            }
            assert!(rating.points.abs_diff(strength) < 150, "{strength}: {rating:?}");
        }
    }
}
