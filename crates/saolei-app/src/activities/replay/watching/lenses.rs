//! Looking at a won game for its clicks: what each cost, and a shortest solution.

use saolei_api::{Mark, Marked};
use saolei_rules::Cell;

use super::Watching;
use crate::activities::replay::{Clicks, Msg, Viewer, clicks};
use crate::context::{Cx, Intent};
use crate::policy;
use crate::record::Outcome;
use crate::route::{Lens, Route};
use crate::text::Phrase;

impl Watching {
    /// Only a win has shown all of its mines, which the fewest clicks would give away.
    pub fn has_lenses(&self) -> bool {
        self.outcome == Outcome::Won && policy::has_minimum(&self.record.facts)
    }

    pub fn lens(&self) -> Option<Lens> {
        self.lens
    }

    pub fn clicks(&self) -> &Clicks {
        &self.clicks
    }

    /// The player's game, whichever is on show.
    pub(super) fn own_viewer(&self) -> &Viewer {
        self.own_aside.as_ref().unwrap_or(&self.viewer)
    }

    pub(super) fn look(&mut self, lens: Option<Lens>, cx: &mut Cx<Msg>) {
        let id = self.record.facts.id;
        self.lens = lens.filter(|_| self.has_lenses());
        cx.request(Intent::Settle(self.lens.map_or(Route::Replay(id), |lens| Route::Clicks(id, lens))));
        if !self.has_lenses() {
            return;
        }
        self.running = None;
        self.hush();
        if let Some(own) = self.own_aside.take() {
            self.viewer = own;
        }
        let is_wanted = self.clicks.minimum().is_none() || self.clicks.has_failed();
        if lens.is_some() && is_wanted && !self.clicks.is_working() {
            self.clicks.ask(&self.viewer.record().recording, &mut cx.part(Msg::Clicks));
        }
        match lens {
            // At the end, the board shows every wasted click.
            Some(Lens::Costs) => self.viewer.seek_position(usize::MAX),
            Some(Lens::Shortest) => self.show_solution(cx),
            None => {}
        }
    }

    pub(super) fn measured(&mut self, message: clicks::Msg, cx: &mut Cx<Msg>) {
        let recording = &self.own_aside.as_ref().unwrap_or(&self.viewer).record().recording;
        self.clicks.update(message, recording, &mut cx.part(Msg::Clicks));
        if self.lens == Some(Lens::Shortest) && self.own_aside.is_none() {
            self.show_solution(cx);
        }
    }

    fn show_solution(&mut self, cx: &mut Cx<Msg>) {
        if let Some(solution) = self.clicks.solution(&self.record) {
            self.own_aside = Some(std::mem::replace(&mut self.viewer, Viewer::new(solution)));
            self.hush();
            self.run_from(0.0, cx);
        }
    }

    /// Goes to the next click or the one before, even if it changed nothing, and says what it was.
    pub(super) fn step_by_click(&mut self, forwards: bool, cx: &mut Cx<Msg>) {
        let (position, clicks) = (self.viewer.position(), self.clicks.all());
        let index = match forwards {
            _ if self.own_aside.is_some() => None,
            true => clicks.iter().position(|click| click.event >= position),
            false => clicks.iter().rposition(|click| click.event + 1 < position),
        };
        if let Some(index) = index {
            return self.show_click(index, cx);
        }
        self.viewer.step(forwards);
        self.hush();
        let made = self.viewer.position().checked_sub(1).filter(|_| self.own_aside.is_some());
        self.remark(made.and_then(|index| self.clicks.remark_on_move(index)), cx);
    }

    pub(super) fn show_click(&mut self, index: usize, cx: &mut Cx<Msg>) {
        if let Some(click) = self.clicks.all().get(index).filter(|_| self.own_aside.is_none()) {
            self.running = None;
            self.viewer.seek_position(click.event + 1);
            self.hush();
            self.remark(self.clicks.remark_on_click(index), cx);
        }
    }

    fn remark(&mut self, remark: Option<(Phrase, Option<Cell>)>, cx: &mut Cx<Msg>) {
        if let Some((text, cell)) = remark {
            self.coach.say(cx, text, cell.map(|cell| Marked(cell, Mark::Clue)));
        }
    }

    /// The cells of the clicks that have been wasted so far, if costs are on show.
    pub(super) fn wasted_cells(&self) -> Vec<Cell> {
        let shown = if self.lens == Some(Lens::Costs) { self.viewer.position() } else { 0 };
        let made = self.clicks.shown().take_while(|(_, click, _)| click.event < shown);
        made.filter_map(|(_, click, _)| Some(click.action?.cell())).collect()
    }
}
