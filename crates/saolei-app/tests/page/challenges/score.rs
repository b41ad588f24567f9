//! The running score of a series, however its links come and go.

use super::*;

#[test]
fn two_players_keep_one_score_through_an_answer_and_a_rematch() {
    let ann = Tab::new();
    ann.win_in(20);
    let original = ann.record();
    ann.go(Step::Send.of(original.facts.id));
    let first = ann.link_as("Ann");
    assert_eq!(ann.challenges(), [(Role::Sent, score(0, 0))]);
    let exported = read_replay(&ann.export(original.clone(), Format::Evf));
    let from_file =
        Attempt::new(exported.recording, exported.time_ms, exported.player, exported.mode);
    assert_eq!(link_of(from_file), first);

    let bo = Browser::seeded(2).open(fragment(&first));
    let (kept, is_seen) = bo.invitation();
    assert_eq!(
        (&*kept.sender.name, kept.sender.finish.time_ms, is_seen),
        ("Ann", original.facts.time_ms, false)
    );
    bo.challenge(ACCEPT);
    bo.win_in(10);
    let answer = bo.link_as("Bo");
    assert_eq!(bo.challenges(), [(Role::Received, score(1, 0))]);

    ann.paste(&format!("Got you! {answer}."));
    assert_eq!(ann.duel().entrants.each_ref().map(|game| game.finish.time_ms / 1000), [20, 10]);
    ann.challenge(Msg::Again(Step::Rematch));
    assert_ne!(ann.record().board(), original.board());
    ann.win_in(5);
    let rematch = ann.link_as("Ann");
    assert_eq!(ann.challenges(), [(Role::Sent, score(0, 0)), (Role::Answered, score(0, 1))]);

    bo.visit(fragment(&rematch));
    assert_eq!(bo.invitation().0.score, score(1, 0));
    bo.challenge(ACCEPT);
    bo.lose();
    ann.visit(fragment(&bo.link_as("Bo")));
    assert_eq!([&ann, &bo].map(|tab| tab.challenges()[0].1), [score(1, 1); 2]);
    assert_eq!([ann.stats(Kind::Classic), bo.stats(Kind::Classic)], [(1, 1), (0, 0)]);
}

#[test]
fn a_rematch_from_an_old_round_follows_the_latest() {
    let ([ann, bo], [_, first]) = first_round();
    let second = bo.answer(&ann.rematch(&first, "Ann"), "Bo", Tab::win);
    assert_eq!([ann.score_at(&second), ann.score_at(&first)], [score(0, 2); 2]);
    ann.challenge(Msg::Again(Step::Rematch));
    assert_eq!((ann.status(), ann.race().score), (Status::Ready, score(0, 2)));
    ann.lose();
    let lost = ann.record().facts.id;
    for round in [&second, &first] {
        ann.visit(fragment(round));
        ann.challenge(Msg::Again(Step::Rematch));
        assert_eq!(ann.record().facts.id, lost);
    }
    assert_eq!(challenge::parse(ann.link_as("Ann")).unwrap().score, score(0, 2));
}

#[test]
fn rematches_that_cross_both_count() {
    let ([ann, bo], [link, answer]) = first_round();
    let [anns, bos] = [ann.rematch(&answer, "Ann"), bo.rematch(&link, "Bo")];
    let [to_ann, to_bo] = [bo.answer(&anns, "Bo", Tab::win), ann.answer(&bos, "Ann", Tab::win)];
    assert_eq!([ann.score_at(&to_ann), bo.score_at(&to_bo)], [score(1, 2), score(2, 1)]);
    let last = bo.answer(&ann.rematch(&to_ann, "Ann"), "Bo", Tab::lose);
    assert_eq!([ann.score_at(&last), bo.score_at(&link)], [score(2, 2); 2]);
}

#[test]
fn rematches_that_cross_count_after_a_round_that_was_never_answered() {
    let ([ann, bo], [link, _]) = first_round();
    let second = bo.rematch(&link, "Bo");
    let answer = ann.answer(&second, "Ann", Tab::win);
    let [anns, bos] = [ann.rematch(&second, "Ann"), bo.rematch(&answer, "Bo")];
    let [to_ann, to_bo] = [bo.answer(&anns, "Bo", Tab::lose), ann.answer(&bos, "Ann", Tab::win)];
    assert_eq!([ann.score_at(&to_ann), bo.score_at(&to_bo)], [score(3, 1), score(1, 3)]);

    ann.visit(fragment(&anns));
    let Stage::Invitation(own) = &*ann.stage() else { panic!("no invitation") };
    assert_eq!((own.is_own_link(), own.score), (true, score(0, 0)));
}

