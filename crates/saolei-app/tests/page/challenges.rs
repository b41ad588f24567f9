//! Challenges between two browsers: the link, the race, the answer and the rematch.

use std::cell::Ref;

use saolei_api::challenge::{self, Attempt, Challenge, Score};
use saolei_api::files::{Format, GameMode};
use saolei_app::activities::challenge::words::{self, Verdict};
use saolei_app::activities::challenge::{
    Duel, DuelMsg, Gap, InvitationMsg, ListMsg, Lost, Msg, Race, SendingMsg, Stage, State, Way,
};
use saolei_app::activities::progress;
use saolei_app::context::Intent;
use saolei_app::input::Shortcut;
use saolei_app::platform::{Key, Span, Store};
use saolei_app::record::challenge::{Edge, Kept, Role};
use saolei_app::record::{Help, Kind, Mode, NameKey, Outcome};
use saolei_app::route::{Route, Step, Tab as Tabs};
use saolei_app::table;
use saolei_app::text::t;
use saolei_rules::{Cell, Event, Input, Level, Minefield, Recording, Rng, Size, Status, Tile};

use crate::browser::{Browser, DAY_MS, Disk, Tab};
use crate::driver::read_replay;

/// Five cells to open one by one, with a mine between each two.
const ROW: &str = ".*.*.*.*.";
const ACCEPT: Msg = Msg::Invitation(InvitationMsg::Accept);

fn cell(x: u16) -> Cell {
    Cell::new(x, 0)
}

/// Ann's game on [`ROW`], with a click each second in these columns.
fn game(columns: &[i32]) -> Attempt {
    let click = |(&x, second): (&i32, u32)| Event {
        time_ms: second * 1000,
        input: Input::Reveal,
        x: x * 16,
        y: 0,
    };
    let recording =
        Recording::new(ROW.parse().unwrap(), columns.iter().zip(0..).map(click).collect());
    Attempt::new(recording, 1000 * (columns.len() as u32 - 1), "Ann", GameMode::STANDARD)
}

fn link_of(game: Attempt) -> String {
    challenge::address("https://saolei.example/", &challenge::write(&Challenge::new(game)).unwrap())
}

/// Ann's win in 4 seconds.
fn link() -> String {
    link_of(game(&[0, 2, 4, 6, 8]))
}

fn fragment(link: &str) -> &str {
    link.split_once('#').unwrap().1
}

/// A tab at the race of a link, in a browser of its own.
fn accepted(link: &str) -> Tab {
    let tab = Browser::new().open(fragment(link));
    tab.challenge(ACCEPT);
    tab
}

fn score(won: u32, lost: u32) -> Score {
    Score { won, lost, drawn: 0 }
}

