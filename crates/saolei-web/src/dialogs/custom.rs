//! The Custom form.

use saolei_app::input::{CustomError, Field, custom_level, most_mines};

use crate::app::App;
use crate::dom::el;

const FIELDS: [(Field, &str); 3] =
    [(Field::Width, "width"), (Field::Height, "height"), (Field::Mines, "mines")];

fn typed() -> [String; 3] {
    FIELDS.map(|(_, id)| el(id).value())
}

impl App {
    pub(super) fn fill_custom(&mut self) {
        let level = self.settings.custom;
        el("width").set("value", level.size().width());
        el("height").set("value", level.size().height());
        el("mines").set("value", level.mines());
        self.show_custom_limits();
    }

    pub(super) fn show_custom_limits(&mut self) {
        let [width, height, _] = typed();
        el("mines-limits").text(&match most_mines(&width, &height, self.settings.first_click) {
            Some(0) => self.t("custom.no-room-short").to_owned(),
            Some(most) => self.text.fill("custom.mine-limits", &[("most", &most)]),
            None => String::new(),
        });
        self.show_custom_error(None);
    }

    fn show_custom_error(&self, error: Option<CustomError>) {
        el("custom-error").clear();
        for (field, id) in FIELDS {
            let error = error.filter(|error| error.field == field);
            el(id).state("aria-invalid", error.is_some());
            let Some(CustomError { least, most, .. }) = error else { continue };
            let key = if most < least { "custom.no-room" } else { "custom.error" };
            el("custom-error").text(&self.text.fill(
                key,
                &[("field", &self.named("custom", id)), ("least", &least), ("most", &most)],
            ));
            el(id).take_focus();
        }
    }

    pub(super) fn start_custom(&mut self) {
        let [width, height, mines] = typed();
        match custom_level(&width, &height, &mines, self.settings.first_click) {
            Ok(level) => {
                self.settings.custom = level;
                self.keep_settings();
                self.new_game(level);
            }
            Err(error) => self.show_custom_error(Some(error)),
        }
    }
}
