//! The page's state, its start-up, and the drawing of whichever screen is up.

use std::cell::RefCell;

use saolei_app::messages::{Answer, Request};
use saolei_app::play::Session;
use saolei_app::settings::Settings;
use saolei_app::text::{Catalog, Language};
use saolei_rules::{Cell, Level, Status};

use crate::board::Board;
use crate::dialogs::HistoryView;
use crate::dom::{self, El, Shown, el};
use crate::input::Devices;
use crate::notice::Notices;
use crate::screens::{Analysis, Coach, Play, Practice, Replay};
use crate::sound::Sound;
use crate::store::{Saver, Store};
use crate::worker::Worker;
use crate::{commands, dialogs, files, input, preferences};

/// What the board shows. The game lives on, paused, behind the other screens.
pub enum Screen {
    Play,
    Replay(Box<Replay>),
    Analysis(Analysis),
    Practice(Practice),
}

/// The parts that a click would otherwise redraw for nothing. All are forgotten when the screen or
/// a setting changes.
#[derive(Default)]
pub struct Drawn {
    pub page: Shown<()>,
    pub counter: Shown<i64>,
    pub clock: Shown<u32>,
    pub mood: Shown<&'static str>,
    pub coach: Shown<bool>,
    pub controls: Shown<(Status, [bool; 7])>,
}

pub struct App {
    pub drawn: Drawn,
    pub settings: Settings,
    pub language: Language,
    pub text: Catalog,
    pub session: Session,
    pub play: Play,
    pub screen: Screen,
    pub coach: Coach,
    pub board: Board,
    pub devices: Devices,
    pub notices: Notices,
    pub history: HistoryView,
    pub sound: Sound,
    pub store: Store,
    pub saver: Saver,
    pub solver: Worker,
    /// A worker of its own for files, so that cancelling the solver cannot cut an import short.
    pub files: Worker,
    /// Counts the positions shown, so that an answer about an earlier one can be dropped.
    pub epoch: u32,
}

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

/// Changes the state, then draws it. An event that the page sets off itself while doing so, such
/// as the click that starts a download, is ignored.
pub fn update(change: impl FnOnce(&mut App)) {
    let mut change = Some(change);
    update_dyn(&mut |app| change.take().map_or((), |change| change(app)));
}

fn update_dyn(change: &mut dyn FnMut(&mut App)) {
    APP.with(|app| {
        if let Ok(Some(app)) = app.try_borrow_mut().as_deref_mut() {
            app.devices.idle = false;
            change(app);
            if !app.devices.idle {
                app.render();
            }
        }
    });
}

pub async fn start(worker_url: String) {
    let (settings, settings_fault) = preferences::load();
    let store = Store::open().await;
    let (saver, saved, fault) = Saver::load(&store, files::linked_board()).await;
    let language = preferences::language(&settings);
    let session =
        saved.unwrap_or_else(|| Session::fresh(settings.level, settings.mode, dom::entropy()));
    let app = App {
        drawn: Drawn::default(),
        language,
        text: Catalog::page(language),
        board: Board::new(session.game().size()),
        settings,
        session,
        play: Play::new(),
        screen: Screen::Play,
        coach: Coach::new(),
        devices: Devices::new(),
        notices: Notices::new(),
        history: HistoryView::default(),
        sound: Sound::default(),
        store,
        saver,
        solver: Worker::new(&worker_url),
        files: Worker::new(&worker_url),
        epoch: 0,
    };
    APP.set(Some(app));
    for listen in
        [commands::listen, input::listen, dialogs::listen, files::listen, preferences::listen]
    {
        listen();
    }
    update(|app| {
        app.translate();
        app.apply_settings();
        El::root().flag("data-ready", true);
        app.begin();
        app.open_link();
        fault.or(settings_fault).into_iter().for_each(|fault| app.storage_fault(fault));
    });
}

impl App {
    pub fn t(&self, key: &str) -> &'static str {
        self.text.get(key)
    }

    /// The text whose key is `group.name`.
    pub fn named(&self, group: &str, name: &str) -> &'static str {
        self.text.get(&[group, ".", name].concat())
    }

    pub fn level_label(&self, level: Level) -> String {
        match saolei_app::records::history::level_name(level) {
            "custom" => level.to_string().replace('x', "×"),
            name => self.named("level", name).to_owned(),
        }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Play)
    }

    pub fn show_screen(&mut self, screen: Screen) {
        dialogs::close_all();
        self.release_input();
        self.screen = screen;
        if !self.is_playing() {
            files::add_way_back();
        }
        self.epoch += 1;
        self.drawn = Drawn::default();
        self.coach.reset();
        self.sync_pause();
        self.board.set_size(match &self.screen {
            Screen::Play => self.session.game().size(),
            Screen::Replay(replay) => replay.viewer.playback().game().size(),
            Screen::Analysis(analysis) => analysis.position.level().size(),
            Screen::Practice(practice) => practice.puzzle.position.level().size(),
        });
        self.refresh();
    }

    /// Works out again all that is in the player's language or comes from the solver.
    pub fn refresh(&mut self) {
        match self.screen {
            Screen::Play => self.refresh_play(),
            Screen::Replay(_) => self.refresh_replay(),
            Screen::Analysis(_) => self.refresh_odds(),
            Screen::Practice(_) => self.pose_puzzle(),
        }
    }

    /// A tap, a key or a click on `cell`. `marking` is the right button's meaning.
    pub fn activate(&mut self, cell: Cell, marking: bool) {
        match self.screen {
            Screen::Play => self.play_cell(cell, marking),
            Screen::Replay(_) => {}
            Screen::Analysis(_) => self.draw_cell(cell, marking),
            Screen::Practice(_) => self.answer_puzzle(cell, marking),
        }
    }

    /// Asks the solver. `then` is not called if the solver is cancelled first.
    pub fn ask(&self, request: &Request, then: impl FnOnce(&mut App, Answer) + 'static) {
        self.solver.ask_then(request, self.language, Box::new(then));
    }

    /// Asks the solver about the position on show, and drops the answer if that has changed.
    pub fn ask_about(&self, request: &Request, then: fn(&mut App, Answer)) {
        let epoch = self.epoch;
        self.ask(request, move |app, answer| match answer {
            _ if app.epoch != epoch => {}
            Answer::Failed(why) => app.fail(&why),
            answer => then(app, answer),
        });
    }

    fn render(&mut self) {
        let name = match self.screen {
            Screen::Play => "play",
            Screen::Replay(_) => "replay",
            Screen::Analysis(_) => "analysis",
            Screen::Practice(_) => "practice",
        };
        if self.drawn.page.changes_to(()) {
            el("main").attr("data-screen", name);
            el("clock").flag("data-off", !self.settings.show_clock && self.is_playing());
            el("frame").attr("data-over", "");
            self.render_choices();
        }
        self.render_coach();
        match self.screen {
            Screen::Play => self.render_play(),
            Screen::Replay(_) => self.render_replay(),
            Screen::Analysis(_) => self.render_analysis(),
            Screen::Practice(_) => self.render_practice(),
        }
    }
}
