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
            BoardInput::Mouse { input: Input::LeftDown | Input::RightDown, .. } => {
                Some(Self::Mouse)
            }
            BoardInput::Tap(_) | BoardInput::Hold(_) => Some(Self::Finger),
            BoardInput::Open(_) | BoardInput::Mark(_) => Some(Self::Keys),
            _ => None,
        }
    }

    /// `flags` is whether the exercise has any to place or take off.
    pub fn instructions(self, goal: Goal, flags: bool) -> Vec<Key> {
        let open = [t::HOW_OPEN_MOUSE, t::HOW_OPEN_FINGER, t::HOW_OPEN_KEYS];
        let flag = [t::HOW_FLAG_MOUSE, t::HOW_FLAG_FINGER, t::HOW_FLAG_KEYS];
        let chord = [t::HOW_CHORD_MOUSE, t::HOW_CHORD_FINGER, t::HOW_CHORD_KEYS];
        let moves: &[_] = match goal {
            Goal::OneAndAHalf => &[[t::HOW_HALF_MOUSE, t::HOW_HALF_FINGER, t::HOW_HALF_KEYS]],
            Goal::Chord if flags => &[flag, chord],
            Goal::Chord => &[chord],
            Goal::Find | Goal::Clear if flags => &[flag],
            _ => &[open],
        };
        moves.iter().map(|by_device| by_device[self as usize]).collect()
    }
}
