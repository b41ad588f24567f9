//! A game to race against, as a link: `ADDRESS#/challenge/CODE`.
//!
//! The code holds the mines, the player's name and each click with its time, in letters and digits
//! alone. It holds no result, which comes from playing the clicks. Nothing in it is secret or
//! signed, so anyone can read the mines in a link, or make one up.
//!
//! ```
//! use saolei_formats::challenge::{self, Attempt, Challenge};
//! use saolei_formats::{Mode, link};
//! use saolei_rules::{Event, Input, Recording, Status};
//!
//! let click = |time_ms, x| Event { time_ms, input: Input::Reveal, x, y: 8 };
//! let recording = Recording::new(link::parse("b=0301&m=8")?, vec![click(0, 8), click(750, 40)]);
//! let sent = Challenge::new(Attempt::new(recording, 750, "Ann", Mode::STANDARD));
//! let link = challenge::address("https://example.org/", &challenge::write(&sent)?);
//!
//! let received = challenge::parse(format!("Beat this: {link}!"))?;
//! assert_eq!(received.game.recording.play().game().status(), Status::Won);
//! assert_eq!(received, sent);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clicks;
mod coder;
mod envelope;
mod v1;

use saolei_rules::{Cell, Recording, Status};

use self::clicks::Course;
pub(crate) use self::envelope::is_recognised;
use crate::{Cause, Mode, ReadError, Replay, WriteError, text};

/// The longest link that chat programs can be relied on to carry. Send a longer one as a file.
pub const LONGEST_LINK: usize = 2000;
/// A longer name is cut to this many bytes of UTF-8.
pub const LONGEST_NAME: usize = 1024;

/// The code of a link of 1,200 characters, which leaves 100 for the address.
const SHORT_CODE: usize = 1100;
/// The steps to which the times of clicks may be rounded to shorten a link, in milliseconds.
const TICKS: [u32; 4] = [1, 10, 30, 100];

/// What a link holds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Challenge {
    /// The sender's game.
    pub game: Attempt,
    /// If this is an answer, the game on the same board that the sender raced against. A link keeps
    /// only those of its clicks that changed a cell.
    pub answers: Option<Attempt>,
    /// The rounds that the two have finished, as the sender counts them. That of an answer includes
    /// its own round.
    pub score: Score,
    /// Ties together the rounds that share a score. Whoever first answers picks it at random, and
    /// every later answer and rematch repeats it.
    pub series: Option<u32>,
    /// Whether the board was made to need no guess. The mode of a game may not tell, since help or
    /// knowledge of the board takes its place.
    pub no_guess: bool,
    /// Those rounds of the score in which the sender was the one who raced. Only the racer knows how
    /// a round went, so with this two scores can be joined when links have crossed.
    #[doc(hidden)]
    pub raced: Score,
    /// What an answer's own round added to the score. A later try does not show it.
    #[doc(hidden)]
    pub round: Score,
}

impl Challenge {
    /// A first challenge, which answers nothing.
    pub fn new(game: Attempt) -> Self {
        let (no_guess, [score, raced, round]) = (game.is_no_guess(), Default::default());
        Self { game, answers: None, score, series: None, no_guess, raced, round }
    }
}

/// One player's game on the board of a challenge.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Attempt {
    /// The mines and the input. A link keeps each click's cell, and not the pointer's path.
    pub recording: Recording,
    /// The game time. In a link it is the time of the click that ends the game, or of giving up.
    pub time_ms: u32,
    /// The player's name, which may be empty. Escape it before showing it.
    pub player: String,
    /// The kind of game, which tells of help and of a board that was known.
    pub mode: Mode,
    /// How many tries the player had had at this challenge before.
    pub earlier_tries: u32,
}

impl Attempt {
    /// A first try.
    pub fn new(recording: Recording, time_ms: u32, player: impl Into<String>, mode: Mode) -> Self {
        Self { recording, time_ms, player: player.into(), mode, earlier_tries: 0 }
    }

    /// The cell that was opened first, unless there is none or it was a mine. Every game that was
    /// read from a link has one.
    pub fn start(&self) -> Option<Cell> {
        let mut playback = self.recording.start();
        let first = self.recording.events.iter().find_map(|&event| {
            let made = playback.feed(event)?;
            (playback.game().status() != Status::Ready).then(|| made.action.cell())
        });
        first.filter(|&cell| !self.recording.minefield.is_mine(cell))
    }

    /// The game time that it has in a link.
    #[doc(hidden)]
    pub fn believed_ms(&self) -> u32 {
        clicks::believed(self.time_ms, &self.recording)
    }

    /// EVF has two codes for it.
    fn is_no_guess(&self) -> bool {
        matches!(self.mode.code(), 5 | 6)
    }
}

impl From<Replay> for Attempt {
    fn from(replay: Replay) -> Self {
        Self::new(replay.recording, replay.time_ms, replay.player, replay.mode)
    }
}

