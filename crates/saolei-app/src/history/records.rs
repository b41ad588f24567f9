//! The player's records in one category: here and in other programs, whatever has been reset.

use saolei_api::records;

use super::History;
use crate::policy;
use crate::record::{Category, Summary};
use crate::settings::Settings;

pub type Bests = records::Bests<Summary>;
pub type Records = records::Records<Summary>;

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

    /// The bests of the categories with the most wins, `most` of them, the smallest level first.
    pub fn bests(&self, most: usize, settings: &Settings) -> Vec<(Category, Bests)> {
        let mut all: Vec<(Category, Bests)> = Vec::new();
        for game in self.record_wins(settings) {
            let category = game.facts.category();
            let place = all.iter().position(|each| each.0 == category).unwrap_or(all.len());
            if place == all.len() {
                all.push((category, Bests::default()));
            }
            all[place].1.add(game);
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
