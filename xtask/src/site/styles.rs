//! Makes the stylesheets, with their pictures inside.

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use super::assets::{asset, read, replace};
use super::minify;
use crate::stamp::{files, relative_name};

/// The files directly in the `folder` of assets, in the order of their names.
pub fn stylesheet(folder: &str) -> Result<String> {
    let art = read(&asset("art.svg"))?;
    let mut sheets = Vec::new();
    let folder = asset(folder);
    for path in files(&folder)?.into_iter().filter(|path| path.parent() == Some(&folder)) {
        let name = relative_name(&path)?;
        let code = read(&path)?;
        let code = check_cost(&code).and_then(|()| inline_art(&code, &art));
        let code = code.with_context(|| name.clone())?;
        sheets.push((name, code));
    }
    minify::styles(&sheets)
}

/// A `:has()` that any element could match has Chromium restyle the whole page at every move.
fn check_cost(sheet: &str) -> Result<()> {
    let is_loose = Regex::new(r"(^|[\s,>+~*{}])[a-z]*(:(not|is|where)\()*:has\(")?.is_match(sheet);
    ensure!(!is_loose, "each :has() must follow a class or an id, or it slows every click");
    Ok(())
}

/// Turns each `art(NAME)` or `art(NAME, COLOUR)` outside a comment into a data address.
fn inline_art(sheet: &str, art: &str) -> Result<String> {
    replace(sheet, r"(?s)/\*.*?\*/|\bart\(([^()]*)\)|\bart\(", |call| {
        if call[0].starts_with("/*") {
            return Ok(call[0].to_owned());
        }
        let arguments = call.get(1).context("a picture's colour must be a name or #RGB")?.as_str();
        let (name, colour) = arguments.split_once(',').unwrap_or((arguments, "#000"));
        let opening = format!("<symbol id=\"{}\"", name.trim());
        let symbol = art
            .lines()
            .find_map(|line| line.strip_prefix(&opening)?.strip_suffix("</symbol>"))
            .with_context(|| format!("art.svg has no symbol {name}"))?;
        let symbol = symbol.replace("currentColor", colour.trim());
        let symbol = symbol.replace('"', "'").replace('%', "%25").replace('#', "%23");
        Ok(format!(
            "url(\"data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'{symbol}</svg>\")"
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const ART: &str = r#"<symbol id="dot" fill="currentColor"><circle r="50%"/></symbol>"#;

    #[test]
    fn a_picture_is_inlined_in_its_colour() {
        assert_eq!(
            inline_art("/* art(NAME) */ art( dot,#f00 )", ART).unwrap(),
            "/* art(NAME) */ url(\"data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' \
             fill='%23f00'><circle r='50%25'/></svg>\")"
        );
        assert!(inline_art("art(dot)", ART).unwrap().contains("fill='%23000'"));
    }

    #[test]
    fn has_must_be_anchored() {
        check_cost(".a:has(.b), .c:not(:has(.d)) {}").unwrap();
        for loose in [":has(.b) {}", ".a {}\n:has(> .b) > i {}", ".a > li:not(:has(.b)) {}"] {
            assert!(check_cost(loose).is_err(), "{loose}");
        }
    }

    #[test]
    fn a_picture_that_cannot_be_drawn_is_refused() {
        let error = |sheet| inline_art(sheet, ART).unwrap_err().to_string();
        assert_eq!(error("art(dash)"), "art.svg has no symbol dash");
        assert!(error("art(dot, var(--ink))").contains("colour"));
    }
}
