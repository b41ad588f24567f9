//! Errors, as the player is told them.

use super::{Mark, Step, Wording, key};
use crate::Error;

impl Wording<'_> {
    /// What went wrong, with the numbers at fault marked.
    pub fn error(&self, error: &Error) -> Step {
        let text = match error {
            Error::Contradiction { cells } => {
                let text = self.count(key::ERROR_CONTRADICTION, &cells.len());
                return self.step(&[text], &[(Mark::Fault, cells)]);
            }
            Error::WrongTotal { mines } => self.count(key::ERROR_WRONG_TOTAL, mines),
            Error::CropTooLarge { side } => self.crop_too_large(*side),
            Error::OutOfBudget => self.say(key::ERROR_BUDGET),
            Error::OffBoard { .. } => self.say(key::ERROR_OFF_BOARD),
            Error::TooLarge { side } => self.fill(key::ERROR_TOO_LARGE, &[("side", side)]),
            Error::TooDense { room } => self.fill(key::ERROR_TOO_DENSE, &[("room", room)]),
            Error::GradeNotReached { .. } => self.say(key::ERROR_GRADE),
            Error::NoBoard => self.say(key::ERROR_NO_BOARD),
            Error::File(error) => self.file_error(error),
        };
        self.step(&[text], &[])
    }
}
