//! The entry of this tab's match.
//!
//! Any tab may open it. One writes over it only if the play there is still what it last read or
//! wrote, and otherwise moves on to an entry of its own among the games.

use happy_gomoku::unstable::seam::StorageNews;

use super::shelf::{Bookmark, Refused, Shelf};

pub const CURRENT: &str = "current.sgf";
pub const GAMES: &str = "games/";
/// Names the entry that was played in last, if that is not [`CURRENT`].
pub const LATEST: &str = "latest-match";

#[derive(Clone, Default)]
pub struct MatchEntry {
    /// A new match has none while an older one is in [`CURRENT`].
    pub name: Option<String>,
    /// The text as this tab last read or wrote it.
    pub seen: Option<String>,
    /// It has been played in, and [`LATEST`] does not say so yet.
    is_unannounced: bool,
}

impl MatchEntry {
    pub fn open(shelf: &dyn Shelf) -> MatchEntry {
        let mut names = shelf.bookmark(Bookmark::Match).into_iter().chain(shelf.read(LATEST));
        let name = names.find(|name| shelf.read(name).is_some()).unwrap_or(CURRENT.into());
        MatchEntry { seen: shelf.read(&name), name: Some(name), is_unannounced: false }
    }

    pub fn save(
        &mut self,
        shelf: &mut dyn Shelf,
        text: &str,
        news: &mut Vec<StorageNews>,
    ) -> Result<(), Refused> {
        let (there, is_played) = (self.there(shelf)?, !self.has_seen(text));
        let name = match (&self.name, there) {
            (Some(name), Some(there)) if self.has_seen(&there) => name.clone(),
            // Only its clocks have run, while another tab has played on or ended it.
            _ if !is_played => return Ok(()),
            (Some(name), None) => name.clone(),
            _ => new_name(shelf)?,
        };
        shelf.set(&name, Some(text))?;
        shelf.set_bookmark(Bookmark::Match, &name);
        if self.name.replace(name.clone()).is_some_and(|old| old != name) {
            news.push(StorageNews::SecondCopy);
        }
        self.seen = Some(text.into());
        self.is_unannounced |= is_played;
        if self.is_unannounced {
            shelf.set(LATEST, (name != CURRENT).then_some(&name))?;
            self.is_unannounced = false;
        }
        Ok(())
    }

    pub fn finish(&mut self, shelf: &mut dyn Shelf, text: &str) -> Result<(), Refused> {
        let own = self.own_name(shelf)?;
        if let Some(name) = own.as_ref().filter(|name| name.starts_with(GAMES)) {
            shelf.set(name, Some(text))?;
        } else {
            // Another tab may have ended this very match. Otherwise the same play is a new game.
            let was_shared = own.is_none() && self.seen.is_some();
            let is_it = |kept: String| kept == text || was_shared && is_same_play(&kept, text);
            if !game_names(shelf).iter().filter_map(|name| shelf.read(name)).any(is_it) {
                shelf.set(&new_name(shelf)?, Some(text))?;
            }
            own.iter().try_for_each(|name| shelf.set(name, None))?;
        }
        if own.is_some() && shelf.read(LATEST) == own {
            shelf.set(LATEST, None)?;
        }
        shelf.set_bookmark(Bookmark::Match, CURRENT);
        let name = shelf.read(CURRENT).is_none().then(|| CURRENT.into());
        *self = MatchEntry { name, ..MatchEntry::default() };
        Ok(())
    }

    /// The entry's name, while it holds this tab's match.
    pub fn own_name(&self, shelf: &dyn Shelf) -> Result<Option<String>, Refused> {
        let is_own = self.there(shelf)?.is_some_and(|there| self.has_seen(&there));
        Ok(self.name.clone().filter(|_| is_own))
    }

    fn there(&self, shelf: &dyn Shelf) -> Result<Option<String>, Refused> {
        self.name.as_ref().map_or(Ok(None), |name| shelf.get(name))
    }

    fn has_seen(&self, text: &str) -> bool {
        self.seen.as_ref().is_some_and(|seen| is_same_play(seen, text))
    }
}

/// Newest first.
pub fn game_names(shelf: &dyn Shelf) -> Vec<String> {
    let mut names = shelf.names();
    names.retain(|name| name.starts_with(GAMES));
    names.sort();
    names.reverse();
    names
}

pub fn new_name(shelf: &dyn Shelf) -> Result<String, Refused> {
    shelf.free_name(&format!("{GAMES}{}.sgf", shelf.stamp()))
}

/// Whether two saved matches differ in nothing but the time used.
fn is_same_play(first: &str, second: &str) -> bool {
    fn around_clocks(text: &str) -> Option<(&str, &str)> {
        let (before, rest) = text.split_once("HGUSED[")?;
        Some((before, rest.split_once(']')?.1))
    }
    first == second || around_clocks(first).is_some_and(|it| Some(it) == around_clocks(second))
}
