//! The solver plays whole games, to measure how often it wins.

use std::collections::BTreeMap;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Range};

use saolei_rules::{BoardError, Clues, FirstClick, Level, Minefield, Rng};

use crate::board::State;
use crate::strategy::{Player, first_move};

/// Games played and won.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    /// The games played.
    pub games: u64,
    /// The games won.
    pub wins: u64,
}

impl Tally {
    /// The share of games won, from 0 to 1. It is 0 if none was played.
    pub fn win_rate(self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// The low and high ends of the 95% Wilson interval for the true win rate.
    pub fn interval(self) -> (f64, f64) {
        const Z: f64 = 1.959_963_984_540_054;
        let (games, wins, rate) = (self.games as f64, self.wins as f64, self.win_rate());
        let centre = wins + Z * Z / 2.0;
        let reach = Z * (wins * (1.0 - rate) + Z * Z / 4.0).sqrt();
        let end = |end: f64| end / (games + Z * Z);
        (end(centre - reach).clamp(0.0, rate), end(centre + reach).max(rate).min(1.0))
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { games: self.games + other.games, wins: self.wins + other.wins }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), Add::add)
    }
}

/// Plays the `games` of `seed`, making the guesses that [`Player::best`] would.
///
/// Game `i` starts at [`first_move`], on the [`Minefield::random`] drawn with
/// `Rng::with_stream(seed, i)`. So a range can be shared among threads in any way, and the tallies
/// add up to the same. Memory does not grow with the number of games.
///
/// # Errors
/// If `rule` leaves too little room for the mines.
pub fn play(
    level: Level,
    rule: FirstClick,
    seed: u64,
    games: Range<u64>,
) -> Result<Tally, BoardError> {
    let (start, covered) = (first_move(level, rule), Clues::new(level));
    let (mut player, mut early, mut tally) =
        (Player::new(), EarlyGuesses::default(), Tally::default());
    for game in games {
        let field = Minefield::random(level, start, rule, &mut Rng::with_stream(seed, game))?;
        player.position.board.load(&covered);
        player.position.board.decide(player.position.board.place(start), false);
        tally += Tally { games: 1, wins: finish(&mut player, &field, &mut early).into() };
    }
    Ok(tally)
}

/// The guesses made in early positions, which come up again and again. A guess depends on the
/// position alone, so this saves time and changes nothing.
#[derive(Default)]
struct EarlyGuesses(BTreeMap<Vec<(usize, Option<u8>)>, Option<usize>>);

impl EarlyGuesses {
    const MOST_KNOWN_CELLS: usize = 12;
    const MOST_POSITIONS: usize = 4096;

    fn guess(&mut self, player: &mut Player, field: &Minefield) -> Option<usize> {
        let board = &player.position.board;
        if board.size().area() - board.undecided() as usize > Self::MOST_KNOWN_CELLS {
            return Some(player.guess()?.place);
        }
        let seen = board.places(State::Open).map(|place| (place, field.number(board.cell(place))));
        let seen: Vec<_> = seen.collect();
        self.0.get(&seen).copied().unwrap_or_else(|| {
            let place = player.guess().map(|guess| guess.place);
            if self.0.len() < Self::MOST_POSITIONS {
                self.0.insert(seen, place);
            }
            place
        })
    }
}

/// Plays on from the player's board, and says whether it won.
fn finish(player: &mut Player, field: &Minefield, early: &mut EarlyGuesses) -> bool {
    loop {
        open_safe_cells(player, field);
        let Some(place) = early.guess(player, field) else { return true };
        if field.is_mine(player.position.board.cell(place)) {
            return false;
        }
        player.position.board.decide(place, false);
    }
}

/// Opens cells until none is proven safe.
pub(crate) fn open_safe_cells(player: &mut Player, field: &Minefield) {
    const FITS: &str = "the true minefield fits the position";
    while !player.position.board.proven.is_empty() {
        let board = &mut player.position.board;
        while let Some(place) = board.proven.pop() {
            board.open(place as usize, field.number(board.cell(place as usize)).expect(FITS));
            board.propagate().expect(FITS);
        }
        player.deduce().expect(FITS);
    }
}
