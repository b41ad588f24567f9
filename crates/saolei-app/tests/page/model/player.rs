//! A player who does anything at any time, on a machine where anything fails.

use std::rc::Rc;

use saolei_api::Request;
use saolei_api::files::Format;
use saolei_api::requests::Daily;
use saolei_app::activities::{analysis, replay};
use saolei_app::context::Popup;
use saolei_app::input::{BoardInput, Shortcut};
use saolei_app::record::{Help, Mode};
use saolei_app::route::{Day, Place, Route};
use saolei_app::storage::Stake;
use saolei_app::stored::Slot;
use saolei_app::table::desk::{self, Desk};
use saolei_app::table::{self, Table};
use saolei_rules::{Cell, Level, Rng, Status};

use super::witness::{Witness, mines, tables};
use super::{checks, racing};
use crate::browser::{Browser, DAY_MS, Disk, Health, Tab};
use crate::driver::desk;

const MOST_TABS: usize = 3;

#[derive(Debug, Clone, Copy)]
enum Step {
    Open,
    Flag,
    Win,
    Lose,
    Ask(Help),
    Key(Shortcut),
    Level,
    Mode(Mode),
    BackToGame,
    PlayHere,
    TryAgain,
    Go,
    Back,
    Daily,
    Link,
    OwnReplay,
    FriendsReplay,
    Analyse,
    Race(racing::Step),
    Dialog,
    Hide,
    Reset,
    Wait,
    Midnight,
    Reload,
    Crash,
    Close,
    Kill,
    NewTab,
    Duplicate,
    Workers,
    Disk(Disk),
    Mend,
}

/// Each step, and how often it is taken.
const STEPS: [(Step, usize); 47] = [
    (Step::Open, 30),
    (Step::Flag, 4),
    (Step::Win, 12),
    (Step::Lose, 8),
    (Step::Ask(Help::Hint), 2),
    (Step::Ask(Help::Odds), 1),
    (Step::Ask(Help::Undo), 3),
    (Step::Ask(Help::Solver), 1),
    (Step::Ask(Help::Analysis), 1),
    (Step::Key(Shortcut::NewGame), 14),
    (Step::Key(Shortcut::Retry), 6),
    (Step::Key(Shortcut::Pause), 1),
    (Step::Key(Shortcut::Escape), 1),
    (Step::Level, 1),
    (Step::Mode(Mode::NoGuess), 1),
    (Step::Mode(Mode::Fair), 2),
    (Step::BackToGame, 4),
    (Step::PlayHere, 8),
    (Step::TryAgain, 2),
    (Step::Go, 2),
    (Step::Back, 3),
    (Step::Daily, 7),
    (Step::Link, 3),
    (Step::OwnReplay, 1),
    (Step::FriendsReplay, 1),
    (Step::Analyse, 2),
    (Step::Race(racing::Step::Accept), 5),
    (Step::Race(racing::Step::GiveUp), 2),
    (Step::Race(racing::Step::Again), 3),
    (Step::Race(racing::Step::Watch), 1),
    (Step::Race(racing::Step::Remove), 1),
    (Step::Dialog, 1),
    (Step::Hide, 1),
    (Step::Reset, 1),
    (Step::Wait, 4),
    (Step::Midnight, 3),
    (Step::Reload, 6),
    (Step::Crash, 2),
    (Step::Close, 2),
    (Step::Kill, 2),
    (Step::NewTab, 3),
    (Step::Duplicate, 2),
    (Step::Workers, 2),
    (Step::Disk(Disk::Slow), 1),
    (Step::Disk(Disk::Full), 1),
    (Step::Disk(Disk::Closed), 1),
    (Step::Mend, 10),
];

pub struct Player {
    browser: Browser,
    /// The last is the one in front.
    tabs: Vec<Tab>,
    rng: Rng,
    /// Each step, as many times over as this player is apt to take it.
    habits: Vec<Step>,
    reset_at: i64,
    pub witness: Witness,
    pub log: Vec<String>,
}

fn in_hand<T>(tab: &Tab, read: impl FnOnce(&Table) -> T) -> Option<T> {
    desk(&tab.app()).and_then(Desk::table).map(read)
}

