//! A place in a game tree, and what the engine says of it.

use std::iter::successors;
use std::path::Path;

use super::history::History;
use super::journal::Journal;
use super::review::Retry;
use super::{Document, FileVersion, Games, Pen, Proof, Quest, Review, Snapshot};
use crate::engine::Thought;
use crate::game::{Colour, Point};
use crate::record::{Move, NodeId, Overrides, Record, Tree, Verdict};

/// What a click on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Plays for whichever side is to move.
    Explore,
    /// Likewise, and the computer replies for this colour.
    Against(Colour),
    /// Puts down this stone, or takes one away.
    SetUp(Option<Colour>),
    Mark(Pen),
}

/// The engine's best moves in the shown position, the best first.
#[derive(Clone, Debug, Default)]
pub struct Analysis {
    pub moves: Vec<Thought>,
    pub finished: bool,
}

/// The engine's line from the shown node. It is no part of the record.
#[derive(Default)]
pub(super) struct Trial {
    pub moves: Vec<Point>,
    /// How many of them are on the board.
    pub shown: usize,
}

pub struct Study {
    pub document: Document,
    pub mode: Mode,
    pub analysis: Option<Analysis>,
    pub review: Option<Review>,
    pub retry: Option<Retry>,
    pub proof: Option<Proof>,
    /// What the solver was last asked.
    pub quest: Quest,
    /// Whether the computer owes a reply.
    pub awaits_reply: bool,
    /// Whether an edit was refused since the games were being saved, and the player is yet to hear.
    pub has_refused: bool,
    /// The depth of the move that is numbered 1, if one was chosen.
    pub numbered_from: Option<usize>,
    pub(super) games: Games,
    pub(super) history: History,
    /// Only a large study has one.
    pub(super) journal: Option<Journal>,
    pub(super) trial: Trial,
    game: usize,
    /// From the root, through the shown node, to a leaf.
    pub(super) line: Vec<NodeId>,
    index: usize,
    position: Snapshot,
    /// How many moves the line holds.
    length: usize,
    /// What the game states, which may be anywhere along its main line.
    result: Option<Verdict>,
}

impl Default for Study {
    fn default() -> Study {
        Study::new(vec![Record::default()].into(), Document::default())
    }
}

