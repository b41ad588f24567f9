//! What a player does on the page, and what they see there.

use std::cell::Ref;
use std::rc::Rc;

use saolei_api::files::{self, Contents, Format, Host, Replay};
use saolei_api::text::Catalog;
use saolei_api::{Board, Step};
use saolei_app::activities::{
    self, analysis, challenge, daily, habits, learn, play, progress, replay,
};
use saolei_app::app::{App, Msg, REST};
use saolei_app::context::{Effect, Intent, News, Popup};
use saolei_app::dialogs;
use saolei_app::input::{BoardInput, Shortcut};
use saolei_app::layout::centre;
use saolei_app::platform::File;
use saolei_app::record::{Category, Help, Kind, Mode, Outcome, Record, Summary};
use saolei_app::route::{Day, Route};
use saolei_app::scene::Face;
use saolei_app::settings::Settings;
use saolei_app::stored::Slot;
use saolei_app::table::desk::{self, Desk, Seat};
use saolei_app::table::{self, Table};
use saolei_app::text::Words;
use saolei_rules::{Cell, Input, Level, Minefield, Size, Status, Tile};

use crate::browser::Tab;

/// The address of a board that is drawn with `*` for a mine.
pub fn link(rows: &[&str]) -> String {
    let size = Size::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    let is_mine = |cell: Cell| rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)] == b'*';
    let board = Board::new(Minefield::from_fn(size, is_mine), None);
    Route::Board(Rc::new(board)).to_string()
}

pub fn read_replay(bytes: &[u8]) -> Replay {
    match files::read(bytes, "", &Host { gbk: &|_| None, utc_offset: &|_| 0 }) {
        Ok(Contents::Games(mut games)) => games.remove(0),
        _ => panic!("it is not a replay"),
    }
}

/// The desk that is on show.
pub fn desk(app: &App) -> Option<&Desk> {
    let activities = app.activities();
    activities
        .play
        .desks()
        .shown()
        .or(activities.daily.desks().shown())
        .or(activities.challenge.desks().shown())
}

macro_rules! senders {
    ($($module:ident: $name:ident),+) => {$(
        pub fn $module(&self, message: $module::Msg) {
            self.send(Msg::Activity(activities::Msg::$name(message)));
        }
    )+};
}

/// Doing.
impl Tab {
    senders!(analysis: Analysis, challenge: Challenge, habits: Habits, learn: Learn, play: Play, replay: Replay);

    /// Presses a button of Progress without going there, as if the player had been there before.
    pub fn progress(&self, message: progress::Msg) {
        let catalog = Catalog::bundled(&self.settings().language).or(Catalog::bundled("en"));
        self.post(Msg::Fetched(Some((&REST, Words::new(catalog.unwrap())))));
        self.send(Msg::Activity(activities::Msg::Progress(message)));
    }

    pub fn wait(&self, ms: u32) {
        self.browser.wait(ms);
    }

    pub fn intend(&self, intent: Intent) {
        self.send(Msg::Intent(intent));
    }

    pub fn go(&self, route: Route) {
        self.intend(Intent::Go(route));
    }

    pub fn go_to_daily(&self) {
        self.go(Route::DailyBoard(Day(self.browser.today()), Level::BEGINNER));
    }

    pub fn key(&self, key: Shortcut) {
        self.send(Msg::Key(key));
    }

    pub fn pop_up(&self, popup: Popup) {
        self.intend(Intent::Open(popup));
    }

    pub fn in_dialog(&self, message: dialogs::Msg) {
        self.send(Msg::Dialog(message));
    }

    pub fn set(&self, change: impl Fn(&mut Settings) + 'static) {
        self.intend(Intent::ChangeSettings(Box::new(change)));
    }

    pub fn choose_level(&self, level: Level) {
        self.intend(Intent::Tell(News::NewGame(Some(level))));
    }

    pub fn toggle_mode(&self, mode: Mode) {
        self.play(play::Msg::ToggleMode(mode));
    }

