//! Events from other threads, which wake the main loop.

use std::io;
use std::sync::Arc;

use super::bell::Bell;
use super::channel::{self, Receiver, Sender};
use crate::seam::Event;

/// The sending end, for any thread.
#[derive(Clone)]
pub struct Waker {
    events: Sender<Event>,
    bell: Arc<Bell>,
}

impl Waker {
    /// Hands an event to the game. It is dropped if the game has ended.
    pub fn post(&self, event: Event) {
        let _ = self.events.send(event);
        self.ring();
    }

    /// Only wakes the main loop. A signal handler may call this.
    pub(super) fn ring(&self) {
        self.bell.ring();
    }
}

/// The receiving end, for the main loop.
pub struct Mailbox {
    events: Receiver<Event>,
    waker: Waker,
}

impl Mailbox {
    pub fn new() -> io::Result<Self> {
        let (sender, events) = channel::unbounded();
        Ok(Self { events, waker: Waker { events: sender, bell: Arc::new(Bell::new()?) } })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Ends a sleep while there may be events to take.
    pub fn bell(&self) -> &Bell {
        &self.waker.bell
    }

    pub fn take(&self) -> impl Iterator<Item = Event> {
        // The bell is silenced first, so that an event posted meanwhile rings it again.
        self.bell().silence();
        self.events.try_iter()
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::os::fd::AsRawFd;
    use std::thread;
    use std::time::Duration;

    use super::*;
    use crate::host::window::wait_until_readable;

    #[test]
    fn a_post_from_another_thread_ends_a_sleep() {
        let mailbox = Mailbox::new().unwrap();
        let waker = mailbox.waker();
        thread::spawn(move || waker.post(Event::Wheel(1)));
        assert!(wait_until_readable(&[mailbox.bell().as_raw_fd()], Some(Duration::from_secs(60))));
        assert_eq!(mailbox.take().collect::<Vec<_>>(), [Event::Wheel(1)]);
    }

    #[test]
    fn a_flood_arrives_in_order_and_leaves_the_bell_silent() {
        let mailbox = Mailbox::new().unwrap();
        let waker = mailbox.waker();
        (0..10_000).for_each(|n| waker.post(Event::Wheel(n)));
        assert!(mailbox.take().eq((0..10_000).map(Event::Wheel)));
        assert!(!wait_until_readable(&[mailbox.bell().as_raw_fd()], Some(Duration::ZERO)));
    }
}
