//! How hard to think about a guess: the settings that trade strength against games per second.

/// Outside this crate, only the trainer can name it.
#[derive(Debug, Clone, Copy)]
pub struct Effort {
    /// The most layouts for which the endgame is searched.
    pub layouts: f64,
    /// The most steps for a search of the endgame.
    pub steps: u64,
    /// The most cells that the look-ahead tries.
    pub tries: usize,
    /// How far a cell's promise may fall short of the best cell's for it to be tried.
    pub margin: f32,
    /// The most cells that are followed a move further.
    pub contenders: usize,
    /// How far a contender may trail the best, as a share of its worth.
    pub close: f32,
    /// The most guesses tried for that further move.
    pub replies: usize,
    /// An outcome that leaves more safe cells than this is not followed.
    pub free_moves: f32,
    /// The weight of what the further move shows, against the judge's first view.
    pub trust: f32,
    /// The most layouts for which the endgame is skimmed.
    pub skimmed: f64,
    /// How many of the look-ahead's best guesses a skim compares.
    pub finalists: usize,
    /// How many guesses a skim tries in each later position.
    pub breadth: usize,
}

impl Default for Effort {
    fn default() -> Self {
        Self {
            layouts: 400.0,
            steps: 3_000_000,
            tries: 16,
            margin: 5.5,
            contenders: 3,
            close: 0.015,
            replies: 4,
            free_moves: 2.5,
            trust: 0.55,
            skimmed: 10_000.0,
            finalists: 8,
            breadth: 1,
        }
    }
}
