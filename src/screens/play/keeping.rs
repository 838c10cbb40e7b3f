//! Resumes the saved match, and finds what has changed in it since storage was last told.

use super::prompt::Remark;
use super::score;
use crate::contest::{Contest, Opening, Terms};
use crate::record::{MatchFileError, Reader, read_match_with, write_match};
use crate::screens::{Context, Errand};
use crate::seam::{DataFile, Start, Store};
use crate::settings::{Found, Preferences, Setting, Settings, Unusable};
use crate::widgets::Text;

/// What storage has been told.
pub enum Kept {
    /// A match is not worth keeping before its first stone.
    NotYet,
    Running(Box<Contest>),
    Finished,
}

/// The saved match, unless it is over or the options ask for another.
pub fn resume(start: &Start, context: &mut Context) -> (Contest, Kept) {
    let preferences = context.situation.preferences;
    let reader = context.situation.reader.unwrap_or(Reader::OWN_FILES);
    match read(reader, &start.saved.running_match) {
        Ok(Some(mut contest)) if had_a_stone(&contest) => {
            if contest.person().is_none() {
                // Two players have no level to keep.
                contest.set_level(preferences.terms.level);
            }
            let terms = contest.terms();
            let wanted = start.options.over(Preferences { terms, ..preferences }).terms;
            if !contest.is_over() && wanted == terms {
                context.send(Errand::Adopt(Setting::Level(terms.level)));
                return (contest.clone(), Kept::Running(Box::new(contest)));
            }
            if !contest.is_blank() {
                context.store(filed(&contest));
                score::credit(score::pending(&contest), context);
            }
        }
        Ok(_) => {}
        Err(why) => context.store(Store::SetAside(DataFile::Match, why)),
    }
    (Contest::new(preferences.terms), Kept::NotYet)
}

impl Kept {
    /// What the options and the settings asked of a new match, and it cannot have.
    pub fn left_out(&self, start: &Start, terms: Terms) -> Option<Remark> {
        matches!(self, Kept::NotYet).then_some(())?;
        let Settings { preferences, unsuited, .. } =
            Settings::read(&start.saved.settings).unwrap_or_default();
        let stored = preferences.terms;
        let opening = start.options.opening.or(unsuited).unwrap_or(stored.opening);
        // One that went with a stored total is not missed when an option removes that.
        let increment = if stored.limits.total == 0 { stored.limits.increment } else { 0 };
        if terms.opening == Opening::None && opening != Opening::None {
            Some(Remark::LeftOut(opening))
        } else {
            (start.options.increment.unwrap_or(increment) > terms.limits.increment)
                .then_some(Remark::Words(Text::IncrementNeedsTotal))
        }
    }

    pub fn change(&mut self, contest: &Contest, is_closing: bool) -> Option<Store> {
        if contest.is_over() {
            return self.file(contest);
        }
        let has_changed = match self {
            Kept::NotYet => had_a_stone(contest),
            Kept::Running(kept) if is_closing => **kept != *contest,
            // The clocks are left out, or the disk would never rest.
            Kept::Running(kept) => {
                kept.terms() != contest.terms() || !kept.rounds().eq(contest.rounds())
            }
            Kept::Finished => false,
        };
        has_changed.then(|| {
            *self = Kept::Running(Box::new(contest.clone()));
            Store::Match(write_match(contest))
        })
    }

    /// Files the match with the finished ones. It is not saved again, and not resumed.
    /// A blank one is only wiped.
    pub fn file(&mut self, contest: &Contest) -> Option<Store> {
        match std::mem::replace(self, Kept::Finished) {
            Kept::Finished => None,
            _ if !contest.is_blank() => Some(filed(contest)),
            Kept::Running(_) => Some(Store::Match(write_match(&Contest::new(contest.terms())))),
            Kept::NotYet => None,
        }
    }
}

fn filed(contest: &Contest) -> Store {
    Store::FinishedMatch(write_match(&contest.as_played()))
}

fn read(reader: Reader, found: &Found) -> Result<Option<Contest>, Unusable> {
    match found {
        Found::Nothing => Ok(None),
        Found::Unreadable => Err(Unusable::Damaged),
        Found::Bytes(bytes) => {
            read_match_with(reader, bytes).map(Some).map_err(|error| match error {
                MatchFileError::Newer => Unusable::Newer,
                MatchFileError::Damaged(_) => Unusable::Damaged,
            })
        }
    }
}

fn had_a_stone(contest: &Contest) -> bool {
    // An undo or a penalty shows that there was one, even if the board is empty again.
    contest
        .rounds()
        .any(|round| round.has_stone() || round.undos != [0; 2] || round.penalties != [0; 2])
}
