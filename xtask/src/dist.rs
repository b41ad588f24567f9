//! `cargo xtask dist`: a release archive for this platform.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};

use crate::process::{command, root, run, target};
use crate::stamp;

/// What the program prints, and the name that its reader looks for.
const PRINTED: [(&str, &str); 6] = [
    ("man", "man/man1/saolei.1"),
    ("completions bash", "completions/saolei.bash"),
    ("completions zsh", "completions/_saolei"),
    ("completions fish", "completions/saolei.fish"),
    ("completions elvish", "completions/saolei.elv"),
    ("completions powershell", "completions/_saolei.ps1"),
];

pub fn pack() -> Result<()> {
    stamp::check()?;
    run(&mut command("cargo", "build --release --locked --package saolei"))?;

    let name = format!("saolei-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let staging = target().join("dist");
    let folder = staging.join(&name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let program = format!("saolei{EXE_SUFFIX}");
    copy(&target().join("release").join(&program), &folder.join(&program))?;
    for (arguments, path) in PRINTED {
        let path = folder.join(path);
        create_parent(&path)?;
        run(command(folder.join(&program), arguments).stdout(File::create(path)?))?;
    }
    for entry in fs::read_dir(root())? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name == "docs" || name.starts_with("README") || name.starts_with("LICENSE") {
            copy(&root().join(&name), &folder.join(&name))?;
        }
    }

    // Windows has had `tar` since 2018, and it makes a zip file when the name asks for one.
    let extension = if cfg!(windows) { "zip" } else { "tar.gz" };
    let archive = root().join("dist").join(format!("{name}.{extension}"));
    create_parent(&archive)?;
    run(command("tar", "-caf").arg(&archive).arg("-C").arg(staging).arg(name))?;
    println!("{}", archive.display());
    Ok(())
}

fn create_parent(path: &Path) -> Result<()> {
    Ok(path.parent().map_or(Ok(()), fs::create_dir_all)?)
}

/// Copies a file, or a folder with all that is in it.
fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        for entry in fs::read_dir(from)? {
            let name = entry?.file_name();
            copy(&from.join(&name), &to.join(&name))?;
        }
    } else {
        create_parent(to)?;
        fs::copy(from, to).with_context(|| format!("could not copy {}", from.display()))?;
    }
    Ok(())
}
