//! The worker's side of [`crate::messages`]: everything that needs the solver or the file readers.

mod csv;
mod files;
mod solving;

use saolei_rules::{FirstClick, Rng};

use crate::coach::Wording;
use crate::messages::{Answer, Request, encode};
use crate::text::Language;

/// What the worker borrows from the browser.
pub struct Host<'a> {
    /// Decodes GBK, whose tables would double the download.
    pub gbk: &'a dyn Fn(&[u8]) -> Option<String>,
    /// Local time minus UTC, in minutes, at a Unix time in milliseconds.
    pub utc_offset: &'a dyn Fn(i64) -> i32,
}

/// An answer, or why there is none.
type Outcome = Result<Answer, String>;

/// Answers an encoded request.
pub fn respond(request: &[u8], host: &Host) -> Vec<u8> {
    let request: Option<(Language, Request)> = postcard::from_bytes(request).ok();
    encode(&request.map_or(Answer::Failed(String::new()), |(language, request)| {
        answer(request, language, host)
    }))
}

pub fn answer(request: Request, language: Language, host: &Host) -> Answer {
    let words = &Wording::new(language);
    let outcome = match request {
        Request::NoGuess { level, start, grade, seed } => {
            solving::no_guess(words, level, start, grade, seed)
        }
        Request::Daily { level, day } => solving::daily(words, level, day),
        Request::Rescue { position, targets, seed } => {
            solving::rescue(&position, &targets, &mut Rng::new(seed))
        }
        Request::Hint { position, near, fair } => Ok(solving::hint(words, &position, near, fair)),
        Request::Analyse { position, best } => Ok(solving::analyse(words, &position, best)),
        Request::Moves { position, opening } => solving::moves(
            words,
            &position,
            if opening { FirstClick::Opening } else { FirstClick::Safe },
        ),
        Request::Verdict(record) => solving::verdict(words, &record),
        Request::Review(record) => solving::review(words, &record),
        Request::Puzzle { grade, seed } => solving::puzzle(words, grade, seed),
        Request::Mistake(record) => solving::mistake(words, &record),
        Request::Read { name, bytes, date } => files::read(words, host, &name, &bytes, date),
        Request::Export { record, extension, player } => {
            files::export(words, &record, &extension, &player)
        }
        Request::ExportPosition(position) => files::export_position(words, &position),
        Request::Csv(games) => Ok(Answer::File {
            bytes: csv::history(&games, host).into_bytes(),
            warning: String::new(),
        }),
    };
    outcome.unwrap_or_else(Answer::Failed)
}

/// The page sends only records that it has just encoded, so a failure here has no message.
fn decode(record: &[u8]) -> Result<crate::records::Record, String> {
    crate::records::Record::decode(record).map_err(|_| String::new())
}
