//! Writing to a terminal or a pipe. Text from a file never gets to steer the terminal.

use std::fmt::{Display, Write as _};
use std::io::{self, BufWriter, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

/// Whether `c` acts on a terminal, or reorders the text round it, instead of showing.
fn is_hidden(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` with each control character spelled out, such as `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_hidden(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// Writes one line to standard error.
pub fn warn(message: impl Display) {
    // If standard error is closed, there is nobody left to tell.
    _ = writeln!(io::stderr(), "saolei: {}", printable(&message.to_string()));
}

/// Buffered standard output. Flush it at the end, or a failed write goes unnoticed.
pub fn stdout() -> impl Write {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Writes `value` as one line of JSON.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_string(value)?;
    // JSON only has to escape the controls below a space.
    if !line.is_ascii() || line.contains('\x7F') {
        line = line.chars().fold(String::new(), |mut line, c| {
            _ = if is_hidden(c) {
                write!(line, "\\u{:04x}", u32::from(c))
            } else {
                line.write_char(c)
            };
            line
        });
    }
    line.push('\n');
    out.write_all(line.as_bytes())
}

/// A bar on standard error, if that is a terminal. It vanishes when it is dropped.
pub fn progress(total: u64, unit: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left {{msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(total).with_style(style).with_finish(ProgressFinish::AndClear)
}
