//! Two slow ways to the fewest clicks, which share no code with the solver.

use std::collections::HashSet;

use saolei_rules::{Action, Cell, Game, Minefield, Status, Tile};

/// Breadth-first search over every move that the game allows, wrong flags included.
pub fn by_moves(start: &Game) -> u32 {
    let (size, field) = (start.size(), start.minefield());
    let is_done = |game: &Game| size.cells().all(|cell| game.is_open(cell) || field.is_mine(cell));
    search(start, is_done, |_, _| true)
}

/// The same, for larger boards: it puts flags on mines only, and takes none off them.
pub fn by_sensible_moves(start: &Game) -> u32 {
    let is_sensible = |game: &Game, action| match action {
        Action::Mark(cell) => game.minefield().is_mine(cell) != (game.tile(cell) == Tile::Flag),
        _ => true,
    };
    search(start, |game| game.status() == Status::Won, is_sensible)
}

fn search(start: &Game, is_done: impl Fn(&Game) -> bool, allows: fn(&Game, Action) -> bool) -> u32 {
    let cells = start.size().cells();
    let actions =
        cells.clone().flat_map(|at| [Action::Reveal, Action::Mark, Action::Chord].map(|a| a(at)));
    let key = |game: &Game| {
        let code =
            |cell| u128::from(game.is_open(cell)) + 2 * u128::from(game.tile(cell) == Tile::Flag);
        cells.clone().fold(0, |key, cell| key << 2 | code(cell))
    };
    let (mut games, mut seen, mut clicks) = (vec![start.clone()], HashSet::new(), 0);
    while !games.iter().any(&is_done) {
        let mut next = Vec::new();
        for game in &games {
            for action in actions.clone().filter(|&action| allows(game, action)) {
                if matches!(action, Action::Mark(_)) || game.targets(action).next().is_some() {
                    let mut game = game.clone();
                    game.apply(action);
                    if game.status() != Status::Lost && seen.insert(key(&game)) {
                        next.push(game);
                    }
                }
            }
        }
        (games, clicks) = (next, clicks + 1);
    }
    clicks
}

/// Plays out every set of numbers to chord, if there are at most `most` numbers.
pub fn by_chords(field: &Minefield, most: usize) -> Option<u32> {
    let size = field.size();
    let numbers: Vec<Cell> = size.cells().filter(|&cell| field.number(cell) > Some(0)).collect();
    let zeros = size.cells().filter(|&cell| field.number(cell) == Some(0));
    let play = |set: u32| {
        let chosen = || (0..numbers.len()).filter(|i| set >> i & 1 == 1).map(|i| numbers[i]);
        let (mut game, mut clicks) = (Game::new(field.clone()), 0);
        for mine in field.mines().filter(|&mine| chosen().any(|cell| cell.distance(mine) == 1)) {
            clicks += u32::from(game.apply(Action::Mark(mine)));
        }
        for cell in chosen().chain(zeros.clone()).chain(numbers.iter().copied()) {
            if game.apply(Action::Reveal(cell)) {
                clicks += 1;
                while chosen().any(|cell| game.apply(Action::Chord(cell))) {
                    clicks += 1;
                }
            }
        }
        clicks
    };
    (numbers.len() <= most).then(|| (0..1 << numbers.len()).map(play).min())?
}
