//! Aligned columns for a terminal.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::output::printable;

/// Writes `rows` in columns. The columns in `numeric` are aligned to the right.
pub fn write(
    out: &mut impl Write,
    rows: &[Vec<String>],
    numeric: impl Fn(usize) -> bool,
) -> io::Result<()> {
    /// A longer cell pushes its own row along, rather than widening every row.
    const WIDEST: usize = 80;
    let rows: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(|cell| printable(cell)).collect()).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].width().min(WIDEST)).max();
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).filter_map(width).collect();
    for row in &rows {
        let padded = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width.saturating_sub(cell.width()));
            if numeric(column) { padding + cell } else { format!("{cell}{padding}") }
        });
        writeln!(out, "{}", padded.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}
