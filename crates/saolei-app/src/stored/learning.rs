//! What the player has achieved in Learn, as versioned lines.
//!
//! Any two of these merge, in any order and any number of times, to the same result: that is how
//! tabs keep in step, and how a backup is restored. Each line stands alone, and one that is not
//! understood is kept as it is.

use std::fmt::Write;

const VERSION: u32 = 1;
const FIRST_RATING: u32 = 800;

/// Of two, the one that rests on more puzzles is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub tries: u32,
    pub points: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { tries: 0, points: FIRST_RATING }
    }
}

/// How the player stands with one of their own mistakes. Of two, the one tried more often is kept.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision {
    pub tries: u32,
    /// The local day on which it comes back.
    pub due: u32,
    /// How many times running it has been solved.
    pub run: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Achievements {
    /// Each lesson's name, and a bit for each of its boards that has been done.
    lessons: Vec<(String, u32)>,
    pub rating: Rating,
    /// The most puzzles solved in a rush.
    pub rush: u32,
    /// By the id of the lost game.
    revisions: Vec<(u64, Revision)>,
    unknown: Vec<String>,
    /// Whether a later release wrote some of this, which must then be left alone.
    pub is_newer: bool,
}

/// The value for `key` in a list that is sorted by key, added if need be.
fn entry<K: Ord, V: Default>(list: &mut Vec<(K, V)>, key: K) -> &mut V {
    let place = list.partition_point(|entry| entry.0 < key);
    if list.get(place).is_none_or(|entry| entry.0 != key) {
        list.insert(place, (key, V::default()));
    }
    &mut list[place].1
}

impl Achievements {
    pub fn decode(text: &str) -> Self {
        let mut achievements = Self::default();
        achievements.merge(text);
        achievements
    }

    pub fn merge(&mut self, text: &str) {
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            if self.read(line).is_none()
                && let Err(place) = self.unknown.binary_search_by(|kept| kept.as_str().cmp(line))
            {
                self.unknown.insert(place, line.to_owned());
            }
        }
    }

    fn read(&mut self, line: &str) -> Option<()> {
        let number = |word: &str| word.parse::<u32>().ok();
        match Vec::from_iter(line.split(' '))[..] {
            ["version", version] => self.is_newer |= number(version)? > VERSION,
            ["lesson", name, boards] => {
                let boards = number(boards)?;
                *entry(&mut self.lessons, name.to_owned()) |= boards;
            }
            ["rating", tries, points] => {
                let rating = Rating { tries: number(tries)?, points: number(points)? };
                self.rating = self.rating.max(rating);
            }
            ["rush", solved] => self.rush = self.rush.max(number(solved)?),
            ["mistake", game, tries, due, run] => {
                let read = Revision { tries: number(tries)?, due: number(due)?, run: number(run)? };
                let kept = entry(&mut self.revisions, u64::from_str_radix(game, 16).ok()?);
                *kept = read.max(*kept);
            }
            _ => return None,
        }
        Some(())
    }

    pub fn encode(&self) -> String {
        let Self { rating: Rating { tries, points }, rush, .. } = self;
        let mut text = format!("version {VERSION}\nrating {tries} {points}\nrush {rush}\n");
        // Writing to a string does not fail.
        for (name, boards) in &self.lessons {
            _ = writeln!(text, "lesson {name} {boards}");
        }
        for (game, Revision { tries, due, run }) in &self.revisions {
            _ = writeln!(text, "mistake {game:x} {tries} {due} {run}");
        }
        self.unknown.iter().for_each(|line| _ = writeln!(text, "{line}"));
        text
    }

    pub fn has_done(&self, lesson: &str, board: usize) -> bool {
        self.lessons.iter().any(|(name, boards)| name == lesson && boards >> board & 1 == 1)
    }

    pub fn finish(&mut self, lesson: &str, board: usize) {
        *entry(&mut self.lessons, lesson.to_owned()) |= 1 << board;
    }

    /// The games whose mistakes have been tried, and are to be tried again by `today`.
    pub fn due(&self, today: u32) -> impl Iterator<Item = u64> {
        self.revisions.iter().filter(move |entry| entry.1.due <= today).map(|entry| entry.0)
    }

    pub fn revision(&self, game: u64) -> Revision {
        let place = self.revisions.binary_search_by_key(&game, |entry| entry.0);
        place.map(|place| self.revisions[place].1).unwrap_or_default()
    }

    pub fn revise(&mut self, game: u64, revision: Revision) {
        *entry(&mut self.revisions, game) = revision;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: &str = "lesson 1-1 1\nrating 9 950\nrush 4\nmistake ab 2 20 2\nnovelty 1";
    const THERE: &str = "lesson 1-1 4\nlesson flags 3\nrating 3 1200\nrush 7\nmistake ab 3 18 0";

    #[test]
    fn a_merge_keeps_the_best_of_both_in_either_order() {
        let merged = Achievements::decode(&[HERE, THERE].join("\n"));
        assert_eq!(merged, Achievements::decode(&[THERE, HERE, THERE].join("\n")));
        assert_eq!(
            merged.encode(),
            "version 1\nrating 9 950\nrush 7\nlesson 1-1 5\nlesson flags 3\nmistake ab 3 18 0\n\
             novelty 1\n"
        );
    }

    #[test]
    fn a_damaged_line_costs_only_itself() {
        let read = Achievements::decode("rating x 9\r\nlesson flags -1\r\nrush 5\r\n");
        assert_eq!((read.rating, read.rush), (Rating::default(), 5));
        assert!(!read.has_done("flags", 0));
    }
}
