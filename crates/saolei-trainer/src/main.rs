//! Compares the solver's guessing strategies, and trains its networks. See `docs/solver.md`.

mod compare;
mod forks;
mod player;
mod train;

use std::process::ExitCode;

use clap::Parser;

/// Compares the solver's guessing strategies, and trains its networks
#[derive(Parser)]
#[command(version, after_help = player::HELP)]
enum Command {
    /// Play each player on the same boards, and print its gain over the first
    #[command(after_help = player::HELP)]
    Compare(compare::Games),
    /// Write forks: positions in which several guesses were each played out on the same board
    #[command(after_help = player::HELP)]
    Record(forks::Args),
    /// Score each player by the branches that it would take at recorded forks
    #[command(after_help = player::HELP)]
    Replay(compare::Forks),
    /// Fit the judge to forks, or the ranker to the judge
    #[command(after_help = player::HELP)]
    Train(train::Args),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Compare(args) => compare::by_games(args),
        Command::Record(args) => forks::record(args),
        Command::Replay(args) => compare::by_forks(args),
        Command::Train(args) => train::run(args),
    };
    if let Err(error) = outcome {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
