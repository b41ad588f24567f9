//! The app's transactions, on IndexedDB. `docs/storage.md` describes the stores.

use js_sys::{Array, Promise, Uint8Array};
use saolei_app::platform::{self, Access, Fault, Key, Span, Store, Stored};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::dom;

#[wasm_bindgen(module = "/src/platform/database.js")]
extern "C" {
    type Inner;

    #[wasm_bindgen(js_name = begin)]
    fn begin_inner(stores: Array, write: bool) -> Promise;
    fn list(name: &str) -> JsValue;
    #[wasm_bindgen(method)]
    fn read(this: &Inner, method: &str, store: &str, query: &JsValue) -> Promise;
    #[wasm_bindgen(method, catch)]
    fn put(this: &Inner, store: &str, key: &JsValue, value: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn remove(this: &Inner, store: &str, query: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn commit(this: &Inner) -> Promise;
    #[wasm_bindgen(method, catch)]
    fn abort(this: &Inner) -> Result<(), JsValue>;
}

fn name(store: Store) -> &'static str {
    match store {
        Store::Games => "games",
        // Version 1 reads this store only by key, so it is not troubled by what later versions keep here.
        Store::Lists => "journals",
        Store::SetAside => "set-aside",
        Store::OldSaves => "saves",
    }
}

fn fault(thrown: JsValue) -> Fault {
    match dom::property(&thrown, "name").as_string().as_deref() {
        Some("QuotaExceededError") => Fault::Full,
        Some("VersionError") => Fault::Newer,
        _ => Fault::Unavailable,
    }
}

fn answer<T: 'static>(promise: Promise, read: impl FnOnce(JsValue) -> T + 'static) -> Stored<T> {
    let future = JsFuture::from(promise);
    Box::pin(async move { future.await.map(read).map_err(fault) })
}

fn bytes(value: JsValue) -> Vec<u8> {
    value.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec).unwrap_or_default()
}

fn items(array: JsValue) -> impl Iterator<Item = JsValue> {
    array.unchecked_into::<Array>().into_iter()
}

fn of_key(key: &Key) -> (&'static str, JsValue) {
    match key {
        Key::Name(store, key) => (name(*store), key.into()),
        Key::Item(list, index) => {
            (name(Store::Lists), Array::of2(&list.into(), &(*index).into()).into())
        }
    }
}

fn of_span(span: Span) -> (&'static str, JsValue) {
    match span {
        Span::All(store) => (name(store), JsValue::UNDEFINED),
        Span::List(called) => (name(Store::Lists), list(called)),
    }
}

pub fn begin(stores: &[Store], access: Access) -> Stored<Box<dyn platform::Transaction>> {
    let names = stores.iter().map(|&store| JsValue::from(name(store))).collect();
    answer(begin_inner(names, access == Access::Write), |inner| {
        Box::new(Transaction { inner: inner.unchecked_into(), committed: false }) as _
    })
}

struct Transaction {
    inner: Inner,
    committed: bool,
}

impl Transaction {
    fn read(&self, method: &str, (store, query): (&str, JsValue)) -> Promise {
        self.inner.read(method, store, &query)
    }
}

impl platform::Transaction for Transaction {
    fn get(&self, key: &Key) -> Stored<Option<Vec<u8>>> {
        answer(self.read("get", of_key(key)), |value| (!value.is_undefined()).then(|| bytes(value)))
    }

    fn has(&self, key: &Key) -> Stored<bool> {
        answer(self.read("count", of_key(key)), |count| count.is_truthy())
    }

    fn values(&self, span: Span) -> Stored<Vec<Vec<u8>>> {
        answer(self.read("getAll", of_span(span)), |values| items(values).map(bytes).collect())
    }

    fn keys(&self, span: Span) -> Stored<Vec<Key>> {
        let store = if let Span::All(store) = span { Some(store) } else { None };
        let key = move |key: JsValue| match store {
            Some(store) => Some(Key::Name(store, key.as_string()?)),
            None => {
                let mut parts = items(key);
                Some(Key::Item(parts.next()?.as_string()?, parts.next()?.as_f64()? as u32))
            }
        };
        answer(self.read("getAllKeys", of_span(span)), move |keys| {
            items(keys).filter_map(key).collect()
        })
    }

    fn count(&self, span: Span) -> Stored<usize> {
        answer(self.read("count", of_span(span)), |count| count.as_f64().unwrap_or(0.0) as usize)
    }

    fn old_save_dates(&self) -> Stored<Vec<i64>> {
        let date = |head: JsValue| dom::property(&head, "1").as_f64().unwrap_or(0.0) as i64;
        answer(self.read("getAll", of_span(Span::All(Store::OldSaves))), move |heads| {
            items(heads).map(date).collect()
        })
    }

    fn put(&self, key: &Key, value: &[u8]) -> Result<(), Fault> {
        let (store, key) = of_key(key);
        self.inner.put(store, &key, value).map_err(fault)
    }

    fn delete(&self, key: &Key) -> Result<(), Fault> {
        let (store, key) = of_key(key);
        self.inner.remove(store, &key).map_err(fault)
    }

    fn clear(&self, list: &str) -> Result<(), Fault> {
        let (store, range) = of_span(Span::List(list));
        self.inner.remove(store, &range).map_err(fault)
    }

    fn commit(mut self: Box<Self>) -> Stored<()> {
        self.committed = true;
        answer(self.inner.commit(), drop)
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        if !self.committed {
            // It refuses if the transaction has ended already, which is as good.
            let _ = self.inner.abort();
        }
    }
}
