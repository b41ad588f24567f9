//! What follows the name of a tab in its address.

use saolei_rules::Level;

use crate::history::Filter;
use crate::record::{Kind, Tier};
use crate::route::{RANKED_KINDS, RANKED_LEVELS, Route, Tab, level_name, named};

pub fn table(detail: &str) -> Option<Option<(Level, Kind)>> {
    let Some((level, kind)) = detail.split_once('/') else { return detail.is_empty().then_some(None) };
    Some(named(&RANKED_LEVELS, level_name, level).zip(named(&RANKED_KINDS, Kind::name, kind))).filter(Option::is_some)
}

pub fn of_table((level, kind): (Level, Kind)) -> Route {
    Tab::Statistics.at(&[level_name(level), kind.name()].join("/"))
}

pub fn filter(detail: &str) -> Option<Filter> {
    let (tier, kind) = detail.split_once('/').unwrap_or((detail, ""));
    let is_all = |name| ["", "all"].contains(&name);
    Some(Filter {
        tier: if is_all(tier) { None } else { Some(named(&Tier::ALL, Tier::name, tier)?) },
        kind: if is_all(kind) { None } else { Some(named(&Kind::ALL, Kind::name, kind)?) },
    })
}

pub fn of_filter(filter: Filter) -> Route {
    let parts = [filter.tier.map_or("all", Tier::name), filter.kind.map_or("all", Kind::name)];
    if filter == Filter::default() { Tab::History.route() } else { Tab::History.at(&parts.join("/")) }
}
