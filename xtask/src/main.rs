//! The project's chores: `cargo xtask web`, `test`, `bench` and `dist`.

mod assets;
mod bench;
mod dist;
mod process;
mod setup;
mod stamp;
mod test;
mod web;

use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask COMMAND
  web             rebuild the site in crates/saolei/site
  test            set up what is missing, then run format, lint, unit, property and browser tests
  bench [NAME..]  run the benchmarks, or those named: odds, generate, play, coach, formats, page
  dist            make a release archive in dist/";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("web", [])) => web::build(),
        Some(("test", [])) => test::run(),
        Some(("bench", names)) => bench::run(names),
        Some(("dist", [])) => dist::pack(),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
