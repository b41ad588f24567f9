//! The Custom form. It names the field at fault, and never clamps.

use saolei_rules::{FirstClick, Level, Size};

pub const MIN_SIDE: u32 = 2;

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

fn size(width: &str, height: &str) -> Result<Size, CustomError> {
    let side = |text, field| read(text, field, MIN_SIDE, Size::MAX_SIDE.into());
    Ok(Size::new(side(width, Field::Width)?, side(height, Field::Height)?)
        .expect("the sides were checked"))
}

/// The most mines that the form would accept with these sides.
pub fn most_mines(width: &str, height: &str, rule: FirstClick) -> Option<u32> {
    size(width, height).ok().map(|size| rule.room(size))
}

pub fn custom_level(
    width: &str,
    height: &str,
    mines: &str,
    rule: FirstClick,
) -> Result<Level, CustomError> {
    let size = size(width, height)?;
    Ok(Level::new(size, read(mines, Field::Mines, 1, rule.room(size))?)
        .expect("the mines were checked"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_read_as_typed() {
        assert_eq!(
            custom_level("３０", " 1 6\u{3000}", "９9", FirstClick::Opening),
            Ok(Level::EXPERT)
        );
        assert_eq!(whole_number("1，000"), Some(1000));
        for bad in ["", "1,5", "-3", "1.5", "1e3", "99999999999", ",100"] {
            assert_eq!(whole_number(bad), None, "{bad}");
        }
    }

    #[test]
    fn the_field_at_fault_is_named_with_its_limits() {
        let fault =
            |w, h, m, rule| custom_level(w, h, m, rule).map_err(|e| (e.field, e.least, e.most));
        assert_eq!(fault("1", "9", "1", FirstClick::Safe), Err((Field::Width, 2, 1000)));
        assert_eq!(fault("9", "1001", "1", FirstClick::Safe), Err((Field::Height, 2, 1000)));
        assert_eq!(fault("9", "9", "73", FirstClick::Opening), Err((Field::Mines, 1, 72)));
        assert_eq!(fault("9", "9", "81", FirstClick::Safe), Err((Field::Mines, 1, 80)));
        assert!(fault("2", "2", "3", FirstClick::Safe).is_ok());
    }
}
