//! Events from other threads, which wake the main loop.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
#[cfg(target_os = "linux")]
use std::{
    io::{Read, Write},
    os::fd::{AsFd, BorrowedFd},
    os::unix::net::UnixStream,
    sync::Arc,
};

use crate::app::Event;

/// The sending end, for any thread.
#[derive(Clone)]
pub struct Waker {
    events: Sender<Event>,
    #[cfg(target_os = "linux")]
    bell: Arc<UnixStream>,
}

impl Waker {
    /// Hands an event to the game. It is dropped if the game has ended.
    pub fn post(&self, event: Event) {
        let _ = self.events.send(event);
        #[cfg(target_os = "linux")]
        self.ring();
    }

    /// Only wakes the main loop. A signal handler may call this.
    #[cfg(target_os = "linux")]
    pub(super) fn ring(&self) {
        // A write fails only when the bell is ringing already or nobody listens any more.
        let _ = (&*self.bell).write(&[0]);
    }
}

/// The receiving end, for the main loop.
pub struct Mailbox {
    events: Receiver<Event>,
    waker: Waker,
    #[cfg(target_os = "linux")]
    bell: UnixStream,
}

impl Mailbox {
    pub fn new() -> io::Result<Self> {
        let (sender, events) = mpsc::channel();
        #[cfg(target_os = "linux")]
        {
            let (ringing_end, bell) = UnixStream::pair()?;
            ringing_end.set_nonblocking(true)?;
            bell.set_nonblocking(true)?;
            Ok(Self { events, waker: Waker { events: sender, bell: Arc::new(ringing_end) }, bell })
        }
        #[cfg(not(target_os = "linux"))]
        Ok(Self { events, waker: Waker { events: sender } })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Readable while there may be events to take.
    #[cfg(target_os = "linux")]
    pub fn bell(&self) -> BorrowedFd<'_> {
        self.bell.as_fd()
    }

    pub fn take(&self) -> impl Iterator<Item = Event> {
        // The bell is silenced first, so that an event posted meanwhile rings it again.
        #[cfg(target_os = "linux")]
        while matches!((&self.bell).read(&mut [0; 256]), Ok(1..)) {}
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
