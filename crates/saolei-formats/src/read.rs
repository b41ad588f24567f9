//! Tells the formats apart, and hands a file to the right reader.

use std::borrow::Cow;

use crate::codec::{avf, evf, mbf, mine, mvf, rawvf, rmv, tatham};
use crate::link::{self, LinkError};
use crate::text::{self, Encoding};
use crate::{Board, Document, Fault, Format, ReadError, Replay, challenge};

/// The longest file that is read: 64 MiB.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// Reads a file of any known format. Its content decides which; the extension of `file_name` only
/// helps with the formats that have no signature.
///
/// # Errors
/// If the file is empty, too large, damaged or of no known format.
pub fn read(bytes: &[u8], file_name: Option<&str>) -> Result<Document, ReadError> {
    Reader::new().read(bytes, file_name)
}

type Decode<'a> = &'a dyn Fn(&[u8]) -> Option<String>;

/// [`read`] with options.
#[derive(Clone, Copy, Default)]
pub struct Reader<'a> {
    gbk: Option<Decode<'a>>,
    lenient: bool,
    pub(crate) cut: saolei_rules::Sides,
    pub(crate) is_whole: bool,
}

impl<'a> Reader<'a> {
    /// The reader that [`read`] uses.
    pub fn new() -> Self {
        Self::default()
    }

    /// Decodes GBK with `decode`, such as a browser's `TextDecoder`. Without either this or the
    /// `gbk` feature, the characters of a Chinese name come out as U+FFFD.
    pub fn gbk(self, decode: &'a dyn Fn(&[u8]) -> Option<String>) -> Self {
        Self { gbk: Some(decode), ..self }
    }

    /// Takes an unknown character in a position for a covered cell, as JSMinesweeper does, where it
    /// would be a [`Fault::Character`].
    pub fn lenient(self) -> Self {
        Self { lenient: true, ..self }
    }

    /// Reads a file of any known format.
    ///
    /// # Errors
    /// As for [`read`].
    pub fn read(&self, bytes: &[u8], file_name: Option<&str>) -> Result<Document, ReadError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Fault::TooLarge.into());
        }
        let narrow = text::narrow(bytes);
        let named = file_name.and_then(Format::from_file_name);
        let board = named.filter(|&format| format == Format::Abf).unwrap_or(Format::Mbf);
        let signed = self.recognise(bytes, &narrow, board);
        let named = named.filter(|&format| Some(format) != signed);

        // The likeliest format's error is the one that helps.
        let mut first_error = None;
        for format in signed.into_iter().chain(named) {
            match self.read_as(format, bytes, &narrow) {
                Ok(document) => return Ok(document),
                Err(error) => {
                    first_error.get_or_insert(ReadError { format: Some(format), ..error })
                }
            };
        }
        let old_clone = mvf::may_be_old(bytes).then_some(Format::Mvf);
        let mut unsigned = [board, Format::Evf, Format::Evfs].into_iter().chain(old_clone);
        unsigned.find_map(|format| self.read_as(format, bytes, &narrow).ok()).ok_or_else(|| {
            if narrow.trim_ascii().is_empty() {
                Fault::Empty.into()
            } else {
                first_error.unwrap_or(Fault::UnknownFormat.into())
            }
        })
    }

    /// The format that the content itself points to.
    fn recognise(&self, bytes: &[u8], narrow: &[u8], board: Format) -> Option<Format> {
        // The longest link or game ID is shorter than this, and other texts show at their start.
        const HEAD: usize = 1 << 20;
        let end = (HEAD..narrow.len()).take(8).find(|&at| narrow[at].is_ascii());
        let narrow = &narrow[..end.unwrap_or(HEAD).min(narrow.len())];
        if bytes.starts_with(rmv::SIGNATURE) {
            Some(Format::Rmv)
        } else if bytes.starts_with(mvf::SIGNATURE) {
            Some(Format::Mvf)
        } else if avf::has_banner(bytes) {
            Some(Format::Avf)
        } else if narrow.iter().take(8).any(|&byte| byte < b'\t') {
            None
        } else if rawvf::is_recognised(narrow) {
            Some(Format::Rawvf)
        } else if mbf::is_hex(narrow) {
            Some(board)
        } else {
            let text = self.decode(narrow);
            if challenge::is_recognised(narrow) {
                Some(Format::Challenge)
            } else if mine::is_recognised(&text) {
                Some(Format::Mine)
            } else if is_link(&text) {
                Some(Format::Pttacg)
            } else {
                tatham::is_recognised(narrow).then_some(Format::Tatham)
            }
        }
    }

    fn read_as(&self, format: Format, bytes: &[u8], narrow: &[u8]) -> Result<Document, ReadError> {
        let board =
            |(minefield, start)| Document::Board(Board { minefield, start, format: Some(format) });
        let mut replays = match format {
            Format::Avf => vec![avf::read(bytes)?],
            Format::Rmv => vec![rmv::read(bytes, self)?],
            Format::Mvf => vec![mvf::read(bytes)?],
            Format::Evf => vec![evf::read(bytes, self)?],
            Format::Evfs => evf::read_set(bytes, self)?,
            Format::Rawvf => vec![rawvf::read(narrow, self)?],
            Format::Challenge => vec![challenge::parse(narrow)?.game.into()],
            Format::Mbf | Format::Abf => return Ok(board((mbf::read(bytes, narrow)?, None))),
            Format::Pttacg => return Ok(board(link::parse_wrapped(&self.decode(narrow))?)),
            Format::Tatham => return tatham::read(narrow).map(board),
            Format::Mine => return mine::read(&self.decode(narrow), self.lenient).map(Into::into),
        };
        for Replay { format: source, player, player_bytes, .. } in &mut replays {
            *source = Some(format);
            *player_bytes = player_bytes.trim_ascii().to_vec();
            // A file that names its encoding has had the name decoded already.
            if player.is_empty() {
                *player = self.decode(player_bytes).into();
            }
        }
        Ok(Document::Replays(replays))
    }

    /// Decodes text that does not say whether it is UTF-8, GBK or Windows-1252, as names are.
    pub fn decode<'t>(&self, bytes: &'t [u8]) -> Cow<'t, str> {
        self.decode_as(Encoding::guess(bytes), bytes)
    }

    pub(crate) fn decode_as<'t>(&self, encoding: Encoding, bytes: &'t [u8]) -> Cow<'t, str> {
        let decoded = match (encoding, self.gbk) {
            (Encoding::Windows1252, _) => Some(text::windows_1252(bytes)),
            (Encoding::Gbk, Some(decode)) => decode(bytes),
            #[cfg(feature = "gbk")]
            (Encoding::Gbk, None) => {
                Some(encoding_rs::GBK.decode_without_bom_handling(bytes).0.into())
            }
            _ => None,
        };
        decoded.map_or_else(|| String::from_utf8_lossy(bytes), Cow::Owned)
    }
}

/// Much text holds a `b=` by chance, so among other words a link needs a size and its mines.
fn is_link(text: &str) -> bool {
    let stands_alone = !text.trim().contains(char::is_whitespace);
    if text.contains('\n') && link::unwrapped(text).is_some() {
        return true;
    }
    match link::parse(text) {
        Err(LinkError::NoBoard) => false,
        Err(LinkError::Size) => stands_alone,
        _ => stands_alone || text.to_ascii_lowercase().contains("&m="),
    }
}
