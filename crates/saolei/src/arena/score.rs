//! Two players' results on the same boards, and how far apart they are.

use std::ops::AddAssign;

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub games: u64,
    /// The bot's.
    pub wins: u64,
    pub only_bot: u64,
    pub only_solver: u64,
    pub forfeits: u64,
}

impl Score {
    pub fn record(&mut self, bot_won: bool, solver_won: bool) {
        self.games += 1;
        self.wins += u64::from(bot_won);
        self.only_bot += u64::from(bot_won && !solver_won);
        self.only_solver += u64::from(solver_won && !bot_won);
    }

    pub fn solver_wins(self) -> u64 {
        self.wins - self.only_bot + self.only_solver
    }

    /// The bot's win rate less the solver's.
    pub fn difference(self) -> f64 {
        (self.only_bot as f64 - self.only_solver as f64) / self.games as f64
    }

    /// Bonett and Price's 95% interval for the difference. It adds one game that each player won
    /// alone, since the plain interval shrinks to nothing when two good players seldom differ.
    pub fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.959_963_984_540_054;
        let games = self.games as f64 + 2.0;
        let [bot, solver] = [self.only_bot, self.only_solver].map(|n| (n as f64 + 1.0) / games);
        let centre = bot - solver;
        let reach = Z * ((bot + solver - centre * centre) / games).sqrt();
        [(centre - reach).max(-1.0), (centre + reach).min(1.0)]
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.only_bot += other.only_bot;
        self.only_solver += other.only_solver;
        self.forfeits += other.forfeits;
    }
}

#[cfg(test)]
mod tests {
    use super::Score;

    /// The exact chance that the interval holds the truth, if each player wins alone this often.
    fn coverage(games: u64, bot: f64, solver: f64) -> f64 {
        let term = |n: u64, chance: f64| (1..=n).map(|k| chance / k as f64).product::<f64>();
        let mut sum = 0.0;
        for only_bot in 0..=games {
            for only_solver in 0..=games - only_bot {
                let score = Score { games, only_bot, only_solver, ..Score::default() };
                let [low, high] = score.interval();
                assert!((low..=high).contains(&score.difference()));
                if (low..=high).contains(&(bot - solver)) {
                    let alike = term(games - only_bot - only_solver, 1.0 - bot - solver);
                    sum += term(only_bot, bot) * term(only_solver, solver) * alike;
                }
            }
        }
        sum / term(games, 1.0)
    }

    #[test]
    fn the_interval_holds_the_truth_about_95_times_in_100() {
        for games in [10, 30, 100] {
            for bot in [0.0, 0.01, 0.05, 0.2] {
                for solver in [0.0, 0.02, 0.1, 0.4, 0.8] {
                    let found = coverage(games, bot, solver);
                    assert!(found > 0.92, "{found} for {games} games at {bot} and {solver}");
                }
            }
        }
        // Nor is it wider than it needs to be.
        assert!((coverage(100, 0.2, 0.3) - 0.95).abs() < 0.01);
    }
}
