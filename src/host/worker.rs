//! Starts the host's threads.

use std::{io, thread};

/// Nobody waits for it. `work` is boxed, since each type of closure would cost a kilobyte of code.
pub fn spawn(name: &str, work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
    thread::Builder::new().name(name.into()).spawn(work).map(drop)
}
