//! A picture of a board, from its file to its reading.

use std::rc::Rc;

use saolei_rules::{Cell, Sides};

use super::framing::{self, Framing};
use super::sheets::{Count, Sheet};
use crate::context::{Cx, Notice, Task};
use crate::files::{self, Sort};
use crate::jobs::Priority;
use crate::jobs::picture::{Grid, ReadPicture, Reading, Scanned};
use crate::platform::File;
use crate::route::Drawing;
use crate::text::{Key, Value, t};

pub struct Picture {
    /// The file.
    pub bytes: Vec<u8>,
    /// Its width and height in pixels.
    pub extent: [u32; 2],
}

/// A picture, with what was read in it.
pub struct Shot {
    pub picture: Rc<Picture>,
    pub reading: Reading,
}

impl Shot {
    /// Whether `drawing` still has at `cell` what was read there.
    pub(super) fn agrees(&self, drawing: &Drawing, cell: Cell) -> bool {
        self.reading.sketch.signs.get(cell) == drawing.sketch.signs.get(cell)
    }

    /// The sides at which the picture ends within a cell of the board.
    pub(super) fn close_sides(&self) -> Sides {
        let ([from, to], pitch) = (self.reading.grid.corners, self.reading.grid.pitch());
        let [left, top] = [0, 1].map(|axis| from[axis] < pitch[axis]);
        let [right, bottom] =
            [0, 1].map(|axis| to[axis] + pitch[axis] > self.picture.extent[axis].into());
        Sides { top, right, bottom, left }
    }

    pub(super) fn look_alikes(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let Reading { grid, looks, .. } = &self.reading;
        let look = |cell| looks.get(grid.size.index(cell));
        grid.size.cells().filter(move |&other| other != cell && look(other) == look(cell))
    }

    fn into_sheet(self) -> Sheet {
        let Reading { sketch, doubtful, total, .. } = &self.reading;
        let drawing = Drawing { doubtful: doubtful.clone(), ..sketch.clone().into() };
        let count = total.map_or(Count::Unused, Count::Gives);
        let mut sheet = Sheet { drawing: Rc::new(drawing), count, shot: Some(Rc::new(self)) };
        sheet.settle_total();
        sheet
    }
}

pub enum Msg {
    Read(Result<(Picture, Option<Reading>), Value>),
    Frame(framing::Msg),
    /// Reads the picture with the grid that the player has placed.
    ReadAgain,
    Cancel,
}

/// A picture that is not yet a position. While there is one, it takes the board's place.
#[derive(Default)]
pub struct Intake {
    pub framing: Option<Framing>,
    job: Task,
}

impl Intake {
    pub fn is_reading(&self) -> bool {
        self.job.is_running()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_reading() || self.framing.is_some()
    }

    pub(super) fn open(&mut self, file: Rc<File>, cx: &mut Cx<Msg>) {
        // The loader hands over an empty file in place of a shared one that did not reach it.
        if file.size == 0 {
            let lost = Msg::Read(Err(t::PICTURE_NOT_SHARED.into()));
            return self.job = cx.spawn(std::future::ready(lost));
        }
        self.framing = None;
        let bytes =
            async move { Ok(files::contents(&file, Sort::Picture).await?(0..file.size as u32)) };
        self.read(bytes, None, cx);
    }

    fn read(
        &mut self,
        bytes: impl Future<Output = Result<Vec<u8>, Key>> + 'static,
        grid: Option<Grid>,
        cx: &mut Cx<Msg>,
    ) {
        let jobs = cx.io.jobs.clone();
        let read = async move {
            let request = ReadPicture { bytes: bytes.await.map_err(t::picture_failed)?, grid };
            match jobs.run(&request, Priority::Picture).await.map_err(|_| t::PICTURE_NO_READER)? {
                Scanned::TooLarge => Err(t::picture_failed(t::PICTURE_TOO_LARGE).into()),
                Scanned::Damaged => Err(t::picture_failed(t::PICTURE_DAMAGED).into()),
                Scanned::Decoded(extent, reading) => {
                    Ok((Picture { bytes: request.bytes, extent }, reading))
                }
            }
        };
        cx.announce(t::PICTURE_READING);
        self.job = cx.spawn(async { Msg::Read(read.await) });
    }

    /// Gives the sheet of a picture that has been read.
    pub(super) fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) -> Option<Sheet> {
        match (message, &mut self.framing) {
            (Msg::Read(Ok((picture, Some(reading)))), _) => {
                self.framing = None;
                return Some(Shot { picture: Rc::new(picture), reading }.into_sheet());
            }
            (Msg::Read(Ok(_)), Some(_)) => cx.notify(Notice::lasting(t::FRAME_UNREADABLE)),
            (Msg::Read(Ok((picture, None))), None) => {
                cx.announce(t::FRAME_NO_BOARD);
                self.framing = Some(Framing::new(Rc::new(picture), None));
            }
            (Msg::Read(Err(why)), _) => cx.notify(Notice::lasting(why)),
            (Msg::Frame(message), Some(framing)) => framing.update(message, cx),
            (Msg::ReadAgain, Some(framing)) => {
                let (bytes, grid) = (framing.picture.bytes.clone(), framing.grid);
                self.read(std::future::ready(Ok(bytes)), Some(grid), cx);
            }
            (Msg::Cancel, _) => *self = Self::default(),
            (Msg::Frame(_) | Msg::ReadAgain, None) => {}
        }
        None
    }
}