#[test]
fn the_two_scores_agree_in_whatever_order_links_come_and_whichever_answers_are_lost() {
    for seed in 0..8 {
        let ((tabs, [link, answer]), rng) = (first_round(), &mut Rng::new(seed));
        let (names, rounds, mut wins) = (["Ann", "Bo"], [&answer, &link], [0, 1]);
        // What is on its way to each, and the last answer that each was sent.
        let (mut post, mut last) = ([Vec::<String>::new(), Vec::new()], rounds.map(String::clone));
        for _ in 0..24 {
            let own = rng.below(2) as usize;
            let (tab, other) = (&tabs[own], 1 - own);
            if post[own].is_empty() || rng.below(3) == 0 {
                tab.score_at(rounds[own]);
                tab.challenge(Msg::Again(Step::Rematch));
                if tab.status() == Status::Ready {
                    tab.win_in(20);
                    post[other].push(tab.link_as(names[own]));
                }
                continue;
            }
            let link = post[own].remove(rng.below(post[own].len() as u32) as usize);
            if challenge::parse(&link).unwrap().answers.is_some() {
                tab.score_at(&link);
                continue;
            }
            let is_won = rng.below(2) == 0;
            wins[if is_won { own } else { other }] += 1;
            last[other] = tab.answer(&link, names[own], if is_won { Tab::win } else { Tab::lose });
            post[other].extend((rng.below(2) == 0).then(|| last[other].clone()));
        }
        let scores = [0, 1].map(|own| tabs[own].score_at(&last[own]));
        assert_eq!(scores, [score(wins[0], wins[1]), score(wins[1], wins[0])], "{seed}");
        assert!(wins[0] + wins[1] > 3, "{seed}");
    }
}

#[test]
fn an_answer_at_a_later_try_says_who_took_the_round() {
    let ([ann, _], [link, _]) = first_round();
    let retry = |cy: &Tab| {
        cy.lose();
        cy.challenge(Msg::Again(Step::Race));
        cy.win();
    };
    let answer = Browser::seeded(3).open("").answer(&link, "Cy", retry);
    assert_eq!(ann.score_at(&answer), score(1, 0));
    assert!(ann.verdict().starts_with("You win!. Cy sent a later try"), "{}", ann.verdict());
    assert_eq!(ann.margin(), "Decided by Cy’s first try");
    assert_eq!(ann.marks(), ["", "second try"]);
}

#[test]
fn each_friend_who_answers_has_a_score_of_their_own() {
    let ([ann, _], [link, bos]) = first_round();
    let unnamed = [3, 4].map(|seed| Browser::seeded(seed).open(""));
    let answers = [unnamed[0].answer(&link, "", Tab::lose), unnamed[1].answer(&link, "", Tab::win)];
    for _ in 0..2 {
        let scores = [&bos, &answers[0], &answers[1]].map(|answer| ann.score_at(answer));
        assert_eq!(scores, [score(0, 1), score(1, 0), score(0, 1)]);
    }
}

#[test]
fn a_rematch_that_two_people_answer_counts_once_for_each() {
    let ([ann, bo], [_, first]) = first_round();
    let rematch = ann.rematch(&first, "Ann");
    let cys = Browser::seeded(3).open("").answer(&rematch, "", Tab::win);
    let bos = bo.answer(&rematch, "Bo", Tab::lose);
    ann.score_at(&cys);
    assert_eq!([&bos, &cys].map(|answer| ann.score_at(answer)), [score(1, 1), score(0, 2)]);
    // The same friend races it again on another device, which knows nothing of the first try.
    let again = Browser::seeded(4).open("").answer(&rematch, "Bo", Tab::win);
    assert_eq!(ann.score_at(&again), score(1, 1));
}

#[test]
fn a_series_on_no_guess_boards_stays_on_them_whatever_marks_its_games() {
    let ann = Tab::new();
    ann.toggle_mode(Mode::NoGuess);
    ann.lose();
    ann.key(Shortcut::Retry);
    ann.win();
    ann.go(Step::Send.of(ann.record().facts.id));
    let link = ann.link_as("Ann");
    assert_eq!(challenge::parse(&link).unwrap().game.mode, GameMode::UPK);
    ann.score_at(&Browser::seeded(2).open("").answer(&link, "Bo", Tab::lose));
    ann.challenge(Msg::Again(Step::Rematch));
    assert_eq!(ann.record().facts.mode, Mode::NoGuess);
}

#[test]
fn a_rematch_never_has_the_board_of_its_round() {
    let won = |row: &str| {
        let click = Event { time_ms: 0, input: Input::Reveal, x: 16, y: 0 };
        let recording = Recording::new(row.parse().unwrap(), vec![click]);
        let tab = accepted(&link_of(Attempt::new(recording, 0, "Ann", GameMode::STANDARD)));
        tab.click(tab.first_cell());
        tab.challenge(Msg::Again(Step::Rematch));
        tab
    };
    let tab = won("*.*");
    tab.click(tab.first_cell());
    tab.wait(100);
    assert!(tab.mines().contains(&cell(1)));
    assert_eq!(tab.race().ending.as_ref().unwrap().own.finish.outcome, Outcome::Won);
    assert!(matches!(*won("...").stage(), Stage::Lost(Lost::Failed(_))));
}

