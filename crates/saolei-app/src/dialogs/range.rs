//! The form for the range of 3BV that a level's boards are picked from.

use saolei_rules::Level;

use crate::context::Env;
use crate::input::whole_number;
use crate::labels;
use crate::record::Tier;
use crate::settings::Settings;
use crate::text::{Phrase, t};

pub struct Range {
    level: Level,
    /// The least and the most.
    typed: [String; 2],
    /// The end that is at fault, and the least that it may be.
    error: Option<(usize, u32)>,
}

impl Range {
    pub(super) fn new(level: Level, settings: &Settings) -> Self {
        Self { level, typed: settings.bbbv_range(level).map(|end| end.to_string()), error: None }
    }

    pub(super) fn type_in(&mut self, end: usize, text: String) {
        (self.typed[end], self.error) = (text, None);
    }

    /// No board has more 3BV than safe cells.
    fn highest(&self) -> u32 {
        self.level.size().area() as u32 - self.level.mines()
    }

    /// Says whether the range was taken.
    pub(super) fn submit(&mut self, env: &mut Env) -> bool {
        let read = |end: usize, least| {
            whole_number(&self.typed[end])
                .filter(|value| (least..=self.highest()).contains(value))
                .ok_or((end, least))
        };
        let range = read(0, 1).and_then(|least| Ok([least, read(1, least)?]));
        self.error = range.err();
        if let Ok(range) = range {
            env.change_settings(&|settings| settings.bbbv[Tier::of(self.level) as usize] = range);
        }
        range.is_ok()
    }

    pub fn typed(&self, end: usize) -> &str {
        &self.typed[end]
    }

    /// What boards of the level are like. `docs/progress.md` says how the figures were taken.
    pub fn usual(&self) -> Phrase {
        let [least, most]: [u32; 2] = match self.level {
            Level::BEGINNER => [8, 22],
            Level::BEGINNER_8X8 => [8, 24],
            Level::INTERMEDIATE => [45, 82],
            Level::EXPERT => [140, 203],
            _ => return t::BBBV_USUAL_CUSTOM.into(),
        };
        t::bbbv_usual(labels::level(self.level), least, most)
    }

    /// The end at fault, and what is wrong with it.
    pub fn error(&self) -> Option<(usize, Phrase)> {
        let (end, least) = self.error?;
        Some((end, t::custom_error([t::BBBV_LEAST, t::BBBV_MOST][end], least, self.highest())))
    }
}
