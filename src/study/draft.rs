//! A study with unsaved changes, as the data folder keeps it.

use std::slice;

use super::entry::{self, PLACE};
use super::history::History;
use super::journal::{Footing, Journal};
use super::{Document, FileVersion, Study};
use crate::game::Rule;
use crate::record::{Encoding, NodeId, Overrides, Record, read, write_sgf};

/// The second format differs only in its journal, so a small study still has the first.
const FORMAT: u32 = 2;
/// Counts the times that a base was written out. Such a base begins with it too.
const BASES: &str = "HGBASES";
/// The properties of a draft's first game that tell of the draft and not of the game.
#[rustfmt::skip]
const HEADER: [&str; 13] = [
    "HGDRAFT", "HGNAME", "HGPATH", "HGSTAMP", "HGOWN", "HGSHOWN", "HGBASE", "HGASSIZE", "HGASRULE",
    "HGORRULE", "HGASENCODING", "HGGUESS", BASES,
];

/// The games that a large study's changes were made to.
#[derive(Clone, Debug, PartialEq)]
pub enum Base {
    /// To be copied, if it is still this version.
    File(FileVersion),
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftError {
    Damaged,
    Newer,
}

impl Study {
    /// What a large study's draft rests on, if storage lacks it. `can_copy` tells whether storage can
    /// reach files.
    pub fn take_base(&mut self, can_copy: bool) -> Option<Base> {
        if self.journal.is_none() {
            self.journal = Journal::if_large(self.records());
            self.journal.as_mut()?.outgrow();
        }
        let is_a_base = self.records()[0].tree.properties.get(NodeId::ROOT, BASES).is_some();
        let journal = self.journal.as_mut().filter(|journal| journal.footing != Footing::Stored)?;
        let can_copy = can_copy && journal.footing == Footing::Unstored && !is_a_base;
        if let Some(file) = self.document.file.clone().filter(|_| can_copy) {
            journal.footing = Footing::Stored;
            return Some(Base::File(file));
        }
        journal.outgrow();
        (journal.footing, journal.bases) = (Footing::Stored, journal.bases.saturating_add(1));
        let mut text = write_sgf(&self.games.0);
        text.insert_str("(;".len(), &format!("{BASES}[{}]", journal.bases));
        Some(Base::Text(text))
    }

    /// All of a small study, or the changes to a large one.
    pub fn draft(&self, is_shown: bool) -> String {
        let (first, document) = (&self.records()[0], &self.document);
        let (mut first, rest) = match &self.journal {
            Some(journal) => (first.branch(&[], &|_| false), journal.text.clone()),
            None => (first.clone(), write_sgf(&self.records()[1..])),
        };
        let flag = |is_set: bool| is_set.then(|| "yes".to_string());
        let rule = |rule: Option<Rule>| rule.map(|rule| rule.name().to_string());
        let label = |encoding: Option<Encoding>| encoding.map(|it| it.label().to_string());
        let (file, overrides) = (document.file.as_ref(), document.overrides);
        let values = [
            Some(if self.journal.is_some() { FORMAT } else { 1 }.to_string()),
            Some(document.name.clone()),
            file.and_then(|file| Some(file.path.to_str()?.into())),
            file.map(|file| file.stamp.to_string()),
            flag(document.is_own_file),
            flag(is_shown),
            flag(self.journal.is_some()),
            overrides.size.map(|size| size.to_string()),
            rule(overrides.rule),
            rule(overrides.unstated_rule),
            label(overrides.encoding),
            label(document.guess),
            self.journal.as_ref().filter(|it| it.bases > 0).map(|it| it.bases.to_string()),
        ];
        let place = entry::place(self.game(), self.tree(), self.path());
        for (name, value) in HEADER.into_iter().zip(values).chain([(PLACE, Some(place))]) {
            first.tree.properties.remove(NodeId::ROOT, name);
            if let Some(value) = value {
                first.tree.properties.add(NodeId::ROOT, name, &value);
            }
        }
        write_sgf(slice::from_ref(&first)) + &rest
    }

    /// The study that a draft holds, and whether it was in view.
    pub fn of_draft(draft: &[u8], base: &[u8]) -> Result<(Study, bool), DraftError> {
        let mut records = read(draft, Overrides::default()).map_err(|_| DraftError::Damaged)?;
        let mut take = |name| take_property(&mut records[0], name);
        let [
            format,
            name,
            path,
            stamp,
            own,
            shown,
            has_base,
            size,
            rule,
            unstated,
            encoding,
            guess,
            bases,
        ] = HEADER.map(&mut take);
        let place = take(PLACE).unwrap_or_default();
        let format = match format.and_then(|format| format.parse().ok()) {
            Some(format @ 1..=FORMAT) if draft.trim_ascii_end().ends_with(b")") => format,
            Some(0..=FORMAT) | None => return Err(DraftError::Damaged),
            Some(_) => return Err(DraftError::Newer),
        };
        let stamp = stamp.and_then(|stamp| stamp.parse().ok());
        let overrides = Overrides {
            size: size.and_then(|size| size.parse().ok()),
            rule: rule.and_then(|rule| Rule::from_name(&rule)),
            unstated_rule: unstated.and_then(|rule| Rule::from_name(&rule)),
            encoding: encoding.and_then(|label| Encoding::from_label(&label)),
        };
        let document = Document {
            name: name.unwrap_or_default(),
            file: path.zip(stamp).map(|(path, stamp)| FileVersion { path: path.into(), stamp }),
            is_own_file: own.is_some(),
            overrides,
            guess: guess.and_then(|label| Encoding::from_label(&label)),
            edition: 1,
            saved_edition: 0,
        };
        let study = if has_base.is_some() {
            let bases = bases.and_then(|bases| bases.parse().ok()).unwrap_or(0);
            Study::of_journal(base, document, (format, bases), records, &place)
        } else {
            let mut study = Study::new(records.into(), document);
            study.journal = None;
            study.go_to_place(&place).map(|()| study)
        };
        Ok((study.ok_or(DraftError::Damaged)?, shown.is_some()))
    }

    /// `records` are the draft's, and `bases` is what it says of its base.
    fn of_journal(
        base: &[u8],
        document: Document,
        (format, bases): (u32, u32),
        records: Vec<Record>,
        place: &str,
    ) -> Option<Study> {
        let is_written_out = base.get("(;".len()..)?.starts_with(BASES.as_bytes());
        let overrides = if is_written_out { Overrides::default() } else { document.overrides };
        let mut games = read(base, overrides).ok()?;
        let found = take_property(&mut games[0], BASES).map_or(Some(0), |it| it.parse().ok())?;
        let mut study = Study::new(games.into(), document);
        let journal = study.journal.insert(Journal::default());
        (journal.footing, journal.bases) = (Footing::Stored, found);
        if found != bases {
            // The game was killed after writing a newer base, which has all of the draft's changes.
            _ = study.go_to_place(place);
            return (found > bases).then_some(study);
        }
        let mut entries = records.into_iter().skip(1);
        while let Some(entry) = entries.next() {
            match format {
                1 => study.replay_format_1(&entry)?,
                _ => study.replay(&entry, &mut entries)?,
            }
        }
        study.history = History::new();
        study.go_to_place(place).map(|()| study)
    }
}

fn take_property(record: &mut Record, name: &str) -> Option<String> {
    let value = record.tree.properties.get(NodeId::ROOT, name)?.into_owned();
    record.tree.properties.remove(NodeId::ROOT, name);
    Some(value)
}
