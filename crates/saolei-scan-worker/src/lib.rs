//! The reader of pictures, as a WebAssembly module that the page loads only when it is given one.

use js_sys::{Function, Promise, Uint8Array};
use saolei_api::{Sign, Sketch};
use saolei_app::jobs::picture::{Grid, ReadPicture, Reading, Scanned};
use saolei_app::jobs::protocol::{Answering, Asking, encode, split};
use saolei_scan::{Face, Lattice, MAX_PIXELS, Picture, scan, scan_grid};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::ImageData;

/// Gives the answer to the page's request, unless that made no sense. `decode` has the browser turn
/// a file into `ImageData`.
#[wasm_bindgen]
pub async fn respond(request: Vec<u8>, decode: Function) -> Option<Vec<u8>> {
    let ((Asking { job, .. }, ReadPicture { bytes, grid }), _) = split(&request)?;
    let scanned = match imagesize::blob_size(&bytes) {
        Ok(size) if size.width as u64 * size.height as u64 > MAX_PIXELS => Scanned::TooLarge,
        Ok(_) => {
            decoded(&bytes, &decode).await.map_or(Scanned::Damaged, |picture| read(&picture, grid))
        }
        Err(_) => Scanned::Damaged,
    };
    Some(encode(&(Answering { job, last: true }, Ok::<_, saolei_api::Error>(scanned))))
}

async fn decoded(file: &[u8], decode: &Function) -> Option<Picture> {
    let decoding: Promise =
        decode.call1(&JsValue::NULL, &Uint8Array::from(file)).ok()?.unchecked_into();
    let pixels: ImageData = JsFuture::from(decoding).await.ok()?.dyn_into().ok()?;
    Picture::from_rgba(pixels.width(), pixels.height(), &pixels.data()).ok()
}

fn read(picture: &Picture, grid: Option<Grid>) -> Scanned {
    let reading = match grid {
        None => scan(picture),
        Some(grid) => {
            let [origin, pitch] =
                [grid.corners[0], grid.pitch()].map(|point| point.map(|at| at as f32));
            scan_grid(picture, Lattice::new(origin, pitch, grid.size.width(), grid.size.height()))
        }
    };
    Scanned::Decoded([picture.width(), picture.height()], reading.ok().map(for_page))
}

fn for_page(mut reading: saolei_scan::Reading) -> Reading {
    let Lattice { left, top, pitch_x, pitch_y, columns, rows, .. } = reading.lattice;
    let far = [left + pitch_x * f32::from(columns), top + pitch_y * f32::from(rows)];
    let grid = Grid {
        corners: [[left, top], far].map(|corner| corner.map(f64::from)),
        size: reading.size(),
    };
    let mut sketch = Sketch::from_fn(grid.size, |cell| match reading.cells[cell] {
        Face::Open(number) => Sign::open(number),
        Face::Flag => Sign::Flag,
        _ => Sign::Covered,
    });
    reading.shown_mines.iter().for_each(|&cell| sketch.signs[cell] = Sign::Mine);
    sketch.cut = reading.cut;
    // The page holds the total back until the player has checked these.
    let doubtful = std::mem::take(&mut reading.doubtful);
    let looks = reading.groups.as_slice().to_vec();
    Reading {
        grid,
        sketch,
        unframed: reading.unframed,
        total: reading.total_mines(),
        doubtful,
        looks,
    }
}
