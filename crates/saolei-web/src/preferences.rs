//! Keeps the settings, and makes the page follow them.

use saolei_app::records::Mode;
use saolei_app::records::history::level_name;
use saolei_app::settings::Settings;
use saolei_app::text::{Catalog, Language};

use crate::app::App;
use crate::dom::{self, El, all, el, local_storage};
use crate::store::Fault;

const KEY: &str = "saolei.settings";

fn stored() -> Option<Settings> {
    Some(Settings::decode(&local_storage()?.get_item(KEY).ok()??))
}

pub fn load() -> (Settings, Option<Fault>) {
    let settings = stored().unwrap_or_default();
    let fault = settings.is_newer().then_some(Fault::Newer);
    (settings, fault)
}

pub fn language(settings: &Settings) -> Language {
    let tags = || {
        dom::window().navigator().languages().to_vec().into_iter().filter_map(|tag| tag.as_string())
    };
    settings.language.unwrap_or_else(|| Language::preferred(tags()))
}

pub fn listen() {
    // Another tab changed them. Following it keeps this tab from writing old values back.
    dom::on(&dom::window(), "storage", |app, _| {
        if let Some(settings) = stored().filter(|settings| *settings != app.settings) {
            app.settings = settings;
            app.apply_settings();
        }
    });
}

impl App {
    pub fn change_setting(&mut self, key: &str, value: &str) {
        self.settings.set(key, value);
        self.keep_settings();
    }

    pub fn keep_settings(&mut self) {
        if let Some(text) = self.settings.encode()
            && local_storage().is_none_or(|storage| storage.set_item(KEY, &text).is_err())
        {
            self.storage_fault(Fault::Unavailable);
        }
        self.apply_settings();
    }

    pub fn apply_settings(&mut self) {
        let root = El::root();
        for (key, value) in self.settings.entries() {
            if ["look", "flowers", "animations"].contains(&key) {
                root.attr(&format!("data-{key}"), &value);
            }
            for control in all(&format!("[data-setting={key}]")) {
                match control.get("type").as_str() {
                    "checkbox" => control.set("checked", value == "on"),
                    _ => control.set("value", value.as_str()),
                };
            }
        }
        el("hold-shown")
            .text(&self.text.fill("options.hold-value", &[("ms", &self.settings.hold_ms)]));
        self.board.prefer_cell_size(self.settings.cell_size);
        self.drawn = Default::default();
        let language = language(&self.settings);
        if std::mem::replace(&mut self.language, language) != language {
            self.text = Catalog::page(language);
            self.translate();
            self.apply_settings();
            self.coach.reset();
            self.refresh();
        }
    }

    pub fn translate(&mut self) {
        El::root().attr("lang", self.language.tag());
        for element in all("[data-t]") {
            element.text(self.t(&element.get("data-t")));
        }
        for element in all("[data-t-label]") {
            let label = self.t(&element.get("data-t-label"));
            element.attr("aria-label", label);
            if element.tag_name() == "BUTTON" {
                element.attr("title", label);
            }
        }
        self.board.forget_cells();
    }

    /// The level and mode controls, which show the game in hand.
    pub fn render_choices(&self) {
        let (level, mode) = (level_name(self.session.about().level), self.session.about().mode);
        for name in ["beginner", "intermediate", "expert", "custom"] {
            el(name).state("aria-pressed", name == level && self.is_playing());
        }
        el("no-guess").state("aria-checked", mode == Mode::NoGuess);
        el("fair").state("aria-checked", mode == Mode::Fair);
        el("grade").show(mode == Mode::NoGuess);
    }
}
