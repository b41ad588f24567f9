//! The odds of whichever position a replay is showing.

use saolei_api::requests::Analyse;
use saolei_api::{Analysis, Position};
use saolei_rules::Status;

use super::Viewer;
use crate::context::{Cx, Task};
use crate::jobs::{Failure, Priority};

/// The number of moves that had been made, and the odds then.
pub type Msg = (usize, Result<Analysis, Failure>);

#[derive(Default)]
pub struct Odds {
    pub is_on: bool,
    known: Option<(usize, Option<Analysis>)>,
    task: Task,
}

impl Odds {
    /// Asks about the position on show. One question is out at a time, so fast play skips some.
    pub(super) fn follow(&mut self, viewer: &Viewer, cx: &mut Cx<Msg>) {
        let (game, made) = (viewer.playback().game(), viewer.moves_made());
        let is_known = self.known.as_ref().is_some_and(|known| known.0 == made);
        if self.is_on && !is_known && !self.task.is_running() && game.status() == Status::Playing {
            let request = Analyse::new(Position::of(game, viewer.record().facts.level), false);
            let analysis = cx.io.jobs.run(&request, Priority::Advice);
            self.task = cx.spawn(async move { (made, analysis.await) });
        }
    }

    pub(super) fn update(&mut self, (made, analysis): Msg, cx: &mut Cx<Msg>) {
        if let Err(failure @ Failure::Worker) = &analysis {
            self.is_on = false;
            return cx.notify(failure.clone().into());
        }
        self.known = Some((made, analysis.ok()));
    }

    /// While it plays, the odds of a move or two ago stay until the next come, so that none blink.
    pub(super) fn shown(&self, viewer: &Viewer, is_running: bool) -> Option<&Analysis> {
        let (made, analysis) = self.known.as_ref()?;
        let is_recent = viewer
            .moves_made()
            .checked_sub(*made)
            .is_some_and(|since| since == 0 || (is_running && since <= 2));
        analysis.as_ref().filter(|_| {
            self.is_on && is_recent && viewer.playback().game().status() == Status::Playing
        })
    }
}
