//! Analyse: any position, drawn, pasted or read from a picture, with its next move and why.
//! The drawing lives in the address.

pub mod advice;
mod arrival;
pub mod framing;
mod pen;
pub mod picture;
mod rows;
mod saving;
pub mod setup;
mod sheets;
mod showing;
mod typing;

use std::rc::Rc;

use saolei_api::{Reading, Sides};
use saolei_rules::{Cell, Tile};

pub use advice::{Adviser, Verdict};
pub use pen::{Alike, Pen};
pub use sheets::{Sheet, Sheets};

use super::Activity;
use crate::context::{Cx, Effect, Intent, News, Notice, Redraw, Task};
use crate::files;
use crate::input::{BoardInput, Shortcut};
use crate::jobs::Failure;
use crate::platform::Note;
use crate::route::{Drawing, Route};
use crate::text::t;
use pen::Outcome;
use picture::Intake;
use typing::Typing;

/// A drag is analysed once it rests for this long. Safari refuses many addresses in a row.
const REST_MS: u32 = 150;

pub enum Msg {
    Input(BoardInput),
    /// Whether a click is to draw, or else to choose a cell.
    Paint(bool),
    /// Takes up a brush, or else says what the cell in question shows.
    Palette(Tile),
    CorrectAlike,
    /// Turns down the offer to correct look-alikes, or lets go of the chosen cell.
    Dismiss,
    /// Brings up the doubtful cells, one by one.
    Check,
    /// Takes every doubtful cell to have been read rightly.
    ConfirmAll,
    Choose(Cell),
    Undo,
    Redo,
    Clear,
    Setup(setup::Change),
    ToggleRows,
    TypeRows(String),
    ToggleOdds,
    /// Shows the picture under the board's marks, or stops.
    ToggleOverlay,
    AdjustGrid,
    Save,
    CopyLink,
    /// The browser would not give its clipboard to the Paste button.
    PasteRefused,
    Advice(advice::Msg),
    Picture(picture::Msg),
    RowsRead(Result<Reading, Failure>),
    Rested,
}

pub struct Analysis {
    is_shown: bool,
    sheets: Sheets,
    /// The drawing at its largest, since it last came from elsewhere.
    largest: Option<Drawing>,
    pen: Pen,
    typing: Option<Typing>,
    intake: Intake,
    adviser: Adviser,
    shows_odds: bool,
    overlays: bool,
    /// Whether the player has asked to go through the doubtful cells.
    is_checking: bool,
    resting: Task,
}

impl Default for Analysis {
    fn default() -> Self {
        Self {
            is_shown: false,
            sheets: Sheets::default(),
            largest: None,
            pen: Pen::new(true),
            typing: None,
            intake: Intake::default(),
            adviser: Adviser::default(),
            shows_odds: true,
            overlays: false,
            is_checking: false,
            resting: Task::default(),
        }
    }
}

