//! One language's texts.

use std::fmt::{self, Display, Write};

use super::syntax::{self, TWINS};

/// Stands for a missing text or value, so that it is seen and can be searched for.
const MISSING: &str = "⟦?⟧";

/// The plural categories of Unicode's CLDR. Each language uses some of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Plural {
    /// Picks `key.zero`.
    Zero,
    /// Picks `key.one`.
    One,
    /// Picks `key.two`.
    Two,
    /// Picks `key.few`.
    Few,
    /// Picks `key.many`.
    Many,
    /// Picks the key itself, as does any category that has no twin.
    Other,
}

impl Plural {
    /// Every category.
    pub const ALL: [Self; 6] =
        [Self::Zero, Self::One, Self::Two, Self::Few, Self::Many, Self::Other];

    /// The name that CLDR and `Intl.PluralRules` give it, such as `few`.
    pub fn name(self) -> &'static str {
        TWINS[self as usize].trim_start_matches('.')
    }

    /// The category of that [name](Self::name), or else [`Plural::Other`].
    pub fn from_name(name: &str) -> Self {
        Self::ALL.into_iter().find(|plural| plural.name() == name).unwrap_or(Self::Other)
    }
}

/// The values for a text's placeholders.
pub type Values<'a> = &'a [(&'a str, &'a dyn Display)];

/// One language's texts, and its rule for plurals. Threads can share one.
pub struct Catalog {
    /// Sorted by key. A map would add to a web page's download, and be no quicker at this size.
    entries: Vec<(Box<str>, Box<str>)>,
    plural: Box<dyn Fn(u64) -> Plural + Send + Sync>,
}

impl Catalog {
    /// Reads `key = text` lines, and skips all others. Of two lines for a key, the later counts.
    pub fn parse(source: &str, plural: impl Fn(u64) -> Plural + Send + Sync + 'static) -> Self {
        let mut catalog = Self { entries: Vec::new(), plural: Box::new(plural) };
        for (key, text) in syntax::entries(source) {
            match catalog.search(key) {
                Ok(at) => catalog.entries[at].1 = text.into(),
                Err(at) => catalog.entries.insert(at, (key.into(), text.into())),
            }
        }
        catalog
    }

    fn search(&self, key: &str) -> Result<usize, usize> {
        self.entries.binary_search_by(|entry| (*entry.0).cmp(key))
    }

    /// Every key with its text, twins included, in the order of the keys.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().map(|(key, text)| (&**key, &**text))
    }

    /// The text for `key`, if there is one.
    pub fn find(&self, key: &str) -> Option<&str> {
        self.search(key).ok().map(|at| &*self.entries[at].1)
    }

    /// The text for `key`. A missing one shows as `⟦?⟧`.
    pub fn get(&self, key: &str) -> &str {
        self.find(key).unwrap_or(MISSING)
    }

    /// The text for `key` with its placeholders filled. Values are never searched for placeholders.
    ///
    /// If the value named `n` is a whole number, the twin for its plural category is preferred.
    pub fn fill(&self, key: &str, values: Values<'_>) -> String {
        let value = |name: &str| values.iter().find(|value| value.0 == name).map(|value| value.1);
        let n = value("n").and_then(|n| n.to_string().trim_start_matches('-').parse().ok());
        let twin = n.and_then(|n| self.find(&[key, TWINS[(self.plural)(n) as usize]].concat()));
        let mut rest = twin.unwrap_or_else(|| self.get(key));
        let mut text = String::with_capacity(rest.len());
        while let Some((before, after)) = rest.split_once('{')
            && let Some((name, after)) = after.split_once('}')
        {
            // Writing to a string does not fail.
            _ = write!(text, "{before}{}", value(name).unwrap_or(&MISSING));
            rest = after;
        }
        text + rest
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.entries()).finish()
    }
}
