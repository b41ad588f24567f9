//! How a position comes to Analyse: by its address, or as a picture.
//!
//! While a grid is being placed on a picture, the address is the bare one of Analyse. That is an
//! entry of its own in the browser's history, so that Back returns to the position.

use std::rc::Rc;

use super::framing::Framing;
use super::picture::{self, Intake};
use super::{Adviser, Analysis, Msg, Pen, Sheet};
use crate::context::{Cx, Effect, Intent, Notice};
use crate::platform::{File, Note};
use crate::route::Route;
use crate::text::t;

const BARE: Route = Route::Analyse(None);

impl Analysis {
    pub(super) fn arrive(&mut self, route: &Route, cx: &mut Cx<Msg>) {
        self.is_shown = matches!(route, Route::Analyse(_));
        if *route == BARE && self.intake.framing.is_some() {
            return;
        }
        self.resting.stop();
        self.adviser = Adviser::default();
        // A picture that is brought from another place comes here by way of the bare address.
        if *route != BARE {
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
        let had_picture = cx.io.platform.read(Note::Pictured) == Some(self.route().to_string());
        if had_picture && self.sheet().shot.is_none() && !self.intake.is_busy() {
            cx.notify(Notice::passing(t::PICTURE_GONE));
        }
        self.changed(cx);
    }

    pub(super) fn open_picture(&mut self, file: Rc<File>, cx: &mut Cx<Msg>) {
        let here = if self.is_shown && self.intake.framing.is_none() { self.route() } else { BARE };
        self.intake.open(file, &mut cx.part(Msg::Picture));
        // Even from here, since that closes a dialog.
        cx.request(Intent::Go(here));
    }

    pub(super) fn adjust_grid(&mut self, cx: &mut Cx<Msg>) {
        let Some(shot) = &self.sheet().shot else { return };
        self.intake.framing = Some(Framing::new(shot.picture.clone(), Some(shot.reading.grid)));
        cx.request(Intent::Go(BARE));
        cx.announce(t::FRAME_HOW);
    }

    pub(super) fn take_in(&mut self, message: picture::Msg, cx: &mut Cx<Msg>) {
        let was_framing = self.intake.framing.is_some();
        if let Some(sheet) = self.intake.update(message, &mut cx.part(Msg::Picture)) {
            // Its field would draw the panel away from the answer.
            self.typing = None;
            self.replace(sheet);
        }
        if self.is_shown && self.intake.framing.is_some() && !was_framing {
            cx.request(Intent::Go(BARE));
        } else if self.is_shown && !self.intake.is_busy() {
            match self.adviser.verdict() {
                None => self.changed(cx),
                Some(_) => cx.request(Intent::Settle(self.route())),
            }
            cx.emit(Effect::FocusBoard);
        }
    }

    /// Takes a drawing that came from elsewhere.
    fn replace(&mut self, sheet: Sheet) {
        (self.pen, self.largest) = (Pen::new(sheet.drawing.is_blank()), None);
        (self.adviser, self.overlays, self.is_checking) = Default::default();
        match self.drawing().is_blank() && !self.sheets.can_undo() {
            true => self.sheets.now = sheet,
            false => *self.sheets.step() = sheet,
        }
    }
}
