//! The embedded page, and `saolei site`, which writes it out.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use crate::{convert, output, share};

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
    /// The address that it will have, which chat programs need to show a picture with its links
    #[arg(long, value_name = "URL", value_parser = share::parse_base)]
    base: Option<String>,
    /// Replace files of the same names even if they are not Saolei's
    #[arg(long)]
    force: bool,
}

pub fn run(Args { folder, base, force }: &Args) -> Result<()> {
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
        let page = base.as_ref().filter(|_| name == "index.html").map(|base| placed(bytes, base));
        let bytes = page.as_ref().map_or(bytes, String::as_bytes);
        convert::replace(&path, bytes).with_context(|| path.display().to_string())?;
    }
    let folder = output::printable(&folder.to_string_lossy());
    Ok(writeln!(
        io::stdout(),
        "Wrote {} files to {folder}. Serve them from any path.",
        FILES.len()
    )?)
}

/// The page, with the full address of the picture for previews.
fn placed(page: &[u8], base: &str) -> String {
    let path = base.split('?').next().unwrap_or(base).trim_end_matches("index.html");
    let folder = path.trim_end_matches('/').replace('&', "&amp;").replace('"', "%22");
    String::from_utf8_lossy(page).replace("\"preview.png\"", &format!("\"{folder}/preview.png\""))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_preview_is_named_by_its_full_address() {
        let page = br#"<meta content="preview.png">"#;
        for base in ["https://a.org/b", "https://a.org/b/", "https://a.org/b/index.html?c"] {
            assert_eq!(
                super::placed(page, base),
                r#"<meta content="https://a.org/b/preview.png">"#
            );
        }
    }
}
