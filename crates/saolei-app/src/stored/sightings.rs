//! What the player has lately seen of which boards, in any tab.
//!
//! Help and sight of the mines belong to a board, not to a game: a daily board can also be reached
//! by a link or a replay. Each line stands alone, and one that is not understood is kept as it is.

use crate::record::{BoardKey, Known};

/// Only boards that others can have too are noted, so this reaches far back.
const REMEMBERED: usize = 500;
const WORDS: [(Known, &str); 3] =
    [(Known::Played, "played"), (Known::Seen, "seen"), (Known::Helped, "helped")];

/// Lines of `BOARD GAME WHAT`, latest first, where GAME is the game in which it was seen, or 0.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sightings(pub String);

impl Sightings {
    /// What is known of `board` that the game `id` does not itself account for. A game's own lines
    /// matter if it came back from a save that was made before them.
    pub fn known(&self, board: BoardKey, id: u64, accounted: Known) -> Known {
        let (board, id) = (format!("{:x} ", board.0), format!("{id:x}"));
        let line = |line: &str| {
            let (game, word) = line.strip_prefix(&board)?.split_once(' ')?;
            let known = WORDS.iter().find(|pair| pair.1 == word)?.0;
            (game != id || known > accounted).then_some(known)
        };
        self.0.lines().filter_map(line).max().unwrap_or_default()
    }

    /// Says whether this is news.
    pub fn add(&mut self, board: BoardKey, id: u64, known: Known) -> bool {
        let Some((_, word)) = WORDS.iter().find(|pair| pair.0 == known) else { return false };
        self.add_line(&format!("{:x} {id:x} {word}", board.0))
    }

    /// Takes in what another tab has stored.
    pub fn merge(&mut self, stored: &str) {
        if self.0 != stored {
            let own = std::mem::replace(&mut self.0, stored.to_owned());
            // Lines that storage refused are the latest; older ones may have dropped off its end.
            for line in own.lines().take(REMEMBERED / 10) {
                self.add_line(line);
            }
        }
    }

    fn add_line(&mut self, new: &str) -> bool {
        let is_news = !self.0.lines().any(|line| line == new);
        if is_news {
            self.0 =
                Vec::from_iter([new].into_iter().chain(self.0.lines()).take(REMEMBERED)).join("\n");
        }
        is_news
    }
}
