//! `settings.conf`: the preferences as lines that a person can edit.

mod document;
mod keys;
mod progress;

use super::{Found, Preferences, Unusable};
use crate::collect::CollectVec;
use crate::contest::Opening;
use document::{Document, entry, split_comment};
use keys::KEYS;
pub use progress::{add_progress, read_progress};

/// Also that of `puzzles.conf`.
const FORMAT: u64 = 1;
const HEADING: &str = "\
# Happy Gomoku settings, read when the game starts. Comments like this one are kept.
# A match that is under way keeps its own size, rules, time limits and opponent.
";
const OPENING: &str = "opening";
/// How much of a bad line is quoted to the player, in characters.
const LONGEST_QUOTE: usize = 60;

#[derive(Debug, Default, PartialEq)]
pub struct Settings {
    pub preferences: Preferences,
    /// Each line that was not understood, with its number from 1.
    pub bad_lines: Vec<(usize, String)>,
    /// The opening that was left out, because it does not suit the file's rule or size.
    pub unsuited: Option<Opening>,
}

impl Settings {
    pub fn read(found: &Found) -> Result<Settings, Unusable> {
        Ok(Settings::of(&open(found)?.lines))
    }

    fn of(lines: &[Vec<u8>]) -> Settings {
        let (mut preferences, mut bad_lines) = (Preferences::default(), Vec::new());
        // The index of the line that counts, and its place among the bad ones if it is one.
        let mut opening_line = (0, 0);
        let quote = |index: usize| {
            let text = String::from_utf8_lossy(&lines[index]);
            (index + 1, text.trim().chars().take(LONGEST_QUOTE).collect())
        };
        for (index, line) in lines.iter().enumerate() {
            match entry(line) {
                Some(entry) if !take(&mut preferences, &entry) => bad_lines.push(quote(index)),
                Some((name, _)) if name == OPENING => opening_line = (index, bad_lines.len()),
                _ => {}
            }
        }
        let unsuited = (!preferences.terms.opening_suits()).then_some(preferences.terms.opening);
        if unsuited.is_some() {
            preferences.terms.opening = Opening::None;
            bad_lines.insert(opening_line.1, quote(opening_line.0));
        }
        Settings { preferences, bad_lines, unsuited }
    }
}

/// New values for some keys. Only their lines are rewritten, whatever else the file holds by then.
#[derive(Clone, Debug, PartialEq)]
pub struct SettingsChange(Vec<Option<String>>);

impl SettingsChange {
    pub fn between(before: &Preferences, after: &Preferences) -> SettingsChange {
        let changed =
            |get: fn(&Preferences) -> String| Some(get(after)).filter(|new| *new != get(before));
        SettingsChange(KEYS.iter().map(|key| changed(key.get)).collect_vec())
    }

    pub fn add(&mut self, later: SettingsChange) {
        for (value, later) in self.0.iter_mut().zip(later.0) {
            *value = later.or(value.take());
        }
    }

    /// The whole file after the change.
    pub fn apply_to(&self, found: &Found) -> Result<Vec<u8>, Unusable> {
        let mut document = open(found)?;
        if document.lines.is_empty() {
            return Ok(self.new_file());
        }
        let is_unsuited = |document: &Document| Settings::of(&document.lines).unsuited.is_some();
        let was_unsuited = is_unsuited(&document);
        for (key, value) in KEYS.iter().zip(&self.0) {
            if let Some(value) = value {
                put(&mut document.lines, key.name, value);
            }
        }
        // Another tab or a backup may have chosen the rest, and a page's file cannot be edited.
        if is_unsuited(&document) && !was_unsuited {
            put(&mut document.lines, OPENING, Opening::None.name());
        }
        Ok(document.encode())
    }

    /// A file that explains every key, and has the default for those that did not change.
    pub fn new_file(&self) -> Vec<u8> {
        let mut text = format!("{HEADING}format = {FORMAT}\n");
        for (key, value) in KEYS.iter().zip(&self.0) {
            let value = value.clone().unwrap_or_else(|| (key.get)(&Preferences::default()));
            text += &format!("\n# {}\n{} = {value}\n", key.help, key.name);
        }
        text.into_bytes()
    }
}

fn open(found: &Found) -> Result<Document, Unusable> {
    let document = match found {
        Found::Nothing => Document::decode(&[]),
        Found::Unreadable => None,
        Found::Bytes(bytes) => Document::decode(bytes),
    };
    let document = document.ok_or(Unusable::Damaged)?;
    let is_newer = |(name, value): (String, String)| {
        name == "format" && value.parse().is_ok_and(|format: u64| format > FORMAT)
    };
    if document.lines.iter().filter_map(|line| entry(line)).any(is_newer) {
        return Err(Unusable::Newer);
    }
    Ok(document)
}

/// Applies one entry, and says whether it was understood.
fn take(preferences: &mut Preferences, (name, value): &(String, String)) -> bool {
    match KEYS.iter().find(|key| key.name == name) {
        Some(key) => (key.set)(preferences, value).is_some(),
        None => name == "format" && value.parse() == Ok(FORMAT),
    }
}

/// Rewrites the key's last line, since that is the one that counts.
fn put(lines: &mut Vec<Vec<u8>>, name: &str, value: &str) {
    let new = format!("{name} = {value}").into_bytes();
    let mut entries = lines.iter().enumerate().filter_map(|(at, line)| Some((at, entry(line)?)));
    match entries.rfind(|(_, (key, _))| key == name) {
        Some((at, old)) if take(&mut Preferences::default(), &old) => {
            lines[at] = [&new, split_comment(&lines[at]).1].concat();
        }
        Some((at, _)) => {
            lines[at] = [b"# ", &lines[at][..]].concat();
            lines.insert(at + 1, new);
        }
        None => lines.push(new),
    }
}