    pub fn for_desk(&self, message: desk::Msg) -> Msg {
        let message = (self.desk().slot(), message);
        Msg::Activity(match message.0 {
            Slot::Ordinary | Slot::Linked(_) => activities::Msg::Play(play::Msg::Desk(message)),
            Slot::Daily(..) => activities::Msg::Daily(daily::Msg::Desk(message)),
            Slot::Race(_) | Slot::Rematch(_) => {
                activities::Msg::Challenge(challenge::Msg::Desk(message))
            }
        })
    }

    pub fn press(&self, button: desk::Msg) {
        self.send(self.for_desk(button));
    }

    pub fn at_table(&self, message: table::Msg) {
        self.press(desk::Msg::Current(message));
    }

    pub fn input(&self, input: BoardInput) {
        self.at_table(table::Msg::Input(input));
    }

    pub fn mouse(&self, cell: Cell, inputs: &[Input]) {
        for &input in inputs {
            self.input(BoardInput::Mouse { input, place: centre(cell), again: false });
        }
    }

    pub fn click(&self, cell: Cell) {
        self.mouse(cell, &[Input::LeftDown, Input::LeftUp]);
    }

    pub fn flag(&self, cell: Cell) {
        self.mouse(cell, &[Input::RightDown, Input::RightUp]);
    }

    pub fn ask(&self, help: Help) {
        self.at_table(table::Msg::Ask(help));
    }

    /// Asks for help, and says yes to any warning.
    pub fn take(&self, help: Help) {
        self.ask(help);
        if desk(&self.app()).and_then(Desk::table).is_some_and(|table| table.warning().is_some()) {
            self.ask(help);
        }
    }

    /// Makes a first click that is safe.
    pub fn begin(&self) {
        self.click(self.first_cell());
        assert_eq!(self.status(), Status::Playing);
    }

    /// Opens one more safe cell.
    pub fn step(&self) {
        self.click(self.safe_cells()[0]);
    }

    pub fn win(&self) {
        self.win_in(1);
    }

    /// Wins after this many more seconds, and a few milliseconds.
    pub fn win_in(&self, seconds: u32) {
        if self.status() == Status::Ready {
            self.click(self.first_cell());
        }
        self.wait(seconds * 1000);
        for cell in self.safe_cells() {
            if self.tile(cell) == Tile::Covered {
                self.click(cell);
            }
        }
        assert_eq!(self.status(), Status::Won);
    }

    pub fn lose(&self) {
        if self.status() == Status::Ready {
            self.begin();
        }
        self.click(self.mines()[0]);
        assert_eq!(self.status(), Status::Lost);
    }

    pub fn drop_files(&self, files: &[(&str, &[u8])]) {
        let files = files.iter().map(|(name, bytes)| File::holding(name, bytes));
        self.intend(Intent::OpenFiles(files.collect()));
    }

    pub fn import(&self, files: &[(&str, &[u8])]) {
        let files = files.iter().map(|(name, bytes)| File::holding(name, bytes));
        self.progress(progress::Msg::Import(files.collect()));
    }

    pub fn export(&self, record: Record, format: Format) -> Vec<u8> {
        self.pop_up(Popup::Download(Rc::new(record)));
        self.in_dialog(dialogs::Msg::Download(format));
        self.in_dialog(dialogs::Msg::Close);
        self.browser.download().1
    }

    pub fn back_up(&self) -> Vec<u8> {
        self.intend(Intent::BackUp);
        self.browser.download().1
    }

    pub fn reset_statistics(&self) {
        self.pop_up(Popup::ConfirmReset);
        self.in_dialog(dialogs::Msg::Submit);
    }

    /// The address of the board in hand, as Copy link gives it.
    pub fn copy_link(&self) -> String {
        self.intend(Intent::CopyLink(Rc::new(self.record())));
        let link = self.browser.clipboard.borrow().clone().unwrap();
        link.split_once('#').unwrap().1.to_owned()
    }
}

