//! The link for one game, and the ways of passing it on.

use saolei_api::challenge::{self, Challenge, LONGEST_LINK, Score};
use saolei_api::files::GameMode;
use saolei_api::requests::WriteChallenge;

use super::rival::{Rival, attempt_of, kept_of, player_name};
use super::rounds::Races;
use super::{picture, words};
use crate::context::{Cx, Shared, Task};
use crate::files::{self, Passing};
use crate::jobs::protocol::{DrawQr, Qr};
use crate::jobs::{Failure, Priority};
use crate::labels;
use crate::record::challenge::{Kept, Role};
use crate::record::{Player, Record};
use crate::text::{Phrase, Value, t};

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
    link: Challenge,
    /// The link in brief, under the id of its game. Its code is empty until it has been written.
    pub brief: Kept,
    pub kind: Kind,
    /// The challenge that this follows, and the name of its sender.
    pub follows: Option<(u64, String)>,
    /// Whether the name is the player's, and so is remembered.
    is_own: bool,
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
    /// `rival` is the challenge that the game was played for.
    pub(super) fn new(record: &Record, rival: Option<&Rival>, cx: &mut Context) -> Self {
        // The history may have learnt more of the board than the record says.
        let facts = cx.history.find(record.facts.id).map_or(&record.facts, |game| &game.facts);
        let record = Record { facts: facts.clone(), ..record.clone() };
        let name = player_name(facts, &cx.settings.player, &cx.words);
        let mut link = Challenge::new(attempt_of(&record, name));
        let rival = rival.filter(|rival| rival.kept.role != Role::Practice);
        let kind = match rival {
            Some(rival) => {
                let (kept, races) = (&rival.kept, Races::of(&cx.history));
                let is_rematch = kept.board != record.board();
                (link.score, link.series) = rival.carried(&races);
                link.game.earlier_tries = races.earlier(kept, is_rematch, facts.id);
                if is_rematch { Kind::Rematch } else { Kind::Answer }
            }
            None => Kind::Challenge,
        };
        if let Some(Rival { game, .. }) = rival.filter(|_| kind == Kind::Answer) {
            link.answers = Some(game.clone());
            if [link.game.mode, game.mode] == [GameMode::STANDARD, GameMode::NO_GUESS] {
                link.game.mode = game.mode;
            }
        }
        let brief = kept_of(&link, String::new(), &cx.io);
        let mut sending = Self {
            brief: Kept { id: facts.id, role: Role::Sent, score: link.score, ..brief },
            link,
            kind,
            follows: rival.map(|rival| (rival.kept.id, rival.kept.sender.name.clone())),
            is_own: facts.player == Player::Own,
            name: name.to_owned(),
            asks_address: is_local(&cx.io.platform.home()) || !cx.settings.address.is_empty(),
            address: cx.settings.address.clone(),
            failure: None,
            qr: None,
            shows_qr: false,
            wanted: None,
            is_out: false,
            writing: Task::default(),
            drawing: Task::default(),
        };
        sending.write(cx);
        sending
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

    /// The id of the game that is sent.
    pub fn game(&self) -> u64 {
        self.brief.id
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
