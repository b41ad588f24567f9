//! The browser, as the app's [`Platform`].

pub mod address;
pub mod browser;
mod database;
pub mod files;
pub mod sound;
mod worker;

use js_sys::{Array, Date, Intl, Object, Promise};
use saolei_api::text::{Catalog, Plural};
use saolei_app::platform::{
    Access, Claim, Download, Lock, Note, Pending, Platform, Program, Store, Stored, Transaction,
    Worker,
};
use saolei_app::text::{Words, preferred_language};
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Performance, Storage};

pub use browser::Site;

use crate::dom;

pub struct Browser {
    site: Site,
    performance: Performance,
}

impl Browser {
    pub fn new(site: Site) -> Self {
        Self { site, performance: dom::window().performance().unwrap_throw() }
    }
}

/// Waits for a promise, and says whether it gave something true. One that fails gives nothing.
fn agreed(promise: Promise) -> Pending<bool> {
    let future = JsFuture::from(promise);
    Box::pin(async { future.await.is_ok_and(|value| value.is_truthy()) })
}

pub fn settled(promise: Promise) -> Pending<()> {
    let agreed = agreed(promise);
    Box::pin(async {
        agreed.await;
    })
}

fn storage(note: Note) -> Option<Storage> {
    if note.is_per_tab() { dom::window().session_storage() } else { dom::window().local_storage() }
        .ok()?
}

/// Dropping it gives the lock up, or stops waiting for it.
struct Held(browser::LockRequest);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.release();
    }
}

impl Platform for Browser {
    fn now(&self) -> f64 {
        self.performance.now()
    }

    fn date(&self) -> i64 {
        Date::now() as i64
    }

    fn utc_offset_at(&self, date: i64) -> i64 {
        (Date::new(&(date as f64).into()).get_timezone_offset() * -60_000.0) as i64
    }

    fn entropy(&self) -> u64 {
        let mut bytes = [0; 8];
        dom::window()
            .crypto()
            .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))
            .unwrap_throw();
        u64::from_le_bytes(bytes)
    }

    fn sleep(&self, ms: u32) -> Pending<()> {
        settled(browser::sleep(ms))
    }

    fn frame(&self) -> Pending<()> {
        settled(browser::frame())
    }

    fn read(&self, note: Note) -> Option<String> {
        storage(note)?.get_item(note.key()).ok()?
    }

    fn write(&self, note: Note, text: &str) -> bool {
        storage(note).is_some_and(|storage| storage.set_item(note.key(), text).is_ok())
    }

    fn begin(&self, stores: &'static [Store], access: Access) -> Stored<Box<dyn Transaction>> {
        database::begin(stores, access)
    }

    fn persist(&self) -> Pending<bool> {
        agreed(browser::persist())
    }

    fn lock(&self, save: u64, claim: Claim) -> Pending<Option<Lock>> {
        let held = Held(browser::lock(
            &format!("saolei {save:016x}"),
            claim == Claim::IfFree,
            claim == Claim::Steal,
        ));
        Box::pin(async {
            let is_granted = agreed(held.0.granted()).await;
            let lock: Lock = Box::pin(async move {
                settled(held.0.stolen()).await;
                drop(held);
            });
            is_granted.then_some(lock)
        })
    }

    fn worker(&self, program: Program, inbox: Box<dyn Fn(Option<Vec<u8>>)>) -> Box<dyn Worker> {
        let script = match program {
            Program::Solver => self.site.worker(),
            Program::Scanner => self.site.scanner(),
        };
        Box::new(worker::WebWorker::start(&script, inbox))
    }

    fn words(&self, language: &str, whole: bool) -> Pending<Option<Words>> {
        let languages = self.site.languages();
        let own =
            dom::window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
        let wanted = Vec::from_iter([language.to_owned()].into_iter().chain(own));
        let chosen = &languages[preferred_language(
            &Vec::from_iter(languages.iter().map(|each| each.code())),
            &wanted,
        )
        .unwrap_or(0)];
        let rules = Intl::PluralRules::new(&Array::of1(&chosen.tag().into()), &Object::new());
        let texts = JsFuture::from(self.site.texts(chosen, whole));
        Box::pin(async move {
            let plural = move |n| Plural::from_name(&String::from(rules.select(n as f64)));
            Some(Words::new(Catalog::parse(&texts.await.ok()?.as_string()?, plural)))
        })
    }

    fn is_touched(&self) -> bool {
        browser::is_touched()
    }

    fn home(&self) -> String {
        address::parts().0
    }

    fn copy(&self, text: &str) -> Pending<bool> {
        agreed(browser::copy(text))
    }

    fn share(&self, text: &str) -> Pending<bool> {
        agreed(browser::share(text))
    }

    fn download(&self) -> Box<dyn Download> {
        Box::new(files::Parts::default())
    }
}
