//! `train`: fits one of the two networks, and writes its weights.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use saolei_solver::strategy::training::{self, Plan, Progress};

use crate::forks::Records;
use crate::player::NamedPlayer;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Network {
    /// Estimates the win chance after a guess; it learns from how the forks' branches ended
    Judge,
    /// Shortlists the cells to try; it learns from the player's judge
    Ranker,
}

#[derive(clap::Args)]
pub struct Args {
    /// The network to fit
    network: Network,
    /// Whose network to start from
    #[arg(long, default_value = "default")]
    player: NamedPlayer,
    /// A file from `record` to learn from; repeat the flag for more
    #[arg(long, value_name = "FILE", required = true)]
    forks: Vec<PathBuf>,
    /// A file from `record` to test the judge on, before and after
    #[arg(long, value_name = "FILE")]
    checks: Vec<PathBuf>,
    /// The passes through the forks
    #[arg(long, value_name = "N", default_value_t = 6)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    epochs: u16,
    /// The learning rate at the start
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// Start from random weights
    #[arg(long)]
    fresh: bool,
    /// The file of weights to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn run(Args { network, player, forks, checks, epochs, rate, fresh, out }: Args) -> Result<()> {
    ensure!(rate > 0.0 && rate <= 1.0, "--rate must be above 0 and at most 1");
    ensure!(network == Network::Judge || checks.is_empty(), "--checks is only for the judge");
    let (records, checks) = (Records::read(&forks)?, Records::read(&checks)?);
    // A file that cannot be written should show before the work. What it holds is kept until after.
    let name = || out.display().to_string();
    File::options().append(true).create(true).open(&out).with_context(name)?;

    let (player, forks) = (*player.player, records.forks());
    let plan = Plan { epochs: epochs.into(), rate, fresh };
    let weights = match network {
        Network::Judge => training::fit_judge(player, forks, checks.forks(), &plan, report),
        Network::Ranker => training::fit_ranker(player, forks, &plan, report),
    };
    fs::write(&out, weights?).with_context(name)
}

fn report(progress: Progress) {
    let line = match progress {
        Progress::Epoch { epoch, loss, examples } => {
            format!("epoch {epoch}: loss {loss:.6} over {examples} examples")
        }
        Progress::Checked { loss, gain, drift } => {
            let jitter = drift.spread();
            format!("checks: loss {loss:.7}, gain a fork {gain}, drift {drift}, jitter {jitter:.4}")
        }
    };
    // A closed pipe is no reason to lose the weights.
    _ = writeln!(io::stdout(), "{line}");
}
