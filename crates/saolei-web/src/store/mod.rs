//! IndexedDB. `docs/storage.md` describes the stores.

mod backup;
mod games;
mod helped;
mod saves;

use js_sys::{Array, Reflect, Uint8Array};
use saolei_app::records::{Unreadable, fingerprint};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DomException, Event, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransaction,
    IdbTransactionMode,
};

use crate::dom;
pub use backup::RestoreError;
pub use games::Entry;
pub use helped::{note_help, was_helped};
pub use saves::Saver;

const NAME: &str = "saolei";
const VERSION: u32 = 1;

const GAMES: &str = "games";
const SUMMARIES: &str = "summaries";
const SAVES: &str = "saves";
const JOURNALS: &str = "journals";
const SET_ASIDE: &str = "set-aside";

/// Some browsers never answer when storage is blocked, and the game must start regardless.
const OPEN_TIMEOUT_MS: i32 = 5000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Unavailable,
    Full,
    /// A later release wrote the data, so this one leaves it alone.
    Newer,
    /// Something was damaged, and has been set aside.
    Damaged,
}

impl From<JsValue> for Fault {
    fn from(thrown: JsValue) -> Self {
        // What is thrown is an exception, or an event whose target holds one.
        let field =
            |value: &JsValue, name: &str| Reflect::get(value, &name.into()).unwrap_or_default();
        let error = if thrown.is_instance_of::<Event>() {
            field(&field(&thrown, "target"), "error")
        } else {
            thrown
        };
        match error.dyn_ref::<DomException>().map(DomException::name).as_deref() {
            Some("QuotaExceededError") => Self::Full,
            Some("VersionError") => Self::Newer,
            _ => Self::Unavailable,
        }
    }
}

impl From<Unreadable> for Fault {
    fn from(cause: Unreadable) -> Self {
        match cause {
            Unreadable::Damaged => Self::Damaged,
            Unreadable::Newer => Self::Newer,
        }
    }
}

#[derive(Clone)]
pub struct Store(Result<IdbDatabase, Fault>);

impl Store {
    pub async fn open() -> Self {
        Self(connect().await)
    }

    fn begin(&self, stores: &[&str], mode: IdbTransactionMode) -> Result<Transaction, Fault> {
        let names: Array = stores.iter().map(|&name| JsValue::from(name)).collect();
        let inner = self.0.clone()?.transaction_with_str_sequence_and_mode(&names, mode)?;
        let outcome = dom::promise(&mut |resolve, reject| {
            inner.set_oncomplete(Some(&resolve));
            inner.set_onabort(Some(&reject));
        });
        Ok(Transaction { inner, outcome: Some(outcome) })
    }

    fn read(&self, stores: &[&str]) -> Result<Transaction, Fault> {
        self.begin(stores, IdbTransactionMode::Readonly)
    }

    fn write(&self, stores: &[&str]) -> Result<Transaction, Fault> {
        self.begin(stores, IdbTransactionMode::Readwrite)
    }
}

async fn connect() -> Result<IdbDatabase, Fault> {
    let request =
        dom::window().indexed_db()?.ok_or(Fault::Unavailable)?.open_with_u32(NAME, VERSION)?;
    let opening = request.clone();
    let create = Closure::<dyn Fn(Event)>::new(move |_| {
        let database: IdbDatabase = opening.result().unwrap_or_default().unchecked_into();
        for name in [GAMES, SUMMARIES, SAVES, JOURNALS, SET_ASIDE] {
            let _ = database.create_object_store(name);
        }
    });
    request.set_onupgradeneeded(Some(create.into_js_value().unchecked_ref()));
    dom::promise(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
        let _ = dom::window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&reject, OPEN_TIMEOUT_MS);
    })
    .await?;
    let database: IdbDatabase = request.result()?.unchecked_into();
    // A later release in another tab cannot upgrade the database until this tab lets go of it.
    database.set_onversionchange(Some(&dom::callback(|app, _| {
        if let Ok(database) = std::mem::replace(&mut app.store.0, Err(Fault::Newer)) {
            database.close();
        }
    })));
    Ok(database)
}

/// All or nothing: dropped without [`Self::commit`], as on an early return, it is undone.
struct Transaction {
    inner: IdbTransaction,
    outcome: Option<JsFuture>,
}

impl Transaction {
    fn store(&self, name: &str) -> Result<IdbObjectStore, Fault> {
        Ok(self.inner.object_store(name)?)
    }

    /// Keeps a damaged value where nothing will read it. The same value is kept only once.
    fn set_aside(&self, value: &JsValue) -> Result<(), Fault> {
        let key = if value.is_instance_of::<Uint8Array>() {
            fingerprint(&bytes(value))
        } else {
            dom::entropy()
        };
        self.store(SET_ASIDE)?.put_with_key(value, &id_key(key))?;
        Ok(())
    }

    /// Commits at once, without waiting for results, so that the write survives a closing tab.
    fn commit(mut self) -> impl Future<Output = Result<(), Fault>> {
        let outcome = self.outcome.take();
        if let Ok(commit) = Reflect::get(&self.inner, &"commit".into())
            .and_then(JsCast::dyn_into::<js_sys::Function>)
        {
            let _ = commit.call0(&self.inner);
        }
        async move {
            if let Some(outcome) = outcome {
                outcome.await?;
            }
            Ok(())
        }
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        if self.outcome.is_some() && self.inner.mode().ok() == Some(IdbTransactionMode::Readwrite) {
            let _ = self.inner.abort();
        }
    }
}

/// Waits for a request's result. Call it before the next `await`, or the result may be missed.
async fn result(request: Result<IdbRequest, JsValue>) -> Result<JsValue, Fault> {
    let request = request?;
    dom::promise(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    })
    .await?;
    Ok(request.result()?)
}

async fn results(request: Result<IdbRequest, JsValue>) -> Result<Vec<JsValue>, Fault> {
    Ok(result(request).await?.unchecked_into::<Array>().to_vec())
}

fn id_key(id: u64) -> JsValue {
    format!("{id:016x}").into()
}

/// A stored value's bytes. Anything that is not bytes reads as empty, and so as damaged.
fn bytes(value: &JsValue) -> Vec<u8> {
    value.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec).unwrap_or_default()
}

fn value(bytes: &[u8]) -> JsValue {
    Uint8Array::from(bytes).into()
}
