//! Makes the changes of a journal again.

use super::Study;
use super::change::Change;
use super::entry::{CHANGE, FROM, Kind, PLACE, TO};
use crate::game::Symmetry;
use crate::record::{NodeId, Record};

impl Study {
    /// The inverse of [`super::entry::place`].
    pub(super) fn go_to_place(&mut self, place: &str) -> Option<()> {
        let mut indices = place.split_whitespace().map(|index| index.parse::<usize>().ok());
        let game = indices.next()??;
        let tree = &self.records().get(game)?.tree;
        let node = indices.try_fold(NodeId::ROOT, |node, index| tree.children(node).nth(index?))?;
        self.open_game(game);
        self.go_to(node);
        Some(())
    }

    /// It fails unless the game has the entry's line. Games that it adds are taken from `later`.
    pub(super) fn replay(
        &mut self,
        entry: &Record,
        later: &mut dyn Iterator<Item = Record>,
    ) -> Option<()> {
        let stated = |name| entry.tree.properties.get(NodeId::ROOT, name);
        let [at, from, to] = [PLACE, FROM, TO].map(|name| stated(name)?.parse::<usize>().ok());
        let kind = Kind::from_name(&stated(CHANGE)?)?;
        if let Kind::Games = kind {
            let (at, count, games) = (at?, from?, Vec::from_iter(later.take(to?)));
            let left = self.records().len().checked_sub(at.checked_add(count)?)? + at;
            (Some(games.len()) == to && left + games.len() > 0).then_some(())?;
            self.change(at, Change::Games(games, count), (0, NodeId::ROOT));
            return Some(());
        }
        self.go_to_place(&stated(PLACE)?)?;
        let mut line = entry.tree.main_line();
        for &node in self.path() {
            (entry.tree.played(line.next()?) == self.tree().played(node)).then_some(())?;
        }
        (entry.size == self.record().size).then_some(())?;
        let (game, node, brought) = (self.game(), self.node(), line.next());
        let change = match (kind, from) {
            (Kind::Rank, Some(rank)) => Change::Rank(self.tree().children(node).nth(rank)?, to),
            (Kind::Rank, None) => {
                Change::Rank(self.tree_mut().loose_copy(node, &entry.tree, brought?), Some(to?))
            }
            (Kind::Properties, _) => Change::Properties(node, entry.tree.properties.of(brought?)),
            (Kind::Turn, _) => Change::Turn(*Symmetry::ALL.get(to?)?),
            _ => Change::Rule(entry.rule),
        };
        self.change(game, change, (game, node));
        Some(())
    }

    /// An entry of the first format is the line that its edit led to.
    pub(super) fn replay_format_1(&mut self, line: &Record) -> Option<()> {
        let stated = |name| line.tree.properties.get(NodeId::ROOT, name);
        self.go_to_place(&stated(PLACE)?)?;
        let (last, end) = (line.tree.main_line().last()?, line.main_line());
        match &*stated(CHANGE).filter(|_| line.size == self.record().size)? {
            "add" => _ = self.add(line.tree.played(last)),
            "delete" => self.delete(),
            "setup" => self.set_up(&end.board, end.to_move),
            "rule" => self.set_rule(line.rule),
            "comment" => self.write(self.node(), "C", &[line.comment(last)]),
            _ => return None,
        }
        (self.position().board == end.board).then_some(())
    }
}
