//! The embedded page, and `saolei site`, which writes it out.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use crate::{convert, output};

/// The name and content of each file of the page.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

/// Whether `name` ends in a hash of the content, as in `app-0123456789abcdef.js`.
pub fn is_immutable(name: &str) -> bool {
    let hash = name.rsplit_once('-').and_then(|(_, rest)| rest.split_once('.'));
    hash.is_some_and(|(hash, _)| hash.len() == 16 && hash.bytes().all(|b| b.is_ascii_hexdigit()))
}

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write to. It is made if it is missing, and an older Saolei in it is updated
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Replace files of the same names even if they are not Saolei's
    #[arg(long)]
    force: bool,
}

pub fn run(Args { folder, force }: &Args) -> Result<()> {
    let mut paths = FILES.iter().map(|(name, _)| folder.join(name));
    if let Some(path) = paths.find(|path| path.exists())
        && !force
        && !folder.join("stamp").exists()
    {
        bail!("{}: the file exists already; add --force to replace it", path.display());
    }
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    // A live site never names an asset that is not there yet, and its worker changes last.
    let mut files = FILES.to_vec();
    files.sort_by_key(|&(name, _)| (name != "stamp", !is_immutable(name), name == "sw.js"));
    for (name, bytes) in files {
        let path = folder.join(name);
        convert::replace(&path, bytes).with_context(|| path.display().to_string())?;
    }
    let folder = output::printable(&folder.to_string_lossy());
    Ok(writeln!(
        io::stdout(),
        "Wrote {} files to {folder}. Serve them from any path.",
        FILES.len()
    )?)
}
