//! What a stream's errors say about it.

use cpal::ErrorKind;

/// A healthy stream reports an error now and then. This many with no buffer between mean death.
const FATAL_ERRORS: u32 = 10;

#[derive(Default)]
pub struct Health {
    errors_in_a_row: u32,
    /// Why the stream is of no more use. It is said once, and the old device may go on asking for
    /// buffers afterwards.
    end: Option<ErrorKind>,
}

impl Health {
    pub fn note_buffer(&mut self) {
        self.errors_in_a_row = 0;
    }

    pub fn note_error(&mut self, kind: ErrorKind) {
        self.errors_in_a_row += 1;
        if matches!(kind, ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
            self.end = Some(kind);
        }
    }

    pub fn keeps_failing(&self) -> bool {
        self.errors_in_a_row > 2
    }

    pub fn is_dead(&self) -> bool {
        self.end.is_some() || self.errors_in_a_row >= FATAL_ERRORS
    }

    /// Whether a new stream would work, as when Windows has a new default device.
    pub fn is_outdated(&self) -> bool {
        self.end == Some(ErrorKind::StreamInvalidated)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_report_of_a_new_or_lost_device_outlasts_later_buffers() {
        for (kind, dead, outdated) in [
            (ErrorKind::StreamInvalidated, true, true),
            (ErrorKind::DeviceNotAvailable, true, false),
            // macOS has moved the stream by itself.
            (ErrorKind::DeviceChanged, false, false),
        ] {
            let mut health = Health::default();
            health.note_error(kind);
            health.note_buffer();
            assert_eq!((health.is_dead(), health.is_outdated()), (dead, outdated), "{kind}");
        }
    }

    #[test]
    fn other_errors_are_fatal_only_with_no_buffer_between() {
        let mut health = Health::default();
        for _ in 0..3 {
            health.note_buffer();
            (1..FATAL_ERRORS).for_each(|_| health.note_error(ErrorKind::Xrun));
            assert!(!health.is_dead());
        }
        health.note_error(ErrorKind::Xrun);
        assert!(health.is_dead());
    }
}
