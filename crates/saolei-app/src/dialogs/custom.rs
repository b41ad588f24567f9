//! The Custom form, as it has been filled in.

use saolei_rules::Level;

use crate::context::{Env, Intent, News, Shared};
use crate::input::{CustomError, Field, Rules, custom_level, most_mines};
use crate::record::Mode;
use crate::text::{Key, Phrase, t};

pub struct Custom {
    /// Width, height and mines.
    typed: [String; 3],
    error: Option<CustomError>,
}

fn rules(shared: &Shared) -> Rules {
    Rules {
        first_click: shared.settings.first_click,
        no_guess: shared.settings.mode == Mode::NoGuess,
    }
}

impl Field {
    pub const ALL: [Self; 3] = [Self::Width, Self::Height, Self::Mines];

    pub fn label(self) -> Key {
        [t::CUSTOM_WIDTH, t::CUSTOM_HEIGHT, t::CUSTOM_MINES][self as usize]
    }

    pub fn of(self, level: Level) -> u32 {
        [level.size().width().into(), level.size().height().into(), level.mines()][self as usize]
    }
}

impl Custom {
    pub(super) fn new(level: Level) -> Self {
        Self { typed: Field::ALL.map(|field| field.of(level).to_string()), error: None }
    }

    pub(super) fn type_in(&mut self, field: Field, text: String) {
        (self.typed[field as usize], self.error) = (text, None);
    }

    /// Says whether a game was started.
    pub(super) fn submit(&mut self, env: &mut Env) -> bool {
        let [width, height, mines] = &self.typed;
        let level = custom_level(width, height, mines, rules(env));
        self.error = level.err();
        if let Ok(level) = level {
            env.change_settings(&|settings| settings.custom = level);
            env.request(Intent::Tell(News::NewGame(Some(level))));
        }
        level.is_ok()
    }

    pub fn typed(&self, field: Field) -> &str {
        &self.typed[field as usize]
    }

    pub fn limits(&self, field: Field, shared: &Shared) -> Option<Phrase> {
        let rules = rules(shared);
        Some(match (field, most_mines(&self.typed[0], &self.typed[1], rules)) {
            (Field::Width | Field::Height, _) => t::custom_limits(2u32, rules.longest_side()),
            (Field::Mines, Some(0)) => t::CUSTOM_NO_ROOM_SHORT.into(),
            (Field::Mines, most) => t::custom_limits(1u32, most?),
        })
    }

    /// The field at fault, and what is wrong with it.
    pub fn error(&self, shared: &Shared) -> Option<(Field, Phrase)> {
        let CustomError { field, least, most } = self.error?;
        let text = match (most < least, rules(shared).no_guess) {
            (true, false) => t::CUSTOM_NO_ROOM.into(),
            (true, true) => t::CUSTOM_NO_ROOM_NO_GUESS.into(),
            (false, false) => t::custom_error(field.label(), least, most),
            (false, true) => t::custom_error_no_guess(field.label(), least, most),
        };
        Some((field, text))
    }
}
