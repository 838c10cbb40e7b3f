//! Does jobs in the Web Worker, which runs a second copy of this module.

use std::cell::RefCell;

use happy_gomoku::unstable::engine::{Engine, Watch};
use happy_gomoku::unstable::seam::{Job, Reply};

use super::browser;
use crate::wire;

/// As on the desktop, so that a review comes out the same.
const TABLE_BYTES: usize = 10 << 20;
/// Asking whether to stop lets the worker read its messages, which takes a moment.
const MILLIS_BETWEEN_ASKING: u64 = 25;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(TABLE_BYTES));
}

#[derive(Default)]
struct Stopwatch {
    asked_at: u64,
    is_called_off: bool,
}

impl Watch for Stopwatch {
    fn elapsed_millis(&mut self) -> u64 {
        browser::now() as u64
    }

    fn should_stop(&mut self) -> bool {
        let now = self.elapsed_millis();
        if !self.is_called_off && now >= self.asked_at + MILLIS_BETWEEN_ASKING {
            (self.asked_at, self.is_called_off) = (now, browser::is_called_off());
        }
        self.is_called_off
    }
}

pub fn work(job: &Job) {
    let mut send = |reply: Reply| browser::reply(wire::encode(&reply)[..].into());
    let mut watch = Stopwatch::default();
    let reply = ENGINE.with_borrow_mut(|engine| job.run_reporting(engine, &mut watch, &mut send));
    if !watch.is_called_off {
        send(reply);
    }
}
