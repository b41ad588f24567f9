//! What must hold after every step.

use std::collections::BTreeSet;

use saolei_app::history::History;
use saolei_app::history::chart::Zone;
use saolei_app::labels::unranked_tag;
use saolei_app::platform::{Key, Span, Store};
use saolei_app::record::{Category, Outcome, Summary};
use saolei_app::route::RANKED_KINDS;
use saolei_app::session::Session;
use saolei_app::stored::{Head, Slot, Stored};
use saolei_rules::Level;

use super::witness::{Witness, tables};
use crate::browser::{Browser, Tab};

/// The games that the database has in its history.
pub fn filed(browser: &Browser) -> BTreeSet<u64> {
    let records = browser.database.entries(Span::All(Store::Games));
    let id = |(key, _)| match key {
        Key::Name(_, name) => u64::from_str_radix(&name, 16).unwrap(),
        Key::Item(..) => panic!("a record is not in a list"),
    };
    records.into_iter().map(id).collect()
}

/// The games that the database has in journals.
pub fn saved(browser: &Browser) -> Vec<(Head, Session)> {
    let read = |(_, bytes): (_, Vec<u8>)| {
        let head = Head::decode(&bytes).unwrap();
        let list = browser.database.entries(Span::List(&format!("journal {:08x}", head.journal)));
        let journal = Vec::from_iter(list.into_iter().map(|entry| entry.1));
        Some((head, Session::restore(&journal, 0, 0.0).ok()?.0))
    };
    browser.database.entries(Span::List("saved")).into_iter().filter_map(read).collect()
}

/// Every game that was begun is in the history or can be played on, and in one tab only. While
/// storage `is_sound`, that would be so even if every tab crashed.
pub fn no_game_is_lost(witness: &Witness, browser: &Browser, tabs: &[&Tab], is_sound: bool) {
    let (mut in_hand, mut kept) = (BTreeSet::new(), filed(browser));
    for tab in tabs {
        tables(tab, |_, table| {
            let id = table.session().facts().id;
            assert!(in_hand.insert(id), "two desks have {:?}", witness.games.get(&id));
        });
        if !is_sound {
            kept.extend(tab.app().shared().history.games().iter().map(|game| game.facts.id));
        }
    }
    let saved = saved(browser);
    for (id, game) in witness.games.iter().filter(|(_, game)| !game.may_be_lost) {
        let is_saved = saved.iter().any(|(_, session)| {
            let shown = session.game();
            let open = shown.size().cells().filter(|&cell| shown.is_open(cell)).count();
            session.facts().id == *id
                && (!is_sound || (open == game.open && game.endings.is_empty()))
        });
        assert!(kept.contains(id) || is_saved || (!is_sound && in_hand.contains(id)), "{game:?}");
    }
}

/// What the list says of a game.
fn is_listed_as_ranked(game: &Summary) -> bool {
    game.facts.level == Level::BEGINNER && unranked_tag(&game.facts).is_none()
}

/// The history has each game once, as it ended, and ranks and charts it only if it should.
pub fn the_history_is_true(witness: &mut Witness, tab: &Tab) {
    let (app, mut ids) = (tab.app(), BTreeSet::new());
    for listed in app.shared().history.games() {
        assert!(ids.insert(listed.facts.id), "it is listed twice: {listed:?}");
        witness.file(listed.facts.id);
        let game = &witness.games[&listed.facts.id];
        let ending = game.endings.iter().find(|ending| ending.date == listed.facts.date);
        let outcome = ending.map_or(Outcome::Abandoned, |ending| ending.outcome);
        // A game that came back from an earlier save may have been spoiled after this ending.
        let is_spoiled = ending.map_or(game.is_spoiled && !game.may_be_lost, |end| end.is_spoiled);
        let is_ranked = is_listed_as_ranked(listed);
        let mut alone = History::default();
        alone.load(vec![listed.clone()]);
        let is_charted = !alone
            .charted(
                listed.facts.category(),
                Default::default(),
                &app.shared().settings,
                Zone::new(app.shared().io.platform.clone()),
            )
            .wins
            .is_empty();
        let claims = [
            ("outcome", listed.outcome == outcome || game.is_waiting),
            ("ending", ending.is_some() || game.endings.is_empty() || game.may_be_lost),
            ("ranks", !is_ranked || (game.is_eligible() && !is_spoiled)),
            ("does not rank", is_ranked || !game.must_rank()),
            ("charted", !is_charted || (listed.won() && !is_spoiled)),
            ("not charted", is_charted || !(listed.won() && is_ranked)),
        ];
        for (claim, holds) in claims {
            assert!(holds, "{claim}: {listed:?} against {game:?}");
        }
    }
}

