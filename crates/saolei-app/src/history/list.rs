//! The history as a list, which sorts and filters by any of its columns.

use std::collections::BTreeMap;

use saolei_api::text::fixed;

use super::History;
use super::chart::Zone;
use crate::input::whole_number;
use crate::policy;
use crate::record::{Kind, Measure, NameKey, Outcome, Player, Style, Summary, Tier};
use crate::route::Day;
use crate::settings::Settings;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Date,
    Time,
    Bbbv,
    Speed,
    Clicks,
    Ioe,
    Stnb,
    Level,
    Player,
    Result,
}

impl Column {
    /// In the order in which they are shown.
    pub const ALL: [Self; 10] = [
        Self::Date,
        Self::Level,
        Self::Player,
        Self::Result,
        Self::Time,
        Self::Bbbv,
        Self::Speed,
        Self::Clicks,
        Self::Ioe,
        Self::Stnb,
    ];
    /// Those that are filtered by a range.
    pub const RANGED: [Self; 7] =
        [Self::Date, Self::Time, Self::Bbbv, Self::Speed, Self::Clicks, Self::Ioe, Self::Stnb];

    /// Its name in addresses.
    pub fn name(self) -> &'static str {
        ["date", "time", "3bv", "speed", "clicks", "ioe", "stnb", "level", "player", "result"]
            [self as usize]
    }

    /// How many decimals it is shown with.
    fn decimals(self) -> u32 {
        match self {
            Self::Time => 3,
            Self::Speed | Self::Ioe | Self::Stnb => 2,
            _ => 0,
        }
    }

    fn figure(self, game: &Summary) -> Option<f64> {
        match self {
            Self::Time => Measure::Time.of(game),
            Self::Speed => Measure::Speed.of(game),
            Self::Ioe => Measure::Ioe.of(game),
            Self::Stnb => Measure::Stnb.of(game),
            Self::Bbbv => Some(game.bbbv.into()),
            Self::Clicks => Some(game.clicks.into()),
            Self::Date | Self::Level | Self::Player | Self::Result => None,
        }
    }

    /// A game's figure as it is shown.
    pub fn show(self, game: &Summary) -> String {
        self.figure(game).map_or_else(|| "–".to_owned(), |figure| fixed(figure, self.decimals()))
    }

    /// What a range is held against: the local day, or the figure as it is shown, in thousandths.
    fn bounded(self, game: &Summary, zone: &Zone) -> Option<u64> {
        if self == Self::Date {
            return game.facts.dated.then(|| zone.days(game.facts.date) as u64);
        }
        let shown = (self.figure(game)? * f64::from(10u32.pow(self.decimals()))).round() as u64;
        Some(shown.saturating_mul(10u64.pow(3 - self.decimals())))
    }

    /// Reads one end of a range. A number may have a point or a comma before up to three decimals.
    pub fn read_bound(self, text: &str) -> Option<u64> {
        if self == Self::Date {
            return Day::parse(text).map(|day| day.0.into());
        }
        let text = text.trim();
        let marks: &[char] =
            if self.decimals() == 0 { &['.'] } else { &['.', ',', '．', '，', '。'] };
        let (whole, part) = text.split_once(marks).unwrap_or((text, ""));
        let digits = |text: &str| {
            if text.is_empty() {
                Some(0)
            } else {
                whole_number(text).filter(|_| !text.contains('+'))
            }
        };
        let places = u32::try_from(part.chars().count())
            .ok()
            .filter(|&places| places <= 3 && !part.contains(char::is_whitespace))?;
        let thousandths =
            u64::from(digits(whole)?) * 1000 + u64::from(digits(part)? * 10u32.pow(3 - places));
        (!whole.is_empty() || !part.is_empty()).then_some(thousandths)
    }

    pub fn write_bound(self, bound: u64) -> String {
        match self {
            Self::Date => Day(bound as u32).to_string(),
            _ => format!("{}.{:03}", bound / 1000, bound % 1000)
                .trim_end_matches('0')
                .trim_end_matches('.')
                .to_owned(),
        }
    }
}

