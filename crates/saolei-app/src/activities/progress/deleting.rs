//! Deleting games, and taking that back.

use crate::context::{Cause, Cx, Intent, Notice, Shared, Task};
use crate::platform::{DAY_MS, Fault};
use crate::record::{Kind, Summary};
use crate::stored::bin::Deletion;
use crate::text::{Key, t};

/// How long a deletion can be undone.
const KEEP_MS: i64 = DAY_MS;

pub enum Msg {
    /// Asks whether all the listed games are to go, or stops asking anything.
    Ask(bool),
    Undo(u32),
    /// Asks whether every deletion is to be made final.
    AskFinal,
    /// Puts the offer of an undo out of the way, until the next deletion.
    Fold,
    /// Makes every deletion final, or deletes at once what there was no room to delete with an undo.
    Finalise,

    /// The number of each deletion, its date, and how many games it has.
    Read(Vec<(u32, i64, u32)>),
    NoRoom(Doomed),
    /// With what a screen reader is to be told.
    Done(Result<Option<Key>, Fault>),
}

/// Games that are to be deleted.
pub struct Doomed {
    games: u32,
    imported: Vec<u64>,
    played: Vec<u64>,
}

#[derive(Default)]
pub struct Deleting {
    is_asking: bool,
    is_asking_final: bool,
    /// The number of the latest deletion that can be undone, and how many games it has.
    latest: Option<(u32, u32)>,
    /// How many games all such deletions have.
    binned: u32,
    /// The deletion whose undo no longer lies over the list.
    folded: Option<u32>,
    no_room: Option<Doomed>,
    reading: Task,
    emptying: Task,
}

impl Doomed {
    /// These games, with the hidden copies that would otherwise take their places.
    fn of(games: &[&Summary], shared: &Shared) -> Self {
        let mut keys = Vec::from_iter(games.iter().map(|game| game.game_key));
        keys.sort_unstable();
        let copies = shared
            .history
            .copies()
            .iter()
            .filter(|copy| keys.binary_search(&copy.game_key).is_ok());
        let mut doomed =
            Self { games: games.len() as u32, imported: Vec::new(), played: Vec::new() };
        for game in games.iter().copied().chain(copies) {
            let is_imported = game.facts.kind() == Kind::Imported;
            if is_imported { &mut doomed.imported } else { &mut doomed.played }.push(game.facts.id);
        }
        doomed
    }
}

/// Runs `work` to its end, wherever the player goes meanwhile.
fn finish(cx: &mut Cx<Msg>, work: impl Future<Output = Msg> + 'static) {
    let mailbox = cx.mailbox();
    cx.detach(async move { mailbox.send(work.await) });
}

impl Deleting {
    /// Looks at the bin, which another tab may have changed.
    pub(super) fn look(&mut self, cx: &mut Cx<Msg>) {
        let storage = cx.io.storage.clone();
        self.reading = cx.spawn(async move {
            let bin = storage.bin().await.unwrap_or_default();
            Msg::Read(bin.iter().map(|(number, each)| (*number, each.date, each.games)).collect())
        });
    }

    /// Deletes the games at these places in the history.
    pub(super) fn delete(&mut self, places: &[usize], cx: &mut Cx<Msg>) {
        let mut games = Vec::from_iter(places.iter().map(|&place| &cx.history.games()[place]));
        games.retain(|game| !cx.io.storage.is_unstored(game.facts.id));
        let (doomed, io) = (Doomed::of(&games, cx), cx.io.clone());
        self.stop_asking();
        if (doomed.games as usize) < places.len() {
            cx.notify(Notice::passing(t::DELETE_UNSTORED));
        }
        if doomed.games > 0 {
            finish(cx, async move {
                let ids = [&doomed.imported[..], &doomed.played].concat();
                match io
                    .storage
                    .delete(&Deletion { date: io.platform.date(), games: doomed.games, ids })
                    .await
                {
                    Err(Fault::Full) => Msg::NoRoom(doomed),
                    done => Msg::Done(done.map(|()| Some(t::DELETE_DONE))),
                }
            });
        }
    }

    pub(super) fn stop_asking(&mut self) {
        (self.is_asking, self.is_asking_final, self.no_room) = (false, false, None);
    }

    pub(super) fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        let (storage, now) = (cx.io.storage.clone(), cx.io.platform.date());
        match message {
            Msg::Ask(is_asking) => {
                (self.is_asking, self.is_asking_final, self.no_room) = (is_asking, false, None)
            }
            Msg::AskFinal => self.is_asking_final = true,
            Msg::Fold => self.folded = self.latest.map(|latest| latest.0),
            Msg::Undo(number) => {
                let shell = cx.io.shell.clone();
                finish(cx, async move {
                    let undone = storage.undo_deletion(number).await;
                    if undone == Ok(false) {
                        shell.send(Intent::Notify(Notice::passing(t::DELETE_TOO_LATE)));
                    }
                    Msg::Done(undone.map(|undone| undone.then_some(t::DELETE_UNDONE)))
                });
            }
            Msg::Finalise => match self.no_room.take() {
                Some(Doomed { imported, played, .. }) => finish(cx, async move {
                    Msg::Done(
                        storage.erase(&imported, played).await.map(|()| Some(t::DELETE_FINAL)),
                    )
                }),
                None => {
                    (self.latest, self.binned, self.is_asking_final) = (None, 0, false);
                    self.emptying = cx.spawn(async move {
                        Msg::Done(storage.empty_bin(now).await.map(|()| Some(t::DELETE_FINAL)))
                    });
                }
            },
            Msg::Read(_) if self.emptying.is_running() => {}
            Msg::Read(mut bin) => {
                let before = bin.len();
                bin.retain(|each| each.1 > now - KEEP_MS);
                self.latest = bin.iter().max_by_key(|each| each.1).map(|each| (each.0, each.2));
                self.binned = bin.iter().map(|each| each.2).sum();
                if bin.len() < before {
                    // One that fails is made again at the next look.
                    cx.detach(async move { storage.empty_bin(now - KEEP_MS).await.unwrap_or(()) });
                }
            }
            Msg::NoRoom(doomed) => self.no_room = Some(doomed),
            Msg::Done(done) => {
                match done {
                    Ok(said) => said.into_iter().for_each(|said| cx.announce(said)),
                    Err(fault) => cx.notify(Notice { cause: Cause::Here, ..fault.into() }),
                }
                cx.request(Intent::ReadHistory);
            }
        }
    }

    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    /// The number of the latest deletion that can be undone, and how many games it has.
    pub fn latest(&self) -> Option<(u32, u32)> {
        self.latest
    }

    pub fn is_asking_final(&self) -> bool {
        self.is_asking_final
    }

    pub fn is_folded(&self) -> bool {
        self.no_room.is_none()
            && self.folded.is_some()
            && self.folded == self.latest.map(|latest| latest.0)
    }

    /// How many deleted games can still be brought back.
    pub fn binned(&self) -> u32 {
        self.binned
    }

    /// How many games could not be deleted, because storage is too full to keep an undo.
    pub fn no_room(&self) -> Option<u32> {
        self.no_room.as_ref().map(|doomed| doomed.games)
    }
}
