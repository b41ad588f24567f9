//! From a browser's mouse events to the rules' inputs.

use saolei_rules::Input;

#[derive(Debug, Clone, Copy, Default)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
}

/// Remembers the presses that began on the board, so that each gets its own kind of release.
#[derive(Debug, Default)]
pub struct Mouse {
    /// For the browser's buttons 0 (left), 1 (middle) and 2 (right): the release that is due.
    due: [Option<Input>; 3],
}

impl Mouse {
    pub fn press(&mut self, button: i16, keys: Modifiers) -> Option<Input> {
        let (press, release) = match button {
            // A trackpad's right click. It is complete on the press, because macOS may report the
            // release as either button, or not at all.
            0 | 2 if keys.control && !self.is_down() => return Some(Input::Mark),
            0 if keys.shift => (Input::ShiftLeftDown, Input::LeftUp),
            0 => (Input::LeftDown, Input::LeftUp),
            1 => (Input::MiddleDown, Input::MiddleUp),
            2 => (Input::RightDown, Input::RightUp),
            _ => return None,
        };
        self.due[button as usize] = Some(release);
        Some(press)
    }

    /// With the middle button down, every press is one chord attempt, made at the first release.
    pub fn release(&mut self, button: i16) -> Vec<Input> {
        let Some(due) = self.due.get_mut(button as usize).and_then(Option::take) else {
            return Vec::new();
        };
        if self.is_down() && (due == Input::MiddleUp || self.due[1].is_some()) {
            *self = Self::default();
            return vec![Input::MiddleUp, Input::Cancel];
        }
        vec![due]
    }

    /// Forgets every press, and gives the input that tells the game so.
    pub fn cancel(&mut self) -> Option<Input> {
        std::mem::take(self).is_down().then_some(Input::Cancel)
    }

    /// Whether a release was missed, judging by an event's `buttons` bits.
    pub fn lost_a_release(&self, buttons: u16) -> bool {
        self.due.iter().zip([1, 4, 2]).any(|(due, bit)| due.is_some() && buttons & bit == 0)
    }

    pub fn is_down(&self) -> bool {
        self.due.iter().any(Option::is_some)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_click_marks_once_and_its_release_is_nothing() {
        let mut mouse = Mouse::default();
        assert_eq!(mouse.press(0, Modifiers { control: true, shift: false }), Some(Input::Mark));
        assert_eq!([0, 2, 4, -1].map(|button| mouse.release(button)).concat(), []);
    }

    #[test]
    fn the_middle_button_turns_a_held_click_into_one_chord_attempt() {
        for (first, second) in [(0, 1), (1, 0)] {
            let mut mouse = Mouse::default();
            for button in [0, 1] {
                mouse.press(button, Modifiers::default());
            }
            assert_eq!(
                [mouse.release(first), mouse.release(second)].concat(),
                [Input::MiddleUp, Input::Cancel]
            );
        }
    }

    #[test]
    fn a_missed_release_is_noticed() {
        let mut mouse = Mouse::default();
        mouse.press(2, Modifiers::default());
        assert!(!mouse.lost_a_release(2) && mouse.lost_a_release(1));
        assert_eq!([mouse.cancel(), mouse.cancel()], [Some(Input::Cancel), None]);
    }
}
