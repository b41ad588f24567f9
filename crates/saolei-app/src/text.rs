//! Translations and number formatting.
//!
//! The words live in `locales/`, as `key = text` lines with `{name}` for values. A key with a
//! `.one` twin uses the twin when the value named `n` is 1.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

impl Language {
    /// The first of the browser's preferred languages that we speak.
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        let known = |tag: String| match tag.split('-').next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        };
        tags.into_iter().find_map(known).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-Hans",
        }
    }
}

/// The values for a text's placeholders.
pub type Values<'a> = &'a [(&'a str, &'a dyn Display)];

/// One language's texts.
pub struct Catalog(Vec<(&'static str, &'static str)>);

impl Catalog {
    /// The texts of the page itself.
    pub fn page(language: Language) -> Self {
        Self::parse(match language {
            Language::English => include_str!("../locales/en/page.properties"),
            Language::Chinese => include_str!("../locales/zh/page.properties"),
        })
    }

    /// The coach's texts, which the page downloads only with the solver.
    pub fn coach(language: Language) -> Self {
        Self::parse(match language {
            Language::English => include_str!("../locales/en/coach.properties"),
            Language::Chinese => include_str!("../locales/zh/coach.properties"),
        })
    }

    fn parse(file: &'static str) -> Self {
        let entries = file
            .lines()
            .filter(|line| !line.starts_with('#'))
            .filter_map(|line| line.split_once('='));
        Self(entries.map(|(key, text)| (key.trim_ascii(), text.trim_ascii())).collect())
    }

    pub fn entries(&self) -> &[(&'static str, &'static str)] {
        &self.0
    }

    fn find(&self, key: &str) -> Option<&'static str> {
        self.0.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    /// The text for `key`. A missing one shows as `⟦?⟧`, which the browser tests look for.
    pub fn get(&self, key: &str) -> &'static str {
        self.find(key).unwrap_or("⟦?⟧")
    }

    /// The text for `key` with its placeholders filled. Values are never searched for placeholders.
    pub fn fill(&self, key: &str, values: Values<'_>) -> String {
        let value = |name: &str| {
            values.iter().find(|value| value.0 == name).map(|value| value.1.to_string())
        };
        let singular =
            value("n").filter(|n| n == "1").and_then(|_| self.find(&format!("{key}.one")));
        let mut pieces = singular.unwrap_or_else(|| self.get(key)).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            text += value(name).as_deref().unwrap_or("⟦?⟧");
            text += rest;
        }
        text
    }
}

/// `value` with `decimals` places. Rust's own float printing would add a tenth to the download.
pub fn fixed(value: f64, decimals: u32) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_known_language_wins() {
        let pick = |tags: &[&str]| Language::preferred(tags.iter().map(|tag| tag.to_string()));
        assert_eq!(pick(&["fr", "ZH-tw", "en"]), Language::Chinese);
        assert_eq!(pick(&["en-GB", "zh"]), Language::English);
        assert_eq!(pick(&["zha"]), Language::English);
    }

    #[test]
    fn values_stay_text_and_one_is_singular() {
        let catalog = Catalog::parse("# note\nhi = {who} has {n} cats\nhi.one = {who} has a cat");
        assert_eq!(catalog.fill("hi", &[("who", &"{n}"), ("n", &2)]), "{n} has 2 cats");
        assert_eq!(catalog.fill("hi", &[("who", &"Al"), ("n", &1)]), "Al has a cat");
    }

    #[test]
    fn numbers_round_and_pad() {
        assert_eq!(
            [fixed(1.996, 2), fixed(-0.001, 2), fixed(-2.05, 3), fixed(2.5, 0)],
            ["2.00", "0.00", "-2.050", "3"]
        );
        assert_eq!(seconds(1_000_007), "1000.007");
    }
}
