//! The analysis board: any position, with its odds and best move.

use saolei_app::input::whole_number;
use saolei_app::position::{Position, tile_of};
use saolei_rules::{Cell, Level, Size, Status, Tile};

use crate::app::{App, Screen};
use crate::dom::{all, el};

pub struct Analysis {
    pub position: Position,
    /// A code for [`tile_of`].
    brush: u8,
}

impl App {
    /// Analyses the position on show. For a finished game, that is the one before its last move.
    pub fn analyse_current(&mut self) {
        let position = match &self.screen {
            Screen::Play => self.session.record().position_after(usize::MAX),
            Screen::Replay(replay) => {
                replay.viewer.record().position_after(replay.viewer.position())
            }
            Screen::Analysis(analysis) => analysis.position.clone(),
            Screen::Practice(practice) => practice.puzzle.position.clone(),
        };
        self.analyse(position);
    }

    pub fn analyse(&mut self, position: Position) {
        // Whatever is opened, the position of the game in hand could be drawn over it.
        if self.session.status() == Status::Playing {
            self.session.assist();
            self.save();
        }
        let (level, size) = (position.level(), position.level().size());
        for (id, value) in [
            ("analysis-width", size.width().into()),
            ("analysis-height", size.height().into()),
            ("analysis-mines", level.mines()),
        ] {
            el(id).set("value", value);
        }
        let brush = if let Screen::Analysis(analysis) = &self.screen { analysis.brush } else { 1 };
        self.show_screen(Screen::Analysis(Analysis { position, brush }));
    }

    fn edit(&mut self, change: &dyn Fn(&mut Analysis)) {
        if let Screen::Analysis(analysis) = &mut self.screen {
            change(analysis);
            self.epoch += 1;
            self.coach.outdate(false);
            self.refresh_odds();
        }
    }

    /// Paints with the brush, or covers a cell that already shows it.
    pub fn draw_cell(&mut self, cell: Cell, marking: bool) {
        self.edit(&|Analysis { position, brush }| {
            let tile = if marking { Tile::Flag } else { tile_of(*brush) };
            position.set(cell, if position.tile(cell) == tile { Tile::Covered } else { tile });
        });
    }

    /// Says whether `key` is one that draws.
    pub fn type_cell(&mut self, key: &str, cell: Cell) -> bool {
        let tile = match key.as_bytes() {
            [digit @ b'0'..=b'8'] => Tile::Open(digit - b'0'),
            b"." | b"backspace" | b"delete" => Tile::Covered,
            _ => return false,
        };
        self.edit(&|analysis| analysis.position.set(cell, tile));
        true
    }

    pub fn choose_brush(&mut self, brush: u8) {
        if let Screen::Analysis(analysis) = &mut self.screen {
            analysis.brush = brush;
        }
    }

    pub fn clear_analysis(&mut self) {
        self.edit(&|analysis| {
            analysis.position = Position::from_fn(analysis.position.level(), |_| Tile::Covered)
        });
    }

    pub fn resize_analysis(&mut self) {
        let Screen::Analysis(analysis) = &self.screen else { return };
        let read = |id| whole_number(&el(id).value()).unwrap_or(u32::MAX);
        let size = Size::new(read("analysis-width"), read("analysis-height"));
        match size.and_then(|size| Level::new(size, read("analysis-mines"))) {
            Ok(level) => {
                self.analyse(analysis.position.resized(level));
                self.dismiss_notice();
            }
            Err(_) => self.notify(self.t("analysis.bad-size")),
        }
    }

    pub fn render_analysis(&mut self) {
        let Screen::Analysis(Analysis { position, brush }) = &self.screen else { return };
        for button in all("[data-do^=brush]") {
            button.state("aria-pressed", button.get("data-do") == format!("brush:{brush}"));
        }
        self.render_counter(i64::from(position.level().mines()) - position.flags().len() as i64);
        let coach = &self.coach;
        self.board.paint(&self.text, &|cell| {
            coach.face(cell, position.level().size(), position.tile(cell))
        });
    }
}
