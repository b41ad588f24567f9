//! The link for one game, and the ways of passing it on.

use saolei_api::challenge::{self, Challenge, LONGEST_LINK, Score};
use saolei_api::requests::WriteChallenge;

use super::rival::{Rival, is_rematch, kept_of, link_of, player_name};
use super::rounds::Races;
use super::{picture, words};
use crate::context::{Cx, Shared, Task};
use crate::files::{self, Passing};
use crate::jobs::protocol::{DrawQr, Qr};
use crate::jobs::{Failure, Priority};
use crate::labels;
use crate::record::challenge::{Kept, Role};
use crate::record::{Player, Record};
use crate::route::{Route, Step};
use crate::text::{Phrase, Value, t};

/// How many characters a name can be typed with.
pub const TYPED_NAME: usize = 40;

pub enum Msg {
    Name(String),
    Address(String),
    Pass(Way),
    ToggleQr,
    Written(Result<String, Failure>),
    Drawn(Result<Option<Qr>, Failure>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    /// The system's share sheet, or else the clipboard.
    Share,
    Copy,
    File,
    /// The player has taken the link or the picture from the page.
    ByHand,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Challenge,
    Answer,
    Rematch,
}

pub struct Sending {
    /// Where it is shown.
    pub(super) page: Route,
    link: Challenge,
    /// The link in brief. Its code is empty until it has been written.
    pub brief: Kept,
    pub kind: Kind,
    /// The challenge that this follows, and the name of its sender.
    pub follows: Option<(u64, String)>,
    /// Whether the name is the player's, and so is remembered.
    pub is_own: bool,
    /// The name and the public address, as they are being typed.
    pub name: String,
    pub address: String,
    /// Whether the page is on loopback or has a public address, so that one is worth a field.
    pub asks_address: bool,
    pub failure: Option<Value>,
    pub qr: Option<Qr>,
    pub shows_qr: bool,
    /// What the player asked for while the link was being written.
    wanted: Option<Way>,
    /// Whether it has been kept, and so must be again if its name changes.
    is_out: bool,
    writing: Task,
    drawing: Task,
}

type Context<'a> = Cx<'a, Msg>;

impl Sending {
    /// `rival` is the challenge that the game was played for. With [`Step::Answer`] the link goes back
    /// to its sender, if that is a friend. Otherwise it is a first challenge, for anyone.
    pub(super) fn of_game(
        step: Step,
        record: &Record,
        rival: Option<&Rival>,
        cx: &mut Context,
    ) -> Box<Self> {
        // The history may have learnt more of the board than the record says.
        let facts = cx.history.find(record.facts.id).map_or(&record.facts, |game| &game.facts);
        let record = Record { facts: facts.clone(), ..record.clone() };
        let mut link = link_of(&record, player_name(facts, &cx.settings.player, &cx.words));
        link.no_guess |= rival.is_some_and(|rival| rival.is_no_guess);
        let friend = rival.filter(|it| step == Step::Answer && it.kept.role != Role::Practice);
        let mut kind = Kind::Challenge;
        if let Some(rival @ Rival { kept, game, .. }) = friend {
            let (races, is_rematch) = (Races::of(&cx.history), kept.board != record.board());
            link.game.earlier_tries = races.earlier(kept, is_rematch, facts.id);
            link.answers = (!is_rematch).then(|| game.clone());
            rival.carry_on(&mut link, &races);
            kind = if is_rematch { Kind::Rematch } else { Kind::Answer };
        }
        // One game can be both a rematch for a friend and a first challenge for others.
        let id = if friend.is_some() { !facts.id } else { facts.id };
        let brief = kept_of(&link, String::new(), &cx.io);
        let brief = Kept { id, role: Role::Sent, score: link.score, ..brief };
        let page = if friend.is_some() { Step::Answer } else { Step::Send }.of(facts.id);
        let mut sending = Self::new(page, link, brief, kind, friend.map(|it| &it.kept), cx);
        sending.is_own = facts.player == Player::Own;
        sending.write(cx);
        sending
    }

    /// A link as it went out, whatever has become of its game. `before` is the round that it follows.
    pub(super) fn of_sent(
        sent: Kept,
        link: Challenge,
        before: Option<&Kept>,
        cx: &mut Context,
    ) -> Box<Self> {
        let kind = if is_rematch(&link) { Kind::Rematch } else { Kind::Challenge };
        let mut sending = Self::new(Step::Show.of(sent.id), link, sent, kind, before, cx);
        (sending.is_own, sending.is_out) = (sending.name == cx.settings.player, true);
        sending.draw(cx);
        sending
    }

    fn new(
        page: Route,
        link: Challenge,
        brief: Kept,
        kind: Kind,
        follows: Option<&Kept>,
        shared: &Shared,
    ) -> Box<Self> {
        let address = shared.settings.address.clone();
        Box::new(Self {
            page,
            name: link.game.player.clone(),
            link,
            brief,
            kind,
            follows: follows.map(|kept| (kept.id, kept.sender.name.clone())),
            is_own: false,
            asks_address: is_local(&shared.io.platform.home()) || !address.is_empty(),
            address,
            failure: None,
            qr: None,
            shows_qr: false,
            wanted: None,
            is_out: false,
            writing: Task::default(),
            drawing: Task::default(),
        })
    }

