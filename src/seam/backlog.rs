//! Requests that are not in storage yet, because they are new or because they failed.

use super::Store;

#[derive(Clone, Default)]
pub struct Backlog(Vec<Store>);

impl Backlog {
    /// Adds a request, in place of the one before it if that is now pointless.
    pub fn push(&mut self, request: Store) {
        if request == Store::NoStudy {
            self.0.retain(|earlier| !matches!(earlier, Store::Study(_) | Store::StudyBase(_)));
        }
        let last = self.0.iter_mut().rfind(|earlier| earlier.file() == request.file());
        match (last, request) {
            (Some(last @ Store::Match(_)), new @ (Store::Match(_) | Store::FinishedMatch(_)))
            | (Some(last @ Store::Study(_)), new @ Store::Study(_)) => *last = new,
            (Some(Store::Settings(last)), Store::Settings(new)) => last.add(new),
            (_, new) => self.0.push(new),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Tries each request in turn. One that fails stays and holds up the rest for its file, so
    /// that nothing is written over a file that should have been moved away first.
    pub fn work_off(&mut self, mut succeeds: impl FnMut(&Store) -> bool) {
        for request in std::mem::take(&mut self.0) {
            let held_up = self.0.iter().any(|failed| failed.file() == request.file());
            if held_up || !succeeds(&request) {
                self.0.push(request);
            }
        }
    }
}
