//! What follows the name of a tab in its address. `docs/progress.md` has the grammar.

use saolei_rules::Level;

use crate::history::list::{Column, Filter, Order, Whose};
use crate::history::trends::Scope;
use crate::record::{Category, Kind, Measure, NameKey, Outcome, Style, Target, Tier};
use crate::route::{RANKED_LEVELS, Route, Tab, level_name, named};

/// What Statistics, Records and Trends show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    pub category: Category,
    pub scope: Scope,
}

/// What History shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Listing {
    pub filter: Filter,
    pub order: Order,
}

pub fn of_level(level: Level) -> String {
    match Tier::of(level) {
        Tier::Custom => level.to_string().replace('/', "x"),
        _ => level_name(level).to_owned(),
    }
}

fn level(text: &str) -> Option<Level> {
    named(&RANKED_LEVELS, level_name, text).or_else(|| {
        let (size, mines) = text.rsplit_once('x')?;
        [size, mines].join("/").parse().ok()
    })
}

/// Names the kind and the target.
pub fn of_mode(Category { kind, target, .. }: Category) -> String {
    match target {
        None => kind.name().to_owned(),
        Some(Target::Efficiency(percent)) => format!("{}-{percent}", kind.name()),
        Some(Target::Bbbv(least, most)) => format!("{}-{least}-{most}", kind.name()),
    }
}

fn category(level: Level, mode: &str) -> Option<Category> {
    if let Some(kind) = named(&Kind::ALL, Kind::name, mode) {
        return Some(Category::new(level, kind));
    }
    let (kind, target) = mode.split_once('-')?;
    let kind = named(&Kind::ALL, Kind::name, kind)?;
    let target = match (kind, target.split_once('-')) {
        (Kind::Efficiency, None) => Target::Efficiency(target.parse().ok()?),
        (Kind::Bbbv, Some((least, most))) => Target::Bbbv(least.parse().ok()?, most.parse().ok()?),
        _ => return None,
    };
    Some(Category { level, kind, target: Some(target) })
}

fn measure_name(measure: Measure) -> &'static str {
    Column::from(measure).name()
}

impl Choice {
    pub fn new(category: Category) -> Self {
        Self { category, scope: Scope::default() }
    }

    pub(super) fn parse(detail: &str) -> Option<Self> {
        let mut parts = detail.split('/');
        let Self { category, mut scope } =
            Self::new(category(level(parts.next()?)?, parts.next()?)?);
        for part in parts {
            match part {
                "by-date" => scope.by_date = true,
                "with-aided" => scope.with_aided = true,
                _ if let Some(style) = named(&Style::ALL, Style::name, part) => {
                    scope.style = Some(style)
                }
                _ if let Some(measure) = named(&Measure::ALL, measure_name, part) => {
                    scope.measure = measure
                }
                _ => {
                    scope.latest = Some(
                        part.strip_prefix("latest-")?
                            .parse::<u16>()
                            .ok()
                            .filter(|&wins| wins > 0)?
                            .into(),
                    )
                }
            }
        }
        Some(Self { category, scope })
    }

    pub fn route(self, tab: Tab) -> Route {
        let Self { category, scope } = self;
        let parts = [
            Some(of_level(category.level)),
            Some(of_mode(category)),
            scope.style.map(|style| style.name().to_owned()),
            (scope.measure != Measure::Time).then(|| measure_name(scope.measure).to_owned()),
            scope.latest.map(|wins| format!("latest-{wins}")),
            scope.by_date.then(|| "by-date".to_owned()),
            scope.with_aided.then(|| "with-aided".to_owned()),
        ];
        tab.at(&Vec::from_iter(parts.into_iter().flatten()).join("/"))
    }
}

pub fn of_whose(whose: Whose) -> String {
    match whose {
        Whose::Mine => "mine".to_owned(),
        Whose::Others => "others".to_owned(),
        Whose::Named(key) => format!("player={:016x}", key.0),
    }
}

