//! What the player does with a friend's challenges, and what must hold of every race.

use saolei_api::challenge::{self, Attempt, Challenge};
use saolei_api::files::GameMode;
use saolei_api::requests::Daily;
use saolei_api::{Board, Request};
use saolei_app::activities::challenge::{InvitationMsg, ListMsg, Msg, Stage};
use saolei_app::record::challenge::Edge;
use saolei_app::route::{Step as Page, Tab as Tabs};
use saolei_app::stored::Slot;
use saolei_rules::{Cell, Event, FirstClick, Input, Level, Minefield, Recording, Rng, Status};

use super::witness::{Witness, tables};
use crate::browser::Tab;

#[derive(Debug, Clone, Copy)]
pub enum Step {
    /// Opens one of a few links, and mostly accepts it.
    Accept,
    GiveUp,
    /// Another try, or a rematch.
    Again,
    Watch,
    Remove,
}

/// A game that a friend gave up after one click, on today's daily board or on one of two others.
fn link(tab: &Tab, rng: &mut Rng) -> String {
    let (level, centre) = (Level::BEGINNER, Cell::new(4, 4));
    let (field, start) = match rng.below(3) {
        0 => {
            let Board { field, start, .. } =
                Daily::new(level, tab.browser.today()).answer().unwrap();
            (field, start.unwrap())
        }
        seed => {
            let rng = &mut Rng::new(seed.into());
            (Minefield::random(level, centre, FirstClick::Safe, rng).unwrap(), centre)
        }
    };
    let [x, y] = [start.x, start.y].map(|place| i32::from(place) * 16);
    let recording = Recording::new(field, vec![Event { time_ms: 0, input: Input::Reveal, x, y }]);
    let game = Attempt::new(recording, 500, "Ann", GameMode::STANDARD);
    format!("/challenge/{}", challenge::write(&Challenge::new(game)).unwrap())
}

fn listed(tab: &Tab) -> Vec<u64> {
    match tab.app().activities().challenge.stage() {
        Stage::List(list, _) => list.rows.iter().map(|row| row.kept.id).collect(),
        _ => Vec::new(),
    }
}

pub fn take(step: Step, tab: &Tab, rng: &mut Rng, witness: &Witness, is_sound: bool) {
    let raced = match tab.app().activities().challenge.stage() {
        Stage::Racing(race) => Some(race.rival.kept.id),
        _ => None,
    };
    match step {
        Step::Accept => {
            tab.visit(&link(tab, rng));
            if rng.below(5) > 0 {
                tab.challenge(Msg::Invitation(InvitationMsg::Accept));
            }
        }
        Step::GiveUp => tab.challenge(Msg::GiveUp),
        Step::Again => {
            tab.challenge(Msg::Again([Page::Race, Page::Rematch][rng.below(2) as usize]))
        }
        Step::Watch => raced.into_iter().for_each(|id| tab.go(Page::Show.of(id))),
        Step::Remove => {
            tab.go(Tabs::Challenges.route());
            let Some(&id) = listed(tab).first() else { return };
            tab.challenge(Msg::List(ListMsg::Remove(id)));
            let is_running = super::checks::saved(&tab.browser).iter().any(|(_, session)| {
                let game = witness.games.get(&session.facts().id);
                game.is_some_and(|game| {
                    [Slot::Race(id), Slot::Rematch(id)].contains(&game.slot)
                        && session.status() == Status::Playing
                        && !game.may_be_lost
                })
            });
            let sees_all = is_sound && tab.app().shared().io.storage.refusal().is_none();
            assert!(!(sees_all && is_running) || listed(tab).contains(&id), "a race is stranded");
        }
    }
}

/// No race is paused or helped, each takes the time that the calendar does, and only a first try on
/// an unknown board is unmarked or wins a round.
pub fn races_are_fair(witness: &Witness, tab: &Tab) {
    let app = tab.app();
    tables(tab, |desk, table| {
        let (session, facts) = (table.session(), table.session().facts());
        let Some(game) = witness.games.get(&facts.id).filter(|game| game.is_race()) else { return };
        assert!(!session.is_paused() && facts.help.is_none() && desk.aside().is_none(), "{game:?}");
        if session.status().is_over() && !game.may_be_lost {
            let lag = facts.date - game.begun_at - i64::from(facts.time_ms);
            // The page lets its clock and the calendar differ by this much.
            assert!(lag.abs() <= 100, "its clock is {lag} ms behind: {game:?}");
        }
    });
    let Stage::Racing(race) = app.activities().challenge.stage() else { return };
    let Some(table) = app.activities().challenge.desks().shown().and_then(|desk| desk.table())
    else {
        return;
    };
    let Some(game) = witness.games.get(&table.session().facts().id) else { return };
    assert_eq!(race.ending.is_some(), table.session().status().is_over());
    if let Some(ending) = race.ending.as_ref().filter(|_| !game.may_be_lost) {
        let is_plain = game.earlier == 0 && !game.is_spoiled;
        assert!(is_plain || ending.own.edge != Edge::None, "it has no mark: {game:?}");
    }
    let mut tries = witness.games.values().filter(|it| it.slot == Slot::Race(race.rival.kept.id));
    let may_win = tries.any(|it| it.may_be_lost || (it.earlier == 0 && !it.is_spoiled));
    assert!(race.score.won <= u32::from(may_win), "{:?}: {game:?}", race.score);
    assert!(race.score.won + race.score.lost + race.score.drawn <= 1, "{:?}", race.score);
}
