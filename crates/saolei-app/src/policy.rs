//! The one place that says what a game may do, and what it counts for.
//!
//! Statistics, charts, streaks, the result and exports all ask here, so they cannot disagree.

use std::cmp::{Ordering, Reverse};

use saolei_api::files::GameMode;
use saolei_rules::{FirstClick, Status};

use crate::record::challenge::Finish;
use crate::record::{
    Facts, Help, Kind, Known, Mode, NameKey, Origin, Outcome, Player, Summary, Tier,
};

/// Why a game is left out of the statistics.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unranked {
    Imported,
    Solver,
    Retried,
    Shared,
    Race,
    Assisted,
    /// The board had been played or shown before.
    Seen,
    /// A daily board, begun after its day.
    Late,
    Custom,
}

pub fn unranked(facts: &Facts) -> Option<Unranked> {
    Some(match facts.origin {
        Origin::Imported(_) => Unranked::Imported,
        _ if facts.player != Player::Own => Unranked::Solver,
        Origin::Retried => Unranked::Retried,
        Origin::Shared => Unranked::Shared,
        Origin::Race { .. } => Unranked::Race,
        _ if facts.was_helped() => Unranked::Assisted,
        _ if facts.known != Known::Nothing => Unranked::Seen,
        Origin::Daily { late: true, .. } => Unranked::Late,
        _ if Tier::of(facts.level) == Tier::Custom => Unranked::Custom,
        _ => return None,
    })
}

/// Whether a game is in the statistics, which were last reset at `since`.
pub fn counts(facts: &Facts, since: i64) -> bool {
    unranked(facts).is_none() && facts.date > since && !facts.before_reset
}

/// Whether the player played a game: here, or in another program under one of their `own_names`.
pub fn is_own(facts: &Facts, own_names: &[NameKey]) -> bool {
    match &facts.player {
        Player::Own => true,
        Player::Solver => false,
        Player::Other(name) => own_names.contains(&NameKey::of(name)),
    }
}

/// Whether a win could be among the player's records. A reset of the statistics leaves those alone.
pub fn sets_records(facts: &Facts, own_names: &[NameKey]) -> bool {
    match unranked(facts) {
        Some(Unranked::Imported) => {
            let has_table =
                Tier::of(facts.level) != Tier::Custom && facts.category().kind != Kind::Imported;
            has_table && !is_aided(facts) && is_own(facts, own_names)
        }
        why => why.is_none(),
    }
}

/// Whether a game belongs in the charts. One that had help, or whose board was known, is there only
/// `with_aided`.
pub fn is_charted(facts: &Facts, with_aided: bool) -> bool {
    facts.player != Player::Solver && (with_aided || !is_aided(facts))
}

/// Whether `game` goes above `other` in their table. Efficiency play is ranked by efficiency, and
/// then, like all other games, by time.
pub fn beats(game: &Summary, other: &Summary) -> bool {
    game.facts.category().measure().prefers(game, other)
}

/// Whether a win is measured against the fewest clicks. On a larger board that would keep a worker
/// busy for seconds.
pub fn has_minimum(facts: &Facts) -> bool {
    facts.level.size().area() <= 100 * 100
}

/// Whether one of the player's games goes into the report on their habits. Efficiency play is slow
/// on purpose, and where another program moves the mines a guess cannot be judged.
pub fn shows_habits(facts: &Facts) -> bool {
    let is_judged = facts.category().kind != Kind::Imported && has_minimum(facts);
    is_charted(facts, false) && facts.mode != Mode::Efficiency && is_judged
}

fn is_aided(facts: &Facts) -> bool {
    facts.help.is_some() || facts.known != Known::Nothing || facts.origin == Origin::Retried
}

/// How a daily board was cleared, best last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cleared {
    /// After its day, which is too late for the streak.
    Late,
    WithHelp,
    /// Unaided, but not at the first try.
    Again,
    Unaided,
}

/// What a game of a daily board earns for its day.
pub fn cleared(game: &Summary) -> Option<Cleared> {
    let facts = &game.facts;
    match facts.origin {
        _ if !game.won() || facts.player != Player::Own => None,
        Origin::Daily { late: true, .. } => Some(Cleared::Late),
        Origin::Daily { .. } if facts.was_helped() => Some(Cleared::WithHelp),
        Origin::Daily { .. } if facts.known != Known::Nothing => Some(Cleared::Again),
        Origin::Daily { .. } => Some(Cleared::Unaided),
        _ => None,
    }
}

/// The mode that a file is to give for a game.
pub fn file_mode(facts: &Facts) -> GameMode {
    match (facts.origin, facts.mode) {
        (Origin::Imported(mode), _) => mode,
        _ if facts.was_helped() => GameMode::CHEAT,
        // Nothing shows that the player of a shared board had not seen it.
        (Origin::Shared | Origin::Race { .. }, _) => GameMode::UPK,
        _ if is_aided(facts) => GameMode::UPK,
        // No format has a code for a picked board, and its player did know something of it.
        (_, Mode::Efficiency | Mode::Bbbv) => GameMode::UPK,
        (_, Mode::NoGuess) => GameMode::NO_GUESS,
        (_, Mode::Fair) => GameMode::FAIR,
        _ if facts.first_click == Some(FirstClick::Opening) => GameMode::WINDOWS_7,
        _ => GameMode::STANDARD,
    }
}

