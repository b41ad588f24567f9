//! What prints can be read back.

use std::fmt::Debug;
use std::str::FromStr;

use saolei_rules::{
    Action, Cell, Clues, FirstClick, Game, Level, Minefield, ParseError, Rng, Size,
};

#[test]
fn what_prints_parses_to_the_same() {
    let rng = &mut Rng::new(1);
    for _ in 0..200 {
        let size = Size::new(1 + rng.below(12), 1 + rng.below(12)).unwrap();
        let level = Level::new(size, rng.below(size.area() as u32)).unwrap();
        let start = size.cell(rng.below(size.area() as u32) as usize);
        let field = Minefield::random(level, start, FirstClick::Safe, rng).unwrap();
        let mut game = Game::new(field.clone());
        game.apply(Action::Reveal(start));
        let clues = game.clues();

        assert_eq!(start.to_string().parse(), Ok(start));
        assert_eq!(size.to_string().parse(), Ok(size));
        assert_eq!(field.to_string().parse(), Ok(field));
        assert_eq!(format!("{clues:#}").parse(), Ok(clues.clone()));
        let rows = clues.to_string();
        assert_eq!(Clues::from_rows(&rows.lines().collect::<Vec<_>>(), level.mines()), Ok(clues));
    }
}

#[test]
fn any_white_space_parts_the_rows() {
    assert_eq!("\n  *.\r\n  ..\n".parse::<Minefield>().unwrap().to_string(), "*.\n..");
    assert_eq!(format!("{:#}", "3x2x2 ... 121".parse::<Clues>().unwrap()), "3x2x2\n...\n121");
    assert_eq!(" 4 , 2 ".parse(), Ok(Cell::new(4, 2)));
}

#[test]
fn bad_text_is_explained() {
    fn error<T: FromStr<Err = ParseError> + Debug>(text: &str) -> String {
        text.parse::<T>().unwrap_err().to_string()
    }
    for (error, words) in [
        (error::<Cell>("[4, 2"), "such as 4,2"),
        (error::<Cell>("-1,2"), "such as 4,2"),
        (error::<Size>("30x16x99"), "such as 30x16"),
        (error::<Size>("1001x1"), "1 to 1000"),
        (error::<Minefield>(""), "0x0 is not possible"),
        (error::<Minefield>(&". ".repeat(70_000)), "1x70000 is not possible"),
        (error::<Minefield>("*. ..."), "row 1 has 3 cells and row 0 has 2"),
        (error::<Minefield>("*. 雷."), "cell [0, 1] is '雷': expected * or ."),
        (error::<Clues>("... 121"), "WIDTHxHEIGHTxMINES"),
        (error::<Clues>("3x3x2 ... 121"), "that fits the rows"),
        (error::<Clues>("2x1x3 .."), "3 mines do not fit"),
        (error::<Clues>("2x1x1 .9"), "cell [1, 0] is '9'"),
        (error::<Clues>("2x1x1 .2"), "cannot show 2"),
    ] {
        assert!(error.contains(words), "{error}");
    }
}
