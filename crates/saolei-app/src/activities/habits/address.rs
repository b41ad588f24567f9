//! What follows `#/progress/habits`: a level, and then a topic to drill.

use saolei_api::habits::Topic;
use saolei_rules::Level;

use crate::route::{RANKED_LEVELS, Route, Tab, level_name, named};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Address {
    /// Without one, it is the level that has been played most.
    pub level: Option<Level>,
    pub drill: Option<Topic>,
}

impl Address {
    pub(super) fn parse(detail: &str) -> Option<Self> {
        let mut parts = detail.split('/').filter(|part| !part.is_empty());
        let level = |name: &str| {
            let custom = || {
                name.rsplit_once('x')
                    .and_then(|(size, mines)| [size, "/", mines].concat().parse().ok())
            };
            named(&RANKED_LEVELS, level_name, name).or_else(custom)
        };
        let topic = |name| Topic::all().find(|topic| topic.has_drill() && topic.name() == name);
        let (level, drill) = (parts.next().map(level), parts.next().map(topic));
        let is_sound = level != Some(None) && drill != Some(None) && parts.next().is_none();
        is_sound.then(|| Self { level: level.flatten(), drill: drill.flatten() })
    }

    /// A level's name in the address.
    pub fn name(level: Level) -> String {
        if RANKED_LEVELS.contains(&level) {
            level_name(level).into()
        } else {
            level.to_string().replace('/', "x")
        }
    }

    pub fn report(level: Level) -> Route {
        Tab::Habits.at(&Self::name(level))
    }

    pub fn drill(level: Level, topic: Topic) -> Route {
        Tab::Habits.at(&[&Self::name(level), "/", topic.name()].concat())
    }
}
