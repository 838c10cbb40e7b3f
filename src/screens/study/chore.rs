//! Long work, done in slices between frames. It needs no thread, so the page can do it too.

use super::StudyCommand;
use crate::contest::Moment;
use crate::screens::Context;
use crate::study::Study;
use crate::widgets::{Sheet, SheetKind, Text};

/// Does some 10 ms of work, and gives the percentage that is done while any is left. Only the last
/// slice may change the study, since the player may cancel before it.
pub type Slice = Box<dyn FnMut(&mut Study, &mut Context) -> Option<u8>>;

/// Allows one slice for each frame, however many events arrive together.
#[derive(Default)]
pub struct Pace(Moment);

impl Pace {
    pub fn allows_slice(&mut self, now: Moment) -> bool {
        let is_due = self.0 <= now;
        if is_due {
            self.0 = now.plus_millis(1);
        }
        is_due
    }

    pub fn next_wake(&self) -> Moment {
        self.0
    }
}

/// Work that the player waits for. If it outlasts one slice, a bar and Cancel cover the study.
pub struct Chore {
    title: Text,
    slice: Slice,
    percent: u8,
    pub pace: Pace,
}

impl Chore {
    pub fn new(title: Text, slice: Slice) -> Chore {
        Chore { title, slice, percent: 0, pace: Pace::default() }
    }

    /// Does a slice if one is due. Tells whether the work is finished.
    pub fn advance(&mut self, study: &mut Study, context: &mut Context) -> bool {
        self.pace.allows_slice(context.situation.now)
            && (self.slice)(study, context).map(|percent| self.percent = percent).is_none()
    }

    pub fn sheet(&self) -> Sheet {
        let kind = SheetKind::Progress(self.title, self.percent.min(100));
        Sheet { kind, cancel: Some(StudyCommand::CancelChore.into()), ..Sheet::default() }
    }
}
