//! What one win is among all the player's wins.

use super::History;
use crate::policy;
use crate::record::{Measure, Style, Summary};
use crate::settings::Settings;

#[derive(Debug, Clone, PartialEq)]
pub struct Feat<'a> {
    /// How many wins are above it in its table, and the one at the top.
    pub place: usize,
    pub best: &'a Summary,
    /// The records that it holds. A win with none to beat holds none.
    pub records: Vec<Measure>,
    /// Those that it holds among the wins in its style.
    pub style_records: Vec<Measure>,
    /// Whether it is the fastest of several wins with its 3BV.
    pub is_best_for_bbbv: bool,
}

impl History {
    /// There is none unless `game` is a win that can set records. Of equals, the earlier leads.
    pub fn feat<'a>(&'a self, game: &'a Summary, settings: &Settings) -> Option<Feat<'a>> {
        let (category, names) = (game.facts.category(), &settings.own_names);
        let competes = |other: &&Summary| {
            other.won()
                && other.facts.category() == category
                && policy::sets_records(&other.facts, names)
        };
        Some(game).filter(competes)?;
        let (mut place, mut best, mut is_earlier) = (0, game, true);
        // For each measure, among all wins and then in its style: whether it leads, once it has a rival.
        let (mut leads, mut leads_bbbv) = ([[None; 4]; 2], None);
        for rival in self.games.iter().filter(competes) {
            if rival.facts.id == game.facts.id {
                is_earlier = false;
                continue;
            }
            let is_ahead = |beats: &dyn Fn(&Summary, &Summary) -> bool| {
                if is_earlier { beats(game, rival) } else { !beats(rival, game) }
            };
            place += usize::from(!is_ahead(&policy::beats));
            best = if policy::beats(rival, best) { rival } else { best };
            for (index, measure) in Measure::ALL.into_iter().enumerate() {
                let is_ahead =
                    is_ahead(&|a, b| measure.prefers(a, b)) && measure.of(game).is_some();
                for among in &mut leads[..1 + usize::from(Style::of(rival) == Style::of(game))] {
                    *among[index].get_or_insert(true) &= is_ahead;
                }
                if measure == Measure::Time && rival.bbbv == game.bbbv {
                    *leads_bbbv.get_or_insert(true) &= is_ahead;
                }
            }
        }
        let [records, style_records] = leads.map(|leads| {
            Measure::ALL
                .into_iter()
                .filter(|&measure| leads[measure as usize] == Some(true))
                .collect()
        });
        Some(Feat {
            place,
            best,
            records,
            style_records,
            is_best_for_bbbv: leads_bbbv == Some(true),
        })
    }
}
