//! The sides of a board, for saying where a crop of one is cut.

/// A choice among the four sides of a board. It is serialised as a list of their
/// [names](Self::NAMES).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Sides {
    /// Above the first row.
    pub top: bool,
    /// After the last column.
    pub right: bool,
    /// Below the last row.
    pub bottom: bool,
    /// Before the first column.
    pub left: bool,
}

impl Sides {
    /// All four.
    pub const ALL: Self = Self { top: true, right: true, bottom: true, left: true };

    /// The names of the sides, clockwise.
    pub const NAMES: [&str; 4] = ["top", "right", "bottom", "left"];

    /// The sides whose [names](Self::NAMES) are chosen.
    pub fn from_names(is_chosen: impl FnMut(&'static str) -> bool) -> Self {
        let [top, right, bottom, left] = Self::NAMES.map(is_chosen);
        Self { top, right, bottom, left }
    }

    /// The [names](Self::NAMES) of these sides.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let chosen = [self.top, self.right, self.bottom, self.left];
        Self::NAMES.into_iter().zip(chosen).filter_map(|(name, chosen)| chosen.then_some(name))
    }

    /// The sides that are in either choice.
    pub fn union(self, other: Self) -> Self {
        Self::from_names(|name| self.has(name) || other.has(name))
    }

    /// These sides, less those of `other`.
    pub fn without(self, other: Self) -> Self {
        Self::from_names(|name| self.has(name) && !other.has(name))
    }

    /// Whether there is at least one.
    pub fn any(self) -> bool {
        self != Self::default()
    }

    fn has(self, name: &str) -> bool {
        self.names().any(|side| side == name)
    }
}