    /// Gives what is to be kept, if a challenge has gone out.
    pub(super) fn update(&mut self, message: Msg, cx: &mut Context) -> Option<Kept> {
        match message {
            Msg::Name(typed) => {
                let name = typed.trim().to_owned();
                self.name = typed;
                if self.is_own {
                    cx.change_settings(&|settings| settings.player.clone_from(&name));
                }
                (self.link.game.player, self.brief.sender.name) = (name.clone(), name);
                self.write(cx);
            }
            Msg::Address(typed) => {
                let address = challenge::base(&typed).unwrap_or_default();
                cx.change_settings(&|settings| settings.address.clone_from(&address));
                self.address = typed;
                self.draw(cx);
            }
            Msg::Pass(way) if self.writing.is_running() => self.wanted = Some(way),
            Msg::Pass(way) => return self.pass(way, cx),
            Msg::ToggleQr => {
                self.shows_qr ^= true;
                return self.pass(Way::ByHand, cx);
            }
            Msg::Written(Ok(code)) => {
                (self.brief.code, self.failure) = (code, None);
                self.draw(cx);
                let way = self.wanted.take().or(self.is_out.then_some(Way::ByHand));
                return way.and_then(|way| self.pass(way, cx));
            }
            Msg::Written(Err(failure)) => {
                self.failure = Some(match failure {
                    Failure::Refused(error) => t::challenge_unfit(Value::Error(error)).into(),
                    Failure::Worker => failure.into(),
                });
            }
            Msg::Drawn(qr) => self.qr = qr.ok().flatten(),
        }
        None
    }

    fn write(&mut self, cx: &mut Context) {
        let request = WriteChallenge::new(self.link.clone());
        self.writing = cx.ask(&request, Priority::Advice, Msg::Written);
    }

    fn draw(&mut self, cx: &mut Context) {
        match self.link(cx).filter(|_| self.fits(cx)) {
            Some(link) => self.drawing = cx.ask(&DrawQr(link), Priority::Advice, Msg::Drawn),
            None => (self.qr, self.drawing) = (None, Task::default()),
        }
    }

    fn pass(&mut self, way: Way, cx: &mut Context) -> Option<Kept> {
        let link = self.link(cx).filter(|_| self.failure.is_none())?;
        let message = format!("{}\n{link}", cx.words.say(&self.boast()));
        match way {
            Way::Share => {
                let text = if message.len() <= LONGEST_LINK { message } else { link };
                files::pass_on(text, Passing::Sheet, t::CHALLENGE_COPIED, cx)
            }
            Way::Copy => files::pass_on(link, Passing::Clipboard, t::CHALLENGE_COPIED, cx),
            Way::File => {
                let name = files::dated_name(&cx.io, "challenge", "txt");
                let how = cx.words.get(t::CHALLENGE_FILE_NOTE);
                cx.io.platform.download().finish(&name, format!("{how}\n{message}\n").as_bytes());
            }
            Way::ByHand => {}
        }
        self.is_out = self.kind != Kind::Answer;
        self.is_out.then(|| self.brief.clone())
    }

    /// What goes with the link in a message.
    fn boast(&self) -> Phrase {
        let level = labels::level(self.brief.level);
        let finish = words::finish(self.brief.sender.finish, self.brief.bbbv);
        match self.kind {
            Kind::Challenge => t::challenge_message(level, finish),
            Kind::Answer => t::challenge_message_answer(level, finish),
            Kind::Rematch => t::challenge_message_rematch(level, finish),
        }
    }

    pub fn score(&self) -> Score {
        self.link.score
    }

    pub fn link(&self, shared: &Shared) -> Option<String> {
        let code = Some(&self.brief.code).filter(|code| !code.is_empty())?;
        Some(challenge::address(&files::home(shared), code))
    }

    /// Whether chat programs can be relied on to carry the link.
    pub fn fits(&self, shared: &Shared) -> bool {
        self.link(shared).is_none_or(|link| link.len() <= LONGEST_LINK)
    }

    /// Whether the link leads to the sender's own computer.
    pub fn is_local(&self, shared: &Shared) -> bool {
        is_local(&files::home(shared))
    }

    pub fn is_address_wrong(&self) -> bool {
        !self.address.trim().is_empty() && challenge::base(&self.address).is_none()
    }

    /// Whether the link can go as it is, with no name to ask for and nothing to warn of.
    pub(super) fn needs_no_word(&self, shared: &Shared) -> bool {
        !self.brief.sender.name.is_empty() && self.fits(shared) && !self.is_local(shared)
    }

    /// A picture of the result, as SVG. It shows nothing of the board.
    pub fn picture(&self, shared: &Shared) -> String {
        // A code that leads to the sender's own computer is of no use to a phone.
        let qr = self.qr.as_ref().filter(|_| !self.is_local(shared));
        picture::draw(&self.brief, qr, &shared.words)
    }
}

fn is_local(address: &str) -> bool {
    let home = address.to_ascii_lowercase();
    let place = home.split('/').nth(2).unwrap_or_default();
    let host = place.split(':').next().unwrap_or_default();
    let is_numbered = host.starts_with("127.") && !host.contains(char::is_alphabetic);
    is_numbered || place.starts_with("[::1]") || host.rsplit('.').next() == Some("localhost")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_loopback_is_local() {
        let local = [
            "http://127.0.0.1:9910/",
            "http://LOCALHOST/",
            "http://a.localhost:1/",
            "http://[::1]:80/",
        ];
        let public =
            ["https://127.example.org/", "https://example.org/localhost/", "http://192.168.1.5/"];
        assert_eq!(
            (local.map(super::is_local), public.map(super::is_local)),
            ([true; 4], [false; 3])
        );
    }
}