impl Study {
    /// Shows the start of the first game, of which there must be one.
    pub fn new(games: Games, document: Document) -> Study {
        let mut study = Study {
            document,
            mode: Mode::Explore,
            analysis: None,
            review: None,
            retry: None,
            proof: None,
            quest: Quest::default(),
            awaits_reply: false,
            has_refused: false,
            history: History::new(),
            numbered_from: None,
            position: Snapshot::after(&games.0[0], &[NodeId::ROOT]),
            journal: Journal::if_large(&games.0),
            games,
            trial: Trial::default(),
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
        &self.games.0
    }

    pub fn games(&self) -> Games {
        self.games.clone()
    }

    /// Takes note that `file` holds that `edition` of the study.
    pub fn mark_saved(&mut self, file: FileVersion, edition: u32) {
        if edition == self.document.edition {
            self.journal = Journal::if_large(self.records());
        } else {
            // A change that came just after the writing is in no file that could be the draft's base.
            self.journal.iter_mut().for_each(Journal::outgrow);
        }
        let name = Path::file_name(&file.path).unwrap_or_default().to_string_lossy().into();
        let document = &mut self.document;
        (document.name, document.file, document.saved_edition) = (name, Some(file), edition);
        (document.is_own_file, document.guess) = (true, None);
        document.overrides = Overrides::default();
    }

    pub fn game(&self) -> usize {
        self.game
    }

    pub fn record(&self) -> &Record {
        &self.games.0[self.game]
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

    /// From the root, through the shown node, to a leaf.
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// How many moves and passes lead to the shown node.
    pub fn node_number(&self) -> usize {
        self.position.number - self.trial.shown
    }

    /// The game as far as it is on the board.
    pub fn shown_line(&self) -> Record {
        let is_whole = self.tree().main_line().last() == Some(self.node()) && !self.is_in_trial();
        let mut line = self.record().branch(self.path(), &|name| is_whole || name != "RE");
        let mut node = line.tree.main_line().last().unwrap_or(NodeId::ROOT);
        let mut colour = self.position.to_move;
        if self.trial.shown % 2 == 1 {
            colour = colour.other();
        }
        for &point in &self.trial.moves[..self.trial.shown] {
            node = line.tree.add(node, Some(Move { colour, point: Some(point) }));
            colour = colour.other();
        }
        line
    }

    /// Where the game branches here, each way on and the point that stands for it: its move, or
    /// the first that it sets up.
    pub fn variations(&self) -> impl Iterator<Item = (NodeId, Option<Point>)> {
        let (tree, node) = (self.tree(), self.node());
        let branches = tree.children(node).nth(1).is_some() && !self.is_in_trial();
        tree.children(node).take_while(move |_| branches).map(move |child| {
            let set_up = || self.record().setup(child).next().map(|stone| stone.0);
            (child, tree.played(child).map_or_else(set_up, |played| played.point))
        })
    }

    pub fn length(&self) -> usize {
        match self.is_in_trial() {
            true => self.position.number - self.trial.shown + self.trial.moves.len(),
            false => self.length,
        }
    }

    pub fn is_setting_up(&self) -> bool {
        matches!(self.mode, Mode::SetUp(_))
    }

    /// Whether the board shows moves of the engine's line.
    pub fn is_in_trial(&self) -> bool {
        self.trial.shown > 0
    }

    /// Shows one more move of the engine's line. Tells whether it is a possible one.
    pub fn try_move(&mut self, point: Point) -> bool {
        let is_possible = self.position.allows(point);
        if is_possible {
            self.trial.moves.truncate(self.trial.shown);
            self.trial.moves.push(point);
            self.trial.shown += 1;
            self.show_position();
        }
        is_possible
    }

    pub fn result(&self) -> Option<Verdict> {
        self.result
    }

    pub fn is_at_end(&self) -> bool {
        match self.is_in_trial() {
            true => self.trial.shown == self.trial.moves.len(),
            false => self.index + 1 == self.line.len(),
        }
    }

    pub fn open_game(&mut self, game: usize) {
        (self.game, self.review, self.mode) = (game, None, Mode::Explore);
        self.numbered_from = None;
        self.go_to(NodeId::ROOT);
        self.read_heading();
    }

    /// Takes in what the game states of its result and its rule.
    pub(super) fn read_heading(&mut self) {
        self.result = self.record().stated_verdict();
        self.analysis.take_if(|_| self.position.foreign_rule.is_some());
    }

    /// Moves along the line, as far as it goes.
    pub fn step(&mut self, mut steps: isize) {
        if self.is_in_trial() {
            let shown = self.trial.shown;
            self.trial.shown = shown.saturating_add_signed(steps).min(self.trial.moves.len());
            if self.is_in_trial() {
                self.retry = self.retry.take().map(|_| Retry::Browsed);
                self.awaits_reply = false;
                return self.show_position();
            }
            steps += shown as isize;
            self.show(self.index);
        }
        let index = self.index.saturating_add_signed(steps).min(self.line.len() - 1);
        if index != self.index {
            self.show(index);
        }
    }

    /// Shows `node`, on the line that follows its first children.
    pub fn go_to(&mut self, node: NodeId) {
        let tree = &self.games.0[self.game].tree;
        self.line = tree.path_to(node);
        let index = self.line.len() - 1;
        self.line.extend(successors(tree.first_child(node), |&node| tree.first_child(node)));
        self.length = self.line.iter().filter(|&&node| tree.played(node).is_some()).count();
        self.show(index);
    }

    /// Shows `node`, and keeps the line if the node is on it.
    pub fn show_node(&mut self, node: NodeId) {
        match self.line.iter().position(|&it| it == node) {
            Some(index) => self.show(index),
            None => self.go_to(node),
        }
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
        found.filter(|&sibling| sibling != node && !self.is_in_trial())
    }

    pub(super) fn tree(&self) -> &Tree {
        &self.record().tree
    }

    /// The one place where the shown node changes, so nothing said of the last one stays.
    fn show(&mut self, index: usize) {
        (self.index, self.trial, self.history.run) = (index, Trial::default(), None);
        (self.proof, self.retry, self.awaits_reply) = (None, None, false);
        self.show_position();
    }

    fn show_position(&mut self) {
        let trial = &self.trial.moves[..self.trial.shown];
        self.position = Snapshot::after(self.record(), self.path()).then(trial);
        // A win is said of its whole line, and all else of one position.
        self.proof.take_if(|proof| proof.winner().is_none());
        if let Some(analysis) = &mut self.analysis {
            *analysis = Analysis::default();
        }
    }
}
