//! Opening a file or pasted text, importing many replays, and restoring a backup.

use js_sys::Uint8Array;
use saolei_app::messages::{Answer, Request};
use saolei_app::records::backup::{BackupError, MAX_BYTES, SIGNATURE};
use saolei_app::records::{Record, Summary, Unreadable};
use saolei_app::settings::Settings;
use saolei_app::text::{Catalog, Language};
use saolei_formats::MAX_FILE_BYTES;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File};

use crate::app::{self, App};
use crate::dom::{self, el};
use crate::store::{Entry, RestoreError, Store};
use crate::worker::Worker;

async fn contents(blob: &Blob) -> Option<Uint8Array> {
    JsFuture::from(blob.array_buffer()).await.ok().map(|buffer| Uint8Array::new(&buffer))
}

async fn is_backup(file: &File) -> bool {
    let Ok(start) = file.slice_with_i32_and_i32(0, SIGNATURE.len() as i32) else { return false };
    contents(&start).await.is_some_and(|start| start.to_vec() == SIGNATURE)
}

async fn read(file: &File, worker: &Worker, language: Language) -> Answer {
    let failed = |key| Answer::Failed(Catalog::page(language).get(key).to_owned());
    if file.size() > MAX_FILE_BYTES as f64 {
        return failed("error.file-size");
    }
    let Some(bytes) = contents(file).await else { return failed("error.file-read") };
    let request = Request::Read {
        name: file.name(),
        bytes: bytes.to_vec(),
        date: file.last_modified() as i64,
    };
    worker.ask(&request, language).await.unwrap_or(Answer::Nothing)
}

fn show_progress(done: u32, total: u32) {
    el("progress").show(done < total).set("max", total.max(1)).set("value", done);
}

/// Stores `games`, and says how many were new.
async fn store_games(
    store: &Store,
    games: Vec<(Summary, Vec<u8>)>,
    text: &Catalog,
) -> Result<usize, String> {
    let entries =
        Vec::from_iter(games.into_iter().map(|(summary, record)| Entry::new(summary, &record)));
    store.add_games(&entries).await.map_err(|_| text.get("import.not-stored").to_owned())
}

impl App {
    /// One file opens as whatever it holds, unless `import` is set. Several go into the history.
    pub fn open_files(&mut self, files: Vec<File>, import: bool) {
        let (worker, language) = (self.files.clone(), self.language);
        match &files[..] {
            [] => {}
            [file] if !import => {
                let file = file.clone();
                dom::spawn(async move {
                    if is_backup(&file).await {
                        return app::update(|app| app.restore(file));
                    }
                    match read(&file, &worker, language).await {
                        Answer::Games(games) if games.len() != 1 => {
                            app::update(|app| app.import(files))
                        }
                        answer => app::update(|app| app.show_opened(&file.name(), answer)),
                    }
                });
            }
            _ => self.import(files),
        }
    }

    pub fn open_text(&mut self, text: &str) {
        let request = Request::Read {
            name: String::new(),
            bytes: text.as_bytes().to_vec(),
            date: dom::date(),
        };
        self.files.ask_then(
            &request,
            self.language,
            Box::new(|app, answer| app.show_opened(app.t("import.pasted"), answer)),
        );
    }

    fn show_opened(&mut self, name: &str, answer: Answer) {
        self.dismiss_notice();
        match answer {
            Answer::Games(games) => games
                .iter()
                .flat_map(|game| Record::decode(&game.1))
                .for_each(|record| self.show_replay(record)),
            Answer::Board(board) => self.start_shared(board.field, board.start),
            Answer::Position(position) => self.analyse(position),
            Answer::Failed(why) if !why.is_empty() => {
                self.warn(&self.text.fill("import.failed", &[("name", &name), ("why", &why)]))
            }
            _ => self.fail(""),
        }
    }

    fn import(&mut self, files: Vec<File>) {
        let (store, worker, language) = (self.store.clone(), self.files.clone(), self.language);
        self.open_dialog("history");
        el("import-errors").clear();
        dom::spawn(async move {
            let text = Catalog::page(language);
            let (mut found, mut added, mut failed) = (0, 0, 0);
            for (done, file) in (0..).zip(&files) {
                show_progress(done, files.len() as u32);
                let stored = match read(file, &worker, language).await {
                    Answer::Games(games) => {
                        let count = games.len();
                        store_games(&store, games, &text).await.inspect(|_| found += count)
                    }
                    Answer::Failed(why) if why.is_empty() => {
                        Err(text.get("error.worker").to_owned())
                    }
                    Answer::Failed(why) => Err(why),
                    _ => Err(text.get("import.not-a-replay").to_owned()),
                };
                match stored {
                    Ok(count) => added += count,
                    Err(why) => {
                        failed += 1;
                        el("import-errors").add(
                            "li",
                            &text.fill("import.failed", &[("name", &file.name()), ("why", &why)]),
                        );
                    }
                }
            }
            show_progress(0, 0);
            app::update(|app| {
                app.notify(&text.fill(
                    "import.done",
                    &[("added", &added), ("known", &(found - added)), ("failed", &failed)],
                ));
                app.open_history();
            });
        });
    }

    pub fn restore(&mut self, file: File) {
        self.open_dialog("history");
        if file.size() > f64::from(MAX_BYTES) {
            return self.warn(self.t("restore.too-large"));
        }
        let store = self.store.clone();
        dom::spawn(async move {
            let Some(bytes) = contents(&file).await else {
                return app::update(|app| app.warn(app.t("error.file-read")));
            };
            let restored = store.restore(&bytes, show_progress).await;
            show_progress(0, 0);
            app::update(|app| match restored {
                Ok(restored) => {
                    if let Some(settings) = restored.settings.filter(|_| !app.settings.is_newer()) {
                        app.settings = Settings::decode(&settings);
                        app.keep_settings();
                    }
                    app.notify(&app.text.fill(
                        "restore.done",
                        &[
                            ("added", &restored.added),
                            ("known", &(restored.total - restored.added)),
                        ],
                    ));
                    app.open_history();
                }
                Err(RestoreError::Storage(fault)) => app.warn(app.describe_fault(fault)),
                Err(RestoreError::File(error)) => app.warn(match error {
                    BackupError::NotABackup => app.t("restore.not-a-backup"),
                    BackupError::Unreadable(Unreadable::Damaged) => app.t("restore.damaged"),
                    BackupError::Unreadable(Unreadable::Newer) => app.t("restore.newer"),
                }),
            });
        });
    }
}
