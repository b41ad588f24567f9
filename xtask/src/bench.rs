//! Runs the benchmarks. Each prints a table, with any peer measured in the same run.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::process::{command, find, run as execute, target};
use crate::{packages, setup};

/// All but the last two are programs in `bench/`.
const NAMES: [&str; 11] = [
    "odds", "generate", "play", "coach", "hints", "clicks", "formats", "habits", "scan", "python",
    "page",
];

pub fn run(chosen: &[String]) -> Result<()> {
    for name in chosen {
        ensure!(
            NAMES.contains(&name.as_str()),
            "there is no benchmark {name}: choose from {}",
            NAMES.join(", ")
        );
    }
    for name in NAMES
        .into_iter()
        .filter(|name| chosen.is_empty() || chosen.iter().any(|chosen| chosen == name))
    {
        if name == "generate"
            && find("sgt-mines").is_none()
            && !Path::new("/usr/games/sgt-mines").exists()
        {
            setup::apt("sgt-puzzles")?;
        }
        if name == "python" {
            packages::bench()?;
        } else if name == "page" {
            execute(&mut command("cargo", "build --locked --release"))?;
            setup::test_tools(target().join(format!("release/saolei{EXE_SUFFIX}")))?
                .npm("bench")?;
        } else {
            execute(&mut command(
                "cargo",
                &format!("run --locked --release --manifest-path bench/Cargo.toml --bin {name}"),
            ))?;
        }
    }
    Ok(())
}
