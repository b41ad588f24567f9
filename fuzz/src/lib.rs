//! The check behind every fuzz target. `docs/formats.md` says how to run them.

use saolei_formats::{Document, Format, Reader, Sketch, read, write};

/// Reading must not panic, and what was read must survive every format that accepts it.
pub fn check(bytes: &[u8], file_name: &str) {
    let document = match read(bytes, Some(file_name)) {
        Ok(document) => document,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    for format in [Format::Evf, Format::Rawvf, Format::Mbf, Format::Pttacg, Format::Mine] {
        let Ok(written) = write(&document, format) else { continue };
        let again = read(&written.bytes, Some(&format!("output.{}", format.name()))).unwrap();
        assert_eq!(again.minefield(), document.minefield());
        if let (Document::Replays(old), Document::Replays(new)) = (&document, &again) {
            let [old, new] = [old, new].map(|replays| {
                let end = replays[0].recording.play();
                let clicks = end.clicks();
                let counts = [clicks.left, clicks.right, clicks.double];
                (end.game().status(), end.game().clues(), counts, replays[0].mode)
            });
            assert_eq!(new, old);
        }
    }
}

/// Reading a typed position must not panic, whatever a solver says of its readings, and must give
/// a `.mine` file another meaning only with a remark.
pub fn check_typed(bytes: &[u8]) {
    let fits = |sketch: &Sketch| !sketch.to_string().starts_with('0');
    let reading = match Reader::new().read_position(bytes, None, &fits) {
        Ok(reading) => reading,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    assert_eq!(Sketch::from_rows(&reading.sketch.rows()).unwrap().signs, reading.sketch.signs);
    if let Ok(Document::Position(strict)) = read(bytes, None) {
        assert!(reading.sketch == Sketch::from(&strict) || !reading.remarks.is_empty());
    }
}
