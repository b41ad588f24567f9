//! Races that need no friend: against a stored game, or against the solver.

use saolei_api::challenge::Challenge;
use saolei_api::requests::{PaceSolver, WriteChallenge};
use saolei_rules::Level;

use super::Context;
use super::finding::Running;
use super::rival::kept_of;
use crate::context::{Io, Shared};
use crate::jobs::{Failure, Priority};
use crate::policy;
use crate::record::challenge::{Kept, Role};
use crate::record::{Known, Measure, Origin, Player, Summary, Tier};
use crate::text::t;

/// The solver's paces on offer, in 3BV for each 100 seconds.
pub const PACES: [u32; 10] = [25, 50, 75, 100, 150, 200, 250, 300, 400, 500];
/// How many tables of records offer their best game.
const MOST_BESTS: usize = 6;
/// How many imported games are offered.
const MOST_UNSEEN: usize = 6;
/// How many of these races stay on the list.
const MOST_KEPT: usize = 20;

/// The stored games that the list offers to race.
#[derive(Default)]
pub struct Ghosts {
    pub best: Vec<Summary>,
    pub unseen: Vec<Summary>,
}

impl Ghosts {
    pub(super) fn of(cx: &mut Context) -> Self {
        Self { best: best_games(cx), unseen: unseen_games(cx) }
    }
}

/// What the player has chosen for a race against the solver.
#[derive(Default)]
pub struct Sparring {
    pub(super) level: Option<Level>,
    pub(super) pace: Option<u32>,
}

impl Sparring {
    pub fn level(&self, shared: &Shared) -> Level {
        let usual = Some(shared.settings.level).filter(|level| Tier::STANDARD.contains(level));
        self.level.or(usual).unwrap_or(Level::BEGINNER)
    }

    /// Unless one is chosen, the pace on offer that is nearest to that of the player's latest win.
    pub fn pace(&self, shared: &Shared) -> u32 {
        self.pace.unwrap_or_else(|| {
            let level = self.level(shared);
            let is_usual = |game: &&Summary| {
                game.won() && game.facts.level == level && policy::shows_habits(&game.facts)
            };
            let latest = shared.history.own(&shared.settings).rfind(is_usual);
            let own = (latest.and_then(Summary::bbbv_per_second).unwrap_or(0.5) * 100.0) as u32;
            PACES.into_iter().min_by_key(|pace| pace.abs_diff(own)).unwrap_or(PACES[0])
        })
    }
}

/// About how many seconds the solver takes over a standard level, by the median 3BV of its boards.
pub fn usual_seconds(level: Level, pace: u32) -> u32 {
    let bbbv = match Tier::of(level) {
        Tier::Beginner => 14,
        Tier::Intermediate => 60,
        _ => 165,
    };
    (bbbv * 100 + pace / 2) / pace
}

/// The games that hold the player's records for time, on boards that were not picked for them.
fn best_games(shared: &Shared) -> Vec<Summary> {
    let mut tables = shared.history.bests(usize::MAX, &shared.settings);
    tables.retain(|(category, _)| category.target.is_none());
    let mut wins = Vec::from_iter(tables.iter().map(|table| table.1.wins));
    wins.sort_unstable();
    let fewest = wins.iter().rev().nth(MOST_BESTS - 1).copied().unwrap_or(0);
    let played = tables.iter().filter(|table| table.1.wins >= fewest);
    played.filter_map(|table| table.1.by(Measure::Time).cloned()).collect()
}

/// Other players' latest wins, on boards that the player has not seen. The page of a replay shows its
/// board, so these need another way to a race.
fn unseen_games(cx: &mut Context) -> Vec<Summary> {
    let sightings = cx.sightings().clone();
    let is_unseen = |game: &&Summary| {
        matches!((game.facts.origin, &game.facts.player), (Origin::Imported(_), Player::Other(_)))
            && game.won()
            && !policy::is_own(&game.facts, &cx.settings.own_names)
            && sightings.known(game.board, 0, Known::Nothing) == Known::Nothing
            && cx.history.known(game.board, 0) == Known::Nothing
    };
    cx.history.games().iter().rev().filter(is_unseen).take(MOST_UNSEEN).cloned().collect()
}

/// Those of `all` that are to make room for a new one. Their games stay in the history.
pub(super) fn stale(new: &Kept, all: &[Kept], running: &Running) -> Vec<u64> {
    let others = all.iter().rev().filter(|kept| kept.role == Role::Practice && kept.id != new.id);
    others
        .skip(MOST_KEPT - 1)
        .map(|kept| kept.id)
        .filter(|&id| running.step(id).is_none())
        .collect()
}

pub(super) async fn against(io: &Io, link: Challenge) -> Result<Kept, Failure> {
    let code = io.jobs.run(&WriteChallenge::new(link.clone()), Priority::Advice).await?;
    Ok(Kept { role: Role::Practice, ..kept_of(&link, code, io) })
}

/// The solver's game on a new board.
pub(super) fn against_solver(
    level: Level,
    pace: u32,
    shared: &Shared,
) -> impl Future<Output = Result<Kept, Failure>> + use<> {
    let (io, name) = (shared.io.clone(), shared.words.get(t::SOLVER_NAME).to_owned());
    async move {
        let request = PaceSolver::new(level, pace, io.platform.entropy());
        let mut game = io.jobs.run(&request, Priority::Waited).await?;
        game.player = name;
        Ok(Kept { pace: Some(pace), ..against(&io, Challenge::new(game)).await? })
    }
}
