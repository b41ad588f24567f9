//! Analyse: any position, drawn, pasted or read from a picture, with its next move and why.
//! The drawing lives in the address.

pub mod advice;
pub mod framing;
mod pen;
pub mod picture;
mod rows;
pub mod setup;
mod sheets;

use std::rc::Rc;

use saolei_api::files::{Cause, Problem};
use saolei_api::requests::ReadSketch;
use saolei_api::{Error, Position, Reading, Sides};
use saolei_rules::{Cell, Level, Tile};

pub use advice::{Adviser, Verdict};
pub use pen::{Alike, Pen};
pub use sheets::{Sheet, Sheets};

use super::Activity;
use crate::context::{Cx, Effect, Intent, News, Notice, Redraw, Shared, Task};
use crate::files;
use crate::input::{BoardInput, Shortcut};
use crate::jobs::protocol::WritePosition;
use crate::jobs::{Failure, Priority};
use crate::platform::Note;
use crate::route::{Drawing, Route};
use crate::scene::{Face, Handling, Hud, Scene};
use crate::text::{Value, t};
use framing::Framing;
use pen::Outcome;
use picture::Intake;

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

/// The field for typing rows.
#[derive(Default)]
struct Typing {
    /// What it holds, while that is the player's own text.
    draft: Option<String>,
    /// The sheet as it was when typing began, once a draft has changed it. Each draft applies to this.
    before: Option<Sheet>,
    remark: Option<Value>,
    job: Task,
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
                    || !self.drawing().doubtful.is_empty()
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
            Msg::Dismiss => {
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
                        self.sheets.step().redraw(drawing);
                        self.pen.lift();
                        self.changed(cx);
                        draft.into_iter().for_each(|text| self.type_rows(text, cx));
                    }
                    Err(why) => cx.notify(Notice::passing(why)),
                }
            }
            Msg::ToggleRows => self.typing = self.typing.is_none().then(Typing::default),
            Msg::TypeRows(text) => self.type_rows(text, cx),
            Msg::RowsRead(Ok(Reading { sketch, remarks, .. })) => {
                let remark = cx.words.coach().remarks(&remarks);
                let drawing = rows::adopt(sketch, self.before_typing());
                self.take_rows(drawing, Some(remark.into()), cx);
            }
            Msg::RowsRead(Err(failure)) => {
                let why: Value = match failure {
                    Failure::Refused(Error::File(error))
                        if error.problem == Problem::Format(Cause::NotAPosition) =>
                    {
                        t::ANALYSE_ROWS_OTHER.into()
                    }
                    failure => t::analyse_rows_failed(Value::from(failure)).into(),
                };
                self.typing.iter_mut().for_each(|typing| typing.remark = Some(Value::clone(&why)));
            }
            Msg::ToggleOdds => self.shows_odds ^= true,
            Msg::ToggleOverlay => self.overlays ^= true,
            Msg::AdjustGrid => {
                let shot = self.sheet().shot.as_ref();
                self.intake.framing =
                    shot.map(|shot| Framing::new(shot.picture.clone(), Some(shot.reading.grid)));
                cx.announce(t::FRAME_HOW);
            }
            Msg::Save => self.save(cx),
            Msg::CopyLink => files::copy_link(&self.route(), t::ANALYSE_COPIED, cx),
            Msg::PasteRefused => cx.notify(Notice::lasting(t::ANALYSE_PASTE_REFUSED)),
            Msg::Advice(message) => self.adviser.update(message, &mut cx.part(Msg::Advice)),
            Msg::Picture(message) => {
                if let Some(sheet) = self.intake.update(message, &mut cx.part(Msg::Picture)) {
                    self.replace(sheet);
                }
                if self.is_shown && !self.intake.is_busy() {
                    if self.adviser.verdict().is_none() {
                        self.changed(cx);
                    }
                    cx.emit(Effect::FocusBoard);
                }
            }
            Msg::Rested => self.changed(cx),
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Cx<Msg>) {
        match news {
            News::Arrived(route) => self.arrive(route, cx),
            News::Picture(file) => {
                self.intake.open(file.clone(), &mut cx.part(Msg::Picture));
                // Even from here, since that closes a dialog.
                cx.request(Intent::Go(if self.is_shown {
                    self.route()
                } else {
                    Route::Analyse(None)
                }));
            }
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
    fn arrive(&mut self, route: &Route, cx: &mut Cx<Msg>) {
        self.resting.stop();
        self.adviser = Adviser::default();
        self.is_shown = matches!(route, Route::Analyse(_));
        // A picture that is brought from another place comes here by way of the bare address.
        if *route != Route::Analyse(None) {
            self.intake = Intake::default();
        }
        let Route::Analyse(given) = route else { return self.typing = None };
        let stored = || match Route::parse(&cx.io.platform.read(Note::Drawing)?) {
            Ok(Route::Analyse(drawing)) => drawing,
            _ => None,
        };
        if let Some(drawing) =
            given.clone().or_else(stored).filter(|drawing| **drawing != *self.drawing())
        {
            self.replace(drawing.into());
        }
        self.changed(cx);
    }

    /// Takes a drawing that came from elsewhere.
    fn replace(&mut self, sheet: Sheet) {
        (self.pen, self.largest, self.overlays) = (Pen::new(sheet.drawing.is_blank()), None, false);
        self.adviser = Adviser::default();
        match self.drawing().is_blank() && !self.sheets.can_undo() {
            true => self.sheets.now = sheet,
            false => *self.sheets.step() = sheet,
        }
    }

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

    /// Our own notation is read at once, and any other by a worker.
    fn type_rows(&mut self, text: String, cx: &mut Cx<Msg>) {
        let drawing = rows::read(&text, self.before_typing());
        let cut = self.before_typing().sketch.cut;
        let Some(typing) = &mut self.typing else { return };
        let text = typing.draft.insert(text);
        (typing.job, typing.remark) = Default::default();
        if let Some(drawing) = drawing {
            self.take_rows(drawing, None, cx);
        } else if !text.trim().is_empty() {
            let mut request = ReadSketch::new(text.as_bytes().to_vec(), None);
            request.cut = cut;
            let reply = cx.io.jobs.run(&request, Priority::Advice);
            typing.job = cx.spawn(async move { Msg::RowsRead(reply.await) });
        }
    }

    fn before_typing(&self) -> &Drawing {
        let before = self.typing.as_ref().and_then(|typing| typing.before.as_ref());
        &before.unwrap_or(self.sheet()).drawing
    }

    fn take_rows(&mut self, drawing: Drawing, remark: Option<Value>, cx: &mut Cx<Msg>) {
        let Some(typing) = self.typing.take() else { return };
        let before = typing.before.unwrap_or_else(|| self.sheets.step().clone());
        self.sheets.now = before.clone();
        self.sheets.now.redraw(drawing);
        self.pen.lift();
        self.changed(cx);
        self.typing = Some(Typing { before: Some(before), remark, ..typing });
    }

    /// A `.mine` file has no way to say that a total is unknown or that a side is cut.
    fn save(&self, cx: &mut Cx<Msg>) {
        let drawing = self.drawing();
        let is_plain = !drawing
            .size()
            .cells()
            .any(|cell| matches!(drawing.tile(cell), Tile::Mine | Tile::Question));
        match drawing
            .total()
            .and_then(|total| Level::new(drawing.size(), total).ok())
            .filter(|_| is_plain)
        {
            Some(level) => {
                let name = files::dated_name(&cx.io, "position", "mine");
                files::export(
                    cx,
                    name,
                    &WritePosition(Position::from_fn(level, |cell| drawing.tile(cell))),
                );
            }
            None => {
                let name = files::dated_name(&cx.io, "position", "json");
                cx.io.platform.download().finish(&name, rows::json(&drawing.sketch).as_bytes());
            }
        }
    }

    fn changed(&mut self, cx: &mut Cx<Msg>) {
        if self.sheets.now.settle_total() {
            cx.notify(match self.drawing().sketch.mines {
                Some(total) => Notice::passing(t::picture_total(total)),
                None => Notice::lasting(t::PICTURE_NO_TOTAL),
            });
        }
        let route = self.route();
        cx.io.platform.write(Note::Drawing, &route.to_string());
        cx.request(Intent::Settle(route));
        self.resting.stop();
        self.typing.iter_mut().for_each(|typing| *typing = Typing::default());
        // Advice that a picture hides must not count as help.
        if !self.intake.is_busy() {
            self.adviser.consider(&self.sheets.now.drawing, &mut cx.part(Msg::Advice));
        }
    }

    fn route(&self) -> Route {
        Route::Analyse(Some(Rc::clone(&self.sheet().drawing)))
    }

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

    /// Whether the picture ends close to a side that is taken for the edge of the board.
    pub fn assumes_walls(&self) -> bool {
        let shot = self.sheet().shot.as_ref();
        shot.is_some_and(|shot| shot.close_sides().without(self.drawing().sketch.cut).any())
    }

    /// Whether so much of a picture is in doubt that advice would mislead.
    pub fn is_illegible(&self) -> bool {
        let doubtful = self.drawing().doubtful.len();
        doubtful >= 12 && 5 * doubtful > self.drawing().size().area()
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

    /// The cell that the palette sets: the chosen one, or else one in doubt, or else the coach's.
    pub fn subject(&self) -> Option<Cell> {
        let cell =
            self.pen.chosen.or(self.drawing().doubtful.first().copied()).or(self.adviser.cell());
        cell.filter(|&cell| !self.pen.paints && self.drawing().size().contains(cell))
    }

    /// If the field for typing rows is open, its text and what there is to say of that.
    pub fn rows(&self) -> Option<(String, Option<&Value>)> {
        let Typing { draft, remark, .. } = self.typing.as_ref()?;
        Some((
            draft.clone().unwrap_or_else(|| self.drawing().sketch.rows().join("\n")),
            remark.as_ref(),
        ))
    }

    pub fn scene<'a>(&'a self, shared: &Shared) -> Scene<'a> {
        let (sheet, advised) =
            (self.sheet(), self.adviser.marker(self.drawing().size(), &shared.words));
        let chosen = self.subject();
        let alike = self.pen.alike.as_ref().map_or(&[][..], |alike| &alike.cells);
        let face = move |cell| {
            let tile = sheet.tile(cell);
            let face = if self.is_illegible() { tile.into() } else { advised(cell, tile) };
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
            spotlight: self.adviser.spotlight(),
            may_turn: sheet.shot.is_none() && !sheet.drawing.sketch.cut.any(),
            ..Scene::new(sheet.drawing.size(), Hud { mines_left, ..Hud::default() }, face)
        }
    }
}
