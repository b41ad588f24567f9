//! The list of challenges, and keeping them.

use super::*;

#[test]
fn a_removed_round_leaves_the_list_and_stays_in_the_score() {
    let ([ann, bo], [_, first]) = first_round();
    let second = bo.answer(&ann.rematch(&first, "Ann"), "Bo", Tab::lose);
    ann.score_at(&second);
    let both = [(Role::Answered, score(1, 1)), (Role::Answered, score(0, 0))];
    ann.remove(0);
    ann.challenge(Msg::List(ListMsg::PutBack));
    assert_eq!(ann.challenges(), both);
    for (tab, role) in [(&ann, Role::Answered), (&bo, Role::Received)] {
        tab.remove(0);
        assert_eq!(tab.challenges(), [(role, score(1, 1))]);
    }
    let ann = ann.reload();
    assert_eq!(ann.challenges(), [(Role::Answered, score(1, 1))]);
    ann.score_at(&second);
    assert_eq!(ann.challenges(), both);

    ann.remove(0);
    assert_eq!(challenge::parse(ann.rematch(&first, "Ann")).unwrap().score, score(1, 1));
    ann.remove(0);
    assert!(matches!(ann.rows()[..], [(_, State::Decided(_), _), (_, State::Decided(_), _)]));
}

#[test]
fn a_game_that_the_friend_raced_and_did_not_answer_is_listed_as_counted() {
    let ([ann, bo], [link, _]) = first_round();
    let sent = || {
        let rows = ann.rows().into_iter().filter(|row| row.0.role == Role::Sent);
        Vec::from_iter(rows.map(|row| row.1))
    };
    let second = bo.rematch(&link, "Bo");
    let answer = ann.answer(&second, "Ann", Tab::win);
    assert_eq!(sent(), [State::Counted(None)]);

    // A rematch that crosses Ann's says nothing of hers.
    let [third, crossing] = [ann.rematch(&second, "Ann"), bo.rematch(&answer, "Bo")];
    let game = ann.games().last().unwrap().facts.id;
    ann.wait(1000);
    ann.visit(fragment(&crossing));
    assert_eq!(sent(), [State::Unanswered, State::Counted(None)]);

    let late = bo.answer(&third, "Bo", Tab::lose);
    ann.wait(1000);
    ann.visit(fragment(&bo.rematch(&third, "Bo")));
    assert_eq!(sent(), [State::Counted(Some(game)), State::Counted(None)]);
    assert_eq!(ann.score_at(&late), score(2, 1));
    assert_eq!(sent(), [State::Counted(None)]);
}

#[test]
fn a_race_whose_challenge_is_from_a_later_release_is_left_alone() {
    let tab = accepted(&link());
    tab.begin();
    let (browser, game, key) =
        (tab.browser.clone(), tab.record().facts.id, Key::Item("challenges".into(), 0));
    tab.close();
    let kept = browser.database.get(&key).unwrap();
    browser.database.put(&key, &crate::upgrades::newer(&kept));
    let tab = browser.open("");
    assert!(matches!(*tab.stage(), Stage::Lost(Lost::Failed(_))));
    assert_eq!((tab.challenges(), tab.outcomes()), (vec![], vec![]));
    tab.close();
    browser.database.put(&key, &kept);
    let tab = browser.open(fragment(&link()));
    assert_eq!((tab.record().facts.id, tab.status()), (game, Status::Playing));
}

#[test]
fn a_rematch_is_listed_as_unsent_until_it_goes_out() {
    let tab = accepted(&link());
    tab.win();
    for _ in 0..3 {
        tab.challenge(Msg::Again(Step::Rematch));
        tab.win();
    }
    let last = tab.record().facts.id;
    let [(_, State::Unsent(_, game), _)] = tab.rows()[..] else { panic!("{:?}", tab.rows()) };
    assert_eq!(game, last);
    tab.go(Step::Answer.of(game));
    assert_eq!(challenge::parse(tab.link_as("Bo")).unwrap().score, score(1, 0));
    assert!(matches!(tab.rows()[..], [(_, State::Unanswered, _), (_, State::Decided(_), _)]));
}

#[test]
fn a_sent_challenge_outlives_its_game_and_a_change_of_name() {
    let ann = Tab::new();
    ann.win_in(20);
    let game = ann.record().facts.id;
    ann.go(Step::Send.of(game));
    let link = ann.link_as("Ann");
    ann.set(|settings| settings.player = "Annie".into());
    ann.rows();
    ann.progress(progress::Msg::Delete(game));
    ann.browser.suspend(90 * DAY_MS);
    let ann = ann.reload();
    ann.go(Step::Show.of(ann.rows()[0].0.id));
    assert_eq!((ann.shown_link(), ann.games().len()), (link.clone(), 0));
    let answer = Browser::seeded(2).open("").answer(&link, "Bo", Tab::win);
    assert_eq!((ann.score_at(&answer), ann.challenges().len()), (score(0, 1), 1));
}

