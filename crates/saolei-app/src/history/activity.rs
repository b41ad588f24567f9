//! How much the player played on each day of a year.

use std::ops::Range;

use super::History;
use super::chart::Zone;
use crate::route::Day;
use crate::settings::Settings;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Played {
    pub games: u32,
    pub wins: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Year {
    pub year: u32,
    /// The days of each month, and what was played on each of them.
    pub months: Vec<(Range<u32>, Vec<Played>)>,
    /// The most games on one day.
    pub most: u32,
    /// A day of the nearest year with games, before this one and after it.
    pub earlier: Option<Day>,
    pub later: Option<Day>,
}

impl History {
    /// The player's games at every level, in the year of the `chosen` day or else of their latest
    /// game. There is none without a game whose date is known.
    pub fn year(&self, chosen: Option<Day>, settings: &Settings, zone: &Zone) -> Option<Year> {
        let dated = self.own(settings).filter(|game| game.facts.dated);
        let games =
            Vec::from_iter(dated.map(|game| (zone.days(game.facts.date) as u32, game.won())));
        let (year, mut start) = chosen.unwrap_or(Day(games.last()?.0)).year();
        let (mut months, mut most) = (Vec::new(), 0);
        let from = |day| games.partition_point(|game| game.0 < day);
        let earlier = games[..from(start)].last().map(|game| Day(game.0));
        for _ in 0..12 {
            let days = Day(start).month();
            let mut played = vec![Played::default(); days.len()];
            for &(day, won) in &games[from(days.start)..from(days.end)] {
                let on_day = &mut played[(day - days.start) as usize];
                *on_day = Played { games: on_day.games + 1, wins: on_day.wins + u32::from(won) };
                most = most.max(on_day.games);
            }
            start = days.end;
            months.push((days, played));
        }
        Some(Year {
            year,
            months,
            most,
            earlier,
            later: games.get(from(start)).map(|game| Day(game.0)),
        })
    }
}
