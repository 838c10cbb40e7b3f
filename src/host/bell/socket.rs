//! A bell that `poll` can sleep on.

use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;

pub struct Bell {
    ringing_end: UnixStream,
    /// Readable from a ring until it is silenced.
    hearing_end: UnixStream,
}

impl Bell {
    pub fn new() -> io::Result<Bell> {
        let (ringing_end, hearing_end) = UnixStream::pair()?;
        ringing_end.set_nonblocking(true)?;
        hearing_end.set_nonblocking(true)?;
        Ok(Bell { ringing_end, hearing_end })
    }

    pub fn ring(&self) {
        // A write fails only when the bell is ringing already.
        let _ = (&self.ringing_end).write(&[0]);
    }

    pub fn silence(&self) {
        while matches!((&self.hearing_end).read(&mut [0; 256]), Ok(1..)) {}
    }
}

impl AsRawFd for Bell {
    fn as_raw_fd(&self) -> RawFd {
        self.hearing_end.as_raw_fd()
    }
}
