//! Every finished game, in brief, and what is derived from that.

pub mod activity;
pub mod chart;
mod daily;
mod feat;
pub mod list;
mod memo;
pub mod records;
mod stats;
pub mod trends;

pub use daily::Streak;
pub use feat::Feat;
pub use memo::Memo;
pub use stats::Stats;

use crate::policy;
use crate::record::{BoardKey, Kind, Known, Origin, Outcome, Summary};
use crate::settings::Settings;

#[derive(Debug, Default)]
pub struct History {
    /// Each game once, oldest first.
    games: Vec<Summary>,
    /// The games that were played here and then deleted, oldest first. They still happened, so the
    /// statistics, the streaks and what is known of a board count them.
    deleted: Vec<Summary>,
    /// Imported games that are left out because they are here in another form.
    copies: Vec<Summary>,
    /// The daily games once more, deleted or not, by their day.
    dailies: Vec<Summary>,
    /// The games that ended in this tab, which a reading of storage may have come too early for.
    recent: Vec<Summary>,
    loaded: bool,
    revision: u32,
}

/// The place of each game that has a `key`, sorted by that. Sorting plain keys is quicker than
/// sorting summaries, and one kind of sort is a smaller download.
fn sorted_by(games: &[Summary], key: &dyn Fn(&Summary) -> Option<i64>) -> Vec<(i64, usize)> {
    let mut keys =
        Vec::from_iter(games.iter().zip(0..).filter_map(|(game, place)| Some((key(game)?, place))));
    keys.sort_unstable();
    keys
}

impl History {
    /// Takes the summaries that storage holds, which has each game once.
    pub fn load(&mut self, mut stored: Vec<Summary>) {
        let recent = sorted_by(&self.recent, &|game| Some(game.facts.id as i64));
        let mut is_stored = vec![false; recent.len()];
        for game in &stored {
            if let Ok(at) = recent.binary_search_by_key(&(game.facts.id as i64), |key| key.0) {
                is_stored[recent[at].1] = true;
            }
        }
        stored.extend(
            self.recent.iter().zip(is_stored).filter(|pair| !pair.1).map(|pair| pair.0.clone()),
        );
        self.loaded = true;
        self.arrange(stored);
    }

    /// Adds a game that has just ended, unless it is there already.
    pub fn add(&mut self, game: Summary) {
        if self.games.iter().rev().chain(&self.deleted).any(|other| other.facts.id == game.facts.id)
        {
            return;
        }
        self.recent.push(game.clone());
        let (place, is_known_to_others) = (
            self.games.partition_point(|other| other.facts.date <= game.facts.date),
            is_open_to_all(&game),
        );
        self.games.insert(place, game);
        self.revision += 1;
        if is_known_to_others {
            let mut all = std::mem::take(&mut self.games);
            all.append(&mut self.deleted);
            all.append(&mut self.copies);
            self.arrange(all);
        }
    }

    fn arrange(&mut self, mut all: Vec<Summary>) {
        if !all.is_sorted_by_key(|game| game.facts.date) {
            let order = sorted_by(&all, &|game| Some(game.facts.date));
            let mut left = Vec::from_iter(all.into_iter().map(Some));
            all = order.iter().filter_map(|key| left[key.1].take()).collect();
        }
        mark_known_boards(&mut all);
        let dailies = sorted_by(&all, &|game| daily::day_of(game).map(i64::from));
        self.dailies = dailies.iter().map(|key| all[key.1].clone()).collect();
        let mut is_copy = find_copies(&all).into_iter();
        (self.deleted, self.copies) = (Vec::new(), Vec::new());
        all.retain(|game| {
            match (is_copy.next() == Some(true), game.facts.deleted) {
                (true, _) => self.copies.push(game.clone()),
                (_, Some(_)) if is_imported(game) => {}
                (_, Some(_)) => self.deleted.push(game.clone()),
                (_, None) => return true,
            }
            false
        });
        self.games = all;
        self.revision += 1;
    }