impl Listing {
    pub(super) fn parse(detail: &str) -> Option<Self> {
        let (mut listing, mut parts) = (Self::default(), detail.split('/'));
        let mut next = || parts.next().filter(|part| !["", "all"].contains(part));
        if let Some(tier) = next() {
            listing.filter.tier = Some(named(&Tier::ALL, Tier::name, tier)?);
        }
        if let Some(kind) = next() {
            listing.filter.kind = Some(named(&Kind::ALL, Kind::name, kind)?);
        }
        parts.try_for_each(|part| listing.read(part))?;
        Some(listing)
    }

    fn read(&mut self, part: &str) -> Option<()> {
        let filter = &mut self.filter;
        match part.split_once('=') {
            None if part == "mine" => filter.whose = Some(Whose::Mine),
            None if part == "others" => filter.whose = Some(Whose::Others),
            None if let Some(style) = named(&Style::ALL, Style::name, part) => {
                filter.style = Some(style)
            }
            None => filter.outcome = Some(named(&Outcome::ALL, Outcome::name, part)?),
            Some(("player", key)) => {
                filter.whose = Some(Whose::Named(NameKey(u64::from_str_radix(key, 16).ok()?)))
            }
            Some(("sort", column)) => {
                let name = column.strip_prefix('-');
                self.order = Order {
                    column: named(&Column::ALL, Column::name, name.unwrap_or(column))?,
                    is_reversed: false,
                };
                self.order.is_reversed = self.order.is_ascending() == name.is_some();
            }
            Some((column, range)) => {
                let (column, (least, most)) = (
                    named(&Column::RANGED, Column::name, column)?,
                    range.split_once("..").unwrap_or((range, range)),
                );
                let end = |text: &str| {
                    if text.is_empty() { Some(None) } else { column.read_bound(text).map(Some) }
                };
                filter.ranges[column as usize] = [end(least)?, end(most)?];
            }
        }
        Some(())
    }

    pub fn route(self) -> Route {
        let Self { filter, order } = self;
        if self == Self::default() {
            return Tab::History.route();
        }
        let words = [
            Some(filter.tier.map_or("all", Tier::name)),
            Some(filter.kind.map_or("all", Kind::name)),
            filter.outcome.map(Outcome::name),
            filter.style.map(Style::name),
        ];
        let mut parts = Vec::from_iter(words.into_iter().flatten().map(str::to_owned));
        parts.extend(filter.whose.map(of_whose));
        for (column, range) in
            Column::RANGED.into_iter().zip(filter.ranges).filter(|each| each.1 != [None; 2])
        {
            let [least, most] =
                range.map(|end| end.map(|end| column.write_bound(end)).unwrap_or_default());
            parts.push(format!("{}={least}..{most}", column.name()));
        }
        if order != Order::default() {
            parts.push(format!(
                "sort={}{}",
                if order.is_ascending() { "" } else { "-" },
                order.column.name()
            ));
        }
        Tab::History.at(&parts.join("/"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_detail_prints_as_it_was_read() {
        for detail in [
            "beginner-8x8/no-guess",
            "expert/efficiency-160/no-flag",
            "expert/3bv-100-140/flagging/stnb/latest-100/by-date/with-aided",
            "20x30x99/classic/speed",
        ] {
            assert_eq!(Choice::parse(detail).unwrap().route(Tab::Trends), Tab::Trends.at(detail));
        }
        for detail in [
            "",
            "all/imported",
            "expert/3bv/won/no-flag/mine/sort=time",
            "all/all/player=00000000000000ff/date=2020-01-01../time=..59.5/3bv=100..120/sort=-clicks",
            "all/all/sort=date",
            "all/all/sort=-speed",
        ] {
            assert_eq!(Listing::parse(detail).unwrap().route(), Tab::History.at(detail));
        }
    }

    #[test]
    fn a_detail_that_makes_no_sense_is_refused() {
        for detail in [
            "expert",
            "expert/classic-5",
            "expert/3bv-5",
            "0x0x0/classic",
            "expert/classic/latest-0",
        ] {
            assert_eq!(Choice::parse(detail), None, "{detail}");
        }
        for detail in
            ["huge", "all/all/x", "all/all/level=1..2", "all/all/time=a..", "all/all/sort="]
        {
            assert_eq!(Listing::parse(detail), None, "{detail}");
        }
    }
}
