//! Greedy ZiNi: an estimate of the fewest clicks when flags and chords are allowed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Action, Cell, Game, Grid, Minefield, Shape, Tile};

/// The clicks that a greedy player who knows the mines needs to clear `field`.
///
/// At each step it takes the chord that saves the most clicks, scanning column by column, and a
/// plain click when no chord pays for itself.
pub fn greedy_zini(field: &Minefield) -> u32 {
    greedy_moves(field).len() as u32
}

/// The clicks that [`greedy_zini`] counts, in order.
pub fn greedy_moves(field: &Minefield) -> Vec<Action> {
    let size = field.size();
    let mut player = Player {
        shape: Shape::of(field),
        game: Game::new(field.clone()),
        premiums: Grid::filled(size, -1),
        best: BinaryHeap::new(),
        clicks: Vec::new(),
    };
    size.cells().for_each(|cell| player.rate(cell));
    let mut scan = (0..size.width()).flat_map(|x| (0..size.height()).map(move |y| Cell::new(x, y)));
    while !player.game.status().is_over() {
        if let Some(cell) = player.best_chord() {
            player.click(Action::Reveal(cell));
            for mine in size.neighbours(cell).filter(|&other| field.is_mine(other)) {
                if player.game.tile(mine) == Tile::Covered {
                    player.click(Action::Mark(mine));
                }
            }
            player.click(Action::Chord(cell));
        } else if let Some(cell) = scan.find(|&cell| player.is_worth_a_click(cell)) {
            player.click(Action::Reveal(cell));
        } else {
            break;
        }
    }
    player.clicks
}

struct Player {
    shape: Shape,
    game: Game,
    premiums: Grid<i8>,
    /// Premiums of 0 or more. Entries that no longer match `premiums` are stale. Cells order by
    /// column first, which is the scan order.
    best: BinaryHeap<(i8, Reverse<Cell>)>,
    clicks: Vec<Action>,
}

impl Player {
    fn is_worth_a_click(&self, cell: Cell) -> bool {
        !self.game.is_open(cell)
            && (self.shape.is_island(cell) || self.shape.opening(cell).is_some())
    }

    /// Works out the clicks that chording `cell` would save.
    fn rate(&mut self, cell: Cell) {
        // A zero gains one opening at most, for two clicks, so it never pays.
        if self.game.minefield().number(cell).is_none_or(|number| number == 0) {
            return;
        }
        let mut premium = if self.game.is_open(cell) { -1 } else { -2 };
        let (mut openings, mut count) = ([0; 8], 0);
        for other in
            self.game.size().block(cell).filter(|&other| self.game.tile(other) == Tile::Covered)
        {
            if self.game.minefield().is_mine(other) {
                premium -= 1;
            } else if self.shape.is_island(other) {
                premium += 1;
            } else if let Some(opening) =
                self.shape.opening(other).filter(|o| !openings[..count].contains(o))
            {
                openings[count] = opening;
                count += 1;
                premium += 1;
            }
        }
        if premium >= 0 && premium != self.premiums[cell] {
            self.best.push((premium, Reverse(cell)));
        }
        self.premiums[cell] = premium;
    }

    fn best_chord(&mut self) -> Option<Cell> {
        std::iter::from_fn(|| self.best.pop())
            .find_map(|(premium, Reverse(cell))| (self.premiums[cell] == premium).then_some(cell))
    }

    fn click(&mut self, action: Action) {
        if matches!(action, Action::Reveal(cell) if self.game.is_open(cell)) {
            return;
        }
        self.clicks.push(action);
        self.game.apply(action);
        let size = self.game.size();
        size.block(action.cell()).for_each(|cell| self.rate(cell));
        for i in 0..self.game.just_opened().len() {
            let opened = self.game.just_opened()[i];
            size.block(opened).for_each(|cell| self.rate(cell));
        }
    }
}