/// Seeing.
impl Tab {
    pub fn desk(&self) -> Ref<'_, Desk> {
        Ref::map(self.app(), |app| desk(app).expect("a desk is on show"))
    }

    pub fn table(&self) -> Ref<'_, Table> {
        Ref::map(self.desk(), |desk| desk.table().expect("a game is in hand"))
    }

    pub fn is_elsewhere(&self) -> bool {
        matches!(self.desk().seat(), Seat::Elsewhere(..))
    }

    pub fn has_aside(&self) -> bool {
        self.desk().aside().is_some()
    }

    pub fn record(&self) -> Record {
        self.table().session().record().clone()
    }

    pub fn status(&self) -> Status {
        self.table().session().status()
    }

    pub fn seconds(&self) -> u32 {
        self.record().facts.time_ms / 1000
    }

    pub fn settings(&self) -> Settings {
        self.app().shared().settings.clone()
    }

    /// The board as it is drawn, in row order.
    pub fn faces(&self) -> Vec<Face> {
        let app = self.app();
        let scene = desk(&app).unwrap().scene(app.shared()).unwrap();
        scene.size.cells().map(&scene.face).collect()
    }

    pub fn face(&self, cell: Cell) -> Face {
        let app = self.app();
        (desk(&app).unwrap().scene(app.shared()).unwrap().face)(cell)
    }

    pub fn tiles(&self) -> Vec<Tile> {
        self.faces().iter().map(|face| face.tile).collect()
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.face(cell).tile
    }

    pub fn first_cell(&self) -> Cell {
        self.record().start.unwrap_or_else(|| self.safe_cells()[0])
    }

    /// The safe cells that are not open, by a look under the board.
    pub fn safe_cells(&self) -> Vec<Cell> {
        let table = self.table();
        let game = table.session().game();
        let is_wanted = |&cell: &Cell| !game.is_open(cell) && !game.minefield().is_mine(cell);
        game.size().cells().filter(is_wanted).collect()
    }

    pub fn mines(&self) -> Vec<Cell> {
        self.table().session().game().minefield().mines().collect()
    }

    /// What the coach is saying of the game in hand.
    pub fn coach(&self) -> Option<Step> {
        self.table().card(self.app().shared()).map(|card| card.step().clone())
    }

    /// The notice's text, or none.
    pub fn notice(&self) -> String {
        let app = self.app();
        app.notice().map(|notice| app.shared().words.value(&notice.text)).unwrap_or_default()
    }

    /// What the result says that the game means.
    pub fn remarks(&self) -> Vec<String> {
        let app = self.app();
        let remarks = self.table().standing(app.shared()).remarks;
        remarks.iter().map(|remark| app.shared().words.say(remark)).collect()
    }

    /// The value of the result's figure with this English name.
    pub fn figure(&self, name: &str) -> Option<String> {
        let app = self.app();
        let mut figures = self.table().standing(app.shared()).figures.into_iter();
        figures.find(|figure| app.shared().words.get(figure.name) == name).map(|found| found.value)
    }

    pub fn announcements(&self) -> Vec<String> {
        let said = |effect| if let Effect::Announce(text) = effect { Some(text) } else { None };
        self.effects().into_iter().filter_map(said).collect()
    }

    /// The history as Progress would list it, oldest first.
    pub fn games(&self) -> Vec<Summary> {
        self.intend(Intent::ReadHistory);
        self.app().shared().history.games().to_vec()
    }

    pub fn outcomes(&self) -> Vec<Outcome> {
        self.games().iter().map(|game| game.outcome).collect()
    }

    /// The games played and won at Beginner.
    pub fn stats(&self, kind: Kind) -> (u32, u32) {
        self.intend(Intent::ReadHistory);
        let (app, since) = (self.app(), self.settings().statistics_since);
        let target = [Mode::Efficiency, Mode::Bbbv].into_iter().find(|&mode| kind == mode.into());
        let target = target.and_then(|mode| self.settings().target(mode, Level::BEGINNER));
        let stats = app
            .shared()
            .history
            .stats(Category { target, ..Category::new(Level::BEGINNER, kind) }, since);
        (stats.played, stats.won)
    }
}
