//! The `saolei` program: it serves the game, and offers the same engine to scripts.
//!
//! `docs/cli.md` describes every command.

mod arena;
mod clicks;
mod convert;
mod generate;
mod input;
mod inspect;
mod output;
mod play;
mod report;
mod review;
mod scan;
mod share;
mod simulate;
mod site;
mod solve;
mod table;
mod workers;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Minesweeper in the browser, with a solver and replay tools on the command line.
///
/// Without a command, it serves the game and opens it. Cells are X,Y from 0 at the top left. The
/// exit status is 0 when done, 1 for bad input or no result, and 2 for bad usage.
#[derive(Parser)]
#[command(name = "saolei", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game on this computer and open it in the browser (the default)
    Play(play::Args),
    /// Write the game as a static site, for any web host
    Site(site::Args),
    /// Make boards, ordinary or no-guess
    Generate(generate::Args),
    /// Show a position's safe cells, mines, odds, next hint and best move
    Solve(solve::Args),
    /// Read a screenshot, and print it as a position
    Scan(scan::Args),
    /// Let the solver play, and report how often it wins
    Simulate(simulate::Args),
    /// Referee a bot, and compare it with the solver on the same boards
    Arena(arena::Args),
    /// Print the facts and figures of replays and boards
    Inspect(inspect::Args),
    /// Judge each move of a replay
    Review(review::Args),
    /// Report a player's records and habits, from replays, folders and zips
    Report(report::Args),
    /// Find the fewest clicks that clear the boards of files and replays
    Clicks(clicks::Args),
    /// Convert a replay, board or position to the format of OUT's extension
    Convert(convert::Args),
    /// Print a link that challenges a friend to beat a replay
    Share(share::Args),
    /// Print a script that completes commands in a shell
    #[command(hide = true)]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    #[command(hide = true)]
    Man,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let Err(error) = run(cli.command.unwrap_or(Command::Play(cli.play))) else {
        return ExitCode::SUCCESS;
    };
    if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    output::warn(format_args!("{error:#}"));
    ExitCode::FAILURE
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Play(args) => play::run(&args),
        Command::Site(args) => site::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Scan(args) => scan::run(&args),
        Command::Simulate(args) => simulate::run(&args),
        Command::Arena(args) => arena::run(&args),
        Command::Inspect(args) => inspect::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Report(args) => report::run(&args),
        Command::Clicks(args) => clicks::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Share(args) => share::run(&args),
        Command::Completions { shell } => {
            // The generator panics if it cannot write, so it is not given the pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "saolei", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Command::Man => Ok(write_manual(&mut io::stdout())?),
    }
}

/// One page for all the commands, where the library would refer to a page for each.
fn write_manual(out: &mut impl Write) -> io::Result<()> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let page = clap_mangen::Man::new(cli.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    for command in cli.get_subcommands().filter(|command| !command.is_hide_set()) {
        let (page, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
        page.render_synopsis_section(&mut text)?;
        page.render_description_section(&mut text)?;
        page.render_options_section(&mut text)?;
        writeln!(out, ".SH \"SAOLEI {}\"", command.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&text).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    Ok(())
}
