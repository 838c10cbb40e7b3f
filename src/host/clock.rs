//! Stopwatches for the subcommands.

use std::time::{Duration, Instant};

use crate::engine::Watch;

/// What `work` returns, and how long it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

/// Lets the engine keep to a time limit where nothing else can stop it.
pub struct Timer(Instant);

impl Timer {
    pub fn start() -> Timer {
        Timer(Instant::now())
    }
}

impl Watch for Timer {
    fn elapsed_millis(&mut self) -> u64 {
        self.0.elapsed().as_millis() as u64
    }

    fn should_stop(&mut self) -> bool {
        false
    }
}
