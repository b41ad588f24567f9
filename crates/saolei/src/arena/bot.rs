//! Talking to a bot, a line at a time, without trusting it to listen, answer or stop.

use std::ffi::{OsStr, OsString};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{fmt, thread};

use anyhow::{Context, Result, anyhow};
use saolei_formats::MAX_FILE_BYTES;

use super::process::Process;

/// How long a bot has to end by itself, once its input or its output is closed.
const GRACE: Duration = Duration::from_secs(1);

/// Why a bot forfeits a game. It prints as what follows "the bot".
pub enum Fault {
    Silent(Duration),
    Ended(ExitStatus),
    ClosedOutput,
    Flooded,
    OutOfTurn,
    Nonsense { answer: String, why: String },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Silent(limit) => write!(
                f,
                "gave no answer in {} s: end each with a newline and flush it, or raise --timeout",
                limit.as_secs_f64()
            ),
            Self::Ended(status) => write!(f, "ended without an answer ({status})"),
            Self::ClosedOutput => write!(f, "closed its output without an answer"),
            Self::Flooded => write!(f, "wrote a line of over {} MiB", MAX_FILE_BYTES >> 20),
            Self::OutOfTurn => write!(
                f,
                "wrote more than one line for a position: put all its cells in one `safe`, and all \
                 else on standard error"
            ),
            Self::Nonsense { answer, why } => write!(f, "answered `{answer}`, which {why}"),
        }
    }
}

/// Names the usual slips too.
fn cannot_start(program: &OsStr, error: &io::Error) -> anyhow::Error {
    let advice = if Path::new(program).is_file() {
        "; for a script, put its interpreter first, as in `-- python3 bot.py`"
    } else if program.as_encoded_bytes().contains(&b' ') {
        "; give the command's words without quotes round them all"
    } else {
        ""
    };
    anyhow!("cannot start the bot `{}`: {error}{advice}", program.display())
}

/// A running bot. Dropping it kills it.
pub struct Bot {
    process: Process,
    questions: Sender<Vec<u8>>,
    /// Each line, and whether more had come with it.
    answers: Receiver<(Vec<u8>, bool)>,
    timeout: Duration,
    /// Once it has answered, whether more came with its last answer.
    is_ahead: Option<bool>,
}

impl Bot {
    pub fn start(command: &[OsString], timeout: Duration) -> Result<Self> {
        let (process, mut input, output) =
            Process::start(command).map_err(|error| cannot_start(&command[0], &error))?;
        let ((questions, asked), (answered, answers)) =
            (mpsc::channel::<Vec<u8>>(), mpsc::sync_channel(1));
        // Either pipe may block for ever, so each gets a thread, which ends when the bot is killed.
        // If the bot has stopped listening, what it wrote before that still counts.
        let speak = move || asked.iter().for_each(|question| _ = input.write_all(&question));
        let listen = move || {
            let mut output = BufReader::new(output);
            loop {
                let mut line = Vec::new();
                _ = (&mut output).take(MAX_FILE_BYTES as u64 + 1).read_until(b'\n', &mut line);
                if line.is_empty() || answered.send((line, !output.buffer().is_empty())).is_err() {
                    break;
                }
            }
            // A bot may say goodbye, and should not die of a closed pipe for it.
            drop(answered);
            _ = io::copy(&mut output, &mut io::sink());
        };
        (thread::Builder::new().spawn(speak).and(thread::Builder::new().spawn(listen)))
            .context("cannot start a thread: lower --threads")?;
        Ok(Self { process, questions, answers, timeout, is_ahead: None })
    }

    /// Writes one line, and reads one.
    pub fn ask(&mut self, mut question: Vec<u8>) -> Result<Vec<u8>, Fault> {
        // A line that is waiting was meant for an earlier position, perhaps of another game.
        if self.is_ahead.is_some_and(|is_ahead| is_ahead || self.answers.try_recv().is_ok()) {
            return Err(Fault::OutOfTurn);
        }
        question.push(b'\n');
        _ = self.questions.send(question);
        let (patience, fault) = match self.answers.recv_timeout(self.timeout) {
            Ok((line, _)) if line.len() > MAX_FILE_BYTES => return Err(Fault::Flooded),
            Ok((line, has_more)) => {
                self.is_ahead = Some(has_more);
                return Ok(line);
            }
            Err(RecvTimeoutError::Timeout) => (Duration::ZERO, Fault::Silent(self.timeout)),
            Err(RecvTimeoutError::Disconnected) => (GRACE, Fault::ClosedOutput),
        };
        Err(self.process.wait(patience).map_or(fault, Fault::Ended))
    }

    /// Closes its input, and gives it a moment to end before it is killed.
    pub fn dismiss(mut self) {
        drop((self.questions, self.answers));
        self.process.wait(GRACE);
    }
}
