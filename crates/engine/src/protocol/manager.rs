//! The program at the other end.

use crate::{Unhurried, Watch};

pub trait Manager: Watch {
    /// Sends `MESSAGE` lines at once, ahead of the answer.
    fn tell(&mut self, lines: &str);
}

impl Manager for Unhurried {
    fn tell(&mut self, _: &str) {}
}