/// The mode that a challenge link is to give for a game. Friends take each other's word that a race
/// was on a board that they had not seen, as a ranking site could not.
pub fn link_mode(facts: &Facts) -> GameMode {
    match facts.origin {
        Origin::Race { .. } => file_mode(&Facts { origin: Origin::Fresh, ..facts.clone() }),
        _ => file_mode(facts),
    }
}

/// How one game on a board compares with another, better being greater: the sooner of two that cleared
/// it, or else the one that got further.
pub fn race_order(game: Finish, other: Finish) -> Ordering {
    let rank = |game: Finish| {
        ((game.outcome == Outcome::Won).then_some(Reverse(game.time_ms)), game.solved)
    };
    rank(game).cmp(&rank(other))
}

/// A game as it stands, for deciding what may be done in it.
#[derive(Debug, Clone, Copy)]
pub struct Situation<'a> {
    pub facts: &'a Facts,
    pub status: Status,
    pub paused: bool,
    /// Whether a move is waiting for the solver.
    pub waiting: bool,
    pub has_move_to_undo: bool,
}

/// What help would do to a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Price {
    /// It cannot be had now.
    Refused,
    /// No cell is open, so there is nothing to tell: it is no help.
    Nothing,
    /// The game does not rank anyway, or has been counted already.
    Free,
    /// The game would no longer rank, which the player must be told first.
    Ranking,
}

impl Situation<'_> {
    /// A race has no pause, help or undo, and cannot be put aside.
    pub fn is_race(&self) -> bool {
        matches!(self.facts.origin, Origin::Race { .. })
    }

    /// Whether the clock may stop, at the player's word or because they cannot see the game.
    pub fn may_pause(&self) -> bool {
        self.status == Status::Playing && !self.is_race()
    }

    /// Whether the first click must be on the marked start, so that everyone has the same.
    pub fn must_keep_start(&self) -> bool {
        let is_compared = self.is_race() || matches!(self.facts.origin, Origin::Daily { .. });
        is_compared && self.status == Status::Ready
    }

    /// Whether the game would rank, and could still be kept from it.
    pub fn is_at_stake(&self) -> bool {
        let is_fixed = self.facts.origin != Origin::Fresh;
        let begun = self.status == Status::Playing || (self.status == Status::Ready && is_fixed);
        begun && unranked(self.facts).is_none()
    }

    pub fn price(&self, help: Help) -> Price {
        match (help, self.status) {
            (_, _) if self.waiting || self.is_race() => Price::Refused,
            (Help::Hint | Help::Odds | Help::Undo, _) if self.paused => Price::Refused,
            (Help::Undo, _) if !self.has_move_to_undo => Price::Refused,
            (Help::Undo, Status::Lost) => Price::Free,
            (Help::Analysis, Status::Won | Status::Lost) => Price::Free,
            (_, Status::Won | Status::Lost) => Price::Refused,
            (Help::Hint | Help::Odds | Help::Analysis, Status::Ready) => Price::Nothing,
            _ if self.is_at_stake() => Price::Ranking,
            _ => Price::Free,
        }
    }
}

#[cfg(test)]
mod tests {
    use saolei_rules::Level;

    use super::*;

    fn facts(change: fn(&mut Facts)) -> Facts {
        let mut facts = Facts::new(1, Level::EXPERT, Mode::Classic, Origin::Fresh);
        change(&mut facts);
        facts
    }

    #[test]
    fn each_kind_of_game_ranks_charts_and_exports_as_what_it_was() {
        const DAILY: Origin = Origin::Daily { day: 1, late: false };
        type Case = (fn(&mut Facts), Option<Unranked>, bool, GameMode);
        let cases: [Case; 11] = [
            (|_| {}, None, true, GameMode::STANDARD),
            (|f| f.level = Level::BEGINNER_8X8, None, true, GameMode::STANDARD),
            (|f| f.first_click = Some(FirstClick::Opening), None, true, GameMode::WINDOWS_7),
            (|f| f.mode = Mode::Fair, None, true, GameMode::FAIR),
            (|f| f.mode = Mode::Efficiency, None, true, GameMode::UPK),
            (|f| f.help = Some(Help::Undo), Some(Unranked::Assisted), false, GameMode::CHEAT),
            (|f| f.origin = Origin::Retried, Some(Unranked::Retried), false, GameMode::UPK),
            (|f| f.origin = Origin::Shared, Some(Unranked::Shared), true, GameMode::UPK),
            (
                |f| (f.origin, f.known) = (DAILY, Known::Seen),
                Some(Unranked::Seen),
                false,
                GameMode::UPK,
            ),
            (
                |f| (f.origin, f.known) = (DAILY, Known::Helped),
                Some(Unranked::Assisted),
                false,
                GameMode::CHEAT,
            ),
            (
                |f| f.origin = Origin::Imported(GameMode::FAIR),
                Some(Unranked::Imported),
                true,
                GameMode::FAIR,
            ),
        ];
        for (change, why, charted, mode) in cases {
            let facts = facts(change);
            assert_eq!(
                (unranked(&facts), is_charted(&facts, false), file_mode(&facts)),
                (why, charted, mode),
                "{facts:?}"
            );
            assert!(is_charted(&facts, true));
        }
    }

    #[test]
    fn the_solvers_game_is_in_none_of_the_players_figures() {
        let facts = facts(|f| (f.player, f.help) = (Player::Solver, Some(Help::Solver)));
        assert_eq!((unranked(&facts), is_charted(&facts, true)), (Some(Unranked::Solver), false));
    }
}