#[test]
fn a_challenge_that_another_tab_removes_is_gone_from_this_one() {
    let tab = Browser::new().open(fragment(&link()));
    let other = tab.browser.open("");
    other.challenge(Msg::List(ListMsg::Remove(other.rows()[0].0.id)));
    assert_eq!(tab.challenges(), []);
}

#[test]
fn only_the_latest_races_against_ghosts_are_listed_and_any_that_runs() {
    let tab = Tab::new();
    tab.rows();
    tab.challenge(Msg::RaceSolver(Level::INTERMEDIATE, 25));
    tab.begin();
    for _ in 0..22 {
        tab.wait(10);
        tab.rows();
        tab.challenge(Msg::RaceSolver(Level::BEGINNER, 100));
    }
    let rows = tab.rows();
    assert_eq!((rows.len(), &rows[20].1), (21, &State::UnderWay(Step::Race)));
}

#[test]
fn a_running_race_is_listed_as_one_and_keeps_its_challenge() {
    let tab = accepted(&link());
    let other = tab.browser.open("");
    let id = other.rows()[0].0.id;
    let remove = || other.challenge(Msg::List(ListMsg::Remove(id)));
    remove();
    assert_eq!(other.rows(), []);
    tab.begin();
    tab.wait(200);
    [true, false].into_iter().for_each(|is_hidden| other.set_hidden(is_hidden));
    assert_eq!(other.rows()[0].1, State::UnderWay(Step::Race));
    remove();
    assert!(other.notice().contains("still running"));
    tab.close();
    other.go(Step::Show.of(id));
    assert_eq!(other.status(), Status::Playing);
    other.win();
    other.rows();
    remove();
    assert_eq!(other.rows(), []);
}

#[test]
fn a_race_whose_challenge_is_damaged_goes_to_the_history() {
    let tab = accepted(&link());
    tab.begin();
    let browser = tab.browser.clone();
    tab.close();
    browser.database.put(&Key::Item("challenges".into(), 0), b"damaged");
    let tab = browser.open("");
    assert!(matches!(*tab.stage(), Stage::Lost(Lost::Missing)));
    assert_eq!(tab.outcomes(), [Outcome::Abandoned]);
    tab.close();
    assert_eq!(browser.open("").status(), Status::Ready);
}

#[test]
fn only_a_record_is_offered_as_the_players_best() {
    let tab = Tab::new();
    tab.win_in(9);
    let best = tab.record().facts.id;
    tab.toggle_mode(Mode::Bbbv);
    tab.key(Shortcut::NewGame);
    tab.win_in(2);
    assert!(tab.record().facts.target.is_some());
    let friend = Browser::seeded(2).open("");
    friend.win();
    tab.visit(&friend.copy_link());
    tab.win_in(1);
    assert_eq!(tab.ghosts(), [vec![best], vec![]]);
}

#[test]
fn challenges_survive_a_backup_and_damage_and_can_be_removed() {
    let tab = accepted(&link());
    tab.win();
    let other = Tab::new();
    for _ in 0..2 {
        other.import(&[("a.saolei", &tab.back_up())]);
    }
    other.browser.database.put(&Key::Item("challenges".into(), 7), b"damaged");
    assert_eq!(other.challenges(), [(Role::Received, score(1, 0))]);
    assert_eq!(other.browser.database.entries(Span::All(Store::SetAside)).len(), 1);
    other.visit(fragment(&link()));
    let id = other.duel().rival.kept.id;
    other.challenges();
    other.challenge(Msg::List(ListMsg::Remove(id)));
    other.challenge(Msg::List(ListMsg::PutBack));
    let other = other.reload();
    assert_eq!(other.challenges().len(), 1);
    other.challenge(Msg::List(ListMsg::Remove(id)));
    assert_eq!(other.reload().challenges(), []);
}

#[test]
fn a_race_can_be_run_and_answered_while_storage_is_full() {
    let tab = Tab::new();
    tab.browser.set_disk(Disk::Full);
    tab.visit(fragment(&link()));
    tab.challenge(ACCEPT);
    tab.win();
    assert_eq!(challenge::parse(tab.link_as("Bo")).unwrap().score, score(1, 0));
}
