//! Files on their way in and out.

use js_sys::{Array, Uint8Array};
use saolei_app::platform::{Bytes, Download, File, Pending};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::browser;

/// The files in an array or a `FileList`.
pub fn listed(list: &JsValue) -> Vec<File> {
    Array::from(list).into_iter().map(|file| file_of(file.unchecked_into())).collect()
}

fn file_of(file: web_sys::File) -> File {
    let (name, size) = (file.name(), file.size() as u64);
    let read = move |length: u32| -> Pending<Option<Bytes>> {
        // To make a slice, Chromium waits for another process.
        let reading = match u64::from(length) >= size {
            true => Ok(file.array_buffer()),
            false => file.slice_with_f64_and_f64(0.0, length.into()).map(|it| it.array_buffer()),
        };
        let reading = reading.map(JsFuture::from);
        Box::pin(async {
            let bytes = Uint8Array::new(&reading.ok()?.await.ok()?);
            Some(Box::new(move |part: std::ops::Range<u32>| {
                bytes.subarray(part.start, part.end).to_vec()
            }) as Bytes)
        })
    };
    File { name, size, read: Box::new(read) }
}

#[derive(Default)]
pub struct Parts(Array);

impl Download for Parts {
    fn push(&mut self, bytes: &[u8]) {
        self.0.push(&Uint8Array::from(bytes));
    }

    fn finish(self: Box<Self>, name: &str, start: &[u8]) {
        self.0.unshift(&Uint8Array::from(start));
        browser::download(name, &self.0);
    }
}
