//! The languages that are linked in.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::{Catalog, Plural};

/// Each folder's name, and its files end to end.
static LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Catalog {
    /// The tags of the languages that [`Catalog::bundled`] has.
    pub fn bundled_tags() -> impl Iterator<Item = &'static str> {
        LANGUAGES.iter().map(|language| language.0)
    }

    /// The texts that come closest to a language tag: `zh-Hans-CN` finds `zh`.
    pub fn bundled(tag: &str) -> Option<Self> {
        let (tag, source) = shortenings(tag).find_map(|tag| {
            LANGUAGES.iter().find(|language| language.0.eq_ignore_ascii_case(tag))
        })?;
        let rules = shortenings(tag).find_map(|tag| {
            let language: LanguageIdentifier = tag.parse().ok()?;
            PluralRules::create(language, PluralRuleType::CARDINAL).ok()
        });
        Some(Self::parse(source, move |n| match rules.as_ref().map(|rules| rules.select(n)) {
            Some(Ok(PluralCategory::ZERO)) => Plural::Zero,
            Some(Ok(PluralCategory::ONE)) => Plural::One,
            Some(Ok(PluralCategory::TWO)) => Plural::Two,
            Some(Ok(PluralCategory::FEW)) => Plural::Few,
            Some(Ok(PluralCategory::MANY)) => Plural::Many,
            _ => Plural::Other,
        }))
    }
}

/// `tag`, and then what is left of it as each subtag is dropped.
fn shortenings(tag: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(tag), |tag| Some(tag.rsplit_once(['-', '_'])?.0))
}
