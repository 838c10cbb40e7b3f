//! Studying records: a place in a game tree, the edits made there, and what the engine says of it.

mod edit;
mod review;
mod snapshot;

use std::iter::successors;

pub use review::{Mistake, Review, win_chance};
pub use snapshot::Snapshot;

use crate::engine::Thought;
use crate::game::{Colour, Rule};
use crate::record::{NodeId, Record, Tree, Verdict};

/// What a click on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Plays for whichever side is to move.
    Explore,
    /// Likewise, and the computer replies for this colour.
    Against(Colour),
    /// Puts down this stone, or takes one away.
    SetUp(Option<Colour>),
}

/// The search for a forced result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Sought,
    WinFor(Colour),
    /// Which does not show that there is none.
    NotFound,
}

/// The engine's best moves in the shown position, the best first.
#[derive(Clone, Debug, Default)]
pub struct Analysis {
    pub moves: Vec<Thought>,
    pub finished: bool,
}

pub struct Study {
    /// Of the file. A study of the running match has none.
    pub name: String,
    /// Whether it holds changes that no file has.
    pub edited: bool,
    pub mode: Mode,
    pub analysis: Option<Analysis>,
    pub review: Option<Review>,
    pub proof: Option<Proof>,
    /// Whether the computer owes a reply.
    pub awaits_reply: bool,
    records: Vec<Record>,
    game: usize,
    /// From the root, through the shown node, to a leaf.
    line: Vec<NodeId>,
    index: usize,
    position: Snapshot,
    /// How many moves the line holds.
    length: usize,
    /// What the game states, which may be anywhere along its main line.
    result: Option<Verdict>,
}

impl Default for Study {
    fn default() -> Study {
        Study::new(Vec::new(), String::new())
    }
}

impl Study {
    /// Shows the start of the first game.
    pub fn new(mut records: Vec<Record>, name: String) -> Study {
        if records.is_empty() {
            let (tree, warnings) = Default::default();
            records.push(Record { size: 15, rule: Rule::Freestyle, tree, warnings });
        }
        let mut study = Study {
            name,
            edited: false,
            mode: Mode::Explore,
            analysis: None,
            review: None,
            proof: None,
            awaits_reply: false,
            position: Snapshot::after(&records[0], &[NodeId::ROOT]),
            records,
            game: 0,
            line: Vec::new(),
            index: 0,
            length: 0,
            result: None,
        };
        study.open_game(0);
        study
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn game(&self) -> usize {
        self.game
    }

    pub fn record(&self) -> &Record {
        &self.records[self.game]
    }

    pub fn position(&self) -> &Snapshot {
        &self.position
    }

    pub fn node(&self) -> NodeId {
        self.line[self.index]
    }

    /// The nodes up to the shown one.
    pub fn path(&self) -> &[NodeId] {
        &self.line[..=self.index]
    }

    /// The moves that led to the shown position, such as `h8 i9`.
    pub fn moves_text(&self) -> String {
        let moves = self.path().iter().filter_map(|&node| self.tree().played(node));
        moves.map(|played| played.name(self.record().size)).collect::<Vec<_>>().join(" ")
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn result(&self) -> Option<Verdict> {
        self.result
    }

    pub fn is_at_end(&self) -> bool {
        self.index + 1 == self.line.len()
    }

    pub fn open_game(&mut self, game: usize) {
        (self.game, self.review, self.mode) = (game, None, Mode::Explore);
        self.result = self.record().stated_verdict();
        self.go_to(NodeId::ROOT);
    }

    /// Judges the shown game by another rule. Many files state none.
    pub fn set_rule(&mut self, rule: Rule) {
        (self.records[self.game].rule, self.review) = (rule, None);
        self.show(self.index);
    }

    /// Moves along the line, as far as it goes.
    pub fn step(&mut self, steps: isize) {
        let index = self.index.saturating_add_signed(steps).min(self.line.len() - 1);
        if index != self.index {
            self.show(index);
        }
    }

    /// Shows `node`, on the line that follows its first children.
    pub fn go_to(&mut self, node: NodeId) {
        let tree = &self.records[self.game].tree;
        self.line = successors(Some(node), |&node| tree.parent(node)).collect();
        self.line.reverse();
        let index = self.line.len() - 1;
        self.line.extend(successors(tree.first_child(node), |&node| tree.first_child(node)));
        self.length = self.line.iter().filter(|&&node| tree.played(node).is_some()).count();
        self.show(index);
    }

    /// The next alternative to the shown move, or the one before, going round.
    pub fn sibling(&self, forward: bool) -> Option<NodeId> {
        let (tree, node) = (self.tree(), self.node());
        let siblings = || tree.parent(node).into_iter().flat_map(|parent| tree.children(parent));
        let found = if forward {
            tree.next_sibling(node).or_else(|| siblings().next())
        } else {
            siblings().take_while(|&elder| elder != node).last().or_else(|| siblings().last())
        };
        found.filter(|&sibling| sibling != node)
    }

    pub fn start_review(&mut self) {
        self.review = Some(Review::new(self.record(), &self.line, self.node()));
    }

    /// Takes the engine's view of the position that the review asked about.
    pub fn continue_review(&mut self, thought: Option<&Thought>) {
        let node = self.node();
        let Some(review) = &mut self.review else { return };
        review.hear(&self.records[self.game], thought);
        // Someone who has moved on meanwhile is not pulled away.
        if let Some(mistake) = review.mistake.filter(|_| review.begun_at == node) {
            let node = review.nodes[mistake.index];
            self.go_to(node);
        }
    }

    fn tree(&self) -> &Tree {
        &self.record().tree
    }

    /// The one place where the shown position changes, so nothing said of the last one stays.
    fn show(&mut self, index: usize) {
        self.index = index;
        self.position = Snapshot::after(self.record(), self.path());
        (self.proof, self.awaits_reply) = (None, false);
        if let Some(analysis) = &mut self.analysis {
            *analysis = Analysis::default();
        }
    }
}
