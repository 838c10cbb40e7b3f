//! The one way in which a study's games change: by edits that are remembered and journalled.

use std::sync::Arc;

use super::Study;
use super::change::{Change, Reach};
use super::history::{Edit, Place, new_revision};
use super::journal::Journal;
use crate::record::{NodeId, Properties, Tree};

impl Study {
    /// Differs after any change to the games, and from that of any other study.
    pub fn revision(&self) -> u32 {
        self.history.revision
    }

    /// Likewise, but stays the same when only comments, marks or details change.
    pub fn moves_revision(&self) -> u32 {
        self.history.moves_revision
    }

    /// Whether a host is still writing games that are too large to copy, so that none can be changed.
    pub fn is_being_saved(&self) -> bool {
        self.journal.is_some() && Arc::strong_count(&self.games.0) > 1
    }

    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Takes the last edit back, and shows the place where it was made.
    pub fn undo(&mut self) {
        if self.may_change()
            && let Some(mut edit) = self.history.done.pop()
        {
            self.reverse(&mut edit);
            self.history.undone.push(edit);
        }
    }

    pub fn redo(&mut self) {
        if self.may_change()
            && let Some(mut edit) = self.history.undone.pop()
        {
            self.reverse(&mut edit);
            self.history.done.push(edit);
        }
    }

    /// One Undo takes back all that `edits` does. Calls may be nested.
    pub fn as_one_edit(&mut self, mut edits: impl FnMut(&mut Study)) {
        self.gather(&mut edits);
    }

    fn gather(&mut self, edits: &mut dyn FnMut(&mut Study)) {
        if self.history.open.is_some() {
            return edits(self);
        }
        let (before, edition) = ((self.game(), self.node()), self.document.edition);
        self.history.open = Some(Vec::new());
        edits(self);
        if let Some(changes) = self.history.open.take().filter(|changes| !changes.is_empty()) {
            let places = [before, (self.game(), self.node())];
            self.history.done.push(Edit { changes, places, edition });
            self.history.undone.clear();
            self.history.run = None;
        }
    }

    /// Gives the property `name` of a node of the shown game these values, or none. The board stays
    /// where it is. Outside [`Study::as_one_edit`], writes in a row to one property are one edit.
    pub fn write(&mut self, node: NodeId, name: &str, values: &[String]) {
        let properties = &self.tree().properties;
        let is_same = properties.values(node, name).eq(values.iter().map(String::as_str));
        if is_same || !self.tree().holds(node) {
            return;
        }
        let new = properties.with(node, name, values);
        let run = self.history.open.is_none().then(|| (node, name.to_string()));
        if !self.may_change() {
            return;
        }
        if run.is_some() && run == self.history.run && self.document.is_changed() {
            self.amend(node, new);
        } else {
            self.change(self.game(), Change::Properties(node, new), (self.game(), self.node()));
            self.history.run = run;
        }
    }

    /// Makes the next write an edit of its own.
    pub fn end_run(&mut self) {
        self.history.run = None;
    }

    /// Has the last edit, which gave `node` its properties, give it these instead.
    fn amend(&mut self, node: NodeId, new: Properties) {
        let first = self.history.done.last().and_then(|edit| edit.changes.first());
        if matches!(first, Some((_, Change::Properties(_, old))) if *old == new) {
            self.undo();
            return self.history.undone.clear();
        }
        if let Some(edition) = self.journal.as_mut().and_then(Journal::take_back_last) {
            self.document.edition = edition;
        }
        let reach = self.make(self.game(), &mut Change::Properties(node, new), true);
        self.show_change(reach, (self.game(), self.node()));
    }

    /// Makes a change to a game, and then shows `place`. Tells whether it could.
    pub(super) fn change(&mut self, game: usize, change: Change, place: Place) -> bool {
        let mut change = Some(change).filter(|_| self.may_change());
        let is_made = change.is_some();
        self.as_one_edit(|study| {
            let Some(change) = change.take() else { return };
            let reach = study.change_unseen(game, change);
            study.show_change(reach, place);
        });
        is_made
    }

    /// Makes a change within an edit that is under way, and leaves the showing to the caller.
    pub(super) fn change_unseen(&mut self, game: usize, mut change: Change) -> Reach {
        let reach = self.make(game, &mut change, true);
        self.history.open.get_or_insert_default().push((game, change));
        reach
    }

    /// Only for growing loose nodes, which are no part of the game.
    pub(super) fn tree_mut(&mut self) -> &mut Tree {
        let game = self.game();
        &mut Arc::make_mut(&mut self.games.0)[game].tree
    }

    /// Tells whether the games can be changed now, and if not, takes note that someone tried.
    pub(super) fn may_change(&mut self) -> bool {
        self.has_refused |= self.is_being_saved();
        !self.is_being_saved()
    }

    fn reverse(&mut self, edit: &mut Edit) {
        let edition = std::mem::replace(&mut edit.edition, self.document.edition);
        let is_saved = edition == self.document.saved_edition;
        let is_in_journal = self.journal.as_mut().is_some_and(|journal| journal.rewind(edition));
        let mut reach = Reach::Notes;
        edit.changes.reverse();
        for (game, change) in &mut edit.changes {
            reach = reach.max(self.make(*game, change, !is_in_journal && !is_saved));
        }
        (self.document.edition, self.history.run) = (edition, None);
        if is_saved {
            self.journal = Journal::if_large(self.records());
        }
        self.show_change(reach, edit.places[0]);
        edit.places.swap(0, 1);
    }

    fn make(&mut self, game: usize, change: &mut Change, is_to_note: bool) -> Reach {
        if let Some(journal) = self.journal.as_mut().filter(|_| is_to_note) {
            journal.note(self.document.edition, &self.games.0, game, change);
        }
        if let Change::Rank(node, None) = change {
            self.review.take_if(|review| review.nodes.contains(node));
        }
        let records = Arc::make_mut(&mut self.games.0);
        let reach = change.make(records, game);
        records.get_mut(game).into_iter().for_each(|record| record.judge_ending());
        self.document.edition = new_revision();
        self.history.revision = self.document.edition;
        if reach > Reach::Notes {
            self.history.moves_revision = self.history.revision;
        }
        reach
    }

    /// Forgets only what a change of that reach has made untrue.
    fn show_change(&mut self, reach: Reach, (game, node): Place) {
        if reach == Reach::Games || game != self.game() {
            self.open_game(game);
        }
        if reach == Reach::Positions {
            self.review = None;
        }
        if reach > Reach::Notes || node != self.node() {
            self.go_to(node);
        }
        self.read_heading();
    }
}