impl Activity for Analysis {
    type Msg = Msg;

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Input(input) => self.input(input, cx),
            Msg::Paint(paints) => {
                self.choose(None, cx);
                self.pen.paints = paints;
            }
            Msg::Palette(tile) if self.pen.paints => self.pen.brush = tile,
            Msg::Palette(tile) => {
                // The coach's cell belongs to the position before, until it has answered.
                let is_sure = self.pen.chosen.is_some()
                    || self.cell_to_check().is_some()
                    || self.adviser.is_current();
                if let Some(cell) = self.subject().filter(|_| is_sure) {
                    self.pen.set(cell, tile, &mut self.sheets, &self.adviser);
                    self.changed(cx);
                    self.adviser.lead_on();
                }
            }
            Msg::CorrectAlike => {
                self.pen.correct_alike(&mut self.sheets);
                cx.emit(Effect::FocusBoard);
                self.changed(cx);
            }
            Msg::Check => {
                self.choose(None, cx);
                (self.is_checking, self.pen.paints) = (true, false);
            }
            Msg::Dismiss => {
                // Turning down an offer is part of checking.
                self.is_checking &= self.pen.alike.is_some();
                self.choose(None, cx);
                cx.emit(Effect::FocusBoard);
            }
            Msg::ConfirmAll => {
                self.sheets.step().confirm_all();
                cx.emit(Effect::FocusBoard);
                self.changed(cx);
            }
            Msg::Choose(cell) => self.choose(Some(cell), cx),
            Msg::Undo => self.retrace(Sheets::undo, cx),
            Msg::Redo => self.retrace(Sheets::redo, cx),
            Msg::Clear => {
                let mut blank = self.drawing().redrawn(self.drawing().size(), |_| Tile::Covered);
                (blank.sketch.mines, blank.sketch.cut) = (self.drawing().total(), Sides::default());
                blank.doubtful.clear();
                // It goes to a new address, so that Back undoes it too.
                cx.request(Intent::Go(Route::analysis(blank)));
            }
            Msg::Setup(change) => {
                // What the symbols of a text mean depends on where it is cut.
                let draft = self.typing.as_ref().and_then(|typing| typing.draft.clone());
                let draft = draft.filter(|_| matches!(change, setup::Change::Cut(_)));
                match setup::apply(change, &self.sheets.now.drawing, &mut self.largest) {
                    Ok(drawing) => {
                        let had_picture = self.sheet().shot.is_some();
                        self.sheets.step().redraw(drawing);
                        if had_picture && self.sheet().shot.is_none() {
                            cx.notify(Notice::passing(t::PICTURE_DROPPED));
                        }
                        self.pen.lift();
                        self.changed(cx);
                        draft.into_iter().for_each(|text| self.type_rows(text, cx));
                    }
                    Err(why) => cx.notify(Notice::passing(why)),
                }
            }
            Msg::ToggleRows => self.typing = self.typing.is_none().then(Typing::default),
            Msg::TypeRows(text) => self.type_rows(text, cx),
            Msg::RowsRead(answer) => self.rows_read(answer, cx),
            Msg::ToggleOdds => self.shows_odds ^= true,
            Msg::ToggleOverlay => self.overlays ^= true,
            Msg::AdjustGrid => self.adjust_grid(cx),
            Msg::Save => saving::save(self.drawing(), cx),
            Msg::CopyLink => files::copy_link(&self.route(), t::ANALYSE_COPIED, cx),
            Msg::PasteRefused => cx.notify(Notice::lasting(t::ANALYSE_PASTE_REFUSED)),
            Msg::Advice(message) => self.adviser.update(message, &mut cx.part(Msg::Advice)),
            Msg::Picture(message) => self.take_in(message, cx),
            Msg::Rested => self.changed(cx),
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Cx<Msg>) {
        match news {
            News::Arrived(route) => self.arrive(route, cx),
            News::Picture(file) => self.open_picture(file.clone(), cx),
            _ => {}
        }
    }

    fn key(&mut self, key: Shortcut, cx: &mut Cx<Msg>) -> bool {
        let has_board = !self.intake.is_busy();
        let message = match key {
            _ if !self.is_shown => return false,
            Shortcut::Escape if !has_board => Msg::Picture(picture::Msg::Cancel),
            _ if !has_board => return false,
            Shortcut::Escape => Msg::Dismiss,
            Shortcut::Hint => Msg::Advice(advice::Msg::Explain),
            Shortcut::Odds => Msg::ToggleOdds,
            Shortcut::Undo => Msg::Undo,
            Shortcut::Retry => Msg::Redo,
            _ => return false,
        };
        self.update(message, cx);
        true
    }
}

impl Analysis {
    fn input(&mut self, input: BoardInput, cx: &mut Cx<Msg>) {
        match self.pen.input(input, &mut self.sheets, &self.adviser) {
            Outcome::Nothing => cx.redraw_only(Redraw::Nothing),
            Outcome::Chose => self.choose(self.pen.chosen, cx),
            Outcome::Drew => self.changed(cx),
            Outcome::Dragged => {
                self.adviser.outdate();
                self.resting = cx.after(REST_MS, Msg::Rested);
            }
        }
    }

    fn choose(&mut self, cell: Option<Cell>, cx: &mut Cx<Msg>) {
        self.pen.lift();
        self.pen.chosen = cell;
        self.pen.paints &= cell.is_none();
        self.adviser.explain(cell, &mut cx.part(Msg::Advice));
    }

    fn retrace(&mut self, step: fn(&mut Sheets), cx: &mut Cx<Msg>) {
        step(&mut self.sheets);
        self.pen.lift();
        self.changed(cx);
    }

    fn changed(&mut self, cx: &mut Cx<Msg>) {
        if self.sheets.now.settle_total() {
            cx.notify(match self.drawing().sketch.mines {
                Some(total) => Notice::passing(t::picture_total(total)),
                None => Notice::lasting(t::PICTURE_NO_TOTAL),
            });
        }
        let route = self.route();
        let address = route.to_string();
        cx.io.platform.write(Note::Drawing, &address);
        cx.io.platform.write(Note::Pictured, self.sheet().shot.as_ref().map_or("", |_| &address));
        cx.request(Intent::Settle(route));
        self.resting.stop();
        self.typing.iter_mut().for_each(|typing| *typing = Typing::default());
        // Advice that is not shown must not count as help.
        if self.is_illegible() {
            self.adviser = Adviser::default();
        } else if !self.intake.is_busy() {
            self.adviser.consider(&self.sheets.now.drawing, &mut cx.part(Msg::Advice));
        }
    }

    fn route(&self) -> Route {
        Route::Analyse(Some(Rc::clone(&self.sheet().drawing)))
    }
}
