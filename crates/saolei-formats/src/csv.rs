//! Text that stays text in a spreadsheet.

use std::borrow::Cow;

/// Makes `text` one CSV field. It is quoted where needed, and gets a leading apostrophe if a
/// spreadsheet would run it as a formula. Write numbers without it.
///
/// ```
/// assert_eq!(saolei_formats::csv_field("=SUM(1,2)"), "\"'=SUM(1,2)\"");
/// ```
pub fn csv_field(text: &str) -> Cow<'_, str> {
    // Some spreadsheets skip blanks first, and East Asian ones accept the full-width signs.
    let is_formula = text.starts_with(['\t', '\r', '\n'])
        || text
            .trim_start_matches(|c: char| c.is_whitespace() || c.is_control())
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let guard = if is_formula { "'" } else { "" };
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\"")).into()
    } else if is_formula {
        format!("{guard}{text}").into()
    } else {
        text.into()
    }
}

#[cfg(test)]
mod tests {
    use super::csv_field;

    #[test]
    fn fields_are_quoted_and_formulas_disarmed() {
        for (text, field) in [
            ("王 a-b", "王 a-b"),
            ("", ""),
            ("a,\"b\"\nc", "\"a,\"\"b\"\"\nc\""),
            ("-1", "'-1"),
            ("  @x", "'  @x"),
            ("＝1", "'＝1"),
            ("\t1", "\"'\t1\""),
        ] {
            assert_eq!(csv_field(text), field);
        }
    }
}
