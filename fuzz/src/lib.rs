//! The check behind every fuzz target. `docs/formats.md` says how to run them.

use saolei_formats::{Document, Format, Reader, Sketch, challenge, read, write};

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

/// A challenge link is tried as it is, and with its length and checksum mended, as a forger would:
/// otherwise hardly any input would get past them. What was read must come back the same.
pub fn check_challenge(bytes: &[u8]) {
    const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let spell = |value: u64, length| {
        (0..length).rev().map(move |place| DIGITS[(value / 62u64.pow(place) % 62) as usize])
    };
    check(bytes, "input.challenge");

    let code = bytes.rsplit(|&byte| byte == b'/').next().unwrap_or(bytes).trim_ascii();
    let body = code.get(5..code.len().saturating_sub(6)).unwrap_or_default();
    let mut code = Vec::from_iter([b'1'].into_iter().chain(spell(body.len() as u64, 4)));
    code.extend(body);
    code.extend(spell(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&code).into(), 6));
    let Ok(forged) = challenge::parse([b"#/challenge/", &code[..]].concat()) else { return };
    let code = challenge::write(&forged).unwrap();
    let again = challenge::parse(challenge::address("", &code)).unwrap();
    let essence = |game: challenge::Attempt| {
        let (end, about) = (game.recording.play(), (game.player, game.mode, game.earlier_tries));
        (end.game().clues(), end.game().status(), end.clicks().effective, game.time_ms, about)
    };
    let [old, new] = [forged, again].map(|link| {
        let about = (link.score, link.raced, link.round, link.series, link.no_guess);
        (link.game.recording.play().clicks(), essence(link.game), link.answers.map(essence), about)
    });
    assert_eq!(new, old);
}
