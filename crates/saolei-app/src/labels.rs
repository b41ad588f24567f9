//! The names by which levels, kinds of game and figures are shown.

use saolei_api::text::{fixed, percent, ratio, seconds};
use saolei_api::{Grade, Minimum};
use saolei_rules::{Figures, Level, Minefield, Tile, greedy_zini};

use crate::policy::{self, Unranked};
use crate::record::{Category, Facts, Kind, Measure, Outcome, Target, Tier};
use crate::route::Place;
use crate::text::{Key, Phrase, Value, t};

pub fn place(place: Place) -> Key {
    match place {
        Place::Play => t::PLACE_PLAY,
        Place::Daily => t::PLACE_DAILY,
        Place::Learn => t::PLACE_LEARN,
        Place::Analyse => t::PLACE_ANALYSE,
        Place::Progress => t::PLACE_PROGRESS,
    }
}

pub fn tier(tier: Tier) -> Key {
    match tier {
        Tier::Beginner => t::LEVEL_BEGINNER,
        Tier::Intermediate => t::LEVEL_INTERMEDIATE,
        Tier::Expert => t::LEVEL_EXPERT,
        Tier::Custom => t::LEVEL_CUSTOM,
    }
}

pub fn level(level: Level) -> Value {
    match Tier::of(level) {
        _ if level == Level::BEGINNER_8X8 => t::LEVEL_BEGINNER_SMALL.into(),
        Tier::Custom => {
            format!("{}×{}/{}", level.size().width(), level.size().height(), level.mines()).into()
        }
        named => tier(named).into(),
    }
}

pub fn kind(kind: Kind) -> Key {
    match kind {
        Kind::Classic => t::MODE_CLASSIC,
        Kind::NoGuess => t::MODE_NO_GUESS,
        Kind::Fair => t::MODE_FAIR,
        Kind::Efficiency => t::EFFICIENCY_MODE,
        Kind::Bbbv => t::BBBV_MODE,
        Kind::Daily => t::MODE_DAILY,
        Kind::Imported => t::MODE_IMPORTED,
    }
}

/// The kind of game, with what its board was picked for.
pub fn mode(category: Category) -> Value {
    match category.target {
        None => kind(category.kind).into(),
        Some(Target::Efficiency(percent)) => t::efficiency_of(percent).into(),
        Some(Target::Bbbv(least, most)) => t::bbbv_in(least, most).into(),
    }
}

/// Its name, and what that means.
pub fn measure(measure: Measure) -> (Key, Key) {
    match measure {
        Measure::Time => (t::FIGURE_TIME, t::MEANING_TIME),
        Measure::Speed => (t::FIGURE_BBBV_PER_SECOND, t::MEANING_BBBV_PER_SECOND),
        Measure::Ioe => (t::FIGURE_IOE, t::MEANING_IOE),
        Measure::Stnb => (t::FIGURE_STNB, t::MEANING_STNB),
    }
}

pub fn grade(grade: Option<Grade>) -> Key {
    match grade {
        None => t::GRADE_ANY,
        Some(Grade::Easy) => t::GRADE_EASY,
        Some(Grade::Medium) => t::GRADE_MEDIUM,
        Some(Grade::Hard) => t::GRADE_HARD,
        Some(Grade::Expert) => t::GRADE_EXPERT,
    }
}

pub fn outcome(outcome: Outcome) -> Key {
    match outcome {
        Outcome::Won => t::OUTCOME_WON,
        Outcome::Lost => t::OUTCOME_LOST,
        Outcome::Abandoned => t::OUTCOME_ABANDONED,
    }
}

pub fn tile(tile: Tile) -> Value {
    match tile {
        Tile::Covered => t::TILE_COVERED.into(),
        Tile::Flag => t::TILE_FLAG.into(),
        Tile::Question => t::TILE_QUESTION.into(),
        Tile::Open(0) => t::TILE_OPEN.into(),
        Tile::Open(number) => number.into(),
        Tile::Mine => t::TILE_MINE.into(),
        Tile::Exploded => t::TILE_EXPLODED.into(),
        Tile::WrongFlag => t::TILE_WRONG_FLAG.into(),
    }
}

/// A word or two for a list, and a whole sentence for a result.
pub fn unranked(why: Unranked) -> (Key, Key) {
    match why {
        Unranked::Imported => (t::UNRANKED_IMPORTED, t::UNRANKED_IMPORTED_WHY),
        Unranked::Solver => (t::UNRANKED_SOLVER, t::UNRANKED_SOLVER_WHY),
        Unranked::Retried => (t::UNRANKED_RETRIED, t::UNRANKED_RETRIED_WHY),
        Unranked::Shared => (t::UNRANKED_SHARED, t::UNRANKED_SHARED_WHY),
        Unranked::Race => (t::UNRANKED_RACE, t::UNRANKED_RACE_WHY),
        Unranked::Assisted => (t::UNRANKED_ASSISTED, t::UNRANKED_ASSISTED_WHY),
        Unranked::Seen => (t::UNRANKED_SEEN, t::UNRANKED_SEEN_WHY),
        Unranked::Late => (t::UNRANKED_LATE, t::UNRANKED_LATE_WHY),
        Unranked::Custom => (t::UNRANKED_CUSTOM, t::UNRANKED_CUSTOM_WHY),
    }
}

