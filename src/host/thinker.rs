//! The thread that thinks. It starts with the first job, and sleeps between jobs.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use super::channel::{self, Receiver, Sender};
use super::{Waker, memory, priority, worker};
use crate::engine::{Engine, Watch};
use crate::seam::{Event, Job, Ticket};

/// Enough for the longest thought of the top level.
const TABLE_BYTES: usize = 10 << 20;
const NO_TICKET: Ticket = 0;

pub struct Thinker {
    waker: Waker,
    /// The one job whose answer still matters.
    wanted: Arc<AtomicU64>,
    jobs: Option<Sender<(Job, Instant)>>,
}

impl Thinker {
    pub fn new(waker: Waker) -> Self {
        Self { waker, wanted: Arc::new(AtomicU64::new(NO_TICKET)), jobs: None }
    }

    /// Takes up `job` in place of any other. Its time counts from now.
    pub fn think(&mut self, job: Job) -> io::Result<()> {
        let asked_at = Instant::now();
        self.wanted.store(job.ticket, Ordering::Relaxed);
        let jobs = match &self.jobs {
            Some(jobs) => jobs,
            None => {
                let (sender, jobs) = channel::unbounded();
                let (wanted, waker) = (self.wanted.clone(), self.waker.clone());
                worker::spawn("thinker", Box::new(move || serve(&jobs, &wanted, &waker)))?;
                self.jobs.insert(sender)
            }
        };
        jobs.send((job, asked_at)).map_err(|_| io::Error::other("its thread has ended"))
    }

    pub fn stop(&self) {
        self.wanted.store(NO_TICKET, Ordering::Relaxed);
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.stop();
    }
}

struct Stopwatch<'a> {
    asked_at: Instant,
    ticket: Ticket,
    wanted: &'a AtomicU64,
}

impl Watch for Stopwatch<'_> {
    fn elapsed_millis(&mut self) -> u64 {
        self.asked_at.elapsed().as_millis() as u64
    }

    fn should_stop(&mut self) -> bool {
        self.wanted.load(Ordering::Relaxed) != self.ticket
    }
}

fn serve(jobs: &Receiver<(Job, Instant)>, wanted: &AtomicU64, waker: &Waker) {
    priority::give_way();
    let mut engine = Engine::new(memory::table_bytes(TABLE_BYTES));
    while let Ok((job, asked_at)) = jobs.recv() {
        let mut watch = Stopwatch { asked_at, ticket: job.ticket, wanted };
        if watch.should_stop() {
            continue;
        }
        let reply = job
            .run_reporting(&mut engine, &mut watch, &mut |reply| waker.post(Event::Thought(reply)));
        if !watch.should_stop() {
            waker.post(Event::Thought(reply));
        }
    }
}
