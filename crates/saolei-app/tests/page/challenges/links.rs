//! Making a link, and opening one.

use super::*;

#[test]
fn a_race_or_a_rematch_makes_a_first_challenge_for_anyone_else() {
    let ([ann, bo], [_, answer]) = first_round();
    ann.rematch(&answer, "Ann");
    for (tab, name) in [(&bo, "Bo"), (&ann, "Ann")] {
        tab.go(Step::Send.of(tab.games().last().unwrap().facts.id));
        let link = challenge::parse(tab.link_as(name)).unwrap();
        assert_eq!(
            (link.game.mode, &link),
            (GameMode::STANDARD, &Challenge::new(link.game.clone()))
        );
    }
    let roles = Vec::from_iter(ann.challenges().iter().map(|row| row.0));
    assert_eq!(roles, [Role::Sent, Role::Sent, Role::Answered]);
}

#[test]
fn the_page_gives_the_time_that_the_link_holds() {
    let tab = Tab::new();
    tab.win_in(9);
    let (played, mut file) = (tab.record().facts.time_ms, tab.export(tab.record(), Format::Evf));
    let time = file.windows(4).position(|bytes| bytes == played.to_be_bytes()).unwrap();
    file[time..time + 4].copy_from_slice(&60_000u32.to_be_bytes());
    let ann = Browser::seeded(2).open("");
    ann.import(&[("a.evf", &file)]);
    let stated = ann.games()[0].facts.clone();
    ann.go(Step::Send.of(stated.id));
    let link = ann.link_as("Ann");
    assert_eq!([stated.time_ms, ann.rows()[0].0.sender.finish.time_ms], [60_000, played]);
    let answer = Browser::seeded(3).open("").answer(&link, "Bo", Tab::lose);
    assert_eq!((ann.score_at(&answer), ann.challenges().len()), (score(1, 0), 1));
}

#[test]
fn a_link_is_judged_again_once_the_history_can_be_read() {
    let tab = Tab::new();
    tab.win_in(9);
    tab.go(Step::Send.of(tab.record().facts.id));
    let (link, browser) = (tab.shown_link(), tab.browser.clone());
    tab.go(Route::Play);
    tab.key(Shortcut::NewGame);
    tab.wait(1000);
    tab.close();
    let tab = browser.open("/");
    assert!(!tab.app().shared().history.is_loaded());
    browser.set_disk(Disk::Closed);
    tab.visit(fragment(&link));
    assert_eq!(tab.invitation().0.role, Role::Received);
    browser.set_disk(Disk::Sound);
    tab.intend(Intent::ReadHistory);
    assert_eq!(tab.invitation().0.role, Role::Practice);
    assert_eq!(tab.challenges(), []);
}

#[test]
fn a_game_of_the_players_from_another_program_is_on_a_known_board() {
    let tab = Tab::new();
    tab.set(|settings| settings.player = "Mei".into());
    tab.win_in(9);
    let mei = Browser::seeded(2).open("");
    mei.set(|settings| settings.own_names = vec![NameKey::of("Mei")]);
    mei.import(&[("a.evf", &tab.export(tab.record(), Format::Evf))]);
    assert_eq!(mei.ghosts()[1], [0; 0]);
    mei.go(Step::Ghost.of(mei.games()[0].facts.id));
    assert_eq!(mei.own_edge(), Edge::Seen);
}

#[test]
fn a_link_to_the_board_of_an_unfinished_ranked_game_says_so() {
    let tab = Tab::new();
    tab.choose_level(Level::INTERMEDIATE);
    tab.begin();
    let link = link_of(Attempt::new(tab.record().recording, 0, "Ann", GameMode::STANDARD));
    tab.visit(fragment(&link));
    assert!(tab.notice().contains("unranks that game"), "{}", tab.notice());
}

#[test]
fn a_link_to_todays_daily_board_says_so() {
    let ann = Tab::new();
    ann.go_to_daily();
    ann.win();
    ann.go(Step::Send.of(ann.record().facts.id));
    let link = ann.link_as("Ann");
    assert!(Browser::new().open(fragment(&link)).notice().contains("daily board"));
    ann.visit(fragment(&link));
    assert_eq!((ann.invitation().0.role, ann.notice()), (Role::Practice, String::new()));
}

#[test]
fn an_answer_to_someone_else_shows_no_mine_until_asked() {
    let bo = accepted(&link());
    bo.win();
    let answer = bo.link_as("Bo");
    let (watcher, racer) = (Browser::new().open(fragment(&answer)), accepted(&answer));
    assert_eq!(watcher.invitation().0.role, Role::Watched);
    watcher.challenge(Msg::Invitation(InvitationMsg::Watch));
    assert_eq!(watcher.duel().entrants.each_ref().map(|game| game.name.clone()), ["Ann", "Bo"]);
    racer.lose();
    assert_eq!(racer.challenges(), [(Role::Received, score(0, 1))]);
}

#[test]
fn a_cut_or_altered_link_is_named_and_changes_nothing() {
    let (tab, link) = (Tab::new(), link());
    tab.begin();
    let game = tab.record().facts.id;
    for (broken, why) in
        [(&link[..link.len() - 1], "cut short"), (&link.replace("/100", "/200"), "altered")]
    {
        tab.paste(broken);
        assert!(tab.notice().contains(why), "{}", tab.notice());
        tab.visit(fragment(broken));
        let Stage::Lost(Lost::Unreadable(said)) = &*tab.stage() else { panic!("it opened") };
        assert!(tab.app().shared().words.value(said).contains(why));
    }
    assert_eq!(tab.challenges(), []);
    tab.go(Route::Play);
    assert_eq!((tab.record().facts.id, tab.status()), (game, Status::Playing));
}

#[test]
fn an_answer_takes_one_step_and_uses_the_public_address() {
    let tab = accepted(&link());
    tab.browser.share_sheet.replace(Some(String::new()));
    tab.set(|settings| settings.player = "<b>Bo</b>".into());
    tab.win();
    tab.challenge(Msg::Send);
    let shared = tab.browser.share_sheet.take().unwrap();
    assert_eq!(challenge::parse(&shared).unwrap().game.player, "<b>Bo</b>");
    let picture = tab.app().activities().challenge.sending().unwrap().picture(tab.app().shared());
    assert!(picture.contains("&lt;b&gt;Bo") && !picture.contains("<b>"));

    tab.challenge(Msg::Sending(SendingMsg::Address("example.org/mines/#x".into())));
    tab.challenge(Msg::Sending(SendingMsg::Pass(Way::Share)));
    let copied = tab.browser.clipboard.borrow().clone().unwrap();
    assert!(copied.contains("\nhttps://example.org/mines/#/challenge/1"), "{copied}");
}

#[test]
fn a_game_that_is_too_long_for_a_link_goes_as_a_file() {
    let tab = Tab::new();
    tab.choose_level("120x120/4000".parse().unwrap());
    tab.lose();
    tab.wait(100);
    tab.go(Step::Send.of(tab.record().facts.id));
    assert!(!tab.app().activities().challenge.sending().unwrap().fits(tab.app().shared()));
    tab.challenge(Msg::Sending(SendingMsg::Pass(Way::File)));
    let (name, bytes) = tab.browser.download();
    let friend = Tab::new();
    friend.drop_files(&[(&name, &bytes)]);
    assert_eq!(friend.invitation().0.level.mines(), 4000);
}
