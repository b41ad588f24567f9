//! The player's records in one category: here and in other programs, whatever has been reset.

use std::collections::BTreeMap;

use super::History;
use crate::policy;
use crate::record::{Category, Kind, Measure, Style, Summary};
use crate::settings::Settings;

/// The best win by each measure.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bests {
    pub wins: usize,
    games: [Option<Summary>; 4],
}

impl Bests {
    /// The wins must come oldest first, since the earlier of two equals keeps a record.
    fn count(&mut self, game: &Summary) {
        self.wins += 1;
        for (measure, best) in Measure::ALL.into_iter().zip(&mut self.games) {
            if best.as_ref().map_or(measure.of(game).is_some(), |best| measure.prefers(game, best))
            {
                *best = Some(game.clone());
            }
        }
    }

    pub fn by(&self, measure: Measure) -> Option<&Summary> {
        self.games[measure as usize].as_ref()
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Records {
    pub all: Bests,
    pub flagging: Bests,
    pub no_flag: Bests,
    /// How many of the wins were imported.
    pub imported: usize,
    /// In the chosen style: the fastest win of each 3BV, lowest first, and how many wins had it.
    pub by_bbbv: Vec<(Summary, usize)>,
    /// In the chosen style: each win that beat every earlier one, oldest first.
    pub falls: Vec<Summary>,
}

impl History {
    /// The wins that can set records, in any category, oldest first.
    pub fn record_wins<'a>(
        &'a self,
        settings: &'a Settings,
    ) -> impl DoubleEndedIterator<Item = &'a Summary> {
        self.games
            .iter()
            .filter(|game| game.won() && policy::sets_records(&game.facts, &settings.own_names))
    }

    pub fn records(
        &self,
        category: Category,
        style: Option<Style>,
        settings: &Settings,
    ) -> Records {
        let (mut records, mut by_bbbv) = (Records::default(), BTreeMap::new());
        for game in self.record_wins(settings).filter(|game| game.facts.category() == category) {
            records.all.count(game);
            match Style::of(game) {
                Style::Flagging => records.flagging.count(game),
                Style::NoFlag => records.no_flag.count(game),
            }
            records.imported += usize::from(game.facts.kind() == Kind::Imported);
            if style.is_some_and(|style| style != Style::of(game)) {
                continue;
            }
            let (best, wins) = by_bbbv.entry(game.bbbv).or_insert((game, 0));
            *wins += 1;
            if Measure::Time.prefers(game, best) {
                *best = game;
            }
            if records.falls.last().is_none_or(|best| Measure::Time.prefers(game, best)) {
                records.falls.push(game.clone());
            }
        }
        records.by_bbbv = by_bbbv.into_values().map(|(best, wins)| (best.clone(), wins)).collect();
        records
    }

    /// The bests of the categories with the most wins, `most` of them, the smallest level first.
    pub fn bests(&self, most: usize, settings: &Settings) -> Vec<(Category, Bests)> {
        let mut all: Vec<(Category, Bests)> = Vec::new();
        for game in self.record_wins(settings) {
            let category = game.facts.category();
            let place = all.iter().position(|each| each.0 == category).unwrap_or(all.len());
            if place == all.len() {
                all.push((category, Bests::default()));
            }
            all[place].1.count(game);
        }
        while let Some(fewest) =
            (0..all.len()).min_by_key(|&place| all[place].1.wins).filter(|_| all.len() > most)
        {
            all.remove(fewest);
        }
        let mut order =
            Vec::from_iter(all.iter().map(|each| each.0.level.size().area() as i64).zip(0usize..));
        order.sort_unstable();
        order.iter().map(|key| all[key.1].clone()).collect()
    }
}
