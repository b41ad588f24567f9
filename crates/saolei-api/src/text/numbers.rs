//! Numbers as text. Rust's own float printing would add a tenth to a web page's download.

/// `value` with `decimals` places, of which there are at most nine.
pub fn fixed(value: f64, decimals: u32) -> String {
    let decimals = decimals.min(9);
    let scale = 10u64.pow(decimals);
    let scaled = (value.abs() * scale as f64).round() as u64;
    let sign = if value < 0.0 && scaled > 0 { "-" } else { "" };
    match decimals as usize {
        0 => format!("{sign}{scaled}"),
        width => format!("{sign}{}.{:0width$}", scaled / scale, scaled % scale),
    }
}

/// A ratio with two places, or a dash where there is none.
pub fn ratio(value: Option<f64>) -> String {
    value.map_or_else(|| "–".to_owned(), |value| fixed(value, 2))
}

/// A share as a whole percentage, or a dash where there is none.
pub fn percent(share: Option<f64>) -> String {
    share.map_or_else(|| "–".to_owned(), |share| fixed(share * 100.0, 0) + "%")
}

/// Milliseconds as seconds with three places.
pub fn seconds(ms: u32) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}

/// A chance as a percentage that reads as 0% or 100% only when it is certain.
pub fn chance(odds: f64) -> String {
    let percent = odds * 100.0;
    match percent {
        _ if odds > 0.0 && percent < 0.1 => "<0.1%".to_owned(),
        _ if odds < 1.0 && percent > 99.9 => ">99.9%".to_owned(),
        _ => fixed(percent, 1).trim_end_matches(".0").to_owned() + "%",
    }
}
