//! Files of forks: `record` writes them, and `replay` and `train` read them.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use saolei_solver::strategy::training::{Fork, Recorder};

use crate::player::NamedPlayer;

/// Which games to play.
#[derive(clap::Args)]
pub struct SelfPlay {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub games: u64,
    /// The same seed gives the same boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
}

#[derive(clap::Args)]
pub struct Args {
    /// Who plays. Its layouts, skimmed, tries, margin and contenders are lowered for speed
    #[arg(long, default_value = "default")]
    player: NamedPlayer,
    #[command(flatten)]
    play: SelfPlay,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn record(Args { player, play, out }: Args) -> Result<()> {
    let name = || out.display().to_string();
    let mut file = BufWriter::new(File::create(&out).with_context(name)?);
    let mut recorder = Recorder::new(*player.player, play.seed);
    for game in 0..play.games {
        file.write_all(&recorder.play(game)?).with_context(name)?;
    }
    file.flush().with_context(name)
}

/// The contents of files of forks. They are checked whole at the start, so that a damaged one does
/// not end a run after hours, and decoded only as they are used, to save memory.
pub struct Records(Vec<Vec<u8>>);

impl Records {
    pub fn read(paths: &[PathBuf]) -> Result<Self> {
        let read = |path: &PathBuf| -> Result<_> {
            let bytes = fs::read(path)?;
            let mut rest = bytes.as_slice();
            while !rest.is_empty() {
                let at = bytes.len() - rest.len();
                Fork::read(&mut rest).with_context(|| format!("at byte {at}"))?;
            }
            Ok(bytes)
        };
        let files = paths.iter().map(|path| read(path).with_context(|| path.display().to_string()));
        files.collect::<Result<_>>().map(Self)
    }

    pub fn forks(&self) -> impl Iterator<Item = Fork> {
        self.0.iter().flat_map(|bytes| {
            let mut rest = bytes.as_slice();
            std::iter::from_fn(move || Fork::read(&mut rest).ok())
        })
    }
}
