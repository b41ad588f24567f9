//! Between files and the page's records and positions.

use saolei_formats::{
    Document, Fault, Format, Loss, Place, ReadError, Reader, Replay, StartTime, WriteError,
};

use super::{Host, Outcome, decode};
use crate::coach::Wording;
use crate::messages::{Answer, Board};
use crate::position::Position;
use crate::records::{About, Mode, Origin, Record, Summary, fingerprint};

fn describe(words: &Wording, error: &ReadError) -> String {
    let fault = match &error.fault {
        Fault::Empty => words.say("file.empty", &[]),
        Fault::UnknownFormat => words.say("file.unknown", &[]),
        Fault::CutShort(detail) => words.say("file.cut-short", &[("detail", detail)]),
        Fault::Unsupported(detail) => words.say("file.unsupported", &[("detail", detail)]),
        Fault::RowLength { expected, found } => {
            words.say("file.row-length", &[("expected", expected), ("found", found)])
        }
        Fault::RowCount { expected, found } => {
            words.say("file.row-count", &[("expected", expected), ("found", found)])
        }
        Fault::Character(character) => {
            words.say("file.character", &[("character", &format!("{character:?}"))])
        }
        other => words.say("file.invalid", &[("detail", other)]),
    };
    match error.place {
        Some(Place::Text { line, column }) => {
            words.say("file.place-text", &[("line", &line), ("column", &column), ("fault", &fault)])
        }
        Some(Place::Byte(byte)) => {
            words.say("file.place-byte", &[("byte", &byte), ("fault", &fault)])
        }
        None => fault,
    }
}

fn import(replay: Replay, host: &Host, fallback_date: i64) -> (Summary, Vec<u8>) {
    let started = replay.start.map(|start| {
        let ms = start.unix_ms() as i64;
        if start.is_local() { ms - i64::from((host.utc_offset)(ms)) * 60_000 } else { ms }
    });
    let about = About {
        id: 0,
        date: 0,
        level: replay.recording.minefield.level(),
        mode: if replay.mode == saolei_formats::Mode::NO_GUESS {
            Mode::NoGuess
        } else {
            Mode::Classic
        },
        origin: Origin::Imported,
        assisted: false,
        grade: None,
        player: replay.player,
        time_ms: replay.time_ms,
    };
    let mut record = Record { about, start: None, recording: replay.recording };
    // The id comes from the game alone, so that importing it again adds nothing.
    record.about.id = fingerprint(&record.encode());
    record.about.date =
        started.map_or(fallback_date, |started| started + i64::from(replay.time_ms));
    (Summary::of(&record), record.encode())
}

pub fn read(words: &Wording, host: &Host, name: &str, bytes: &[u8], date: i64) -> Outcome {
    let document = Reader::new()
        .gbk(host.gbk)
        .read(bytes, Some(name))
        .map_err(|error| describe(words, &error))?;
    Ok(match document {
        Document::Replays(replays) => {
            Answer::Games(replays.into_iter().map(|replay| import(replay, host, date)).collect())
        }
        Document::Board(board) => {
            Answer::Board(Board { field: board.minefield, start: board.start, grade: None })
        }
        Document::Position(position) => {
            Answer::Position(Position::from_clues(&position.clues, &position.flags))
        }
    })
}

fn write(words: &Wording, document: &Document, format: Format) -> Outcome {
    let written = saolei_formats::write(document, format).map_err(|error| match error {
        WriteError::TooLarge(..) => words.say("export.too-large", &[]),
        other => words.say("export.failed", &[("detail", &other)]),
    })?;
    let warnings = written.losses.iter().filter_map(|loss| match loss {
        // The player asked for the board alone.
        Loss::Moves => None,
        Loss::QuestionMarks => Some(words.say("export.question-marks", &[])),
        other => Some(words.say("export.loss", &[("detail", other)])),
    });
    Ok(Answer::File { warning: words.join(warnings), bytes: written.bytes })
}

pub fn export(words: &Wording, record: &[u8], extension: &str, own_name: &str) -> Outcome {
    let Record { about, recording, .. } = decode(record)?;
    let format =
        Format::from_file_name(&["replay.", extension].concat()).ok_or_else(String::new)?;
    let player = if about.origin == Origin::Imported { &about.player } else { own_name };
    let start = StartTime::from_unix_ms((about.date - i64::from(about.time_ms)).max(0) as u64);
    let mut replay = Replay::new(recording, player, start);
    replay.mode = match (about.origin, about.mode) {
        // RAWVF reads "cheat" as other rules, so there an assisted game is only marked as unfair.
        _ if about.assisted && format != Format::Rawvf => saolei_formats::Mode::CHEAT,
        _ if about.assisted => saolei_formats::Mode::UPK,
        (Origin::Retried | Origin::Shared, _) => saolei_formats::Mode::UPK,
        (_, Mode::NoGuess) => saolei_formats::Mode::NO_GUESS,
        (_, Mode::Fair) => saolei_formats::Mode::FORGIVING,
        (_, Mode::Classic) => saolei_formats::Mode::STANDARD,
    };
    if about.origin == Origin::Imported {
        replay.time_ms = about.time_ms;
    }
    write(words, &replay.into(), format)
}

pub fn export_position(words: &Wording, position: &Position) -> Outcome {
    let clues =
        position.clues().map_err(|error| words.say("export.failed", &[("detail", &error)]))?;
    let mut file = saolei_formats::Position::new(clues);
    file.flags = position.flags();
    write(words, &file.into(), Format::Mine)
}