impl Tab {
    fn stage(&self) -> Ref<'_, Stage> {
        Ref::map(self.app(), |app| app.activities().challenge.stage())
    }

    fn race(&self) -> Ref<'_, Race> {
        Ref::map(self.stage(), |stage| {
            if let Stage::Racing(race) = stage { &**race } else { panic!("no race") }
        })
    }

    fn duel(&self) -> Ref<'_, Duel> {
        Ref::map(self.app(), |app| app.activities().challenge.duel().expect("a duel is on show"))
    }

    /// The challenge that the player is invited to, and whether they have seen its board.
    fn invitation(&self) -> (Kept, bool) {
        let Stage::Invitation(shown) = &*self.stage() else { panic!("no invitation") };
        (shown.rival.kept.clone(), shown.is_seen())
    }

    fn own_edge(&self) -> Edge {
        self.race().edge(self.table().session())
    }

    /// Each challenge in Progress, newest first, with the running score if it shows one.
    fn challenges(&self) -> Vec<(Role, Score)> {
        self.rows().iter().map(|row| (row.0.role, row.2)).collect()
    }

    fn rows(&self) -> Vec<(Kept, State, Score)> {
        self.go(Tabs::Challenges.route());
        let Stage::List(list, _) = &*self.stage() else { panic!("no list") };
        let rows = list.rows.iter();
        rows.map(|row| (row.kept.clone(), row.state.clone(), row.score.unwrap_or_default()))
            .collect()
    }

    /// The best games and the unseen ones that the list offers to race.
    fn ghosts(&self) -> [Vec<u64>; 2] {
        self.rows();
        let Stage::List(_, ghosts) = &*self.stage() else { panic!("no list") };
        [&ghosts.best, &ghosts.unseen].map(|games| games.iter().map(|it| it.facts.id).collect())
    }

    /// The link on show, as it is.
    fn shown_link(&self) -> String {
        let app = self.app();
        app.activities().challenge.sending().unwrap().link(app.shared()).unwrap()
    }

    /// What the duel on show leads with, and any caveat.
    fn verdict(&self) -> String {
        let (duel, app) = (self.duel(), self.app());
        let verdict = Verdict::of(&duel.rival.kept, &duel.entrants[0], duel.first.as_ref());
        let said = [verdict.lead].into_iter().chain(verdict.caveat);
        Vec::from_iter(said.map(|phrase| app.shared().words.say(&phrase))).join(". ")
    }

    fn margin(&self) -> String {
        let duel = self.duel();
        let verdict = Verdict::of(&duel.rival.kept, &duel.entrants[0], duel.first.as_ref());
        self.app().shared().words.say(&verdict.margin)
    }

    /// Those of the duel on show, with the player's first.
    fn marks(&self) -> [String; 2] {
        let (duel, app) = (self.duel(), self.app());
        let kept = &duel.rival.kept;
        [words::own_edge(kept, &duel.entrants[0]), words::sender_edge(kept)]
            .map(|mark| mark.map(|it| app.shared().words.say(&it)).unwrap_or_default())
    }

    /// Takes a row off the list, counting from the newest.
    fn remove(&self, row: usize) {
        self.challenge(Msg::List(ListMsg::Remove(self.rows()[row].0.id)));
    }

    /// Races a link, and gives the answer.
    fn answer(&self, link: &str, name: &str, play: impl Fn(&Self)) -> String {
        self.wait(1000);
        self.visit(fragment(link));
        self.challenge(ACCEPT);
        play(self);
        self.link_as(name)
    }

    /// Opens a round that is over, and gives the link of a rematch that is won in 20 seconds.
    fn rematch(&self, round: &str, name: &str) -> String {
        self.wait(1000);
        self.visit(fragment(round));
        self.challenge(Msg::Again(Step::Rematch));
        self.win_in(20);
        self.link_as(name)
    }

    /// The running score on the page of a round that is over.
    fn score_at(&self, round: &str) -> Score {
        self.wait(1000);
        self.visit(fragment(round));
        self.duel().score
    }

    /// Goes to the link of the game on show, and copies it.
    fn link_as(&self, name: &str) -> String {
        self.challenge(Msg::Send);
        self.challenge(Msg::Sending(SendingMsg::Name(name.into())));
        self.challenge(Msg::Sending(SendingMsg::Pass(Way::Copy)));
        self.browser.clipboard.borrow().clone().unwrap()
    }

    fn paste(&self, text: &str) {
        self.drop_files(&[("", text.as_bytes())]);
    }
}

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

