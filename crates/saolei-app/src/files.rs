//! Files that come in, and files that go out.

use saolei_api::files::{Written, is_zip};
use saolei_api::{Board, Reading, Remark};
use saolei_formats::MAX_FILE_BYTES;
use serde_bytes::ByteBuf;

use crate::context::{Env, Intent, Io, Notice, Popup, Shared};
use crate::jobs::protocol::{Contents, FileRead, ReadFile, Work};
use crate::jobs::{Failure, Priority, Report, Running};
use crate::platform::{Bytes, File};
use crate::record::Summary;
use crate::route::{Day, Drawing, Route};
use crate::storage::Finished;
use crate::stored::Stored;
use crate::stored::backup::{MAX_BYTES, SIGNATURE};
use crate::text::{Key, Phrase, Value, t};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Backup,
    Zip,
    Picture,
    /// A replay, a board, a position, or none of them.
    Single,
}

impl Sort {
    /// How many of a file's first bytes tell its sort. A backup's signature is the longest.
    pub fn telling_length(file: &File) -> u32 {
        file.size.min(SIGNATURE.len() as u64) as u32
    }

    pub fn of(start: &[u8]) -> Self {
        match () {
            () if start == SIGNATURE => Self::Backup,
            () if is_zip(start) => Self::Zip,
            () if is_picture(start) => Self::Picture,
            () => Self::Single,
        }
    }
}

/// What sort of file this is, going by its first bytes.
pub async fn sort(file: &File) -> Result<Sort, Key> {
    let length = Sort::telling_length(file);
    Ok(Sort::of(&(file.read)(length).await.ok_or(t::FAULT_FILE_READ)?(0..length)))
}

/// Whether a file starts as a PNG, a JPEG, a GIF or a WebP does.
fn is_picture(start: &[u8]) -> bool {
    let signatures: [&[u8]; 4] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"];
    signatures.iter().any(|signature| start.starts_with(signature))
        || (start.starts_with(b"RIFF") && start.get(8..12) == Some(b"WEBP"))
}

/// The whole of a file, unless it is past the limit for its sort.
pub async fn contents(file: &File, sort: Sort) -> Result<Bytes, Key> {
    match sort {
        Sort::Single | Sort::Picture if file.size > MAX_FILE_BYTES as u64 => {
            Err(t::FAULT_FILE_SIZE)
        }
        _ if file.size > u64::from(MAX_BYTES) => Err(t::FAULT_ARCHIVE_SIZE),
        _ => (file.read)(file.size as u32).await.ok_or(t::FAULT_FILE_READ),
    }
}

/// Starts the job that reads a file, or each file of a zip.
pub async fn read(io: &Io, file: &File, sort: Sort) -> Result<Running, Key> {
    let bytes = contents(file, sort).await?(0..file.size as u32);
    Ok(io.jobs.start(
        &ReadFile { name: file.name.clone(), bytes, date: io.platform.date() },
        Priority::Files,
    ))
}

/// The code of a sound challenge link in a file whose sort is [`Sort::Single`]. What is wrong with a
/// broken one is for [`open`] to say.
pub async fn challenge(file: &File) -> Option<String> {
    /// No code is longer, and looking through more would hold up the page.
    const LONGEST: u64 = 16 << 20;
    let bytes = (file.read)((file.size <= LONGEST).then_some(file.size as u32)?).await?;
    saolei_api::challenge::find(bytes(0..file.size as u32)).ok()
}

/// What one file holds.
pub enum Opened {
    Board(Board),
    /// With the choices that were made in reading it.
    Drawing(Drawing, Vec<Remark>),
    Games(Vec<Finished>),
}

/// Reads a file whose sort is [`Sort::Single`].
pub async fn open(io: &Io, file: &File) -> Result<Opened, Value> {
    let mut job = read(io, file, Sort::Single).await?;
    let Report::Progress(FileRead { contents, .. }) = job.next().await else {
        return Err(Failure::Worker.into());
    };
    // Dropping a job that has not said its last would end its worker.
    job.next::<FileRead>().await;
    Ok(match contents.map_err(Value::Error)? {
        Contents::Board(board) => Opened::Board(board),
        Contents::Position(Reading { sketch, remarks, .. }) => {
            Opened::Drawing(sketch.into(), remarks)
        }
        Contents::Games(summaries, records) => Opened::Games(games(&summaries, records).collect()),
    })
}

/// The games in a worker's answer.
pub fn games(summaries: &[u8], records: Vec<ByteBuf>) -> impl Iterator<Item = Finished> + use<> {
    let summaries = Vec::<Summary>::decode(summaries).unwrap_or_default();
    summaries
        .into_iter()
        .zip(records)
        .map(|(summary, record)| Finished { summary, record: record.into_vec().into() })
}

/// Says why the file called `name`, or pasted text, could not be opened.
pub fn refusal(name: &str, why: impl Into<Value>) -> Phrase {
    if name.is_empty() { t::import_paste_failed(why) } else { t::import_failed(name, why) }
}

/// `saolei-WHAT-YYYY-MM-DD.EXTENSION`, with today's local date.
pub fn dated_name(io: &Io, what: &str, extension: &str) -> String {
    format!("saolei-{what}-{}.{extension}", Day(io.platform.today()))
}

/// Has a worker write a file, downloads it, and names whatever it could not hold.
pub fn export(env: &mut Env, name: String, work: &(impl Work<Reply = Written> + 'static)) {
    let (io, written) = (env.io.clone(), env.io.jobs.run(work, Priority::Files));
    env.detach(async move {
        let notice = match written.await {
            Ok(Written { bytes, changes }) => {
                io.platform.download().finish(&name, &bytes);
                (!changes.is_empty()).then(|| Notice::lasting(Value::Changes(changes)))
            }
            Err(failure) => Some(failure.into()),
        };
        notice.into_iter().for_each(|notice| io.shell.send(Intent::Notify(notice)));
    });
}

/// The address that links lead to, up to the `#`.
pub fn home(shared: &Shared) -> String {
    match &shared.settings.address {
        public if public.is_empty() => shared.io.platform.home(),
        public => public.clone(),
    }
}

pub fn link_to(route: &Route, shared: &Shared) -> String {
    format!("{}#{route}", home(shared))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Passing {
    /// The system's share sheet, where there is one, and otherwise the clipboard.
    Sheet,
    Clipboard,
}

/// Passes a text on, and says `copied` if it went to the clipboard. If the browser allows neither
/// way, the text is shown for the player to copy.
pub fn pass_on(text: String, passing: Passing, copied: Key, env: &mut Env) {
    // A browser allows these only straight after a click, so the first is not left to a task.
    let io = env.io.clone();
    let first = match passing {
        Passing::Sheet => io.platform.share(&text),
        Passing::Clipboard => io.platform.copy(&text),
    };
    env.detach(async move {
        let is_copied = match (passing, first.await) {
            (Passing::Sheet, true) => return,
            (Passing::Sheet, false) => io.platform.copy(&text).await,
            (Passing::Clipboard, is_copied) => is_copied,
        };
        io.shell.send(match is_copied {
            true => Intent::Notify(Notice::passing(copied)),
            false => Intent::Open(Popup::Link(text)),
        });
    });
}

pub fn copy_link(route: &Route, copied: Key, env: &mut Env) {
    pass_on(link_to(route, env), Passing::Clipboard, copied, env);
}
