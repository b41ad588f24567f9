//! Looking at a game for its time: each pause, with what was needed and what was on offer.

use std::rc::Rc;

use saolei_api::habits::{TimedMove, Timing, Topic};
use saolei_api::requests::Examine;
use saolei_api::{Finding, Mark};
use saolei_rules::Action;

use super::Watching;
use crate::activities::replay::Msg;
use crate::context::Cx;
use crate::jobs::Priority;
use crate::record::Outcome;

impl Watching {
    pub fn timing(&self) -> Option<&Rc<Timing>> {
        self.timing.as_ref()
    }

    pub fn is_timing(&self) -> bool {
        self.timing_task.is_running()
    }

    /// The longest first.
    pub fn pauses(&self) -> impl Iterator<Item = &TimedMove> {
        let moves = self.timing.as_ref().map_or(&[][..], |timing| &timing.moves);
        let pauses = moves.iter().zip(0usize..).filter(|(made, _)| made.is_pause);
        let mut order =
            Vec::from_iter(pauses.map(|(made, at)| (-(made.took.total_ms() as i64), at)));
        order.sort_unstable();
        order.into_iter().map(|key| &moves[key.1])
    }

    /// Whether the moment on show is within the wait for a move.
    pub fn is_at(&self, made: &TimedMove) -> bool {
        let moves = self.timing.as_ref().map_or(&[][..], |timing| &timing.moves);
        let position = self.viewer.position();
        let coming = moves.get(moves.partition_point(|other| other.event < position));
        let current = self.waited.or(coming.copied());
        current.is_some_and(|current| current.event == made.event)
    }

    /// Stops just before the click at `event`, and says what it was as soon as that is known.
    pub(super) fn open_at(&mut self, event: usize, cx: &mut Cx<Msg>) {
        self.running = None;
        self.viewer.seek_position(event);
        self.hush();
        self.wanted = Some(event);
        self.show_wanted(cx);
    }

    pub(super) fn show_wanted(&mut self, cx: &mut Cx<Msg>) {
        let (Some(event), Some(timing)) = (self.wanted, self.timing.clone()) else { return };
        let is_fatal = self.outcome == Outcome::Lost
            && timing.moves.last().is_some_and(|made| made.event == event);
        let note = self
            .review()
            .and_then(|review| review.notes.iter().position(|note| note.event == event));
        let made = timing.moves.iter().position(|made| made.event == event);
        match (timing.waste_at(event), made) {
            _ if is_fatal && self.is_reviewing() => {}
            _ if is_fatal && let Some(note) = note => self.show_note(note, cx),
            (Some(waste), made) if made.is_none_or(|made| !timing.moves[made].is_pause) => {
                self.viewer.seek_position(event + 1);
                let cell = self.viewer.pointer().and_then(|place| {
                    crate::layout::cell_at(self.record.facts.level.size(), place)
                });
                self.hush();
                self.coach.teach(cx, move |words| {
                    let text = words.coach().topic(Topic::Waste(waste)).1;
                    vec![words.coach().remark(text, &[(Mark::Clue, cell.as_slice())])]
                });
            }
            (_, Some(made)) => self.show_wait(&timing.moves, made, cx),
            (_, None) => self.wanted = None,
        }
        self.has_jumped = true;
    }

    /// Goes to where the wait for a move began, so that playing on shows the wait itself.
    fn show_wait(&mut self, moves: &[TimedMove], place: usize, cx: &mut Cx<Msg>) {
        let made = moves[place];
        self.viewer.seek(made.time_ms.saturating_sub(made.took.total_ms() as u32));
        // Several moves may share a millisecond.
        if self.viewer.position() > made.event {
            self.viewer.seek_position(made.event);
        }
        self.hush();
        self.waited = Some(made);
        self.coach.teach(cx, move |words| vec![words.coach().pause(&made)]);
        if !matches!(made.action, Action::Chord(_)) {
            let request = Examine::new(
                self.record.position_after(self.viewer.position()),
                made.action.cell(),
            );
            self.hinting = cx.ask(&request, Priority::Advice, Msg::Examined);
        }
    }

    /// Adds the proof of the move to the remark on the wait for it.
    pub(super) fn show_proof(&mut self, finding: Finding) {
        let (Some(made), Finding::Safe(proof) | Finding::Mine(proof)) = (self.waited, finding)
        else {
            return;
        };
        self.coach.show(move |words| {
            let wait = words.coach().pause(&made);
            [wait].into_iter().chain(words.coach().proof(&proof)).collect()
        });
    }
}