impl From<Measure> for Column {
    fn from(measure: Measure) -> Self {
        [Self::Time, Self::Speed, Self::Ioe, Self::Stnb][measure as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Whose {
    Mine,
    Others,
    Named(NameKey),
}

/// Which games to list. `None` lets everything through.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Filter {
    pub tier: Option<Tier>,
    /// An imported game is also of the kind whose rules it was played by.
    pub kind: Option<Kind>,
    pub outcome: Option<Outcome>,
    pub style: Option<Style>,
    pub whose: Option<Whose>,
    /// The least and the most for each of [`Column::RANGED`], both included.
    pub ranges: [[Option<u64>; 2]; 7],
}

impl Filter {
    fn passes(&self, game: &Summary, settings: &Settings, zone: &Zone) -> bool {
        let facts = &game.facts;
        let is_within = |(column, &[least, most]): (Column, &[Option<u64>; 2])| {
            let range = least.unwrap_or(0)..=most.unwrap_or(u64::MAX);
            least.or(most).is_none()
                || column.bounded(game, zone).is_some_and(|value| range.contains(&value))
        };
        self.tier.is_none_or(|tier| tier == Tier::of(facts.level))
            && self.kind.is_none_or(|kind| kind == facts.kind() || kind == facts.category().kind)
            && self.outcome.is_none_or(|outcome| outcome == game.outcome)
            && self.style.is_none_or(|style| style == Style::of(game))
            && self.whose.is_none_or(|whose| match (whose, &facts.player) {
                (Whose::Named(key), Player::Other(name)) => key == NameKey::of(name),
                (Whose::Named(_), _) => false,
                _ => policy::is_own(facts, &settings.own_names) == (whose == Whose::Mine),
            })
            && (self.ranges == [[None; 2]; 7]
                || Column::RANGED.into_iter().zip(&self.ranges).all(is_within))
    }
}

/// By default the newest game is first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Order {
    pub column: Column,
    /// Whether it is the other way round from how the column is first sorted, which is best first.
    pub is_reversed: bool,
}

impl Order {
    pub fn is_ascending(self) -> bool {
        matches!(self.column, Column::Date | Column::Speed | Column::Ioe | Column::Stnb)
            == self.is_reversed
    }
}

/// A name in imported games.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name {
    pub name: String,
    pub key: NameKey,
    pub games: usize,
}

impl History {
    /// The places in [`Self::games`] of those that pass, in order. Of equals the newer is first.
    /// By a figure, the wins come before the others: a loss in one second is no best time.
    pub fn list(
        &self,
        filter: &Filter,
        order: Order,
        settings: &Settings,
        zone: &Zone,
    ) -> Vec<usize> {
        let passing =
            self.games.iter().zip(0usize..).filter(|game| filter.passes(game.0, settings, zone));
        let passing = Vec::from_iter(passing);
        let mut names = BTreeMap::new();
        if order.column == Column::Player {
            names.extend(self.names().into_iter().map(|name| (name.name, 0)));
            names.values_mut().zip(2..).for_each(|(rank, next)| *rank = next);
        }
        let key = |(number, &(game, place)): (usize, &(&Summary, usize))| {
            let (facts, size) = (&game.facts, game.facts.level.size());
            let (is_last, value) = match (order.column, &facts.player) {
                (Column::Date, _) => (false, place as i64),
                (Column::Level, _) => (
                    false,
                    (Tier::of(facts.level) as i64) << 48
                        | (size.area() as i64) << 24
                        | i64::from(facts.level.mines()),
                ),
                (Column::Player, Player::Other(name)) => (false, names[name]),
                (Column::Player, player) => (false, (*player == Player::Solver).into()),
                (Column::Result, _) => (false, game.outcome as i64),
                (column, _) => column.figure(game).map_or((true, 0), |figure| {
                    (!game.won(), (figure * 1e6) as i64 & ((1 << 60) - 1))
                }),
            };
            (
                (i64::from(is_last) << 62) + if order.is_ascending() { value } else { -value },
                passing.len() - 1 - number,
            )
        };
        let mut keys = Vec::from_iter(passing.iter().enumerate().map(key));
        keys.sort_unstable();
        keys.iter().map(|key| passing[passing.len() - 1 - key.1].1).collect()
    }

    /// Every name in the imported games, the most frequent first.
    pub fn names(&self) -> Vec<Name> {
        let mut counts = BTreeMap::new();
        for game in &self.games {
            if let Player::Other(name) = &game.facts.player {
                *counts.entry(name).or_insert(0usize) += 1;
            }
        }
        let names = Vec::from_iter(counts);
        let mut order = Vec::from_iter(names.iter().map(|name| -(name.1 as i64)).zip(0usize..));
        order.sort_unstable();
        let name = |(name, games): (&String, usize)| Name {
            name: name.clone(),
            key: NameKey::of(name),
            games,
        };
        order.iter().map(|key| name(names[key.1])).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_is_read_as_people_type_it_or_not_at_all() {
        let read = |text| Column::Speed.read_bound(text);
        assert_eq!(["2.5", " 2,50 ", "２．５", "2.500"].map(read), [Some(2500); 4]);
        assert_eq!([".05", "7.", "0"].map(read), [Some(50), Some(7000), Some(0)]);
        assert_eq!(
            ["", ".", "-1", "1.2345", "1.+5", "1. 5", "1e3", "x", "99999999999"].map(read),
            [None; 9]
        );
        assert_eq!(Column::Clicks.read_bound("1,200"), Some(1_200_000));
        assert_eq!([2500, 7000, 0].map(|bound| Column::Time.write_bound(bound)), ["2.5", "7", "0"]);
    }
}
