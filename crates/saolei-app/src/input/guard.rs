//! The second press of a double click never acts on something other than what the first one hit.
//!
//! The first press often takes its button away, and leaves a cell or another button in its place.

use super::{Point, distance};

/// The usual limit for a double click on Windows and macOS.
const WITHIN_MS: f64 = 500.0;
/// How far apart the two presses may be, in CSS pixels.
const MOUSE_REACH: f64 = 6.0;
const FINGER_REACH: f64 = 24.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Press<T> {
    pub target: T,
    pub at: Point,
    pub time_ms: f64,
    pub is_finger: bool,
    /// Whether the browser itself counts it as a second click, as it does by the player's own setting.
    pub is_repeat: bool,
}

#[derive(Debug)]
pub struct Guard<T>(Option<Press<T>>);

impl<T> Default for Guard<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Guard<T> {
    /// Whether `press` may act. One that may not is dropped with its release and its click.
    pub fn allows(&mut self, press: Press<T>) -> bool {
        let reach = if press.is_finger { FINGER_REACH } else { MOUSE_REACH };
        let is_second = |first: &&mut Press<T>| {
            press.is_repeat
                || (press.time_ms - first.time_ms < WITHIN_MS
                    && distance(press.at, first.at) <= reach)
        };
        match self.0.as_mut().filter(is_second) {
            Some(first) if first.target != press.target => {
                first.time_ms = press.time_ms;
                false
            }
            _ => {
                self.0 = Some(press);
                true
            }
        }
    }

    /// A key was pressed, so the next press is a new thought.
    pub fn forget(&mut self) {
        self.0 = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowed(presses: &[(&'static str, f64, f64)], is_finger: bool) -> Vec<bool> {
        let mut guard = Guard::default();
        let press = |&(target, x, time_ms)| Press {
            target,
            at: [x, 0.0],
            time_ms,
            is_finger,
            is_repeat: false,
        };
        presses.iter().map(|each| guard.allows(press(each))).collect()
    }

    #[test]
    fn a_second_and_third_press_do_not_reach_what_the_first_uncovered() {
        let presses = [
            ("resume", 0.0, 0.0),
            ("board", 2.0, 120.0),
            ("board", 2.0, 550.0),
            ("board", 2.0, 1100.0),
        ];
        assert_eq!(allowed(&presses, false), [true, false, false, true]);
    }

    #[test]
    fn fast_play_is_not_slowed() {
        assert_eq!(
            allowed(&[("face", 0.0, 0.0), ("board", 20.0, 50.0), ("board", 20.0, 60.0)], false),
            [true; 3]
        );
        assert_eq!(allowed(&[("resume", 0.0, 0.0), ("board", 20.0, 50.0)], true), [true, false]);
    }
}