/// Ann and Bo, and the links of a first round that Bo has won.
fn first_round() -> ([Tab; 2], [String; 2]) {
    let [ann, bo] = [1, 2].map(|seed| Browser::seeded(seed).open(""));
    ann.win_in(20);
    ann.go(Step::Send.of(ann.record().facts.id));
    let link = ann.link_as("Ann");
    let answer = bo.answer(&link, "Bo", Tab::win);
    ([ann, bo], [link, answer])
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
fn a_huge_flood_is_measured_after_its_click_and_again_after_a_reload() {
    let size = Size::new(200, 200).unwrap();
    let field = Minefield::from_fn(size, |cell| cell.x == 190 || cell.x == 192);
    let first = Event { time_ms: 0, input: Input::Reveal, x: 0, y: 0 };
    let tab = accepted(&link_of(Attempt::new(
        Recording::new(field, vec![first]),
        0,
        "",
        GameMode::STANDARD,
    )));
    tab.begin();
    assert_eq!(tab.race().solved()[0], 0);
    tab.wait(200);
    assert_eq!(tab.race().solved()[0], 1);
    tab.click(Cell::new(191, 0));
    assert_eq!(tab.race().solved()[0], 2);
    let tab = tab.reload();
    tab.wait(200);
    assert_eq!(tab.race().solved()[0], 2);
    tab.lose();
    tab.wait(100);
    assert_eq!(tab.race().ending.as_ref().unwrap().own.finish.solved, 2);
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
fn a_race_starts_where_the_ghost_did_and_shows_none_of_its_cells() {
    let tab = accepted(&link());
    tab.click(cell(2));
    assert_eq!((tab.status(), tab.race().solved()), (Status::Ready, [0, 0]));
    tab.click(cell(0));
    let faces = tab.faces();
    tab.wait(2550);
    assert_eq!((tab.race().solved(), tab.faces()), ([1, 3], faces));
    assert!(matches!(tab.race().gap(), Gap::Behind(1400..1600)));
    [2, 4, 6].into_iter().for_each(|x| tab.click(cell(x)));
    tab.wait(100);
    assert!(matches!(tab.race().gap(), Gap::Ahead(300..500)));
}

#[test]
fn a_race_has_no_pause_help_undo_or_restart() {
    let tab = accepted(&link());
    tab.take(Help::Hint);
    tab.begin();
    tab.step();
    let (id, faces) = (tab.record().facts.id, tab.faces());
    for help in [Help::Hint, Help::Odds, Help::Undo, Help::Solver, Help::Analysis] {
        tab.take(help);
    }
    [Shortcut::Pause, Shortcut::Retry, Shortcut::NewGame].into_iter().for_each(|key| tab.key(key));
    tab.at_table(table::Msg::TogglePause);
    tab.wait(3000);
    assert_eq!((tab.record().facts.id, tab.faces(), tab.seconds()), (id, faces, 3));
    assert_eq!((tab.coach(), tab.record().facts.help), (None, None));
    tab.lose();
    tab.take(Help::Undo);
    assert_eq!(tab.status(), Status::Lost);
}

#[test]
fn nothing_stops_the_clock_or_gives_a_free_try() {
    let tab = accepted(&link());
    tab.begin();
    let (id, address) = (tab.record().facts.id, tab.address());
    tab.set_hidden(true);
    tab.browser.suspend(60_000);
    tab.set_hidden(false);
    assert_eq!(tab.seconds(), 60);
    tab.go(Route::Play);
    tab.wait(5000);
    let browser = tab.browser.clone();
    tab.close();
    browser.wait(35_000);

    let tab = browser.open(fragment(&link()));
    let tab = tab.crash_and_reload();
    assert_eq!(
        (tab.address(), tab.record().facts.id, tab.tile(cell(0))),
        (address, id, Tile::Open(1))
    );
    assert_eq!(tab.own_edge(), Edge::None);
    tab.win_in(0);
    assert_eq!((tab.seconds(), tab.outcomes()), (100, vec![Outcome::Won]));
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
fn a_race_is_in_one_tab_and_a_forgiven_game_wins_no_round() {
    let mut fair = game(&[0, 2, 4, 6, 8]);
    fair.mode = GameMode::FAIR;
    let tab = accepted(&link_of(fair));
    assert!(tab.browser.open(&tab.address()).is_elsewhere());
    tab.lose();
    assert_eq!(tab.challenges(), [(Role::Received, score(0, 0))]);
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
fn both_games_play_side_by_side_with_the_changes_of_the_lead() {
    let tab = accepted(&link());
    [0, 2, 4].into_iter().for_each(|x| tab.click(cell(x)));
    tab.win_in(6);
    tab.visit(fragment(&link()));
    assert_eq!(
        tab.duel().changes.iter().map(|it| (it.0 / 1000, it.1)).collect::<Vec<_>>(),
        [(0, 0), (3, 1)]
    );
    tab.wait(1500);
    assert_eq!(tab.duel().solved_at(tab.duel().elapsed()), [3, 2]);
    let open = |side| {
        (0..9)
            .filter(|&x| matches!((tab.duel().scene(side).face)(cell(x)).tile, Tile::Open(_)))
            .count()
    };
    for (time_ms, cells) in [(5000, [3, 5]), (500, [3, 1])] {
        tab.challenge(Msg::Duel(DuelMsg::Seek(time_ms)));
        assert_eq!([0, 1].map(open), cells);
    }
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
fn a_stored_game_and_the_solver_can_be_raced() {
    let tab = Tab::new();
    tab.win_in(9);
    let own = tab.record();
    tab.go(Step::Ghost.of(own.facts.id));
    assert_eq!((tab.record().board(), tab.own_edge()), (own.board(), Edge::Seen));

    let other = Browser::seeded(2).open("");
    other.import(&[("a.evf", &tab.export(own, Format::Evf))]);
    let imported = other.games()[0].facts.id;
    assert_eq!(other.ghosts(), [vec![], vec![imported]]);
    other.go(Step::Ghost.of(imported));
    assert_eq!(other.own_edge(), Edge::None);
    other.go(Route::Replay(imported));
    assert_eq!(other.ghosts()[1], [0; 0]);
    other.go(Step::Ghost.of(imported));
    assert_eq!(other.own_edge(), Edge::Seen);

    assert_eq!(other.challenges(), [(Role::Practice, score(0, 0))]);
    other.challenge(Msg::RaceSolver(Level::INTERMEDIATE, 200));
    let kept = other.race().rival.kept.clone();
    assert_eq!((kept.level, kept.sender.finish.time_ms), (Level::INTERMEDIATE, kept.bbbv * 500));
    other.win();
    other.key(Shortcut::Retry);
    assert_eq!((other.status(), other.own_edge()), (Status::Ready, Edge::Try(2)));
    other.lose();
    let other = other.reload();
    other.key(Shortcut::NewGame);
    let next = other.race().rival.kept.clone();
    assert_eq!((next.level, next.pace, other.own_edge()), (kept.level, Some(200), Edge::None));
    assert_ne!(next.board, kept.board);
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
