//! A study with unsaved changes, as the data folder keeps it.

use std::slice;

use super::journal::Journal;
use super::replay::PLACE;
use super::{Document, FileVersion, Study};
use crate::game::Rule;
use crate::record::{Encoding, NodeId, Overrides, Record, read, write_sgf};

const FORMAT: u32 = 1;
/// The properties of a draft's first game that tell of the draft and not of the game.
#[rustfmt::skip]
const HEADER: [&str; 12] = [
    "HGDRAFT", "HGNAME", "HGPATH", "HGSTAMP", "HGOWN", "HGSHOWN", "HGBASE", "HGASSIZE", "HGASRULE",
    "HGORRULE", "HGASENCODING", "HGGUESS",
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
    /// What a large study's draft rests on, once. `can_copy` tells whether storage can reach files.
    pub fn take_base(&mut self, can_copy: bool) -> Option<Base> {
        let journal = self.journal.as_mut().filter(|journal| !journal.has_base)?;
        journal.has_base = true;
        if let Some(file) = self.document.file.clone().filter(|_| can_copy) {
            return Some(Base::File(file));
        }
        journal.text.clear();
        self.document.overrides = Overrides::default();
        Some(Base::Text(write_sgf(self.records())))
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
            Some(FORMAT.to_string()),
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
        ];
        for (name, value) in HEADER.into_iter().zip(values).chain([(PLACE, Some(self.place()))]) {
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
        ] = HEADER.map(&mut take);
        let place = take(PLACE).unwrap_or_default();
        match format.and_then(|format| format.parse().ok()) {
            Some(FORMAT) if draft.trim_ascii_end().ends_with(b")") => {}
            Some(0 | FORMAT) | None => return Err(DraftError::Damaged),
            Some(_) => return Err(DraftError::Newer),
        }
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
            changes: 1,
        };
        let mut study;
        if has_base.is_some() {
            let games = read(base, overrides).map_err(|_| DraftError::Damaged)?;
            study = Study::new(games.into(), document);
            study.journal = Some(Journal { text: String::new(), has_base: true });
            let mut changes = records[1..].iter();
            changes.try_for_each(|line| study.replay(line)).ok_or(DraftError::Damaged)?;
        } else {
            study = Study::new(records.into(), document);
            study.journal = None;
        }
        study.go_to_place(&place).ok_or(DraftError::Damaged)?;
        Ok((study, shown.is_some()))
    }
}

fn take_property(record: &mut Record, name: &str) -> Option<String> {
    let value = record.tree.properties.get(NodeId::ROOT, name)?.into_owned();
    record.tree.properties.remove(NodeId::ROOT, name);
    Some(value)
}
