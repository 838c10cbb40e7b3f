//! A queue between threads. The standard library's costs kilobytes of code for each type sent.

use std::any::Any;
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{iter, mem};

pub struct Sender<T>(Inlet, PhantomData<fn(T)>);
pub struct Receiver<T>(Outlet, PhantomData<fn() -> T>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The queue stayed empty, or full, for as long as the caller would wait.
    Timeout,
    /// The other end is gone, and nothing is left to receive.
    Closed,
}

pub fn unbounded<T>() -> (Sender<T>, Receiver<T>) {
    bounded(usize::MAX)
}

pub fn bounded<T>(capacity: usize) -> (Sender<T>, Receiver<T>) {
    let (inlet, outlet) = Queue::open(capacity);
    (Sender(inlet, PhantomData), Receiver(outlet, PhantomData))
}

impl<T: Send + 'static> Sender<T> {
    /// Waits while the queue is full.
    pub fn send(&self, item: T) -> Result<(), Error> {
        self.0.push(Box::new(item), None)
    }

    #[cfg(any(feature = "sound", test))]
    pub fn try_send(&self, item: T) -> Result<(), Error> {
        self.0.push(Box::new(item), Some(Duration::ZERO))
    }
}

impl<T> Clone for Sender<T> {
    fn clone(&self) -> Self {
        Sender(self.0.clone(), PhantomData)
    }
}

impl<T: 'static> Receiver<T> {
    pub fn recv(&self) -> Result<T, Error> {
        self.0.pop(None).map(unpack)
    }

    pub fn recv_timeout(&self, patience: Duration) -> Result<T, Error> {
        self.0.pop(Some(patience)).map(unpack)
    }

    pub fn try_recv(&self) -> Result<T, Error> {
        self.recv_timeout(Duration::ZERO)
    }

    /// The items that can be had without waiting.
    pub fn try_iter(&self) -> impl Iterator<Item = T> {
        iter::from_fn(|| self.try_recv().ok())
    }
}

/// Items of every type are boxed alike, so that the code below exists only once.
type Item = Box<dyn Any + Send>;

fn unpack<T: 'static>(item: Item) -> T {
    *item.downcast().unwrap_or_else(|_| unreachable!("both ends have one type"))
}

struct Queue {
    capacity: usize,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    items: VecDeque<Item>,
    senders: usize,
    is_closed: bool,
}

impl Queue {
    fn open(capacity: usize) -> (Inlet, Outlet) {
        let state = Mutex::new(State { items: VecDeque::new(), senders: 1, is_closed: false });
        let queue = Arc::new(Queue { capacity, state, changed: Condvar::new() });
        (Inlet(queue.clone()), Outlet(queue))
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Locks the queue once it is closed, or no longer holds exactly `length` items.
    fn lock_unless_at(
        &self,
        length: usize,
        patience: Option<Duration>,
    ) -> Result<MutexGuard<'_, State>, Error> {
        let (started, mut state) = (Instant::now(), self.lock());
        while state.items.len() == length && !state.is_closed {
            state = match patience.map(|patience| patience.saturating_sub(started.elapsed())) {
                None => self.changed.wait(state).unwrap_or_else(PoisonError::into_inner),
                Some(Duration::ZERO) => return Err(Error::Timeout),
                Some(left) => {
                    self.changed.wait_timeout(state, left).unwrap_or_else(PoisonError::into_inner).0
                }
            };
        }
        Ok(state)
    }
}

struct Inlet(Arc<Queue>);
struct Outlet(Arc<Queue>);

impl Inlet {
    fn push(&self, item: Item, patience: Option<Duration>) -> Result<(), Error> {
        let mut state = self.0.lock_unless_at(self.0.capacity, patience)?;
        if state.is_closed {
            return Err(Error::Closed);
        }
        state.items.push_back(item);
        self.0.changed.notify_all();
        Ok(())
    }
}

impl Outlet {
    fn pop(&self, patience: Option<Duration>) -> Result<Item, Error> {
        let item = self.0.lock_unless_at(0, patience)?.items.pop_front();
        self.0.changed.notify_all();
        item.ok_or(Error::Closed)
    }
}

impl Clone for Inlet {
    fn clone(&self) -> Inlet {
        self.0.lock().senders += 1;
        Inlet(self.0.clone())
    }
}

impl Drop for Inlet {
    fn drop(&mut self) {
        let mut state = self.0.lock();
        state.senders -= 1;
        if state.senders == 0 {
            state.is_closed = true;
            self.0.changed.notify_all();
        }
    }
}

impl Drop for Outlet {
    fn drop(&mut self) {
        let mut state = self.0.lock();
        state.is_closed = true;
        // Somebody may await the end of a sender that an item holds. It goes once the lock is free.
        let _unread = mem::take(&mut state.items);
        drop(state);
        self.0.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    const MOMENT: Duration = Duration::from_millis(30);

    #[test]
    fn many_senders_through_a_short_queue_lose_nothing_and_keep_their_order() {
        let (sender, receiver) = bounded(2);
        for number in 0..4 {
            let sender = sender.clone();
            thread::spawn(move || (0..1000).try_for_each(|count| sender.send((number, count))));
        }
        drop(sender);
        let mut counts = [0; 4];
        while let Ok((number, count)) = receiver.recv() {
            assert_eq!(count, counts[number]);
            counts[number] += 1;
        }
        assert_eq!(counts, [1000; 4]);
    }

    #[test]
    fn an_empty_queue_times_out_until_its_last_sender_is_gone() {
        let (sender, receiver) = unbounded::<()>();
        drop(sender.clone());
        let started = Instant::now();
        assert_eq!(receiver.recv_timeout(MOMENT), Err(Error::Timeout));
        assert!(started.elapsed() >= MOMENT);
        thread::spawn(move || {
            thread::sleep(MOMENT);
            drop(sender);
        });
        assert_eq!(receiver.recv(), Err(Error::Closed));
    }

    #[test]
    fn a_full_queue_holds_a_sender_up_until_the_receiver_is_gone() {
        let (sender, receiver) = bounded(1);
        assert_eq!([1, 2].map(|item| sender.try_send(item)), [Ok(()), Err(Error::Timeout)]);
        let blocked = thread::spawn(move || sender.send(3));
        thread::sleep(MOMENT);
        assert!(!blocked.is_finished());
        drop(receiver);
        assert_eq!(blocked.join().unwrap(), Err(Error::Closed));
    }

    #[test]
    fn unread_items_go_with_the_receiver() {
        let ((sender, receiver), (done, wait)) = (unbounded(), unbounded::<()>());
        sender.send(done).unwrap();
        drop(receiver);
        assert_eq!(wait.try_recv(), Err(Error::Closed));
    }
}
