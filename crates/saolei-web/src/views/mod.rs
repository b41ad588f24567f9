//! The views: typed functions from the app's state to markup. Each activity has a folder, and
//! `routes.rs` gives it its own state and no other's.

mod analysis;
mod challenge;
mod daily;
mod dialogs;
mod habits;
mod learn;
mod play;
mod progress;
mod replay;
mod rest;
mod routes;
mod shell;
mod split;
mod style;
mod table;
mod tabs;

use std::rc::Rc;

use saolei_app::labels;
use saolei_app::route::Route;
use saolei_app::settings::Setting;
use saolei_app::text::t;
use web_sys::Element;
use yew::prelude::*;

pub use rest::fetch as fetch_rest;

use crate::dom::{self, El};
use crate::runtime::Runtime;
use crate::ui::Ui;

#[derive(Properties)]
struct Props {
    runtime: Rc<Runtime>,
}

impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

pub fn mount(runtime: Rc<Runtime>) {
    let root = El::from(dom::document().body()).add("app");
    yew::Renderer::<Root>::with_root_and_props(Element::clone(&root), Props { runtime }).render();
}

#[derive(Default)]
struct Root {
    main: NodeRef,
    /// Where the page was when it was last drawn.
    route: Option<Route>,
    /// The last place that a replay was opened from, and how far it was scrolled.
    left: Option<(Route, i32)>,
    /// The title and the language that the document has been given.
    title: String,
}

impl Component for Root {
    type Message = ();
    type Properties = Props;

    fn create(cx: &Context<Self>) -> Self {
        let link = cx.link().clone();
        cx.props().runtime.set_redraw(Box::new(move || link.send_message(())));
        Self::default()
    }

    fn update(&mut self, cx: &Context<Self>, (): ()) -> bool {
        // After a crash the page stays as it was, behind the notice.
        let Some(app) = cx.props().runtime.app() else { return false };
        if let (Some(from @ Route::Progress(..)), Route::Replay(_) | Route::Lens(..)) =
            (&self.route, app.route())
        {
            self.left = Some((from.clone(), El::from(self.main.get()).scroll_top()));
        }
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let runtime = &cx.props().runtime;
        let Some(app) = runtime.app() else { return Html::default() };
        // The look must be in force before a board measures its frame.
        let (root, settings) = (El::root(), &app.shared().settings);
        for (name, value) in [
            ("data-look", settings.look.write()),
            ("data-flowers", settings.flowers.write()),
            ("data-animations", settings.animations.write()),
        ] {
            if root.get_attribute(name).as_ref() != Some(&value) {
                root.attr(name, &value);
            }
        }
        shell::view(&app, &Ui::new(app.shared(), runtime), &self.main)
    }

    fn rendered(&mut self, cx: &Context<Self>, is_first: bool) {
        let runtime = &cx.props().runtime;
        let Some((route, words)) =
            runtime.app().map(|app| (app.route().clone(), app.shared().words.clone()))
        else {
            return;
        };
        let title = words.say(&match route {
            Route::Play => t::PAGE_TITLE.into(),
            Route::Challenge(_) | Route::Challenging(..) => t::page_place_title(t::CHALLENGE_TITLE),
            Route::Replay(_) | Route::Lens(..) => t::page_place_title(t::REPLAY_TITLE),
            _ => t::page_place_title(labels::place(route.place())),
        });
        if title != self.title {
            dom::document().set_title(&title);
            let [tag, heading, text, button] =
                [t::LANGUAGE_TAG, t::CRASH_TITLE, t::CRASH_TEXT, t::ACTION_RELOAD]
                    .map(|key| words.get(key));
            runtime.site.translate(tag, heading, text, button);
            self.title = title;
        }
        let kind = |route: &Route| match route {
            // Another lens on a replay is the same place, and the focus stays on its button.
            Route::Lens(id, _) => (std::mem::discriminant(&Route::Replay(*id)), None),
            Route::Challenging(step, _) => (std::mem::discriminant(route), Some(*step as u8)),
            Route::Progress(tab, _) => (std::mem::discriminant(route), Some(*tab as u8)),
            _ => (std::mem::discriminant(route), None),
        };
        if self.route.as_ref().map(kind) != Some(kind(&route)) {
            let main = El::from(self.main.get());
            if !is_first {
                main.set_scroll_top(
                    self.left.as_ref().filter(|left| left.0 == route).map_or(0, |left| left.1),
                );
                // A screen reader says the new place's name, unless its board takes the focus.
                let heading = main.query_selector("h1").ok().flatten();
                heading.into_iter().for_each(|heading| El::from(heading).take_focus());
            }
            runtime.want_focus();
        }
        self.route = Some(route);
        runtime.drawn();
        if is_first {
            El::root().flag("data-ready", true);
        }
    }
}
