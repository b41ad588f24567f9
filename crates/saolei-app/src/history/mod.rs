//! Every finished game, in brief, and what is derived from that.

pub mod chart;
mod daily;
mod stats;

pub use daily::Streak;
pub use stats::Stats;

use crate::policy;
use crate::record::{BoardKey, Kind, Known, Origin, Outcome, Summary, Tier};
use crate::settings::Settings;

#[derive(Debug, Default)]
pub struct History {
    /// Each game once, oldest first.
    games: Vec<Summary>,
    /// The games that ended in this tab, which a reading of storage may have come too early for.
    recent: Vec<Summary>,
    loaded: bool,
    revision: u32,
}

impl History {
    /// Takes the summaries that storage holds.
    pub fn load(&mut self, mut stored: Vec<Summary>) {
        stored.extend(self.recent.iter().cloned());
        // Sorting plain keys is quicker than sorting summaries, and one kind of sort is a smaller download.
        let mut keys = Vec::from_iter(stored.iter().map(|game| game.facts.id as i64).zip(0usize..));
        keys.sort_unstable();
        keys.dedup_by_key(|key| key.0);
        keys.iter_mut().for_each(|key| key.0 = stored[key.1].facts.date);
        keys.sort_unstable();
        let mut stored = Vec::from_iter(stored.into_iter().map(Some));
        self.games = keys.iter().filter_map(|key| stored[key.1].take()).collect();
        self.loaded = true;
        self.revision += 1;
        self.drop_copies();
        self.mark_known_boards();
    }

    /// Adds a game that has just ended, unless it is there already.
    pub fn add(&mut self, game: Summary) {
        if self.find(game.facts.id).is_none() {
            let place = self.games.partition_point(|other| other.facts.date <= game.facts.date);
            self.revision += 1;
            self.recent.push(game.clone());
            self.games.insert(place, game);
            if is_open_to_all(&self.games[place]) {
                self.mark_known_boards();
            }
        }
    }

    /// The places of the games that `is_wanted` picks, sorted by `key` and then by date.
    fn sorted_by(
        &self,
        key: fn(&Summary) -> u64,
        is_wanted: &dyn Fn(&Summary) -> bool,
    ) -> Vec<(i64, usize)> {
        let wanted = self.games.iter().zip(0..).filter(|(game, _)| is_wanted(game));
        let mut keys = Vec::from_iter(wanted.map(|(game, place)| (key(game) as i64, place)));
        keys.sort_unstable();
        keys
    }

    /// A game that came as a file may be here already in another form, by way of a backup.
    fn drop_copies(&mut self) {
        let has_imports = self.games.iter().any(is_imported);
        let mut kept = vec![true; self.games.len()];
        for forms in
            self.sorted_by(|game| game.game_key, &|_| has_imports).chunk_by(|a, b| a.0 == b.0)
        {
            let has_own = forms.iter().any(|form| !is_imported(&self.games[form.1]));
            for &(_, place) in &forms[usize::from(!has_own)..] {
                kept[place] = !is_imported(&self.games[place]);
            }
        }
        let mut kept = kept.into_iter();
        self.games.retain(|_| kept.next() == Some(true));
    }

    /// A game on a board that an earlier game had was played with knowledge of it, even if its own
    /// record does not say so, as when the two were played on different devices.
    fn mark_known_boards(&mut self) {
        let is_needed = self.games.iter().any(is_open_to_all);
        for tries in self
            .sorted_by(|game| game.board.0, &|game| is_needed && !is_imported(game))
            .chunk_by(|a, b| a.0 == b.0)
        {
            let mut known = Known::Nothing;
            for &(_, place) in tries {
                let game = &mut self.games[place];
                if is_open_to_all(game) {
                    game.facts.known = game.facts.known.max(known);
                }
                known = known.max(knowledge_from(game));
            }
        }
    }

    /// What the player's finished games, but for the game `except`, have shown of a board.
    pub fn known(&self, board: BoardKey, except: u64) -> Known {
        let on_board = |game: &&Summary| game.board == board && game.facts.id != except;
        let own = self.games.iter().filter(on_board).filter(|game| !is_imported(game));
        own.map(knowledge_from).max().unwrap_or_default()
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

    /// It changes whenever the games may have, so that what is derived from them can be kept till then.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn find(&self, id: u64) -> Option<&Summary> {
        self.games.iter().rfind(|game| game.facts.id == id)
    }

    pub fn filtered(&self, filter: Filter) -> Vec<&Summary> {
        let passes = |game: &&Summary| {
            filter.tier.is_none_or(|tier| tier == Tier::of(game.facts.level))
                && filter.kind.is_none_or(|kind| kind == game.facts.kind())
        };
        self.games.iter().filter(passes).collect()
    }
}

fn is_imported(game: &Summary) -> bool {
    game.facts.kind() == Kind::Imported
}

fn is_open_to_all(game: &Summary) -> bool {
    matches!(game.facts.origin, Origin::Daily { .. } | Origin::Shared)
}

fn knowledge_from(game: &Summary) -> Known {
    match game.outcome {
        _ if game.facts.was_helped() => Known::Helped,
        Outcome::Won | Outcome::Lost => Known::Seen,
        Outcome::Abandoned => Known::Played,
    }
}

/// Which games to list. `None` lets everything through.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Filter {
    pub tier: Option<Tier>,
    pub kind: Option<Kind>,
}
