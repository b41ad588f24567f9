//! The Custom form. It names the field at fault, and never clamps.

use saolei_rules::{FirstClick, Level, Size};

const MIN_SIDE: u32 = 2;

/// The options that limit a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    pub first_click: FirstClick,
    pub no_guess: bool,
}

impl Rules {
    pub fn longest_side(self) -> u16 {
        if self.no_guess { saolei_solver::generate::MAX_SIDE } else { Size::MAX_SIDE }
    }

    /// A no-guess board starts with an opening, whatever the first-click rule.
    pub fn room(self, size: Size) -> u32 {
        if self.no_guess { FirstClick::Opening } else { self.first_click }.room(size)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Width,
    Height,
    Mines,
}

/// `field` must be a whole number from `least` to `most`. With `most` below `least`, none would do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CustomError {
    pub field: Field,
    pub least: u32,
    pub most: u32,
}

/// Reads digits as people type them: full-width, with stray spaces, or with a thousands comma.
pub fn whole_number(text: &str) -> Option<u32> {
    let narrow =
        |c: char| if ('！'..='～').contains(&c) { (c as u32 - 0xFEE0) as u8 as char } else { c };
    let text: String = text.chars().filter(|c| !c.is_whitespace()).map(narrow).collect();
    let grouped = !text.starts_with(',') && text.split(',').skip(1).all(|group| group.len() == 3);
    text.chars().filter(|&c| c != ',').collect::<String>().parse().ok().filter(|_| grouped)
}

fn read(text: &str, field: Field, least: u32, most: u32) -> Result<u32, CustomError> {
    whole_number(text).filter(|value| (least..=most).contains(value)).ok_or(CustomError {
        field,
        least,
        most,
    })
}

fn size(width: &str, height: &str, rule: Rules) -> Result<Size, CustomError> {
    let side = |text, field| read(text, field, MIN_SIDE, rule.longest_side().into());
    Ok(Size::new(side(width, Field::Width)?, side(height, Field::Height)?)
        .expect("the sides were checked"))
}

/// The most mines that the form would accept with these sides.
pub fn most_mines(width: &str, height: &str, rule: Rules) -> Option<u32> {
    size(width, height, rule).ok().map(|size| rule.room(size))
}

pub fn custom_level(
    width: &str,
    height: &str,
    mines: &str,
    rule: Rules,
) -> Result<Level, CustomError> {
    let size = size(width, height, rule)?;
    Ok(Level::new(size, read(mines, Field::Mines, 1, rule.room(size))?)
        .expect("the mines were checked"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAFE: Rules = Rules { first_click: FirstClick::Safe, no_guess: false };
    const OPENING: Rules = Rules { first_click: FirstClick::Opening, ..SAFE };

    #[test]
    fn digits_are_read_as_typed() {
        assert_eq!(custom_level("３０", " 1 6\u{3000}", "９9", OPENING), Ok(Level::EXPERT));
        assert_eq!(whole_number("1，000"), Some(1000));
        for bad in ["", "1,5", "-3", "1.5", "1e3", "99999999999", ",100"] {
            assert_eq!(whole_number(bad), None, "{bad}");
        }
    }

    #[test]
    fn the_field_at_fault_is_named_with_its_limits() {
        let fault =
            |w, h, m, rule| custom_level(w, h, m, rule).map_err(|e| (e.field, e.least, e.most));
        assert_eq!(fault("1", "9", "1", SAFE), Err((Field::Width, 2, 1000)));
        assert_eq!(fault("9", "1001", "1", SAFE), Err((Field::Height, 2, 1000)));
        assert_eq!(fault("9", "9", "73", OPENING), Err((Field::Mines, 1, 72)));
        assert_eq!(fault("9", "9", "81", SAFE), Err((Field::Mines, 1, 80)));
        assert_eq!(
            fault("251", "9", "1", Rules { no_guess: true, ..SAFE }),
            Err((Field::Width, 2, 250))
        );
        assert!(fault("2", "2", "3", SAFE).is_ok());
    }
}
