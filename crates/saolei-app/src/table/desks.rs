//! The desks of one activity, of which at most one is on show.

use saolei_rules::Status;

use super::desk::{self, Desk, Plan};
use super::finding::Source;
use crate::context::{Cx, News, Redraw};
use crate::input::Shortcut;
use crate::stored::Slot;

/// A message, and the desk that it is for.
pub type Msg = (Slot, desk::Msg);

#[derive(Default)]
pub struct Desks {
    desks: Vec<Desk>,
    shown: Option<Slot>,
}

fn at<'a>(slot: Slot, cx: &'a mut Cx<Msg>) -> Cx<'a, desk::Msg> {
    cx.part(move |message| (slot, message))
}

impl Desks {
    /// Shows the desk of `source`, or none.
    pub fn show(&mut self, source: Option<Source>, cx: &mut Cx<Msg>) {
        self.shown = source.as_ref().map(Source::slot);
        if let Some((source, slot)) =
            source.zip(self.shown).filter(|(_, slot)| self.get(*slot).is_none())
        {
            self.desks.push(Desk::open(source, &mut at(slot, cx)));
        }
        let shown = self.shown;
        self.desks.retain_mut(|desk| {
            let (is_shown, cx) = (shown == Some(desk.slot()), &mut at(desk.slot(), cx));
            desk.set_shown(is_shown, cx);
            // A game that has begun is kept in memory too, in case storage is failing. Any other is
            // left for whichever tab wants it next.
            let is_begun =
                desk.table().is_some_and(|table| table.session().status() != Status::Ready);
            let is_ordinary = desk.slot() == Slot::Ordinary && desk.table().is_some();
            let is_kept = is_shown || is_begun || is_ordinary || desk.aside().is_some();
            if !is_kept {
                desk.hear(&News::Leaving, cx);
            }
            is_kept
        });
    }

    fn with(
        &mut self,
        slot: Option<Slot>,
        cx: &mut Cx<Msg>,
        work: impl FnOnce(&mut Desk, &mut Cx<desk::Msg>) -> bool,
    ) -> bool {
        let desk = self.desks.iter_mut().find(|desk| Some(desk.slot()) == slot);
        desk.is_some_and(|desk| work(desk, &mut at(desk.slot(), cx)))
    }

    pub fn update(&mut self, (slot, message): Msg, cx: &mut Cx<Msg>) {
        let is_here = self.with(Some(slot), cx, |desk, cx| {
            desk.update(message, cx);
            true
        });
        if !is_here {
            cx.redraw_only(Redraw::Nothing);
        }
    }

    /// Has the desk on show carry out `plan`.
    pub fn carry_out(&mut self, plan: Plan, cx: &mut Cx<Msg>) {
        self.with(self.shown, cx, |desk, cx| {
            desk.carry_out(plan, cx);
            true
        });
    }

    pub fn hear(&mut self, news: &News, cx: &mut Cx<Msg>) {
        self.desks.iter_mut().for_each(|desk| desk.hear(news, &mut at(desk.slot(), cx)));
    }

    pub fn key(&mut self, key: Shortcut, cx: &mut Cx<Msg>) -> bool {
        self.with(self.shown, cx, |desk, cx| desk.key(key, cx))
    }

    pub fn get(&self, slot: Slot) -> Option<&Desk> {
        self.desks.iter().find(|desk| desk.slot() == slot)
    }

    pub fn shown(&self) -> Option<&Desk> {
        self.get(self.shown?)
    }

    pub fn all(&self) -> &[Desk] {
        &self.desks
    }
}
