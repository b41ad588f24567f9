//! Numbered jobs on several threads, with the results in order.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The same seed gives the same output [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Threads {
    /// How many threads to use; the output does not depend on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Args {
    /// The seed that was given, or a new one at each call.
    pub fn seed(&self) -> u64 {
        // With 48 bits, it survives programs that read JSON numbers as floats.
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 16)
    }
}

impl Threads {
    pub fn count(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }

    /// Hands `job(0)`, `job(1)` and so on to `take`, until that fails. No thread runs more than
    /// `ahead` results ahead, so memory does not grow with `count`.
    pub fn run<T: Send>(
        &self,
        count: u64,
        ahead: usize,
        job: impl Fn(u64) -> T + Sync,
        mut take: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let threads = count.min(self.count() as u64);
        if threads <= 1 {
            return (0..count).map(job).try_for_each(take);
        }
        thread::scope(|scope| {
            let mut queues = Vec::new();
            for first in 0..threads {
                let (sender, queue) = mpsc::sync_channel(ahead);
                let mut results = (first..count).step_by(threads as usize).map(&job);
                thread::Builder::new()
                    .spawn_scoped(scope, move || results.all(|result| sender.send(result).is_ok()))
                    .context("cannot start a thread: lower --threads")?;
                queues.push(queue);
            }
            (0..count).zip(queues.iter().cycle()).try_for_each(|(_, queue)| take(queue.recv()?))
        })
    }
}
