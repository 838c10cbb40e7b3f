//! Takes up the draft of a study, and finds what has changed in it since storage was last told.

use crate::screens::{Context, Errand, Situation};
use crate::seam::{DataFile, Platform, Start, Store};
use crate::settings::{Found, Unusable};
use crate::study::{DraftError, Study};

/// The draft that storage has: which edition it holds, and whether the study was in view.
#[derive(Default)]
pub struct Kept(Option<(u32, bool)>);

pub fn resume(start: &Start, context: &mut Context) -> (Study, Kept) {
    let base = if let Found::Bytes(bytes) = &start.saved.study_base { &bytes[..] } else { &[] };
    let restored = match &start.saved.study {
        Found::Nothing => return Default::default(),
        Found::Unreadable => Err(DraftError::Damaged),
        Found::Bytes(draft) => Study::of_draft(draft, base),
    };
    match restored {
        Ok((study, is_shown)) => {
            if is_shown {
                context.send(Errand::Show);
            }
            let kept = Kept(Some((study.document.edition, is_shown)));
            (study, kept)
        }
        Err(error) => {
            let why = if error == DraftError::Newer { Unusable::Newer } else { Unusable::Damaged };
            context.store(Store::SetAside(DataFile::Study, why));
            Default::default()
        }
    }
}

impl Kept {
    pub fn change(&mut self, study: &mut Study, situation: &Situation) -> Option<Store> {
        if !study.document.is_changed() {
            return self.0.take().map(|_| Store::NoStudy);
        }
        let now = Some((study.document.edition, situation.is_shown));
        if self.0 == now {
            return None;
        }
        if let Some(base) = study.take_base(situation.platform != Platform::Page) {
            return Some(Store::StudyBase(base));
        }
        self.0 = now;
        Some(Store::Study(study.draft(situation.is_shown)))
    }

    /// Has the draft written once more, though the edition is the same.
    pub fn doubt(&mut self) {
        self.0.iter_mut().for_each(|kept| kept.0 = u32::MAX);
    }
}
