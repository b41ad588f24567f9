//! Finds the games in files, folders and zips, and analyses them on every thread.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use indicatif::ProgressBar;
use saolei_api::files::{self, Zip, game_key};
use saolei_api::habits::GameHabits;
use saolei_api::records::credible_ms;
use saolei_api::text::Catalog;
use saolei_api::wording::Wording;
use saolei_formats::{Document, Format, Mode, Reader, Replay, StartTime};
use saolei_rules::{Figures, Recording, Status};

use super::Args;
use super::place::Place;
use crate::{input, inspect, output};

/// How many files a thread may read ahead.
const AHEAD: usize = 8;

/// A game that has been analysed.
pub struct Game {
    pub place: Place,
    pub mode: Mode,
    pub start: Option<StartTime>,
    /// It is kept only for the pictures of `--html`.
    pub recording: Option<Recording>,
    pub key: u64,
    pub status: Status,
    pub figures: Figures,
    pub habits: GameHabits,
}

/// Each game's player, and the game if that player was asked for.
type Games = Vec<(String, Option<Game>)>;

enum Found<'a> {
    Games(Games),
    Zip(&'a Path),
}

/// Hands every game to `take`, in order of file name. Gives the number of files that failed.
pub fn read(args: &Args, take: &mut dyn FnMut(String, Option<Game>)) -> Result<u64> {
    let mut files = Vec::new();
    args.paths.iter().for_each(|path| inspect::find_files(path, true, &mut files));
    let bar = output::progress(files.len() as u64, "files");
    let mut reading = Reading { args, bar, take, failed: 0 };
    let job = |index| match &files[index as usize] {
        Ok((path, _)) if is_zip(path) => Ok(Found::Zip(path)),
        Ok((path, is_named)) => {
            let place = Place { file: input::label(path), entry: None, game: None };
            games(input::document(path), &place, *is_named, args).map(Found::Games)
        }
        Err(error) => Err(anyhow!("{error:#}")),
    };
    args.threads.run(files.len() as u64, AHEAD, job, |found| {
        let games = match found {
            Ok(Found::Games(games)) => Ok(games),
            Ok(Found::Zip(path)) => {
                reading.unpack(path).with_context(|| input::name(path)).map(|()| Games::new())
            }
            Err(error) => Err(error),
        };
        match games {
            Err(error) if files.len() == 1 => return Err(error),
            games => reading.accept(games),
        }
        Ok(())
    })?;
    Ok(reading.failed)
}

struct Reading<'a> {
    args: &'a Args,
    bar: ProgressBar,
    take: &'a mut dyn FnMut(String, Option<Game>),
    failed: u64,
}

impl Reading<'_> {
    fn accept(&mut self, games: Result<Games>) {
        match games {
            Ok(games) => games.into_iter().for_each(|(player, game)| (self.take)(player, game)),
            Err(error) => {
                self.failed += 1;
                self.bar.suspend(|| output::warn(format_args!("{error:#}")));
            }
        }
        self.bar.inc(1);
    }

    fn unpack(&mut self, path: &Path) -> Result<()> {
        let (zip, args) = (Zip::open_seekable(File::open(path)?).map_err(worded)?, self.args);
        self.bar.inc_length(zip.len() as u64);
        let job = |index| {
            let (inner, bytes) = zip.entry(index as usize);
            // A spreadsheet or a document is a zip too.
            let is_ours = Format::from_file_name(&inner).is_some() || inner.ends_with(".zip");
            if !is_ours && bytes.as_ref().is_ok_and(|bytes| files::is_zip(bytes)) {
                return Ok(Games::new());
            }
            let document = bytes.map_err(worded).and_then(|bytes| {
                ensure!(!files::is_zip(&bytes), "a zip within a zip is not opened");
                Ok(Reader::new().read(&bytes, Some(&inner))?)
            });
            let place = Place { file: path.display().to_string(), entry: Some(inner), game: None };
            games(document.with_context(|| place.to_string()), &place, false, args)
        };
        args.threads.run(zip.len() as u64, AHEAD, job, |games| {
            self.accept(games);
            Ok(())
        })
    }
}

fn worded(error: saolei_api::Error) -> Error {
    let catalog = Catalog::bundled("en").expect("English is bundled");
    anyhow!(Wording::new(&catalog).error(&error).text)
}

/// A pipe is never taken for a zip, since looking would use up its first bytes.
fn is_zip(path: &Path) -> bool {
    let mut start = [0; 4];
    let mut read = || File::open(path)?.read_exact(&mut start);
    path.is_file() && read().is_ok() && files::is_zip(&start)
}

/// The games of a file. One that merely lay in a folder or a zip need not be a replay.
fn games(document: Result<Document>, file: &Place, is_named: bool, args: &Args) -> Result<Games> {
    let name = file.to_string();
    let replays = match document {
        Ok(Document::Replays(replays)) => replays,
        Ok(_) if is_named => bail!("{name}: this is a board or a position, not a replay"),
        Err(error) if is_named || !inspect::is_unrelated(&error, &name) => return Err(error),
        _ => Vec::new(),
    };
    let is_alone = replays.len() == 1;
    let game = |(replay, number): (Replay, usize)| {
        let player = replay.player.trim();
        let place = Place { game: (!is_alone).then_some(number), ..file.clone() };
        (player.to_owned(), args.wants(player).then(|| analyse(place, replay, args.html)))
    };
    Ok(replays.into_iter().zip(1..).map(game).collect())
}

fn analyse(place: Place, replay: Replay, is_drawn: bool) -> Game {
    let (recording, end) = (&replay.recording, replay.recording.play());
    let (mut figures, status) = (end.figures(), end.game().status());
    figures.time_ms = credible_ms(replay.time_ms, &end);
    let (key, habits) = (game_key(recording), GameHabits::of(recording));
    let (mode, start, recording) =
        (replay.mode, replay.start, is_drawn.then_some(replay.recording));
    Game { place, mode, start, recording, key, status, figures, habits }
}