    /// What the player's finished games, but for the game `except`, have shown of a board.
    pub fn known(&self, board: BoardKey, except: u64) -> Known {
        let on_board = |game: &&Summary| game.board == board && game.facts.id != except;
        let played = self.games.iter().chain(&self.deleted).filter(on_board);
        played.filter(|game| !is_imported(game)).map(knowledge_from).max().unwrap_or_default()
    }

    pub fn is_loaded(&self) -> bool {
        self.loaded
    }

    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    /// The games that the player played, here or in another program, oldest first.
    pub fn own<'a>(
        &'a self,
        settings: &'a Settings,
    ) -> impl DoubleEndedIterator<Item = &'a Summary> {
        self.games.iter().filter(|game| policy::is_own(&game.facts, &settings.own_names))
    }

    /// The same, but with the undated games first: their place tells only when they were imported.
    pub fn own_by_age<'a>(
        &'a self,
        settings: &'a Settings,
    ) -> impl DoubleEndedIterator<Item = &'a Summary> {
        let those = move |is_dated| {
            let games = self.games.iter().filter(move |game| game.facts.dated == is_dated);
            games.filter(|game| policy::is_own(&game.facts, &settings.own_names))
        };
        those(false).chain(those(true))
    }

    /// Every game, with those that were played here and deleted, oldest first.
    pub fn with_deleted(&self) -> impl Iterator<Item = &Summary> {
        let (mut games, mut deleted) =
            (self.games.iter().peekable(), self.deleted.iter().peekable());
        std::iter::from_fn(move || {
            let date = games.peek().map_or(i64::MAX, |game| game.facts.date);
            deleted.next_if(|game| game.facts.date <= date).or_else(|| games.next())
        })
    }

    /// Imported games that are not listed, because another game has their key.
    pub fn copies(&self) -> &[Summary] {
        &self.copies
    }

    /// It changes whenever the games may have, so that what is derived from them can be kept till then.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn find(&self, id: u64) -> Option<&Summary> {
        self.games.iter().rfind(|game| game.facts.id == id)
    }
}

/// A game that came as a file may be here already in another form: by way of a backup, or as the
/// first release imported it. The form that says most about the game is the one that is listed.
fn find_copies(games: &[Summary]) -> Vec<bool> {
    let (has_imports, mut is_copy) = (games.iter().any(is_imported), vec![false; games.len()]);
    let key = |game: &Summary| {
        (has_imports && game.facts.deleted.is_none()).then_some(game.game_key as i64)
    };
    for forms in sorted_by(games, &key).chunk_by(|a, b| a.0 == b.0).filter(|forms| forms.len() > 1)
    {
        let doubt = |game: &Summary| u8::from(is_imported(game)) + u8::from(game.is_unchecked());
        let listed = forms.iter().min_by_key(|form| doubt(&games[form.1]));
        for &(_, place) in forms.iter().filter(|&form| Some(form) != listed) {
            is_copy[place] = is_imported(&games[place]);
        }
    }
    is_copy
}

/// A game on a board that an earlier game had was played with knowledge of it, even if its own
/// record does not say so, as when the two were played on different devices.
fn mark_known_boards(games: &mut [Summary]) {
    let open = sorted_by(games, &|game| is_open_to_all(game).then_some(game.board.0 as i64));
    let mut known = vec![Known::Nothing; open.len()];
    for game in games.iter_mut().filter(|game| !open.is_empty() && !is_imported(game)) {
        let board = game.board.0 as i64;
        let at = open.partition_point(|key| key.0 < board);
        if open.get(at).is_some_and(|key| key.0 == board) {
            if is_open_to_all(game) {
                game.facts.known = game.facts.known.max(known[at]);
            }
            known[at] = known[at].max(knowledge_from(game));
        }
    }
}

fn is_imported(game: &Summary) -> bool {
    game.facts.kind() == Kind::Imported
}

fn is_open_to_all(game: &Summary) -> bool {
    matches!(game.facts.origin, Origin::Daily { .. } | Origin::Shared | Origin::Race { .. })
}

fn knowledge_from(game: &Summary) -> Known {
    match game.outcome {
        _ if game.facts.was_helped() => Known::Helped,
        Outcome::Won | Outcome::Lost => Known::Seen,
        Outcome::Abandoned => Known::Played,
    }
}
