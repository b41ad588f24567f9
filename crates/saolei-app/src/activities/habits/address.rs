//! What follows `#/progress/habits`: a level, which of its games, and a topic to drill.

use saolei_api::habits::Topic;
use saolei_rules::Level;

use crate::record::{Rules, Style};
use crate::route::{RANKED_LEVELS, Route, Tab, level_name, named};

/// Which of a level's games are looked at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Period {
    /// This many of the latest.
    Games(u16),
    /// Those of the last so many times 24 hours.
    Days(u16),
    All,
}

impl Period {
    /// Older games say little of today's habits.
    pub const USUAL: Self = Self::Games(1000);
    pub const OFFERED: [Self; 8] = [
        Self::Games(20),
        Self::Games(50),
        Self::Games(100),
        Self::USUAL,
        Self::Days(7),
        Self::Days(30),
        Self::Days(365),
        Self::All,
    ];

    pub fn name(self) -> String {
        match self {
            Self::Games(games) => format!("latest-{games}"),
            Self::Days(days) => format!("days-{days}"),
            Self::All => "all".into(),
        }
    }

    fn parse(name: &str) -> Option<Self> {
        let count = |prefix| name.strip_prefix(prefix)?.parse().ok().filter(|&count| count > 0);
        let all = (name == "all").then_some(Self::All);
        all.or(count("latest-").map(Self::Games)).or(count("days-").map(Self::Days))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Address {
    pub level: Level,
    pub rules: Option<Rules>,
    pub style: Option<Style>,
    pub period: Period,
    pub drill: Option<Topic>,
}

impl Address {
    /// The usual report on a level.
    pub fn new(level: Level) -> Self {
        Self { level, rules: None, style: None, period: Period::USUAL, drill: None }
    }

    pub(super) fn parse(detail: &str) -> Option<Self> {
        let mut parts = detail.split('/').filter(|part| !part.is_empty());
        let name = parts.next()?;
        let custom = || {
            let (size, mines) = name.rsplit_once('x')?;
            [size, "/", mines].concat().parse().ok()
        };
        let mut address = Self::new(named(&RANKED_LEVELS, level_name, name).or_else(custom)?);
        for part in parts {
            let is_it = |topic: &Topic| topic.has_drill() && topic.name() == part;
            match (named(&Style::ALL, Style::name, part), Period::parse(part)) {
                (Some(style), _) => address.style = Some(style),
                (_, Some(period)) => address.period = period,
                _ if let Some(rules) = named(&Rules::ALL, Rules::name, part) => {
                    address.rules = Some(rules)
                }
                _ => address.drill = Some(Topic::all().find(is_it)?),
            }
        }
        Some(address)
    }

    /// A level's name in the address.
    pub fn name(level: Level) -> String {
        if RANKED_LEVELS.contains(&level) {
            level_name(level).into()
        } else {
            level.to_string().replace('/', "x")
        }
    }

    /// The report on these games, or else their `drill` of a topic.
    pub fn route(self, drill: Option<Topic>) -> Route {
        let parts = [
            Some(Self::name(self.level)),
            self.rules.map(|rules| rules.name().into()),
            self.style.map(|style| style.name().into()),
            (self.period != Period::USUAL).then(|| self.period.name()),
            drill.map(|topic| topic.name().into()),
        ];
        Tab::Habits.at(&Vec::from_iter(parts.into_iter().flatten()).join("/"))
    }
}
