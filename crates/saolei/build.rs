//! Lists the files of the built page in `site/`, for `src/site.rs` to embed.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=site");
    let mut names = Vec::new();
    // The folder is missing while the page is being built for the first time.
    for entry in fs::read_dir("site").into_iter().flatten() {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            names
                .extend(entry.file_name().into_string().ok().filter(|name| !name.starts_with('.')));
        }
    }
    names.sort();
    let entry = |name| {
        format!(
            r#"({name:?}, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/site/", {name:?}))),"#
        )
    };
    let entries: String = names.iter().map(entry).collect();
    let folder = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("site.rs"), format!("&[{entries}]"))
}
