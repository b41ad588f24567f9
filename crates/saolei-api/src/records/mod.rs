//! A player's records, as both the page and `saolei report` keep them.

mod class;
mod measure;

use std::collections::BTreeMap;

pub use self::class::{Rules, Style, Tier, is_aided};
pub use self::measure::{Measure, Score, Scored, credible_ms};

/// The best win by each measure.
#[derive(Debug, Clone, PartialEq)]
pub struct Bests<G> {
    /// How many wins there were.
    pub wins: usize,
    games: [Option<G>; Measure::ALL.len()],
}

impl<G> Default for Bests<G> {
    fn default() -> Self {
        Self { wins: 0, games: Default::default() }
    }
}

impl<G: Scored + Clone> Bests<G> {
    /// Counts a win.
    pub fn add(&mut self, game: &G) {
        self.wins += 1;
        for (measure, best) in Measure::ALL.into_iter().zip(&mut self.games) {
            if best.as_ref().map_or(measure.of(game).is_some(), |best| takes(measure, game, best)) {
                *best = Some(game.clone());
            }
        }
    }

    /// The win that holds a record.
    pub fn by(&self, measure: Measure) -> Option<&G> {
        self.games[measure as usize].as_ref()
    }
}

/// Whether `game` takes a record from its `holder`. Of two equals, the earlier has it.
fn takes<G: Scored>(measure: Measure, game: &G, holder: &G) -> bool {
    let is_earlier = || game.score().date.zip(holder.score().date).is_some_and(|(a, b)| a < b);
    measure.prefers(game, holder) || (is_earlier() && !measure.prefers(holder, game))
}

/// The records of one level and mode. The wins may come in any order.
#[derive(Debug, Clone, PartialEq)]
pub struct Records<G> {
    /// What `by_bbbv` and `steps` go by.
    pub measure: Measure,
    /// The one style that those have, if any.
    pub style: Option<Style>,
    /// Among all wins.
    pub all: Bests<G>,
    styles: [Bests<G>; Style::ALL.len()],
    /// The best win of each 3BV, and how many wins had that 3BV.
    pub by_bbbv: BTreeMap<u32, (G, usize)>,
    /// Each dated win that beat every earlier one, oldest first.
    pub steps: Vec<G>,
}

impl<G: Scored + Clone> Records<G> {
    /// No records yet.
    pub fn new(measure: Measure, style: Option<Style>) -> Self {
        let (all, styles, by_bbbv, steps) = Default::default();
        Self { measure, style, all, styles, by_bbbv, steps }
    }

    /// Counts a win.
    pub fn add(&mut self, game: &G) {
        let (measure, style, score) = (self.measure, Style::of(game), game.score());
        self.all.add(game);
        self.styles[style as usize].add(game);
        if self.style.is_some_and(|chosen| chosen != style) {
            return;
        }
        let (best, wins) = self.by_bbbv.entry(score.bbbv).or_insert_with(|| (game.clone(), 0));
        *wins += 1;
        if takes(measure, game, best) {
            *best = game.clone();
        }
        let place = self.steps.partition_point(|step| step.score().date <= score.date);
        let leads = self.steps[..place].last().is_none_or(|best| measure.prefers(game, best));
        if leads && score.date.is_some() {
            let undone = self.steps[place..].partition_point(|step| !measure.prefers(step, game));
            self.steps.drain(place..place + undone);
            self.steps.insert(place, game.clone());
        }
    }

    /// Among the wins in one style.
    pub fn in_style(&self, style: Style) -> &Bests<G> {
        &self.styles[style as usize]
    }
}

#[cfg(test)]
mod tests {
    use saolei_rules::Rng;

    use super::*;

    #[test]
    fn time_parts_equal_efficiencies_only_in_efficiency_play() {
        for (is_for_efficiency, best_ms) in [(true, 20_000), (false, 30_000)] {
            let mut records = Records::new(Measure::Ioe, None);
            for (time_ms, day) in [(30_000, 1), (20_000, 2)] {
                let (bbbv, bbbv_solved, clicks, right_clicks, stnb, date) =
                    (20, 20, 10, 3, None, Some(day));
                records.add(&Score {
                    time_ms,
                    bbbv,
                    bbbv_solved,
                    clicks,
                    right_clicks,
                    stnb,
                    date,
                    is_for_efficiency,
                });
            }
            assert_eq!(records.all.by(Measure::Ioe).unwrap().time_ms, best_ms);
        }
    }

    #[test]
    fn the_order_of_the_wins_changes_no_record() {
        let rng = &mut Rng::new(1);
        let win = |day: u32| Score {
            time_ms: 900 - 10 * (day + rng.below(20)),
            bbbv: 5 + rng.below(3),
            bbbv_solved: 5,
            clicks: 6 + rng.below(4),
            right_clicks: rng.below(2),
            stnb: None,
            date: Some(day.into()),
            is_for_efficiency: false,
        };
        let mut wins = Vec::from_iter((0..60).map(win));
        let records = |wins: &[Score]| {
            let mut records = Records::new(Measure::Time, None);
            wins.iter().for_each(|win| records.add(win));
            records
        };
        let in_order = records(&wins);
        let beats_earlier = |win: &&Score| {
            wins.iter().all(|other| other.date >= win.date || other.time_ms > win.time_ms)
        };
        assert!(wins.iter().filter(beats_earlier).eq(&in_order.steps));
        for _ in 0..20 {
            rng.choose(&mut wins, 60);
            assert_eq!(records(&wins), in_order);
        }
    }
}
