//! The small board in Help, on which the controls can be tried at no cost.

use saolei_rules::{Cell, Minefield, Playback, Recording, Size};

use crate::input::BoardInput;
use crate::scene::{Handling, Hud, Scene};

pub struct Example(Playback);

impl Default for Example {
    fn default() -> Self {
        let size = Size::new(5, 4).expect("it is a small board");
        let field =
            Minefield::from_fn(size, |cell| [(1, 0), (0, 2), (4, 0)].contains(&(cell.x, cell.y)));
        let mut example = Self(Recording::new(field, Vec::new()).start());
        example.input(BoardInput::Open(Cell::new(4, 3)));
        example
    }
}

impl Example {
    pub(super) fn input(&mut self, input: BoardInput) {
        if let Some(event) = input.event(self.0.game()) {
            self.0.feed(event);
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        let (game, held) = (self.0.game(), self.0.held());
        let hud = Hud::of(game, held, game.minefield().level().mines(), None);
        let handling = if game.status().is_over() { Handling::Still } else { Handling::PLAIN };
        Scene { held, handling, ..Scene::new(game.size(), hud, |cell| game.tile(cell).into()) }
    }
}
