//! What the view asks of Analyse: the board's faces, and what is to be said of the position.

use saolei_api::requests::Study;
use saolei_rules::Cell;

use super::picture::Intake;
use super::{Adviser, Analysis, Pen, Sheet, Sheets, Verdict, setup};
use crate::context::Shared;
use crate::route::Drawing;
use crate::scene::{Face, Handling, Hud, Scene};

impl Analysis {
    pub fn sheets(&self) -> &Sheets {
        &self.sheets
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheets.now
    }

    pub fn drawing(&self) -> &Drawing {
        &self.sheet().drawing
    }

    pub fn pen(&self) -> &Pen {
        &self.pen
    }

    pub fn intake(&self) -> &Intake {
        &self.intake
    }

    pub fn adviser(&self) -> &Adviser {
        &self.adviser
    }

    pub fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    pub fn overlays(&self) -> bool {
        self.overlays && self.sheet().shot.is_some()
    }

    /// Whether sides are taken for the edges of the board with no total to bear that out, and the
    /// picture ends close to one, or is gone.
    pub fn assumes_walls(&self) -> bool {
        let sketch = &self.drawing().sketch;
        let has_walls = match &self.sheet().shot {
            Some(shot) => shot.close_sides().without(sketch.cut).any(),
            None => !sketch.cut.any(),
        };
        has_walls && self.drawing().total().is_none()
    }

    /// Whether so much of a picture is in doubt that advice would mislead.
    pub fn is_illegible(&self) -> bool {
        Study::is_illegible(&self.drawing().sketch, &self.drawing().doubtful)
    }

    /// Whether sides are cut only because the picture shows no frame there.
    pub fn may_be_whole(&self) -> bool {
        let (cut, shot) = (self.drawing().sketch.cut, self.sheet().shot.as_ref());
        cut.any() && shot.is_some_and(|shot| !cut.without(shot.reading.unframed).any())
    }

    /// Whether the sides are taken for walls, though nothing says that this is a whole board.
    pub fn may_be_crop(&self) -> bool {
        let sketch = &self.drawing().sketch;
        setup::usual_total(self.drawing()).is_none()
            && self.sheet().shot.is_none()
            && sketch.mines.is_none()
            && !sketch.cut.any()
    }

    /// The doubtful cell that is up for checking. They come up when the player asks, or unasked if
    /// there is no move to make until they are checked.
    pub fn cell_to_check(&self) -> Option<Cell> {
        let is_stuck = self.is_illegible()
            || self.drawing().is_blank()
            || matches!(self.adviser.verdict(), Some(Verdict::Impossible | Verdict::Finished));
        self.drawing().doubtful.first().copied().filter(|_| self.is_checking || is_stuck)
    }

    /// The cell that the palette sets: the chosen one, or else one to check, or else the coach's.
    /// A cell that has just made the position impossible stays in hand.
    pub fn subject(&self) -> Option<Cell> {
        let slip = self.pen.last.filter(|_| self.adviser.verdict() == Some(Verdict::Impossible));
        let cell = self.pen.chosen.or(self.cell_to_check()).or(self.adviser.cell()).or(slip);
        cell.filter(|&cell| !self.pen.paints && self.drawing().size().contains(cell))
    }

    pub fn scene<'a>(&'a self, shared: &Shared) -> Scene<'a> {
        let (sheet, advised) =
            (self.sheet(), self.adviser.marker(self.drawing().size(), &shared.words));
        let chosen = self.subject();
        let alike = self.pen.alike.as_ref().map_or(&[][..], |alike| &alike.cells);
        let face = move |cell| {
            let tile = sheet.tile(cell);
            let face = advised(cell, tile);
            Face {
                odds: face.odds.filter(|_| self.shows_odds && !self.overlays()),
                doubtful: sheet.drawing.doubts(cell) || alike.contains(&cell),
                chosen: chosen == Some(cell),
                ..face
            }
        };
        let mines_left =
            i64::from(sheet.drawing.total().unwrap_or(0)) - i64::from(sheet.drawing.marks());
        Scene {
            handling: Handling::Draw { paints: self.pen.paints },
            wants_room: true,
            spotlight: self.adviser.spotlight(),
            may_turn: sheet.shot.is_none() && !sheet.drawing.sketch.cut.any(),
            ..Scene::new(sheet.drawing.size(), Hud { mines_left, ..Hud::default() }, face)
        }
    }
}
