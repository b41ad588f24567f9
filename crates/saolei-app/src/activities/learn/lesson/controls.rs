//! How to make the move that an exercise calls for, on the device in hand.

use saolei_rules::Input;

use crate::activities::learn::course::Goal;
use crate::input::BoardInput;
use crate::text::{Key, t};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Finger,
    Keys,
}

impl Device {
    /// The device that `input` shows to be in use.
    pub fn of(input: BoardInput) -> Option<Self> {
        match input {
            BoardInput::Mouse { input: Input::LeftDown | Input::RightDown, .. } => Some(Self::Mouse),
            BoardInput::Tap(_) | BoardInput::Hold(_) => Some(Self::Finger),
            BoardInput::Open(_) | BoardInput::Mark(_) => Some(Self::Keys),
            _ => None,
        }
    }

    /// `flags` is whether the exercise has any to place or take off.
    pub fn instruction(self, goal: Goal, flags: bool) -> Key {
        let by_device = match goal {
            Goal::OneAndAHalf => [t::HOW_HALF_MOUSE, t::HOW_HALF_FINGER, t::HOW_HALF_KEYS],
            Goal::Chord => [t::HOW_CHORD_MOUSE, t::HOW_CHORD_FINGER, t::HOW_CHORD_KEYS],
            Goal::Find | Goal::Clear if flags => {
                [t::HOW_FLAG_MOUSE, t::HOW_FLAG_FINGER, t::HOW_FLAG_KEYS]
            }
            _ => [t::HOW_OPEN_MOUSE, t::HOW_OPEN_FINGER, t::HOW_OPEN_KEYS],
        };
        by_device[self as usize]
    }
}
