//! The ways to look at a game; and for a win, what each click cost and a shortest solution.

use saolei_api::Mark;
use saolei_api::requests::{ReviewGame, TimeMoves};
use saolei_rules::{Cell, Tile};

use super::Watching;
use crate::activities::replay::{Clicks, Msg, Viewer, clicks};
use crate::context::{Cx, Intent};
use crate::jobs::Priority;
use crate::policy;
use crate::record::Outcome;
use crate::route::{Lens, Route};
use crate::text::Phrase;

impl Watching {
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

    /// Whether the game can be looked at in this way.
    pub fn has_lens(&self, lens: Lens) -> bool {
        // Only a win has shown all of its mines, which the fewest clicks would give away.
        !is_of_clicks(lens)
            || (self.outcome == Outcome::Won && policy::has_minimum(&self.record.facts))
    }

    pub(super) fn look(&mut self, lens: Option<Lens>, cx: &mut Cx<Msg>) {
        let (id, lens) = (self.record.facts.id, lens.filter(|&lens| self.has_lens(lens)));
        cx.request(Intent::Settle(lens.map_or(Route::Replay(id), |lens| Route::Lens(id, lens))));
        self.lens = lens.map(|lens| if is_of_clicks(lens) { lens } else { Lens::Time });
        self.running = None;
        self.hush();
        if let Some(own) = self.own_aside.take() {
            self.viewer = own;
        }
        self.ask(cx);
        match lens {
            // At the end, the board shows every wasted click, or all of the time.
            Some(Lens::Costs | Lens::Time) => self.viewer.seek_position(usize::MAX),
            Some(Lens::Moment(event)) => self.open_at(event, cx),
            Some(Lens::Shortest) => self.show_solution(cx),
            None => {}
        }
    }

    /// Asks for what the lens shows. One worker does it all, so what is not on show gives way.
    pub(super) fn ask(&mut self, cx: &mut Cx<Msg>) {
        if self.lens.is_some_and(is_of_clicks) {
            let recording = &self.viewer.record().recording;
            (self.reviewing, self.timing_task) = Default::default();
            let is_wanted = self.clicks.minimum().is_none() || self.clicks.has_failed();
            if is_wanted && !self.clicks.is_working() {
                self.clicks.ask(recording, &mut cx.part(Msg::Clicks));
            }
            return;
        }
        if self.lens.is_some() {
            self.ask_for_timing(cx);
        }
        if self.review.is_none() && !self.is_reviewing() {
            let request = ReviewGame::new(self.viewer.record().recording.clone());
            self.reviewing = cx.ask(&request, Priority::Background, Msg::Reviewed);
        }
        self.ask_for_timing(cx);
    }

    fn ask_for_timing(&mut self, cx: &mut Cx<Msg>) {
        if self.timing.is_none() && !self.is_timing() {
            let request = TimeMoves::new(self.viewer.record().recording.clone());
            self.timing_task = cx.ask(&request, Priority::Background, Msg::Timed);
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
            self.show_move(1, cx);
        }
    }

    /// Goes to just after this many moves of the shortest solution, and says what the last was.
    pub(super) fn show_move(&mut self, count: usize, cx: &mut Cx<Msg>) {
        if self.own_aside.is_some() {
            self.running = None;
            self.viewer.seek_move(count);
            self.hush();
            let made = self.viewer.moves_made().checked_sub(1);
            self.remark(made.and_then(|index| self.clicks.remark_on_move(index)), None, cx);
        }
    }

    /// Whether the board shows a shortest solution, which has clicks but no time.
    pub fn shows_solution(&self) -> bool {
        self.own_aside.is_some()
    }

    /// Goes to the next click or the one before, even if it changed nothing, and says what it was.
    pub(super) fn step_by_click(&mut self, forwards: bool, cx: &mut Cx<Msg>) {
        let (position, clicks, made) =
            (self.viewer.position(), self.clicks.all(), self.viewer.moves_made());
        let index = match forwards {
            _ if self.shows_solution() => {
                return self
                    .show_move(if forwards { made + 1 } else { made.saturating_sub(1) }, cx);
            }
            true => clicks.iter().position(|click| click.event >= position),
            false => clicks.iter().rposition(|click| click.event + 1 < position),
        };
        if let Some(index) = index {
            return self.show_click(index, cx);
        }
        self.viewer.step(forwards);
        self.hush();
    }

    pub(super) fn show_click(&mut self, index: usize, cx: &mut Cx<Msg>) {
        if let Some(&click) = self.clicks.all().get(index).filter(|_| self.own_aside.is_none()) {
            self.running = None;
            self.viewer.seek_position(click.event + 1);
            self.hush();
            self.remark(self.clicks.remark_on_click(index), click.missed_chord, cx);
        }
    }

    /// Says something of a cell. With a `chord` that was missed, it is that which is ringed, and
    /// what it would have opened and needed flagged is shown round it.
    fn remark(
        &mut self,
        remark: Option<(Phrase, Option<Cell>)>,
        chord: Option<Cell>,
        cx: &mut Cx<Msg>,
    ) {
        let Some((text, cell)) = remark else { return };
        let game = self.viewer.playback().game();
        let around = chord.into_iter().flat_map(|chord| game.size().neighbours(chord));
        let (mines, opened): (Vec<_>, Vec<_>) = around
            .filter(|&other| !game.is_open(other) && game.tile(other) != Tile::Flag)
            .partition(|&other| game.minefield().is_mine(other));
        let ringed = chord.or(cell);
        self.coach.teach(cx, move |words| {
            let drawn =
                [(Mark::Clue, ringed.as_slice()), (Mark::Shaded, &opened), (Mark::Known, &mines)];
            vec![words.coach().remark(words.say(&text), &drawn)]
        });
    }
}

pub(super) fn is_of_clicks(lens: Lens) -> bool {
    matches!(lens, Lens::Costs | Lens::Shortest)
}
