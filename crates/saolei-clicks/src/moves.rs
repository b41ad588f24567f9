//! Turns a choice of chords into moves, by playing them.

use saolei_rules::{Action, Cell, Game, Grid, Minefield, Tile};

/// Moves that clear `field` with the chords marked in `chords`, less any that would open nothing.
pub(crate) fn play(field: &Minefield, chords: &Grid<bool>) -> Vec<Action> {
    let mut player =
        Player { game: Game::new(field.clone()), chords, ready: Vec::new(), moves: Vec::new() };
    let cells = field.size().cells();
    // Openings go first, as a person would play. Plain clicks go last, when no chord can save them.
    let zeros = cells.clone().filter(|&cell| field.number(cell) == Some(0));
    let starts = cells.clone().filter(|&cell| chords[cell]);
    for cell in zeros.chain(starts).chain(cells.filter(|&cell| !field.is_mine(cell))) {
        if !player.game.is_open(cell) {
            player.click(Action::Reveal(cell));
            while let Some(cell) = player.ready.pop() {
                player.chord(cell);
            }
        }
    }
    player.moves
}

struct Player<'a> {
    game: Game,
    chords: &'a Grid<bool>,
    /// The chosen numbers that are open and not yet chorded.
    ready: Vec<Cell>,
    moves: Vec<Action>,
}

impl Player<'_> {
    fn click(&mut self, action: Action) {
        self.game.apply(action);
        self.moves.push(action);
        self.ready.extend(self.game.just_opened().iter().filter(|&&cell| self.chords[cell]));
    }

    fn chord(&mut self, cell: Cell) {
        let around = self.game.size().neighbours(cell);
        let is_done = |other| self.game.is_open(other) || self.game.minefield().is_mine(other);
        if around.clone().all(is_done) {
            return;
        }
        for other in around {
            if self.game.minefield().is_mine(other) && self.game.tile(other) == Tile::Covered {
                self.click(Action::Mark(other));
            }
        }
        self.click(Action::Chord(cell));
    }
}
