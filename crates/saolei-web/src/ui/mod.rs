//! What every view is given: the words, the ways to send a message, and the common parts.

mod controls;
mod frame;
mod parts;
mod reveal;

use std::ops::Deref;
use std::rc::Rc;

use saolei_app::app::{self, App};
use saolei_app::context::{Intent, Mailbox, Popup, Shared};
use saolei_app::input::BoardInput;
use saolei_app::route::Route;
use saolei_app::scene::Scene;
use saolei_app::settings::Settings;
use saolei_app::text::{Key, Value, t};
use yew::prelude::*;

pub use controls::{Button, Icon, typed, with_value};
pub use parts::{card, group, revealed};

use crate::board::Source;
use crate::platform::browser;
use crate::runtime::Runtime;
use frame::Frame;

const DAY_MS: f64 = 86_400_000.0;

/// What a button does.
pub type Action = Callback<MouseEvent>;

/// The part that is the same for every view.
#[derive(Clone)]
pub struct Page<'a> {
    pub shared: &'a Shared,
    runtime: &'a Rc<Runtime>,
    /// The notice on show, for whichever view is in front to place where it hides nothing.
    pub notice: Html,
}

/// For a view whose messages are `M`.
pub struct Ui<'a, M> {
    page: Page<'a>,
    pub mailbox: Mailbox<M>,
}

impl<'a, M> Deref for Ui<'a, M> {
    type Target = Page<'a>;

    fn deref(&self) -> &Page<'a> {
        &self.page
    }
}

impl<'a> Ui<'a, app::Msg> {
    pub fn new(shared: &'a Shared, runtime: &'a Rc<Runtime>) -> Self {
        Self { page: Page { shared, runtime, notice: Html::default() }, mailbox: runtime.mailbox() }
    }

    pub fn with_notice(&self, notice: Html) -> Self {
        Self { page: Page { notice, ..self.page.clone() }, mailbox: self.mailbox.clone() }
    }

    /// Lets a board read its scene from the app, whenever it is to be painted.
    pub fn source(&self, scene: for<'b> fn(&'b App, &Shared) -> Option<Scene<'b>>) -> Source {
        let runtime = self.runtime.clone();
        Rc::new(move |show| {
            if let Some(app) = runtime.app()
                && let Some(scene) = scene(&app, app.shared())
            {
                show(&scene, app.shared());
            }
        })
    }
}

impl<'a, M: 'static> Ui<'a, M> {
    /// For the view of a part, whose messages `wrap` turns into ours.
    pub fn part<N>(&self, wrap: impl Fn(N) -> M + 'static) -> Ui<'a, N> {
        Ui { page: self.page.clone(), mailbox: self.mailbox.map(wrap) }
    }

    pub fn on(&self, message: impl Fn() -> M + 'static) -> Action {
        self.hear(move |_| message())
    }

    pub fn hear<E>(&self, message: impl Fn(E) -> M + 'static) -> Callback<E> {
        let mailbox = self.mailbox.clone();
        Callback::from(move |event| mailbox.send(message(event)))
    }
}

impl Page<'_> {
    pub fn t(&self, key: Key) -> AttrValue {
        AttrValue::Rc(self.shared.words.get(key).into())
    }

    pub fn say(&self, value: impl Into<Value>) -> AttrValue {
        self.shared.words.value(&value.into()).into()
    }

    /// Parts of a line, with dots between them.
    pub fn line(&self, parts: &[Value]) -> AttrValue {
        Vec::from_iter(parts.iter().map(|part| self.shared.words.value(part))).join(" · ").into()
    }

    /// A Unix time, if it is known, in the player's time zone and language.
    pub fn date(&self, date: Option<i64>, with_time: bool) -> String {
        let tag = self.shared.words.get(t::LANGUAGE_TAG);
        date.map_or_else(
            || self.t(t::HISTORY_UNKNOWN_DATE).to_string(),
            |date| browser::format_date(tag, date as f64, with_time, false),
        )
    }

    /// A day, counted from 1 January 1970.
    pub fn day(&self, day: u32) -> String {
        browser::format_date(
            self.shared.words.get(t::LANGUAGE_TAG),
            f64::from(day) * DAY_MS,
            false,
            true,
        )
    }

    /// The month and year of a day.
    pub fn month(&self, day: u32) -> String {
        self.name_part(day, false)
    }

    pub fn weekday(&self, day: u32) -> String {
        self.name_part(day, true)
    }

    fn name_part(&self, day: u32, weekday: bool) -> String {
        browser::name_part(self.shared.words.get(t::LANGUAGE_TAG), f64::from(day) * DAY_MS, weekday)
    }

    /// Each language's code, name and tag.
    pub fn languages(&self) -> Vec<browser::Language> {
        self.runtime.site.languages()
    }

    /// Asks the shell for something.
    pub fn ask(&self, intent: impl Fn() -> Intent + 'static) -> Action {
        let shell = self.shared.io.shell.clone();
        Callback::from(move |_| shell.send(intent()))
    }

    pub fn open(&self, popup: Popup) -> Action {
        self.ask(move || Intent::Open(popup.clone()))
    }

    pub fn go(&self, route: Route) -> Action {
        self.ask(move || Intent::Go(route.clone()))
    }

    /// Changes an option to what a control gives.
    pub fn setter<T: Clone + 'static>(&self, set: fn(&mut Settings, T)) -> Mailbox<T> {
        self.shared.io.shell.map(move |value: T| {
            Intent::ChangeSettings(Box::new(move |settings| set(settings, value.clone())))
        })
    }

    /// A board in its frame, as large as its parent has room for. `face` is what a click on the face does,
    /// and `veil` lies over the cells.
    pub fn board(
        &self,
        source: Source,
        inputs: Mailbox<BoardInput>,
        face: Option<(Key, Action)>,
        veil: Html,
    ) -> Html {
        let (runtime, words) = (self.runtime.clone(), self.shared.words.clone());
        html! { <Frame ..frame::Props { runtime, words, source, inputs, face, veil, look: self.shared.settings.look } /> }
    }
}
