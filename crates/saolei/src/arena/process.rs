//! Child processes that do not outlive us.
//!
//! On Unix each leads a process group, so that what it starts dies with it. That takes it out of
//! reach of the terminal's Ctrl-C, so we listen for signals and kill the groups ourselves.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// The ids of the running children. None starts or is dropped while this is held.
fn running() -> MutexGuard<'static, BTreeSet<u32>> {
    static RUNNING: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A child that is killed when it is dropped.
pub struct Process(Child);

impl Process {
    /// Starts a program with its arguments. It shares our standard error.
    pub fn start(words: &[OsString]) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = running();
        let mut child = command.spawn()?;
        running.insert(child.id());
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        Ok((Self(child), input, output))
    }

    /// How it ended, if it does so within `patience`.
    pub fn wait(&mut self, patience: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            let status = self.0.try_wait().ok()?;
            if status.is_some() || start.elapsed() >= patience {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut running = running();
        #[cfg(unix)]
        unix::kill_group(self.0.id());
        _ = self.0.kill();
        running.remove(&self.0.id());
        drop(running);
        _ = self.0.wait();
    }
}

#[cfg(unix)]
pub use unix::kill_all_on_signal;

/// Here the console sends Ctrl-C to the children too.
#[cfg(not(unix))]
pub fn kill_all_on_signal() -> io::Result<()> {
    Ok(())
}

#[cfg(unix)]
mod unix {
    use std::future::poll_fn;
    use std::io::{self, IsTerminal};
    use std::task::Poll;
    use std::{process, thread};

    use rustix::process::{Pid, Signal, kill_process_group};
    use tokio::signal::unix::{SignalKind, signal};

    pub fn kill_group(leader: u32) {
        if let Some(group) = Pid::from_raw(leader.cast_signed()) {
            // It fails if they have all ended already.
            _ = kill_process_group(group, Signal::KILL);
        }
    }

    /// From now on, a signal that would end the program kills the children first.
    pub fn kill_all_on_signal() -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
        let mut kinds = vec![SignalKind::interrupt(), SignalKind::terminate(), SignalKind::quit()];
        // Listening for a hang-up would undo `nohup`, which leaves us no terminal to write to.
        if io::stdout().is_terminal() || io::stderr().is_terminal() {
            kinds.push(SignalKind::hangup());
        }
        let listen = |kind: SignalKind| Ok((kind.as_raw_value(), signal(kind)?));
        let mut signals: Vec<_> =
            runtime.block_on(async { kinds.into_iter().map(listen).collect::<io::Result<_>>() })?;
        thread::Builder::new().spawn(move || {
            let number = runtime.block_on(poll_fn(|context| {
                let heard = signals.iter_mut().find_map(|(number, signal)| {
                    signal.poll_recv(context).is_ready().then_some(*number)
                });
                heard.map_or(Poll::Pending, Poll::Ready)
            }));
            // Held to the end, so that no thread restarts its bot or blames it.
            let running = super::running();
            running.iter().copied().for_each(kill_group);
            process::exit(128 + number)
        })?;
        Ok(())
    }
}