impl From<Attempt> for Replay {
    fn from(Attempt { recording, time_ms, player, mode, .. }: Attempt) -> Self {
        let (player_bytes, version) = (player.clone().into(), Some(v1::VERSION.to_string()));
        Self { player, player_bytes, mode, version, ..Self::bare(recording, time_ms) }
    }
}

/// The rounds between two players, from the side of one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    /// The rounds that this player won.
    pub won: u32,
    /// Those that the other did.
    pub lost: u32,
    /// Those that neither did.
    pub drawn: u32,
}

impl Score {
    /// The same rounds, from the other player's side.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { won: self.lost, lost: self.won, ..self }
    }
}

/// The code of a challenge, to pass to [`address`].
///
/// The game time is exact, unless it is over a second from that of the clicks, which then stands.
/// The times of the other clicks are exact too, unless rounding them down, by at most 0.1 s, is what
/// it takes to make the link short.
///
/// # Errors
/// If a game has no safe first click or over a million clicks, or the two are on different boards.
pub fn write(challenge: &Challenge) -> Result<String, WriteError> {
    let Challenge { game, answers, .. } = challenge;
    let field = &game.recording.minefield;
    if answers.as_ref().is_some_and(|other| other.recording.minefield != *field) {
        return Err(WriteError::OtherBoard);
    }
    let mut courses = vec![Course::of(game, true)?];
    courses.extend(answers.as_ref().map(|other| Course::of(other, false)).transpose()?);

    let body = |tick| v1::write(challenge, &courses, tick);
    let code = |tick| envelope::seal(v1::VERSION, &body(tick));
    let exact = code(1);
    // Rounding saves less than half, and what goes as a file may as well be exact.
    if exact.len() <= SHORT_CODE || exact.len() > 2 * LONGEST_LINK {
        return Ok(exact);
    }
    let mut rounded = TICKS[1..].iter().map(|&tick| code(tick));
    let short = rounded.clone().find(|code| code.len() <= SHORT_CODE);
    Ok(short.or_else(|| rounded.next_back()).unwrap_or(exact))
}

/// The link to a challenge on the page at `base`, which has no `#`.
pub fn address(base: &str, code: &str) -> String {
    [base, envelope::MARKER, code].concat()
}

/// The address of a page as someone typed it, made fit for [`address`], if it is one.
///
/// ```
/// use saolei_formats::challenge::base;
///
/// assert_eq!(base(" example.org/saolei/#/daily").unwrap(), "https://example.org/saolei/");
/// assert_eq!(base("http://192.168.1.5:8080").unwrap(), "http://192.168.1.5:8080/");
/// assert_eq!(base("192.168.1.5:8080").unwrap(), "http://192.168.1.5:8080/");
/// assert_eq!(base("localhost:9910").unwrap(), "http://localhost:9910/");
/// assert_eq!(base("my site").or(base("javascript:alert(1)")).or(base("ftp://a.org")), None);
/// ```
#[doc(hidden)]
pub fn base(typed: &str) -> Option<String> {
    let address = typed.split('#').next()?.trim();
    // A machine on a home network has no certificate.
    let machine = address.split([':', '/', '?']).next()?;
    let is_near = machine.eq_ignore_ascii_case("localhost")
        || (machine.split('.').count() == 4
            && machine.split('.').all(|it| it.parse::<u8>().is_ok()));
    let usual = if is_near { "http" } else { "https" };
    let (scheme, rest) = address.split_once("://").unwrap_or((usual, address));
    let (host, path) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let port = host.rsplit(']').next()?.split_once(':').map(|(_, port)| port);
    let is_sound = ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known))
        && !host.is_empty()
        && (address.contains("://") || host.contains('.') || is_near)
        && port.is_none_or(|port| port.parse::<u16>().is_ok())
        && !address.contains(|c: char| c.is_whitespace() || c.is_control());
    is_sound.then(|| [scheme, "://", host, if path.is_empty() { "/" } else { path }].concat())
}

/// Finds the code of a link in `text`, and checks that it is whole. The link may stand in a
/// sentence, be percent-encoded, or be broken over lines with or without `>` quoting.
///
/// # Errors
/// [`Fault::UnknownFormat`](crate::Fault::UnknownFormat) if there is no link in it. Otherwise a
/// [`Cause`] says whether it is cut short or altered.
pub fn find(text: impl AsRef<[u8]>) -> Result<String, ReadError> {
    envelope::find(&text::narrow(text.as_ref()))
}

/// Reads the link that [`find`] finds.
///
/// # Errors
/// As for [`find`], or if the link is of a later version or holds no game.
pub fn parse(text: impl AsRef<[u8]>) -> Result<Challenge, ReadError> {
    match envelope::unseal(&find(text)?) {
        (v1::VERSION, body) => Ok(v1::read(&body).ok_or(Cause::ChallengeInvalid)?),
        _ => Err(Cause::ChallengeVersion.into()),
    }
}
