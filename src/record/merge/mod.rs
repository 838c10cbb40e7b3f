//! Several games as one tree, in which common beginnings are shared.

mod notes;

use super::{Move, NodeId, Record, Step};
use crate::game::Symmetry;
use notes::Notes;

pub struct Merger {
    merged: Record,
    notes: Notes,
    aligns: bool,
    /// The game that is being added.
    walk: Option<Walk>,
    /// How many games were left out, because they have another size or setup stones.
    pub left_out: usize,
}

struct Walk {
    step: Step,
    /// The place in the merged tree.
    at: NodeId,
    symmetry: Symmetry,
    /// Whether the end of the main line is still to come.
    is_main_line: bool,
}

pub struct OutOfMemory;

impl Merger {
    /// For games of the size of `model`, whose rule the tree takes. If it `aligns`, each game is
    /// turned or mirrored to share as many moves as it can.
    pub fn like(model: &Record, aligns: bool) -> Merger {
        let mut merged = Record { size: model.size, rule: model.rule, ..Record::default() };
        if let Some(rule) = model.foreign_rule() {
            merged.tree.properties.add(NodeId::ROOT, "RU", &rule);
        }
        Merger { merged, notes: Notes::default(), aligns, walk: None, left_out: 0 }
    }

    /// All at once. `None` if memory is short.
    pub fn merge(&mut self, games: &[Record]) -> Option<Record> {
        for (index, game) in games.iter().enumerate() {
            while !self.add(game, index, &mut { usize::MAX }).ok()? {}
        }
        Some(self.finish())
    }

    /// Goes on with the game of this index, and takes its steps from the `budget`. Tells whether
    /// the game is done.
    pub fn add(
        &mut self,
        game: &Record,
        index: usize,
        budget: &mut usize,
    ) -> Result<bool, OutOfMemory> {
        let mut walk = match self.walk.take() {
            Some(walk) => walk,
            None if game.size != self.merged.size || game.has_setup() => {
                (self.left_out, *budget) = (self.left_out + 1, budget.saturating_sub(1));
                return Ok(true);
            }
            None => {
                let (step, symmetry) = (Step::Enter(NodeId::ROOT), self.closest_symmetry(game));
                Walk { step, at: NodeId::ROOT, symmetry, is_main_line: true }
            }
        };
        while *budget > 0 {
            *budget -= 1;
            match walk.step {
                Step::Enter(node) => {
                    if let Some(played) = turned(game, node, walk.symmetry) {
                        walk.at = self.play(walk.at, played)?;
                    }
                    self.notes.copy(game, node, walk.at, walk.symmetry).ok_or(OutOfMemory)?;
                }
                Step::Leave(node) => {
                    if std::mem::take(&mut walk.is_main_line) {
                        self.notes.sign(game, index, walk.at).ok_or(OutOfMemory)?;
                    }
                    if game.tree.played(node).is_some() {
                        walk.at = self.merged.tree.parent(walk.at).unwrap_or(NodeId::ROOT);
                    }
                }
            }
            let Some(next) = game.tree.step_after(walk.step) else { return Ok(true) };
            walk.step = next;
        }
        self.walk = Some(walk);
        Ok(false)
    }

    pub fn finish(&mut self) -> Record {
        let mut merged = std::mem::take(&mut self.merged);
        std::mem::take(&mut self.notes).put_into(&mut merged.tree.properties);
        merged.tree.shrink_to_fit();
        merged
    }

    /// The child of `parent` with this move, or else its last child.
    fn find(&self, parent: NodeId, played: Move) -> Result<NodeId, Option<NodeId>> {
        let (tree, mut last) = (&self.merged.tree, None);
        for child in tree.children(parent) {
            if tree.played(child) == Some(played) {
                return Ok(child);
            }
            last = Some(child);
        }
        Err(last)
    }

    fn play(&mut self, parent: NodeId, played: Move) -> Result<NodeId, OutOfMemory> {
        self.find(parent, played).or_else(|elder| {
            self.merged.tree.reserve(1).map_err(|_| OutOfMemory)?;
            Ok(self.merged.tree.insert(parent, elder, Some(played)))
        })
    }

    /// The first under which the game's main line stays longest in the tree.
    fn closest_symmetry(&self, game: &Record) -> Symmetry {
        let mut best = (0, Symmetry::IDENTITY);
        for symmetry in Symmetry::ALL.into_iter().filter(|_| self.aligns) {
            let (mut at, mut shared) = (NodeId::ROOT, 0);
            for played in game.tree.main_line().filter_map(|node| turned(game, node, symmetry)) {
                let Ok(child) = self.find(at, played) else { break };
                (at, shared) = (child, shared + 1);
            }
            if shared > best.0 {
                best = (shared, symmetry);
            }
        }
        best.1
    }
}

fn turned(game: &Record, node: NodeId, symmetry: Symmetry) -> Option<Move> {
    let played = game.tree.played(node)?;
    Some(Move { point: played.point.map(|point| symmetry.apply(point, game.size)), ..played })
}
