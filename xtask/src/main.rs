//! The project's chores: `cargo xtask web`, `test`, `bench`, `dist` and `packages`.

mod bench;
mod dist;
mod ignored;
mod packages;
mod process;
mod setup;
mod site;
mod stamp;
mod test;

use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask COMMAND
  web              rebuild the site in crates/saolei/site
  web --draft DIR  build a quick, unoptimised site in DIR; with SAOLEI_SITE=DIR browser tests use it
  test             set up what is missing, then run format, lint, unit, property and browser tests
  bench [NAME..]   run the benchmarks, or those named: odds, generate, play, coach, formats, python, page
  dist             make a release archive in dist/
  packages [NAME]  build the Python wheel and the npm package in dist/, or one: python, js
  packages --test  run only the tests of those packages";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("web", [])) => site::release(),
        Some(("web", [flag, folder])) if flag == "--draft" => site::draft(folder.as_ref()),
        Some(("test", [])) => test::run(),
        Some(("bench", names)) => bench::run(names),
        Some(("dist", [])) => dist::pack(),
        Some(("packages", [flag])) if flag == "--test" => packages::test_alone(),
        Some(("packages", names)) => packages::build(names),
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
