//! Resumes from saved data, and asks for whatever has changed since to be saved.
//!
//! Changes are found by comparing after every event, so no action can forget to save.

use super::{
    App, DataFile, Effect, Found, Options, Settings, SettingsChange, StorageNews, Store, Unusable,
    read_progress,
};
use crate::contest::Contest;
use crate::puzzle::Puzzles;
use crate::record::{MatchFileError, read_match, write_match, write_sgf};
use crate::ui::{Notice, Platform, Preferences};

/// What storage has been told.
#[derive(Default)]
pub(super) struct Kept {
    contest: KeptMatch,
    preferences: Preferences,
}

#[derive(Default)]
enum KeptMatch {
    /// A match is not worth keeping before its first stone.
    #[default]
    NotYet,
    Running(Box<Contest>),
    Finished,
}

impl App {
    /// Completes a new game, which was made from `settings` and `options`, with the saved match.
    pub(super) fn restore(
        &mut self,
        settings: Result<Settings, Unusable>,
        running_match: &Found,
        options: &Options,
    ) {
        self.kept.preferences = self.stored;
        match settings {
            Ok(settings) if settings.bad_lines.is_empty() => {}
            Ok(settings) => self.notify(Notice::BadSettings(settings.bad_lines)),
            Err(why) => self.store(Store::SetAside(DataFile::Settings, why)),
        }
        match read(running_match) {
            Ok(Some(contest)) if had_a_stone(&contest) => self.resume(contest, options),
            Ok(_) => {}
            Err(why) => self.store(Store::SetAside(DataFile::Match, why)),
        }
    }

    pub(super) fn restore_progress(&mut self, found: &Found) {
        match read_progress(found) {
            Ok(solved) => self.puzzles = Puzzles::new(solved),
            Err(why) => self.store(Store::SetAside(DataFile::Progress, why)),
        }
    }

    fn resume(&mut self, mut contest: Contest, options: &Options) {
        if contest.person().is_none() {
            // Two players have no level to keep.
            contest.set_level(self.preferences.terms.level);
        }
        let terms = contest.terms();
        if contest.is_over() || options.over(Preferences { terms, ..self.stored }).terms != terms {
            self.store(Store::FinishedMatch(write_match(&contest)));
        } else {
            self.kept.contest = KeptMatch::Running(Box::new(contest.clone()));
            self.contest = contest;
        }
    }

    pub(super) fn save_changes(&mut self) {
        if self.stored != self.kept.preferences {
            let change = SettingsChange::between(&self.kept.preferences, &self.stored);
            self.kept.preferences = self.stored;
            self.store(Store::Settings(change));
        }
        if self.effects.contains(&Effect::Quit) && std::mem::take(&mut self.study.edited) {
            self.store(Store::Study(write_sgf(self.study.records())));
        }
        if self.contest.is_over() {
            return self.file_match();
        }
        let contest = &self.contest;
        let changed = match &self.kept.contest {
            KeptMatch::NotYet => had_a_stone(contest),
            KeptMatch::Running(kept) if self.effects.contains(&Effect::Quit) => **kept != *contest,
            // The clocks are left out, or the disk would never rest.
            KeptMatch::Running(kept) => {
                kept.terms() != contest.terms() || !kept.rounds().eq(contest.rounds())
            }
            KeptMatch::Finished => false,
        };
        if changed {
            self.kept.contest = KeptMatch::Running(Box::new(contest.clone()));
            self.store(Store::Match(write_match(&self.contest)));
        }
    }

    /// Files the match with the finished ones. It is not saved again, and not resumed.
    pub(super) fn file_match(&mut self) {
        let before = std::mem::replace(&mut self.kept.contest, KeptMatch::Finished);
        if !matches!(before, KeptMatch::Finished) && had_a_stone(&self.contest) {
            self.store(Store::FinishedMatch(write_match(&self.contest)));
        }
    }

    /// Puts `contest` in place of the match, which is filed first.
    pub(super) fn replace_match(&mut self, contest: Contest) {
        self.file_match();
        self.kept.contest = KeptMatch::NotYet;
        self.contest = contest;
    }

    pub(super) fn hear_from_storage(&mut self, news: StorageNews) {
        self.notify(match news {
            StorageNews::SetAside { file, kept_as, why } => Notice::SetAside {
                file: file.name().into(),
                kept_as,
                newer: why == Unusable::Newer,
            },
            StorageNews::CannotSave if self.platform == Platform::Page => Notice::NoStorage,
            StorageNews::SecondCopy if self.platform == Platform::Page => Notice::SecondTab,
            StorageNews::CannotSave => Notice::CannotSave,
            StorageNews::SecondCopy => Notice::SecondCopy,
        });
    }

    /// Queued ahead of quitting, since a host need not look past that.
    pub(super) fn store(&mut self, request: Store) {
        let quit = self.effects.iter().position(|effect| *effect == Effect::Quit);
        self.effects.insert(quit.unwrap_or(self.effects.len()), Effect::Store(request));
    }
}

fn read(found: &Found) -> Result<Option<Contest>, Unusable> {
    match found {
        Found::Nothing => Ok(None),
        Found::Unreadable => Err(Unusable::Damaged),
        Found::Bytes(bytes) => read_match(bytes).map(Some).map_err(|error| match error {
            MatchFileError::Newer => Unusable::Newer,
            MatchFileError::Damaged(_) => Unusable::Damaged,
        }),
    }
}

fn had_a_stone(contest: &Contest) -> bool {
    // An undo or a penalty shows that there was one, even if the board is empty again.
    contest.rounds().any(|round| {
        !round.moves().is_empty() || round.undos != [0; 2] || round.penalties != [0; 2]
    })
}