impl Player {
    pub fn new(seed: u64) -> Self {
        let (browser, mut rng) = (Browser::seeded(seed), Rng::with_stream(seed, 1));
        let (tabs, witness) = (vec![browser.open("")], Witness::default());
        // Rare steps meet far more often when each player has a few favourites.
        let mut habit =
            |(step, often)| vec![step; if rng.below(4) == 0 { often + 12 } else { often }];
        let habits = STEPS.into_iter().flat_map(&mut habit).collect();
        Self { browser, tabs, rng, habits, reset_at: 0, witness, log: Vec::new() }
    }

    fn tab(&self) -> &Tab {
        self.tabs.last().unwrap()
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.rng.below(times) == 0
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.rng.below(items.len() as u32) as usize].clone())
    }

    fn is_sound(&self) -> bool {
        self.browser.database.disk() == Disk::Sound
    }

    pub fn step(&mut self) {
        if self.one_in(5) {
            self.tabs.rotate_left(1);
        }
        let step = self
            .pick(&self.habits.clone())
            .filter(|_| self.tab().has_started())
            .unwrap_or(Step::Mend);
        self.take(step);
        let seen = self.tab().has_started().then(|| {
            let state =
                |table: &Table| (table.session().facts().id % 1000, table.session().status());
            in_hand(self.tab(), state)
        });
        self.log.push(format!("{step:?}: {:?} at #{:.30}", seen.flatten(), self.tab().address()));
        self.check();
    }

    fn look(&mut self, by_hand: bool) {
        for tab in self.tabs.iter().filter(|tab| tab.has_started()) {
            self.witness.look(tab, by_hand);
        }
    }

    fn check(&mut self) {
        self.look(false);
        let tabs = Vec::from_iter(self.tabs.iter().filter(|tab| tab.has_started()));
        checks::no_game_is_lost(&self.witness, &self.browser, &tabs, self.is_sound());
        for tab in tabs {
            checks::the_history_is_true(&mut self.witness, tab);
            racing::races_are_fair(&self.witness, tab);
            checks::the_figures_agree(&self.witness, tab, self.reset_at);
        }
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Open => self.open(false),
            Step::Lose => self.open(true),
            Step::Win => (0..81).for_each(|_| self.open(false)),
            Step::Flag => self.input(BoardInput::Mark(Cell::new(5, 5))),
            Step::Ask(help) => self.ask(help),
            Step::Key(key) => self.tab().key(key),
            Step::Level => {
                let level = if self.one_in(3) { "7x7/9".parse().unwrap() } else { Level::BEGINNER };
                self.tab().choose_level(level);
            }
            Step::Mode(mode) => self.tab().toggle_mode(mode),
            Step::BackToGame => self.press(desk::Msg::BackToGame),
            Step::PlayHere => {
                self.risk_games();
                self.press(desk::Msg::PlayHere);
            }
            Step::TryAgain => {
                self.press(desk::Msg::Reopen);
                self.press(desk::Msg::Current(table::Msg::TryAgain));
            }
            Step::Go => {
                let place = self.pick(&[Place::Play, Place::Daily, Place::Progress]).unwrap();
                self.tab().go(place.route());
            }
            Step::Back => self.tab().back(),
            Step::Daily => {
                let day = Day(self.browser.today() - u32::from(self.one_in(6)));
                self.tab().go(Route::DailyBoard(day, Level::BEGINNER));
            }
            Step::Link => {
                let board = Daily::new(Level::BEGINNER, self.browser.today()).answer().unwrap();
                self.tab().visit(&Route::Board(Rc::new(board)).to_string());
            }
            Step::OwnReplay => self.watch_own_replay(),
            Step::FriendsReplay => self.watch_friends_replay(),
            Step::Analyse => self.analyse(),
            Step::Race(step) => {
                let (tab, is_sound) = (self.tabs.last().unwrap(), self.is_sound());
                racing::take(step, tab, &mut self.rng, &self.witness, is_sound);
                self.look(false);
                let next = self.pick(&[Step::Open, Step::Win, Step::Lose, Step::Wait]).unwrap();
                (0..2).for_each(|_| self.take(next));
            }
            Step::Dialog => {
                self.tab().pop_up(Popup::Menu);
                self.wait(700);
                self.tab().back();
            }
            Step::Hide => {
                self.tab().set_hidden(true);
                self.wait(700);
                self.tab().set_hidden(false);
            }
            Step::Reset => {
                self.tab().reset_statistics();
                self.reset_at = self.browser.date() - 1;
            }
            Step::Wait => self.wait(1500),
            Step::Midnight => self.browser.suspend(DAY_MS),
            Step::Reload => self.replace_tab(|tab| Some(tab.reload())),
            Step::Crash => self.replace_tab(|tab| Some(tab.crash_and_reload())),
            Step::Close => self.replace_tab(|tab| {
                tab.close();
                None
            }),
            Step::Kill => self.replace_tab(|tab| {
                tab.kill();
                None
            }),
            Step::NewTab | Step::Duplicate if self.tabs.len() == MOST_TABS => {}
            Step::NewTab => self.tabs.push(self.browser.open("")),
            Step::Duplicate => self.tabs.push(self.tab().duplicate()),
            Step::Workers => {
                let health = if self.one_in(2) { Health::STALLED } else { Health::Failing };
                self.browser.set_workers(health);
            }
            Step::Disk(disk) => self.browser.set_disk(disk),
            Step::Mend => self.mend(),
        }
    }

    /// The solver moves every 45 ms, and the witness must not miss a game of its.
    fn wait(&mut self, ms: u32) {
        for _ in 0..ms / 40 {
            self.browser.wait(40);
            self.look(false);
        }
    }

    fn mend(&mut self) {
        let was_failing = !self.is_sound();
        self.browser.set_disk(Disk::Sound);
        self.look(false);
        self.browser.set_workers(Health::Sound);
        self.look(false);
        // A failed write is tried again within this time.
        self.browser.suspend(if was_failing { 11_000 } else { 0 });
    }

    fn press(&self, button: desk::Msg) {
        if desk(&self.tab().app()).is_some() {
            self.tab().press(button);
        }
    }

    fn input(&mut self, input: BoardInput) {
        if in_hand(self.tab(), |_| ()).is_some() {
            self.tab().post(self.tab().for_desk(desk::Msg::Current(table::Msg::Input(input))));
            self.look(true);
            self.browser.wait(1);
            self.look(false);
        }
    }

    /// Opens a cell, after a look under the board that the witness knows to be no player's.
    fn open(&mut self, wants_mine: bool) {
        let Some(status) = in_hand(self.tab(), |table| table.session().status()) else { return };
        let cells = match (status, wants_mine) {
            (Status::Ready, _) => vec![self.tab().first_cell()],
            (Status::Playing, true) => self.tab().mines(),
            (Status::Playing, false) => self.tab().safe_cells(),
            _ => return,
        };
        let cell = self.pick(&cells).unwrap();
        if self.tab().tile(cell) == saolei_rules::Tile::Flag {
            self.input(BoardInput::Mark(cell));
        }
        self.input(BoardInput::Open(cell));
    }

    fn ask(&mut self, help: Help) {
        let state = |table: &Table| (table.session().facts().id, table.session().game().clues());
        let Some((before, board)) = in_hand(self.tab(), |table| (state(table), mines(table)))
        else {
            return;
        };
        let is_sure = !self.one_in(4);
        self.tab().ask(help);
        if in_hand(self.tab(), Table::warning) == Some(Some(help)) {
            if !is_sure {
                return self.tab().key(Shortcut::Escape);
            }
            self.tab().ask(help);
        }
        self.witness.hear_request(board.clone());
        let is_given = match help {
            Help::Undo => in_hand(self.tab(), state).as_ref() != Some(&before),
            Help::Analysis => matches!(self.tab().app().route(), Route::Analyse(Some(drawing))
                if drawing.sketch.position().is_some_and(|it| it.clues == before.1)),
            _ => false,
        };
        if let Some(game) = self.witness.games.get_mut(&before.0).filter(|_| is_given) {
            game.open = if help == Help::Undo { 0 } else { game.open };
            self.witness.hear_answer(board);
        }
        // The solver's first move lays the mines.
        let id = in_hand(self.tab(), |table| table.session().facts().id);
        self.witness.hear_request_in(id.unwrap_or(before.0));
        if help == Help::Solver && self.one_in(2) {
            self.wait(4000);
        }
    }

    fn watch_own_replay(&mut self) {
        let ids = Vec::from_iter(checks::filed(&self.browser));
        let Some(id) = self.pick(&ids) else { return };
        self.tab().go(Route::Replay(id));
        self.wait(200);
        let way_on = if self.one_in(2) { replay::Msg::PlayBoard } else { replay::Msg::PlayOn };
        self.tab().replay(way_on);
    }

    fn watch_friends_replay(&mut self) {
        let friend = Browser::new();
        friend.suspend(self.browser.date() - friend.date());
        let friend = friend.open("");
        friend.go_to_daily();
        friend.win();
        self.tab().drop_files(&[("friend.evf", &friend.export(friend.record(), Format::Evf))]);
        self.look(false);
        if self.one_in(2) {
            self.tab().replay(replay::Msg::Insist);
        }
    }

    /// Copies a game in progress to the analysis board. Another tab's is known only by its save.
    fn analyse(&mut self) {
        let mut games = Vec::new();
        let is_shared = |tab: &Tab| tab.app().shared().io.storage.refusal().is_none();
        let sees_all = self.is_sound() && is_shared(self.tab());
        for (place, tab) in self.tabs.iter().rev().enumerate() {
            if place == 0 || (sees_all && is_shared(tab)) {
                tables(tab, |_, table| {
                    let position = table.session().record().position_after(usize::MAX);
                    let is_playing = table.session().status() == Status::Playing;
                    games.extend(is_playing.then(|| (position, mines(table))));
                });
            }
        }
        let Some((position, board)) = self.pick(&games) else { return };
        self.tab().go(Route::analysis(position.clone()));
        if self.one_in(2) {
            // Two games can begin alike, and the page cannot tell which of them is meant.
            for (_, session) in checks::saved(&self.browser) {
                let other = session.record().position_after(usize::MAX);
                let stake = Stake { board: session.record().board(), position: other, ranks: true };
                if stake.is_shown_by(&position, &[]) {
                    self.witness.hear_request_in(session.facts().id);
                }
            }
            self.witness.hear_request(board.clone());
            self.tab().analysis(analysis::Msg::Advice(analysis::advice::Msg::Insist));
        }
        let app = self.tabs.last().unwrap().app();
        if app.activities().analysis.adviser().verdict().is_some() {
            self.witness.hear_answer(board);
        }
    }

    /// A tab is about to lose its games, which is safe only if they have been stored.
    fn risk_games(&mut self) {
        if !self.is_sound() {
            let filed = checks::filed(&self.browser);
            let unfiled = self.witness.games.iter_mut().filter(|(id, _)| !filed.contains(id));
            unfiled.for_each(|(_, game)| game.may_be_lost = true);
        }
    }

    fn replace_tab(&mut self, end: fn(Tab) -> Option<Tab>) {
        self.risk_games();
        let next = end(self.tabs.pop().unwrap());
        self.tabs.extend(next);
        if self.tabs.is_empty() {
            self.tabs.push(self.browser.open(""));
        }
    }

    /// Shows that what is saved can be reached: new tabs finish every ordinary game, and after a
    /// month all the rest are in the history.
    pub fn come_back_another_day(&mut self) {
        self.mend();
        self.check();
        self.tabs.clear();
        self.browser.suspend(31 * DAY_MS);
        for _ in 0..=checks::saved(&self.browser).len() {
            self.tabs.clear();
            self.tabs.push(self.browser.open("/progress"));
            self.tab().go(Route::Play);
            self.look(false);
            self.press(desk::Msg::BackToGame);
            self.look(false);
            if in_hand(self.tab(), |table| table.veil().is_some()) == Some(true) {
                self.tab().key(Shortcut::Pause);
            }
            if self.tab().status() == Status::Playing {
                self.take(Step::Win);
            }
            self.tab().key(Shortcut::NewGame);
            self.check();
        }
        let listed = Vec::from_iter(self.tab().games().iter().map(|game| game.facts.id));
        for (id, game) in self.witness.games.iter().filter(|(_, game)| !game.may_be_lost) {
            assert!(listed.contains(id), "it never reached the history: {game:?}");
        }
        let is_ordinary = |saved: &(saolei_app::stored::Head, _)| saved.0.slot == Slot::Ordinary;
        assert!(checks::saved(&self.browser).iter().all(is_ordinary));
    }
}
