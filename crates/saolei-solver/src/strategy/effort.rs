//! How hard to think about a guess: the settings that trade strength against games per second.

#[derive(Debug, Clone, Copy)]
pub(super) struct Effort {
    /// The most layouts for which the endgame is searched, and the most steps for that.
    pub(super) layouts: f64,
    pub(super) steps: u64,
    /// The most cells that the look-ahead tries.
    pub(super) tries: usize,
    /// How far a cell's promise may fall short of the best cell's for it to be tried.
    pub(super) margin: f32,
    /// The most cells that are followed a move further, and how far each may trail the best.
    pub(super) contenders: usize,
    pub(super) close: f32,
    /// The most guesses tried for that further move.
    pub(super) replies: usize,
    /// An outcome that leaves more safe cells than this is not followed.
    pub(super) free_moves: f32,
    /// The weight of what the further move shows, against the judge's first view.
    pub(super) trust: f32,
    /// The most layouts for which the endgame is skimmed, how many of the look-ahead's best guesses
    /// that compares, and how many guesses it tries in each later position.
    pub(super) skimmed: f64,
    pub(super) finalists: usize,
    pub(super) breadth: usize,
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