#[test]
fn a_name_cannot_turn_the_score_round_or_be_blank() {
    let tab = Tab::new();
    let shown = |name| tab.app().shared().words.value(&words::name(name, t::CHALLENGE_FRIEND));
    assert_eq!(
        ["שרה", "Ann\u{200F}", "\u{202E}Bo", "\u{200B} \u{3164}", "👩\u{200D}🚀"].map(shown),
        ["\u{2068}שרה\u{2069}", "Ann", "Bo", "Friend", "👩\u{200D}🚀"]
    );
}

#[test]
fn the_score_goes_on_in_another_browser_once_the_player_says_who_they_are() {
    let ([_, bo], [_, answer]) = first_round();
    let tablet = Browser::seeded(4).open(fragment(&answer));
    tablet.challenge(Msg::Invitation(InvitationMsg::Watch));
    tablet.challenge(Msg::Claim);
    assert_eq!(tablet.reload().challenges(), [(Role::Answered, score(0, 1))]);

    let phone = Browser::seeded(3).open(fragment(&answer));
    phone.challenge(Msg::Invitation(InvitationMsg::Claim));
    assert_eq!((phone.settings().player, phone.verdict()), ("Ann".into(), "Bo wins".into()));
    let next = bo.answer(&phone.rematch(&answer, "Ann"), "Bo", Tab::lose);
    assert_eq!(phone.score_at(&next), score(1, 1));
}

#[test]
fn another_board_for_a_rematch_can_lose_the_round_and_not_win_it() {
    let cases: [(fn(&Tab), _, _); 2] = [
        (Tab::win, score(0, 2), "Bo wins"),
        (Tab::lose, score(0, 1), "You did better. This round"),
    ];
    for (play, expected, verdict) in cases {
        let ([ann, bo], [_, answer]) = first_round();
        ann.visit(fragment(&answer));
        ann.challenge(Msg::Again(Step::Rematch));
        ann.lose();
        ann.challenge(Msg::Again(Step::Rematch));
        ann.win_in(20);
        assert_eq!(ann.score_at(&bo.answer(&ann.link_as("Ann"), "Bo", play)), expected);
        assert!(ann.verdict().starts_with(verdict), "{}", ann.verdict());
        assert_eq!(ann.marks(), ["second board", ""]);
    }
}

#[test]
fn a_second_try_is_marked_and_leaves_the_score_to_the_first() {
    let tab = accepted(&link());
    tab.begin();
    tab.challenge(Msg::GiveUp);
    assert_eq!(tab.duel().entrants[0].finish.outcome, Outcome::Abandoned);
    tab.challenge(Msg::Again(Step::Race));
    let tab = tab.reload();
    assert_eq!((tab.status(), tab.own_edge()), (Status::Ready, Edge::Try(2)));
    tab.win();
    let link = tab.link_as("Bo");
    let answer = challenge::parse(&link).unwrap();
    assert_eq!((answer.game.earlier_tries, answer.score), (1, score(0, 1)));
    // The player's own answer leads back to their race.
    tab.visit(fragment(&link));
    assert_eq!(tab.duel().entrants[0].edge, Edge::Try(2));
    assert_eq!(tab.verdict(), "Ann wins. Only your first try counts for the score.");
    assert_eq!(tab.margin(), "Your first try: Gave up at 20%");
    assert_eq!(tab.marks(), ["second try", ""]);
    assert_eq!(tab.challenges(), [(Role::Received, score(0, 1))]);
}

#[test]
fn only_the_first_board_of_a_rematch_is_unmarked() {
    let ann = Tab::new();
    ann.choose_level(Level::INTERMEDIATE);
    ann.lose();
    ann.go(Step::Send.of(ann.record().facts.id));
    let tab = accepted(&ann.link_as("Ann"));
    tab.win();
    tab.challenge(Msg::Again(Step::Rematch));
    assert_eq!(tab.own_edge(), Edge::None);
    tab.begin();
    tab.challenge(Msg::GiveUp);
    assert_eq!((tab.status(), tab.own_edge()), (Status::Ready, Edge::Try(2)));
    tab.win();
    assert_eq!(challenge::parse(tab.link_as("Bo")).unwrap().game.earlier_tries, 1);
}

#[test]
fn a_board_that_was_played_before_is_marked_and_wins_no_round() {
    let tab = Browser::new().open(&crate::driver::link(&[ROW]));
    tab.lose();
    tab.visit(fragment(&link()));
    assert!(tab.invitation().1);
    tab.challenge(ACCEPT);
    tab.win();
    assert_eq!(tab.own_edge(), Edge::Seen);
    assert_eq!(tab.challenges(), [(Role::Received, score(0, 0))]);
}
