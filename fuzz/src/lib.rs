//! The check behind every fuzz target. `docs/formats.md` says how to run them.

use saolei_formats::{Document, Format, read, write};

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
