//! Work that is sent to the workers. A job is a future, and dropping it cancels the job.

pub mod picture;
pub mod protocol;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::StreamExt;
use serde::de::DeserializeOwned;

use crate::platform::{Platform, Program, Worker};
use protocol::{Answering, Asking, Kind, Work};

/// Most urgent first. It also picks the worker, so that a long job never delays a short one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// A move waits for it, as for a Fair redraw.
    Move,
    /// Advice on the position in view.
    Advice,
    /// Advice that may be asked for next.
    Foresight,
    /// The player waits for it, and it may take long, as a no-guess board may.
    Waited,
    /// The page can be used without it, as without a review.
    Background,
    /// Reading and writing files.
    Files,
    /// Reading a picture, which only the scanner can do.
    Picture,
}

const QUICK: usize = 0;
const SCANNER: usize = 3;

impl Priority {
    fn lane(self) -> usize {
        match self {
            Self::Move | Self::Advice | Self::Foresight => QUICK,
            Self::Waited | Self::Background => 1,
            Self::Files => 2,
            Self::Picture => SCANNER,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Failure {
    /// The worker could not be loaded, or died.
    Worker,
    Refused(saolei_api::Error),
}

struct Job {
    id: u32,
    priority: Priority,
    request: Vec<u8>,
    /// Takes each message, with whether it is the last. Dropping it tells of a failure.
    answers: UnboundedSender<(bool, Vec<u8>)>,
}

/// A worker, which is given one job at a time.
#[derive(Default)]
struct Lane {
    worker: Option<Box<dyn Worker>>,
    running: Option<Job>,
    queue: Vec<Job>,
}

pub struct Jobs {
    platform: Rc<dyn Platform>,
    lanes: [RefCell<Lane>; 4],
    last_id: Cell<u32>,
    failing: Cell<bool>,
}

/// The page's end of a job.
pub struct Running {
    jobs: Rc<Jobs>,
    id: u32,
    lane: usize,
    answers: UnboundedReceiver<(bool, Vec<u8>)>,
}

impl Jobs {
    pub fn new(platform: Rc<dyn Platform>) -> Self {
        Self {
            platform,
            lanes: Default::default(),
            last_id: Cell::new(0),
            failing: Cell::new(false),
        }
    }

    /// Whether the last thing heard from a worker was that it had failed.
    pub fn is_failing(&self) -> bool {
        self.failing.get()
    }

    /// Notes that an answer was of no use, as the code that reads it could not be fetched.
    pub(crate) fn fail(&self) -> Failure {
        self.failing.set(true);
        Failure::Worker
    }

    /// Starts the worker for jobs of this priority, so that its first answer comes sooner.
    pub fn warm_up(self: &Rc<Self>, priority: Priority) {
        self.worker(priority.lane(), &mut self.lanes[priority.lane()].borrow_mut());
    }

    /// Sends `work` at once, and gives its reply.
    pub fn run<W: Work>(
        self: &Rc<Self>,
        work: &W,
        priority: Priority,
    ) -> impl Future<Output = Result<W::Reply, Failure>> + use<W> {
        self.start(work, priority).reply()
    }

    pub fn start<W: Work>(self: &Rc<Self>, work: &W, priority: Priority) -> Running {
        self.submit(W::KIND, &protocol::encode(work), priority)
    }

    fn submit(self: &Rc<Self>, kind: Kind, body: &[u8], priority: Priority) -> Running {
        self.last_id.update(|id| id.wrapping_add(1));
        let (id, lane, (sender, answers)) = (self.last_id.get(), priority.lane(), unbounded());
        let request = [&protocol::encode(&Asking { job: id, kind }), body].concat();
        let mut state = self.lanes[lane].borrow_mut();
        let place = state.queue.partition_point(|job| job.priority <= priority);
        state.queue.insert(place, Job { id, priority, request, answers: sender });
        self.advance(lane, &mut state);
        Running { jobs: self.clone(), id, lane, answers }
    }

    fn worker<'a>(self: &Rc<Self>, lane: usize, state: &'a mut Lane) -> &'a dyn Worker {
        let jobs = Rc::downgrade(self);
        let inbox = move |message| jobs.upgrade().map_or((), |jobs| jobs.receive(lane, message));
        let program = if lane == SCANNER { Program::Scanner } else { Program::Solver };
        &**state.worker.get_or_insert_with(|| self.platform.worker(program, Box::new(inbox)))
    }

    fn advance(self: &Rc<Self>, lane: usize, state: &mut Lane) {
        if state.running.is_none() && !state.queue.is_empty() {
            let mut job = state.queue.remove(0);
            self.worker(lane, state).post(&std::mem::take(&mut job.request));
            state.running = Some(job);
        }
    }

    fn receive(self: &Rc<Self>, lane: usize, message: Option<Vec<u8>>) {
        let mut state = self.lanes[lane].borrow_mut();
        let answer = message.as_deref().and_then(protocol::split::<Answering>);
        self.failing.set(answer.is_none());
        match (answer, &state.running) {
            (Some((Answering { job, last }, body)), Some(running)) if running.id == job => {
                // A job that was cancelled has no one to tell.
                let _ = running.answers.unbounded_send((last, body.to_vec()));
                state.running.take_if(|_| last);
            }
            (Some(_), _) => {}
            (None, _) => (state.worker, state.running) = (None, None),
        }
        self.advance(lane, &mut state);
    }

    fn cancel(self: &Rc<Self>, lane: usize, id: u32) {
        let mut state = self.lanes[lane].borrow_mut();
        state.queue.retain(|job| job.id != id);
        // A worker can be stopped only by ending it, which takes longer than a quick job does.
        if lane != QUICK && state.running.take_if(|job| job.id == id).is_some() {
            state.worker = None;
            self.advance(lane, &mut state);
        }
    }
}

/// What a job that reports its progress has said next.
pub enum Report<P> {
    Progress(P),
    Done(Result<(), Failure>),
}

impl Running {
    pub async fn next<P: DeserializeOwned>(&mut self) -> Report<P> {
        match self.answers.next().await {
            Some((false, body)) => {
                protocol::decode(&body).map_or(Report::Done(Err(Failure::Worker)), Report::Progress)
            }
            last => Report::Done(Answer(last.map(|last| last.1)).read()),
        }
    }

    pub(crate) async fn answer(mut self) -> Answer {
        Answer(self.answers.next().await.map(|last| last.1))
    }

    async fn reply<R: DeserializeOwned>(self) -> Result<R, Failure> {
        self.answer().await.read()
    }
}

/// A job's last message, not yet decoded. There is none if its worker failed.
pub(crate) struct Answer(Option<Vec<u8>>);

impl Answer {
    pub(crate) fn is_missing(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn read<R: DeserializeOwned>(self) -> Result<R, Failure> {
        let reply: Result<R, _> =
            self.0.and_then(|body| protocol::decode(&body)).ok_or(Failure::Worker)?;
        reply.map_err(Failure::Refused)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.jobs.cancel(self.lane, self.id);
    }
}
