//! The worker's side of [`crate::jobs`]: everything that needs the solver or the file readers.

mod boards;
mod csv;
mod files;
mod habits;
mod qr;

pub use saolei_api::files::Host;

use crate::jobs::protocol::{Answering, Asking, Kind, answer_request, decode, encode, split};

/// Does the job in `request`, and posts its progress and its reply. `None` means that the request
/// made no sense, as one from the page that this worker shipped with always does.
pub fn respond(request: &[u8], host: &Host, post: &dyn Fn(&[u8])) -> Option<()> {
    let (Asking { job, kind }, body) = split(request)?;
    let answer = |last, body: Vec<u8>| post(&[encode(&Answering { job, last }), body].concat());
    let reply = match kind {
        Kind::ReadFile => {
            encode(&files::read(decode(body)?, host, &|file| answer(false, encode(file))))
        }
        Kind::ReadFiles => {
            encode(&files::read_all(decode(body)?, host, &|file| answer(false, encode(&file))))
        }
        Kind::BoardInRange => encode(&Ok::<_, saolei_api::Error>(boards::in_range(&decode(body)?))),
        Kind::StudyGames => encode(&habits::study(&decode(body)?)),
        Kind::WriteGame => encode(&files::write_game(&decode(body)?)?),
        Kind::WritePosition => encode(&files::write_position(&decode(body)?)),
        Kind::WriteRows => encode(&csv::write(&decode(body)?, host)?),
        Kind::DrawQr => encode(&Ok::<_, saolei_api::Error>(qr::draw(&decode(body)?))),
        _ => answer_request(kind, body)?,
    };
    answer(true, reply);
    Some(())
}
