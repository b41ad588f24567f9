//! Challenges between two browsers: the link, the race, the answer and the rematch.

mod links;
mod list;
mod race;
mod score;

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

/// Ann and Bo, and the links of a first round that Bo has won.
fn first_round() -> ([Tab; 2], [String; 2]) {
    let [ann, bo] = [1, 2].map(|seed| Browser::seeded(seed).open(""));
    ann.win_in(20);
    ann.go(Step::Send.of(ann.record().facts.id));
    let link = ann.link_as("Ann");
    let answer = bo.answer(&link, "Bo", Tab::win);
    ([ann, bo], [link, answer])
}
