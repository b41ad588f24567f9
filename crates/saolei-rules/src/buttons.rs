//! The mouse button state machine of Windows XP, shared by live play and replays.
//!
//! A reveal happens on release, a mark on press, and a two-button chord on the first release.

/// One thing that an input device reports.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Input {
    /// The pointer moved.
    Move,
    /// The left button went down.
    LeftDown,
    /// The left button came up.
    LeftUp,
    /// The right button went down.
    RightDown,
    /// The right button came up.
    RightUp,
    /// The middle button went down.
    MiddleDown,
    /// The middle button came up.
    MiddleUp,
    /// The left button went down, or is down already, and its release will chord.
    ShiftLeftDown,
    /// Question marks were switched on or off.
    ToggleQuestionMarks,
    /// Every button was let go without acting, as when a window loses focus.
    Cancel,
    /// A reveal by key or touch. It counts as a left click and leaves the buttons as they are.
    Reveal,
    /// A mark by key or touch. It counts as a right click and leaves the buttons as they are.
    Mark,
    /// A chord by key or touch. It counts as a double click and leaves the buttons as they are.
    Chord,
}

/// What the buttons hold down under the pointer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Held {
    /// Nothing.
    Nothing,
    /// One cell, which a release would reveal.
    Cell,
    /// A 3x3 block, which a release would chord.
    Block,
}

/// A completed click.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Click {
    Left,
    Right,
    /// A right click that had nothing to mark when it was pressed.
    IdleRight,
    Double,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Buttons {
    left: bool,
    right: bool,
    middle: bool,
    /// A left release would be a plain click.
    armed: bool,
    /// A right press marked nothing, and counts only if it does not become a chord.
    pending: bool,
    shift: bool,
}

impl Buttons {
    /// Takes one input. `markable` says whether the pointer is on a cell that is not open.
    #[inline]
    pub(crate) fn feed(&mut self, input: Input, markable: bool) -> Option<Click> {
        match input {
            Input::Move | Input::ToggleQuestionMarks => {}
            Input::LeftDown => (self.left, self.armed) = (true, true),
            Input::ShiftLeftDown => (self.left, self.armed, self.shift) = (true, true, true),
            Input::LeftUp => {
                let click = if self.right || self.shift {
                    Some(Click::Double)
                } else {
                    self.armed.then_some(Click::Left)
                };
                *self = Self { right: self.right, middle: self.middle, ..Self::default() };
                return click;
            }
            Input::RightDown => {
                self.right = true;
                if !self.left {
                    self.pending = !markable;
                    return markable.then_some(Click::Right);
                }
            }
            Input::RightUp => {
                let click = if self.left {
                    Some(Click::Double)
                } else {
                    self.pending.then_some(Click::IdleRight)
                };
                *self = Self { left: self.left, middle: self.middle, ..Self::default() };
                return click;
            }
            Input::MiddleDown => self.middle = true,
            Input::MiddleUp => {
                self.middle = false;
                return Some(Click::Double);
            }
            Input::Cancel => *self = Self::default(),
            Input::Reveal => return Some(Click::Left),
            Input::Mark => return Some(Click::Right),
            Input::Chord => return Some(Click::Double),
        }
        None
    }

    pub(crate) fn held(self) -> Held {
        if self.middle || (self.left && (self.right || self.shift)) {
            Held::Block
        } else if self.armed {
            Held::Cell
        } else {
            Held::Nothing
        }
    }
}
