//! Adds the files of a backup to the entries that are here.

use happy_gomoku::unstable::contest::Contest;
use happy_gomoku::unstable::record::{read_match, write_sgf};
use happy_gomoku::unstable::seam::{DataFile, ImportTrouble, Imported};
use happy_gomoku::unstable::settings::{
    Deed, Preferences, Settings, SettingsChange, Unusable, add_progress, read_progress,
};
use happy_gomoku::unstable::study::Study;

use super::drafts::{self, STUDIES, base_of, is_draft};
use super::matches::{self, CURRENT, GAMES, LATEST};
use super::shelf::{Entries, Refused, Scratch, Shelf, found};

/// In a backup, the match in [`CURRENT`] when the tab had another.
pub const SECOND_MATCH: &str = "current_2.sgf";

pub struct Merge<'a> {
    pub here: &'a mut Scratch,
    /// The entry of this tab's match.
    pub running: Option<String>,
    pub imported: Imported,
    pub new_drafts: Vec<String>,
}

impl From<Refused> for ImportTrouble {
    fn from(_: Refused) -> ImportTrouble {
        ImportTrouble::NoRoom
    }
}

impl Merge<'_> {
    pub fn add_all(&mut self, backup: &Entries) -> Result<(), ImportTrouble> {
        for (name, text) in backup {
            match name.as_str() {
                _ if name == DataFile::Settings.name() => self.add_settings(name, text)?,
                _ if name == DataFile::Progress.name() => self.add_progress(name, text)?,
                CURRENT | SECOND_MATCH => self.add_running_match(text)?,
                _ if name.starts_with(GAMES) => self.add_game(name, text)?,
                _ if is_draft(name) => self.add_draft(text, backup.get(&base_of(name)))?,
                _ if name.starts_with(STUDIES) || self.has(text) => {}
                // A file that was set aside.
                _ => _ = self.here.add(name, text)?,
            }
        }
        Ok(())
    }

    fn has(&self, text: &str) -> bool {
        self.here.entries.iter().any(|(name, kept)| kept == text && !name.starts_with(STUDIES))
    }

    /// Takes those that differ from the defaults, since only they are known to be a choice.
    fn add_settings(&mut self, name: &str, text: &str) -> Result<(), ImportTrouble> {
        let read = |text| Settings::read(&found(text)).map(|settings| settings.preferences);
        let theirs = read(Some(text.into())).map_err(trouble_with(name))?;
        let change = SettingsChange::between(&Preferences::default(), &theirs);
        let merged = change.apply_to(&found(self.here.read(name))).map_err(trouble_with(name))?;
        let merged = String::from_utf8_lossy(&merged).into_owned();
        if read(Some(merged.clone())) != read(self.here.read(name)) {
            self.here.set(name, Some(&merged))?;
            self.imported.has_settings = true;
        }
        Ok(())
    }

    /// The two may share a past, so each deed ends up as often as the side with more of it has it.
    fn add_progress(&mut self, name: &str, text: &str) -> Result<(), ImportTrouble> {
        let read = |text| read_progress(&found(text)).map_err(trouble_with(name));
        let mut known = read(self.here.read(name))?;
        let mut unmatched = known.deeds.clone();
        for deed in read(Some(text.into()))?.deeds {
            if let Some(index) = unmatched.iter().position(|&ours| ours == deed) {
                unmatched.swap_remove(index);
                continue;
            }
            let more =
                add_progress(&found(self.here.read(name)), deed).map_err(trouble_with(name))?;
            self.here.set(name, Some(&String::from_utf8_lossy(&more)))?;
            match deed {
                Deed::Solved(_) if !known.has(deed) => self.imported.puzzles += 1,
                _ => self.imported.has_progress = true,
            }
            known.deeds.push(deed);
        }
        Ok(())
    }

    /// It may have been played on here since, and even ended. Or it may carry on the one here.
    fn add_running_match(&mut self, text: &str) -> Result<(), Refused> {
        let theirs = contest(text);
        let has_it = |(name, kept): (&String, &String)| {
            (name == CURRENT || name.starts_with(GAMES)) && holds(&contest(kept), &theirs)
        };
        if self.has(text) || self.here.entries.iter().any(has_it) {
            return Ok(());
        }
        let name = self.running.clone().unwrap_or(CURRENT.into());
        let ours = self.here.read(&name);
        if theirs.is_some() && ours.is_none_or(|ours| holds(&theirs, &contest(&ours))) {
            self.here.set(LATEST, (name != CURRENT).then_some(&name))?;
            self.imported.has_match = true;
            return self.here.set(&name, Some(text));
        }
        self.imported.games += 1;
        self.here.set(&matches::new_name(self.here)?, Some(text))
    }

    /// A second tab's match is among the games while it runs, so one name may hold two states of it.
    fn add_game(&mut self, name: &str, text: &str) -> Result<(), Refused> {
        let namesake = self.here.names().into_iter().find(|here| here.replace(':', "-") == name);
        let name = namesake.as_deref().unwrap_or(name);
        let (ours, theirs) = (self.here.read(name).and_then(|it| contest(&it)), contest(text));
        if self.has(text) || holds(&ours, &theirs) {
            return Ok(());
        }
        self.imported.games += 1;
        if holds(&theirs, &ours) && self.running.as_deref() != Some(name) {
            return self.here.set(name, Some(text));
        }
        self.here.add(name, text).map(drop)
    }

    fn add_draft(&mut self, text: &str, base: Option<&String>) -> Result<(), Refused> {
        let (entries, theirs) = (&self.here.entries, work_in(text, base));
        let mut drafts = entries.iter().filter(|(name, _)| is_draft(name));
        if drafts.any(|(name, kept)| work_in(kept, entries.get(&base_of(name))) == theirs) {
            return Ok(());
        }
        let name = drafts::new_name(self.here)?;
        self.here.set(&base_of(&name), base.map(String::as_str))?;
        self.here.set(&name, Some(text))?;
        self.new_drafts.push(name);
        self.imported.studies += 1;
        Ok(())
    }
}

fn trouble_with(name: &str) -> impl Fn(Unusable) -> ImportTrouble {
    move |why| match why {
        Unusable::Newer => ImportTrouble::Newer,
        Unusable::Damaged => ImportTrouble::Damaged(name.into()),
    }
}

fn contest(text: &str) -> Option<Contest> {
    read_match(text.as_bytes()).ok()
}

/// Whether `later` has all the play of `earlier`.
fn holds(later: &Option<Contest>, earlier: &Option<Contest>) -> bool {
    let (Some(later), Some(earlier)) = (later, earlier) else { return false };
    let game = |it: &Contest| (it.terms().size, it.terms().rule, it.terms().opening, it.person());
    game(later) == game(earlier)
        && later.round_number() >= earlier.round_number()
        && later.rounds().zip(earlier.rounds()).all(|(later, earlier)| match earlier.outcome {
            Some(_) => later == earlier,
            None => later.acts().starts_with(earlier.acts()),
        })
}

/// A draft's games, without the place that was being looked at.
fn work_in(draft: &str, base: Option<&String>) -> String {
    match Study::of_draft(draft.as_bytes(), base.map_or(&[], |base| base.as_bytes())) {
        Ok((study, _)) => write_sgf(study.records()),
        Err(_) => draft.into(),
    }
}
