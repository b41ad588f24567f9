//! Downloads: replays, positions, the history as CSV, and backups.

use js_sys::{Array, Date, Uint8Array};
use saolei_app::messages::{Answer, Request};
use saolei_app::records::history::level_name;
use saolei_app::records::{Record, Summary};
use saolei_app::text::seconds;
use web_sys::{Blob, Url};

use crate::app::{self, App, Screen};
use crate::dom::{self, El};

fn download(name: &str, parts: &Array) {
    let Ok(url) = Blob::new_with_u8_array_sequence(parts)
        .and_then(|blob| Url::create_object_url_with_blob(&blob))
    else {
        return;
    };
    El::new("a").attr("href", &url).attr("download", name).click();
    dom::spawn(async move {
        // The browser needs the address until the download has begun, and does not say when that is.
        dom::sleep(60_000).await;
        let _ = Url::revoke_object_url(&url);
    });
}

/// `saolei-WHAT-YYYY-MM-DD.EXTENSION`, with today's local date.
fn dated_name(what: &str, extension: &str) -> String {
    let today = Date::new_0();
    format!(
        "saolei-{what}-{}-{:02}-{:02}.{extension}",
        today.get_full_year(),
        today.get_month() + 1,
        today.get_date()
    )
}

impl App {
    pub fn record_on_show(&self) -> &Record {
        if let Screen::Replay(replay) = &self.screen {
            replay.viewer.record()
        } else {
            self.session.record()
        }
    }

    fn download_answer(&self, request: &Request, name: String) {
        let then = move |app: &mut App, answer| match answer {
            Answer::File { bytes, warning } => {
                download(&name, &Array::of1(&Uint8Array::from(bytes.as_slice())));
                if !warning.is_empty() {
                    app.warn(&warning);
                }
            }
            Answer::Failed(why) => app.fail(&why),
            _ => {}
        };
        self.files.ask_then(request, self.language, Box::new(then));
    }

    pub fn export(&mut self, extension: &str) {
        let record = self.record_on_show();
        let name = format!(
            "saolei-{}-{}.{extension}",
            level_name(record.about.level),
            seconds(record.about.time_ms)
        );
        let (extension, player) = (extension.to_owned(), self.settings.player.clone());
        self.download_answer(&Request::Export { record: record.encode(), extension, player }, name);
    }

    pub fn save_position(&mut self) {
        if let Screen::Analysis(analysis) = &self.screen {
            self.download_answer(
                &Request::ExportPosition(analysis.position.clone()),
                dated_name("position", "mine"),
            );
        }
    }

    pub fn export_csv(&mut self) {
        let games: Vec<Summary> = self.history.filtered().into_iter().cloned().collect();
        self.download_answer(&Request::Csv(games), dated_name("history", "csv"));
    }

    pub fn back_up(&mut self) {
        let (store, settings) = (self.store.clone(), self.settings.encode().unwrap_or_default());
        let unstored = self.saver.unstored.clone();
        self.warn(self.t("backup.working"));
        dom::spawn(async move {
            let backup = store.back_up(settings, &unstored).await;
            app::update(|app| match backup {
                Ok(parts) => {
                    download(&dated_name("backup", "saolei"), &parts);
                    app.notify(app.t("backup.done"));
                }
                Err(fault) => app.warn(app.describe_fault(fault)),
            });
        });
    }
}