/// Why a game does not rank, unless its level shows that already.
pub fn unranked_tag(facts: &Facts) -> Option<Key> {
    policy::unranked(facts).filter(|&why| why != Unranked::Custom).map(|why| unranked(why).0)
}

/// What kind of game this is, in a few parts.
pub fn caption(facts: &Facts) -> Vec<Value> {
    let has_mode = ![Kind::Classic, Kind::Imported].contains(&facts.kind());
    let parts = [
        Some(level(facts.level)),
        has_mode.then(|| mode(facts.category())),
        facts.grade.map(|_| grade(facts.grade).into()),
        unranked_tag(facts).map(Value::from),
    ];
    parts.into_iter().flatten().collect()
}

/// The clicks that a win took, against the fewest once those are known.
pub fn clicks(made: u32, minimum: Option<Minimum>) -> Phrase {
    match minimum.map(|minimum| (minimum.clicks, minimum.proven)) {
        None => t::clicks_count(made),
        Some((fewest, true)) if made <= fewest => t::clicks_perfect(made),
        Some((fewest, false)) if made <= fewest => t::clicks_unbeaten(made),
        Some((1, _)) => t::clicks_enough_one(made),
        Some((fewest, true)) => t::clicks_enough(made, fewest),
        Some((fewest, false)) => t::clicks_enough_unproven(made, fewest),
    }
}

/// A figure, with its name and what that means.
#[derive(Debug, Clone, PartialEq)]
pub struct Figure {
    pub name: Key,
    pub meaning: Key,
    pub value: String,
}

pub fn figure(name: Key, meaning: Key, value: impl ToString) -> Figure {
    Figure { name, meaning, value: value.to_string() }
}

/// ZiNi plays the whole board, which on a larger one than this would hold up the page.
const LARGEST_FOR_ZINI: usize = 100 * 100;

/// The figures of a game that has ended.
pub fn figures(figures: &Figures, score: u32, field: &Minefield) -> Vec<Figure> {
    let bbbv = match figures.bbbv_solved == figures.bbbv {
        true => figures.bbbv.to_string(),
        false => format!("{}/{}", figures.bbbv_solved, figures.bbbv),
    };
    let zini = (field.size().area() <= LARGEST_FOR_ZINI).then(|| greedy_zini(field).to_string());
    let clicks = figures.clicks;
    vec![
        figure(t::FIGURE_TIME, t::MEANING_TIME, seconds(figures.time_ms)),
        figure(t::FIGURE_SCORE, t::MEANING_SCORE, score),
        figure(t::FIGURE_BBBV, t::MEANING_BBBV, bbbv),
        figure(
            t::FIGURE_BBBV_PER_SECOND,
            t::MEANING_BBBV_PER_SECOND,
            ratio(figures.bbbv_per_second()),
        ),
        figure(t::FIGURE_CLICKS, t::MEANING_CLICKS, clicks.total()),
        figure(t::FIGURE_EFFICIENCY, t::MEANING_EFFICIENCY, percent(figures.ioe())),
        figure(t::FIGURE_LEFT, t::MEANING_LEFT, clicks.left),
        figure(t::FIGURE_RIGHT, t::MEANING_RIGHT, clicks.right),
        figure(t::FIGURE_DOUBLE, t::MEANING_DOUBLE, clicks.double),
        figure(t::FIGURE_OPENINGS, t::MEANING_OPENINGS, figures.openings),
        figure(t::FIGURE_ISLANDS, t::MEANING_ISLANDS, figures.islands),
        figure(t::FIGURE_ZINI, t::MEANING_ZINI, zini.unwrap_or_else(|| ratio(None))),
        figure(t::FIGURE_IOE, t::MEANING_IOE, ratio(figures.ioe())),
        figure(t::FIGURE_CORRECTNESS, t::MEANING_CORRECTNESS, ratio(figures.correctness())),
        figure(t::FIGURE_THROUGHPUT, t::MEANING_THROUGHPUT, ratio(figures.throughput())),
        figure(t::FIGURE_PATH, t::MEANING_PATH, fixed(figures.path, 0)),
        figure(t::FIGURE_RQP, t::MEANING_RQP, ratio(figures.rqp())),
        figure(t::FIGURE_STNB, t::MEANING_STNB, ratio(figures.stnb())),
    ]
}

/// The figures of a solution, which has clicks but no time.
pub fn click_figures(figures: &Figures) -> [Figure; 5] {
    [
        figure(t::FIGURE_BBBV, t::MEANING_BBBV, figures.bbbv),
        figure(t::FIGURE_EFFICIENCY, t::MEANING_EFFICIENCY, percent(figures.ioe())),
        figure(t::FIGURE_LEFT, t::MEANING_LEFT, figures.clicks.left),
        figure(t::FIGURE_RIGHT, t::MEANING_RIGHT, figures.clicks.right),
        figure(t::FIGURE_DOUBLE, t::MEANING_DOUBLE, figures.clicks.double),
    ]
}