/// The statistics, the streak and every result say what the list does.
pub fn the_figures_agree(witness: &Witness, tab: &Tab, reset_at: i64) {
    let app = tab.app();
    let (shared, history) = (app.shared(), &app.shared().history);
    let counted = |kind| {
        let is_counted = move |game: &&Summary| {
            let is_of_kind = witness.games[&game.facts.id].kind == kind;
            is_of_kind && is_listed_as_ranked(game) && game.facts.date > reset_at
        };
        history.games().iter().filter(is_counted)
    };
    let wins = |kind| counted(kind).filter(|game| game.won()).map(|game| game.facts.time_ms);
    for kind in RANKED_KINDS {
        let stats =
            history.stats(Category::new(Level::BEGINNER, kind), shared.settings.statistics_since);
        let best = stats.best.first().map(|best| best.facts.time_ms);
        assert_eq!(
            (stats.played as usize, stats.won as usize, best),
            (counted(kind).count(), wins(kind).count(), wins(kind).min())
        );
    }

    let is_kept = |day: &u32| {
        history.games().iter().filter(|listed| listed.won()).any(|listed| {
            let game = &witness.games[&listed.facts.id];
            let is_own =
                game.endings.iter().any(|end| end.by_hand && end.date == listed.facts.date);
            is_own && game.slot == Slot::Daily(*day, Level::BEGINNER) && game.begun_on == *day
        })
    };
    let streak = |day| (0..day).rev().take_while(is_kept).count() + usize::from(is_kept(&day));
    let today = tab.browser.today();
    assert_eq!(history.streak(Level::BEGINNER, today).days as usize, streak(today));

    tables(tab, |desk, table| {
        let facts = table.session().facts();
        let is_this = |game: &&Summary| (game.facts.id, game.facts.date) == (facts.id, facts.date);
        if !table.session().status().is_over() {
            return;
        }
        let (standing, kind) = (table.standing(shared), witness.games[&facts.id].kind);
        let said = Vec::from_iter(standing.remarks.iter().map(|remark| shared.words.say(remark)));
        let played =
            standing.figures.iter().find(|figure| shared.words.get(figure.name) == "Played");
        let has_table = history.is_loaded()
            && shared.io.storage.refusal().is_none()
            && counted(kind).any(|game| is_this(&game));
        let expected = has_table.then(|| counted(kind).count().to_string());
        assert_eq!(played.map(|played| played.value.clone()), expected);
        assert!(!standing.is_record || (has_table && wins(kind).min() == Some(facts.time_ms)));
        if let Some(listed) = history.games().iter().find(is_this).filter(|_| history.is_loaded()) {
            let says_unranked = said.iter().any(|remark| remark.starts_with("Not ranked"));
            assert_eq!(says_unranked, !is_listed_as_ranked(listed), "{said:?}");
        }
        if let (Slot::Daily(day, _), Some(remark)) =
            (desk.slot(), said.iter().find(|remark| remark.ends_with("streak")))
        {
            assert_eq!(*remark, format!("Day {} of your streak", streak(day)));
        }
    });
}
