//! Requests about the fewest clicks. They are given the mines, so none is for a game in progress.

use saolei_clicks::{Budget, audit, efficient_board, fewest_clicks};
use saolei_rules::{Cell, FirstClick, Level, Minefield, Recording, Rng};

use super::{Request, request};
use crate::{Audit, Board, Error, Minimum, Shortest};

fn shortest(field: &Minefield) -> Shortest {
    let solution = fewest_clicks(field, Budget::INTERACTIVE);
    let minimum = Minimum { clicks: solution.clicks(), proven: solution.is_proven() };
    Shortest { minimum, moves: solution.moves().to_vec() }
}

request! {
    /// Finds a shortest way to clear a board. It does not fail.
    FindShortest {
        /// The board.
        field: Minefield,
    }
}

impl Request for FindShortest {
    type Reply = Shortest;

    fn answer(&self) -> Result<Shortest, Error> {
        Ok(shortest(&self.field))
    }
}

request! {
    /// Gives the length of what [`FindShortest`] finds, for each of some boards. It does not fail.
    CountClicks {
        /// The boards. Each has a budget of its own.
        fields: Vec<Minefield>,
    }
}

impl Request for CountClicks {
    type Reply = Vec<Minimum>;

    fn answer(&self) -> Result<Vec<Minimum>, Error> {
        Ok(self.fields.iter().map(|field| shortest(field).minimum).collect())
    }
}

request! {
    /// Says what each click of a game cost. It fails if the budget does not prove every cost.
    AuditClicks {
        /// The game.
        recording: Recording,
    }
}

impl Request for AuditClicks {
    type Reply = Audit;

    fn answer(&self) -> Result<Audit, Error> {
        audit(&self.recording, Budget::default()).map_err(|_| Error::OutOfBudget)
    }
}

request! {
    /// Makes a random board that can be cleared at a chosen efficiency, if one turns up within the
    /// budget. Its first click opens an area if the mines leave room. It does not fail.
    EfficientBoard {
        /// The size and the number of mines.
        level: Level,
        /// The first click.
        start: Cell,
        /// The least that 3BV / fewest clicks may be, in percent.
        percent: u32,
        /// Picks the board.
        seed: u64,
    }
}

impl Request for EfficientBoard {
    type Reply = Option<Board>;

    fn answer(&self) -> Result<Option<Board>, Error> {
        let has_room = self.level.mines() <= FirstClick::Opening.room(self.level.size());
        let rule = if has_room { FirstClick::Opening } else { FirstClick::Safe };
        let mut rng = Rng::new(self.seed);
        let lay = || Minefield::random(self.level, self.start, rule, &mut rng).ok();
        let found = efficient_board(std::iter::from_fn(lay), self.percent, Budget::default());
        Ok(found.map(|(field, _)| Board::new(field, None)))
    }
}
