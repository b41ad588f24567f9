//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::jobs::protocol::{DrawQr, Qr};

/// The light border that a camera needs, in modules.
const MARGIN: i32 = 4;

/// There is none for a text that is too long.
pub fn draw(DrawQr(text): &DrawQr) -> Option<Qr> {
    // A screen has no smudges, so the least correction gives the largest modules.
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        let row = Vec::from_iter((0..code.size()).map(|x| code.get_module(x, y)));
        path += &format!("M{MARGIN} {}.5", y + MARGIN);
        for run in row.chunk_by(|a, b| a == b) {
            let (command, end) = if run[0] { ('h', "") } else { ('m', " 0") };
            path += &format!("{command}{}{end}", run.len());
        }
    }
    Some(Qr { side: (code.size() + 2 * MARGIN) as u32, path })
}
