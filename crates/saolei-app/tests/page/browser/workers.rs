//! Workers that do the real work, natively.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use saolei_api::files::Zip;
use saolei_app::jobs::picture::{ReadPicture, Scanned};
use saolei_app::jobs::protocol::{Answering, Asking, Kind, ReadFile, ReadFiles, encode, split};
use saolei_app::platform::{Program, Worker};
use saolei_app::worker::{Host, respond};

#[derive(Clone, Copy, Default)]
pub enum Health {
    #[default]
    Sound,
    /// Jobs of these kinds do not end for now.
    Stalling(fn(Kind) -> bool),
    /// No worker can be loaded.
    Failing,
}

impl Health {
    pub const STALLED: Self = Self::Stalling(|_| true);
}

#[derive(Default)]
pub struct Workers {
    pub(super) health: Cell<Health>,
    threads: RefCell<Vec<Weak<Thread>>>,
    /// How many more messages may be delivered, if there is a limit.
    pub allowance: Cell<Option<u32>>,
    /// The jobs that have been done, in order.
    pub done: RefCell<Vec<Kind>>,
    /// A worker dies of a job that has these bytes, once it has reported on the files before them.
    pub deadly: RefCell<Option<Vec<u8>>>,
    /// Stands in for the scanner, which needs a browser to decode its pictures.
    pub scanner: RefCell<Option<Scanner>>,
}

type Scanner = Box<dyn Fn(ReadPicture) -> Scanned>;

struct Thread {
    program: Program,
    inbox: Box<dyn Fn(Option<Vec<u8>>)>,
    requests: RefCell<VecDeque<Vec<u8>>>,
    answers: RefCell<VecDeque<Option<Vec<u8>>>>,
}

struct Handle(Rc<Thread>);

impl Worker for Handle {
    fn post(&self, message: &[u8]) {
        self.0.requests.borrow_mut().push_back(message.to_vec());
    }
}

impl Workers {
    pub(super) fn start(
        &self,
        program: Program,
        inbox: Box<dyn Fn(Option<Vec<u8>>)>,
    ) -> Box<dyn Worker> {
        let (requests, answers) = Default::default();
        let thread = Rc::new(Thread { program, inbox, requests, answers });
        self.threads.borrow_mut().push(Rc::downgrade(&thread));
        Box::new(Handle(thread))
    }

    pub fn alive(&self) -> usize {
        self.threads.borrow_mut().retain(|thread| thread.strong_count() > 0);
        self.threads.borrow().len()
    }

    /// Does one job or delivers one message, and says whether there was any.
    pub(super) fn step(&self, utc_offset: i64) -> bool {
        let threads = Vec::from_iter(self.threads.borrow().iter().filter_map(Weak::upgrade));
        self.allowance.get() != Some(0) && threads.iter().any(|thread| self.run(thread, utc_offset))
    }

    fn reports_before_death(&self, kind: Kind, request: &[u8]) -> Option<usize> {
        let deadly = self.deadly.borrow().clone()?;
        let Kind::ReadFiles = kind else {
            return request.windows(deadly.len()).any(|bytes| bytes == deadly).then_some(0);
        };
        let ((_, ReadFiles { files, skipped }), _) = split::<(Asking, _)>(request).unwrap();
        let parts = |file: ReadFile| match Zip::open(file.bytes.clone()) {
            Ok(zip) => (0..zip.len()).map(|index| zip.entry(index).1.unwrap()).collect(),
            Err(_) => vec![file.bytes],
        };
        files.into_iter().flat_map(parts).skip(skipped as usize).position(|part| part == deadly)
    }

    fn run(&self, thread: &Thread, utc_offset: i64) -> bool {
        let answer = thread.answers.borrow_mut().pop_front();
        let next = thread.requests.borrow().front().map(|job| split::<Asking>(job).unwrap().0.kind);
        match (self.health.get(), answer, next) {
            (Health::Failing, ..) => (thread.inbox)(None),
            (_, Some(answer), _) => {
                self.allowance.update(|allowance| allowance.map(|left| left - 1));
                (thread.inbox)(answer);
            }
            (Health::Stalling(stalls), _, Some(kind)) if stalls(kind) => return false,
            (_, _, None) => return false,
            _ if thread.program == Program::Scanner => {
                let request = thread.requests.borrow_mut().pop_front().unwrap();
                let ((Asking { job, .. }, picture), _) = split(&request).unwrap();
                let reply = self.scanner.borrow().as_ref().expect("the test has one")(picture);
                let answer = (Answering { job, last: true }, Ok::<_, saolei_api::Error>(reply));
                thread.answers.borrow_mut().push_back(Some(encode(&answer)));
            }
            (_, _, Some(kind)) => {
                let request = thread.requests.borrow_mut().pop_front().unwrap();
                let host = Host { gbk: &|_| None, utc_offset: &|_| (utc_offset / 60_000) as i32 };
                let post =
                    |answer: &[u8]| thread.answers.borrow_mut().push_back(Some(answer.to_vec()));
                respond(&request, &host, &post).expect("the page asks only what makes sense");
                self.done.borrow_mut().push(kind);
                if let Some(survived) = self.reports_before_death(kind, &request) {
                    thread.answers.borrow_mut().truncate(survived);
                    thread.answers.borrow_mut().push_back(None);
                }
            }
        }
        true
    }
}
