//! Between files and the page's records.

use saolei_api::files::{self, Cause, GameMode, Host, Problem, Replay, Written, Zip};
use saolei_api::records::{Rules, credible_ms};
use saolei_api::requests::ReadSketch;
use saolei_api::{Error, Reading, Request, Sides};

use crate::jobs::protocol::{Contents, FileRead, ReadFile, ReadFiles, WriteGame, WritePosition};
use crate::policy;
use crate::record::{Facts, Help, Known, Mode, Origin, Player, Record, Summary};
use crate::stored::Stored;

fn record(replay: Replay, now: i64) -> (Summary, Record) {
    let mode = Rules::of(replay.mode).map_or(Mode::Classic, Mode::from);
    let (end, level) = (replay.recording.play(), replay.recording.minefield.level());
    let time_ms = credible_ms(replay.time_ms, &end);
    let facts = Facts {
        date: replay.started.map_or(now, |started| started + i64::from(time_ms)),
        dated: replay.started.is_some(),
        player: Player::Other(replay.player),
        help: (replay.mode == GameMode::CHEAT).then_some(Help::Unnamed),
        known: if replay.mode == GameMode::UPK { Known::Seen } else { Known::Nothing },
        pauses: None,
        time_ms,
        ..Facts::new(0, level, mode, Origin::Imported(replay.mode))
    };
    let mut record = Record { facts, start: None, recording: replay.recording };
    let mut summary = Summary::new(&record, end.game().status(), &record.figures(&end));
    // The id comes from the game alone, so that importing it again adds nothing.
    (record.facts.id, summary.facts.id) = (summary.game_key, summary.game_key);
    (summary, record)
}

/// An import wants no position, so it never says what would be wrong with a file as one.
fn contents(
    bytes: &[u8],
    name: &str,
    host: &Host,
    now: i64,
    is_import: bool,
) -> Result<Contents, Error> {
    let typed = || position(bytes).map(Contents::Position);
    match files::read(bytes, name, host) {
        Ok(files::Contents::Games(replays)) => {
            let (summaries, records): (Vec<_>, Vec<_>) =
                replays.into_iter().map(|replay| record(replay, now)).unzip();
            Ok(Contents::Games(
                summaries.encode(),
                records.iter().map(|record| record.encode().into()).collect(),
            ))
        }
        Ok(files::Contents::Board(board)) => Ok(Contents::Board(board)),
        Ok(files::Contents::Position(_)) => typed(),
        // What is not even meant as a position keeps the fault that its own format found.
        Err(fault) => {
            typed().map_err(|error| if is_import || is_no_position(&error) { fault } else { error })
        }
    }
}

/// Nobody can name the cut sides of a text as they paste it, so a crop may go on past any.
fn position(bytes: &[u8]) -> Result<Reading, Error> {
    let mut request = ReadSketch::new(bytes.to_vec(), None);
    match request.answer() {
        Err(Error::File(error)) if error.problem == Problem::Format(Cause::MayBeCrop) => {
            request.cut = Sides::ALL;
            request.answer()
        }
        answer => answer,
    }
}

fn is_no_position(error: &Error) -> bool {
    let Error::File(error) = error else { return false };
    matches!(error.problem, Problem::UnknownFormat | Problem::Format(Cause::NotAPosition))
}

pub fn read(file: ReadFile, host: &Host, report: &dyn Fn(&FileRead)) -> Result<(), Error> {
    read_after(None, file, host, report)
}

/// An import says how many parts of the file have been `skipped`.
fn read_after(
    skipped: Option<u32>,
    ReadFile { name, bytes, date }: ReadFile,
    host: &Host,
    report: &dyn Fn(&FileRead),
) -> Result<(), Error> {
    let contents = |bytes: &[u8], name: &str| contents(bytes, name, host, date, skipped.is_some());
    if !files::is_zip(&bytes) {
        report(&FileRead { contents: contents(&bytes, &name), name, progress: (1, 1) });
        return Ok(());
    }
    let zip = Zip::open_with(bytes, host)?;
    for index in skipped.unwrap_or(0) as usize..zip.len() {
        let (name, bytes) = zip.entry(index);
        let contents = bytes.and_then(|bytes| contents(&bytes, &name));
        report(&FileRead { name, progress: (index as u32 + 1, zip.len() as u32), contents });
    }
    Ok(())
}

/// A zip that cannot be opened is reported like any other bad file, so this does not fail.
pub fn read_all(
    ReadFiles { files, mut skipped }: ReadFiles,
    host: &Host,
    report: &dyn Fn((usize, &FileRead)),
) -> Result<(), Error> {
    for (place, file) in files.into_iter().enumerate() {
        let name = file.name.clone();
        let skipped = std::mem::take(&mut skipped);
        if let Err(error) = read_after(Some(skipped), file, host, &|read| report((place, read))) {
            report((place, &FileRead { name, progress: (1, 1), contents: Err(error) }));
        }
    }
    Ok(())
}

pub fn write_game(job: &WriteGame) -> Option<Result<Written, Error>> {
    let Record { facts, start, recording } = Record::decode(&job.record).ok()?;
    let player = match &facts.player {
        Player::Own => &job.own_name,
        Player::Solver => &job.solver_name,
        Player::Other(name) => name,
    };
    let started = facts.dated.then(|| facts.date - i64::from(facts.time_ms));
    let replay =
        Replay::new(recording, facts.time_ms, player.clone(), started, policy::file_mode(&facts));
    Some(files::write_replay(&replay, start, job.format))
}

pub fn write_position(WritePosition(position): &WritePosition) -> Result<Written, Error> {
    files::write_position(position)
}
