//! Writes a change into the journal, and makes it again from there.
//!
//! A change is an SGF game: the line that it leads to, with the place where it was made. So even
//! without the games that it was made to, any program shows the work.

use std::slice;

use super::Study;
use super::journal::Change;
use crate::record::{NodeId, Record, write_sgf};

const CHANGE: &str = "HGCHANGE";
pub(super) const PLACE: &str = "HGPLACE";

impl Study {
    /// The shown game's index, and then which child leads on from each node up to the shown one.
    pub(super) fn place(&self) -> String {
        let mut place = self.game().to_string();
        for pair in self.path().windows(2) {
            let elders = self.tree().children(pair[0]).take_while(|&child| child != pair[1]);
            place.extend([" ", &elders.count().to_string()]);
        }
        place
    }

    pub(super) fn go_to_place(&mut self, place: &str) -> Option<()> {
        let mut indices = place.split_whitespace().map(|index| index.parse::<usize>().ok());
        let game = indices.next()??;
        let tree = &self.records().get(game)?.tree;
        let node = indices.try_fold(NodeId::ROOT, |node, index| tree.children(node).nth(index?))?;
        self.open_game(game);
        self.go_to(node);
        Some(())
    }

    /// Writes down a change that was just made at `place`.
    pub(super) fn note(&mut self, change: Change, place: &str) {
        let Some(mut journal) = self.journal.take() else { return };
        let is_wanted = |name: &str| {
            matches!(name, "AB" | "AW" | "AE" | "PL") || name == "C" && change == Change::Comment
        };
        let mut line = self.record().branch(self.path(), &is_wanted);
        line.tree.properties.add(NodeId::ROOT, CHANGE, change.name());
        line.tree.properties.add(NodeId::ROOT, PLACE, place);
        journal.text += &write_sgf(slice::from_ref(&line));
        self.journal = Some(journal);
    }

    /// Makes a noted change again. It fails unless that leads to the same position.
    pub(super) fn replay(&mut self, line: &Record) -> Option<()> {
        let stated = |name| line.tree.properties.get(NodeId::ROOT, name);
        self.go_to_place(&stated(PLACE)?)?;
        let (last, end) = (line.tree.main_line().last()?, line.main_line());
        match Change::from_name(&stated(CHANGE)?).filter(|_| line.size == self.record().size)? {
            Change::Add => _ = self.add(line.tree.played(last)),
            Change::Delete => self.delete(),
            Change::SetUp => self.set_up(&end.board, end.to_move),
            Change::Rule => self.set_rule(line.rule),
            Change::Comment => self.comment(&line.comment(last)),
        }
        (self.position().board == end.board).then_some(())
    }
}
