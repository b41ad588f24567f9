//! The syntax of a catalogue, which the build script reads too.

/// The endings of a key's twins, in the order of the plural categories.
pub(crate) const TWINS: [&str; 6] = [".zero", ".one", ".two", ".few", ".many", ".other"];

/// The key and text of each `key = text` line. A line that starts with `#` is a comment.
pub(crate) fn entries(source: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = source.lines().filter(|line| !line.trim_ascii_start().starts_with('#'));
    let entries = lines.filter_map(|line| line.split_once('='));
    entries.map(|(key, text)| (key.trim_ascii(), text.trim_ascii()))
}
