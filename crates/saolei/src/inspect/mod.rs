//! `saolei inspect`: the facts and figures of files and folders.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use saolei_answers::facts::{self, FIELDS, Facts};
use saolei_formats::{Fault, Format, ReadError, csv_field};
use serde_json::Value;

use crate::{input, output, table};

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders to search, or - for standard input. A single game is shown in full
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
    /// Print one JSON object for each file, with every figure
    #[arg(long)]
    json: bool,
    /// Print one CSV row for each game, with every figure
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

/// The fields that fit side by side, with their headings.
const SUMMARY: [(&str, &str); 12] = [
    ("file", "File"),
    ("format", "Format"),
    ("size", "Size"),
    ("result", "Result"),
    ("time_ms", "Time"),
    ("bbbv", "3BV"),
    ("bbbv_per_second", "3BV/s"),
    ("left", "Left"),
    ("right", "Right"),
    ("double", "Double"),
    ("ioe", "IOE"),
    ("player", "Player"),
];

pub fn run(args: &Args) -> Result<()> {
    let mut files = Vec::new();
    args.paths.iter().for_each(|path| find_files(path, true, &mut files));
    let (mut out, bar) = (output::stdout(), output::progress(files.len() as u64, "files"));
    if args.csv {
        writeln!(out, "{}", FIELDS.map(|(key, _)| key).join(","))?;
    }
    let is_alone = files.len() == 1;
    let (mut games, mut read, mut failed) = (Vec::new(), 0, 0);
    for file in files {
        match file.and_then(|(path, is_named)| inspect(&path, is_named)) {
            Ok(None) => {}
            Ok(Some(facts)) => {
                read += 1;
                if args.json {
                    output::json_line(&mut out, &facts)?;
                } else if args.csv {
                    facts::games(facts).iter().try_for_each(|game| write_csv(&mut out, game))?;
                } else {
                    games.extend(facts::games(facts));
                }
                bar.suspend(|| out.flush())?;
            }
            Err(error) if is_alone => return Err(error),
            Err(error) => {
                failed += 1;
                bar.suspend(|| output::warn(format_args!("{error:#}")));
            }
        }
        bar.inc(1);
    }
    drop(bar);
    write_table(&mut out, &games)?;
    out.flush()?;
    ensure!(failed == 0, "{failed} of {} files could not be read", read + failed);
    ensure!(read > 0, "{}: no replay, board or position was found", args.paths[0].display());
    Ok(())
}

/// Collects the files at `path` in order of name, each with whether the user named it.
pub fn find_files(path: &Path, is_named: bool, files: &mut Vec<Result<(PathBuf, bool)>>) {
    if path == "-" || !path.is_dir() {
        // Opening a pipe or a device that merely lies in a folder could block for ever.
        files.extend((is_named || path.is_file()).then(|| Ok((path.into(), is_named))));
    } else if is_named || !path.is_symlink() {
        let entries = fs::read_dir(path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        match entries {
            Ok(mut entries) => {
                entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
                entries.sort_by_key(fs::DirEntry::file_name);
                entries.iter().for_each(|entry| find_files(&entry.path(), false, files));
            }
            Err(error) => files.push(Err(anyhow!("{}: {error}", path.display()))),
        }
    }
}

/// The facts of a file, or `None` for one that lay in a folder and has nothing to do with the game.
fn inspect(path: &Path, is_named: bool) -> Result<Option<Facts>> {
    let name = input::label(path);
    match input::document(path) {
        Ok(document) => Ok(Some(facts::of(&name, &document))),
        Err(error) if !is_named && is_unrelated(&error, &name) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Whether a file failed to read because it has nothing to do with the game.
pub fn is_unrelated(error: &anyhow::Error, name: &str) -> bool {
    let is_foreign = |error: &ReadError| {
        matches!(error.fault, Fault::UnknownFormat | Fault::Empty | Fault::TooLarge)
    };
    error.downcast_ref().is_some_and(is_foreign) && Format::from_file_name(name).is_none()
}

fn write_csv(out: &mut impl Write, game: &Facts) -> io::Result<()> {
    let fields = FIELDS.map(|(key, _)| match game.get(key) {
        None | Some(Value::Null) => String::new(),
        // A spreadsheet would make a number of hex digits such as 1e10.
        Some(Value::String(hex)) if key == "player_hex" && !hex.is_empty() => format!("0x{hex}"),
        Some(Value::String(text)) => csv_field(&output::printable(text)).into(),
        Some(value) => value.to_string(),
    });
    writeln!(out, "{}", fields.join(","))
}

fn write_table(out: &mut impl Write, games: &[Facts]) -> io::Result<()> {
    match games {
        [] => Ok(()),
        [game] => {
            let row = |&(key, label): &(_, &str)| vec![label.into(), shown(game, key)];
            let rows = FIELDS.iter().map(row).filter(|row| row.iter().all(|cell| !cell.is_empty()));
            table::write(out, &rows.collect::<Vec<_>>(), |_| false)
        }
        _ => {
            let mut rows = vec![SUMMARY.map(|(_, heading)| heading.into()).to_vec()];
            rows.extend(games.iter().map(|game| SUMMARY.map(|(key, _)| shown(game, key)).to_vec()));
            table::write(out, &rows, |column| (4..11).contains(&column))
        }
    }
}

/// A field as a person would read it.
fn shown(game: &Facts, key: &str) -> String {
    match (key, game.get(key)) {
        ("size", _) => format!("{}x{}/{}", game["width"], game["height"], game["mines"]),
        ("file", Some(Value::String(file))) if game.contains_key("game") => {
            format!("{file} #{}", game["game"])
        }
        (_, None | Some(Value::Null)) => String::new(),
        ("time_ms", Some(ms)) => saolei_api::text::seconds(ms.as_u64().unwrap_or(0) as u32),
        (_, Some(Value::String(text))) => text.clone(),
        (_, Some(Value::Number(n))) if n.is_f64() => format!("{:.3}", n.as_f64().unwrap_or(0.0)),
        (_, Some(value)) => value.to_string(),
    }
}
