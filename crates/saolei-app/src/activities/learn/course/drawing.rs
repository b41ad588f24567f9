//! The boards of the course, as they are written down.

use saolei_rules::{Action, Cell, Game, Minefield, Size};

/// A board that is drawn with one sign for each cell:
///
/// | Sign | Cell |
/// |---|---|
/// | `0` to `8` | Open |
/// | `a` to `h` | An open 1 to 8, with a ring |
/// | `.`, `*` | Covered: safe, a mine |
/// | `o`, `x` | Targets: safe, a mine |
/// | `F`, `W` | Flagged: a mine, a safe target |
/// | `S` | Safe, and where the game starts |
pub struct Drawing {
    pub game: Game,
    pub rings: Vec<Cell>,
    pub targets: Vec<Cell>,
    pub start: Option<Cell>,
    /// Whether there may be flags to place or take off.
    pub has_flagging: bool,
}

impl Drawing {
    pub fn new(rows: &[&str]) -> Self {
        let size = Size::new(rows[0].len() as u32, rows.len() as u32).expect("it is a small board");
        let sign = |cell: Cell| rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)];
        let with = |signs: &'static [u8]| size.cells().filter(move |&at| signs.contains(&sign(at)));
        let mut game = Game::new(Minefield::from_fn(size, |cell| b"*xF".contains(&sign(cell))));
        let opens = with(b"012345678abcdefgh").map(Action::Reveal);
        opens.chain(with(b"FW").map(Action::Mark)).for_each(|action| _ = game.apply(action));
        Self {
            game,
            rings: with(b"abcdefgh").collect(),
            targets: with(b"oxW").collect(),
            start: with(b"S").next(),
            has_flagging: with(b"xWS").next().is_some(),
        }
    }
}
