//! The walk through all games and variations. It can stop after any node, and go on later.

use super::target::{Fit, Target};
use crate::game::{Board, Colour, Point, Symmetry};
use crate::record::{Move, NodeId, Record, Setups};

/// What a game and a hit cost beside a node, for the memory that they touch.
const GAME_STEPS: usize = 4;
const HIT_STEPS: usize = 8;

/// A node that has the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub game: usize,
    pub node: NodeId,
    /// Takes the game's points to the position's. It is the identity, if that does.
    pub symmetry: Symmetry,
    pub is_on_main_line: bool,
}

impl Hit {
    /// Each child that plays on from the position, and its move as the position is turned.
    pub fn next_moves(self, record: &Record) -> impl Iterator<Item = (NodeId, Move)> {
        record.tree.children(self.node).filter_map(move |child| {
            let Move { colour, point } = record.tree.played(child)?;
            let sets_up = record.tree.properties.may_set_up() && record.setup(child).count() > 0;
            let point = point.map(|point| self.symmetry.apply(point, record.size));
            (!sets_up).then_some((child, Move { colour, point }))
        })
    }
}

/// What holds at a node on the way from the root.
#[derive(Clone, Copy, Default)]
struct Level {
    fit: Fit,
    to_move: Option<Colour>,
    /// How long `replaced` was on leaving it for a child.
    replaced: usize,
}

pub struct Search {
    target: Target,
    to_move: Colour,
    /// Whose move it is where neither a move nor the record says.
    by_count: Colour,
    game: usize,
    /// The node to enter. Between games there is none.
    next: Option<NodeId>,
    is_on_main_line: bool,
    levels: Vec<Level>,
    setups: Setups,
    /// Kept only on the way to a setup, which may take stones away.
    board: Board,
    replaced: Vec<(Point, Option<Colour>)>,
}

impl Search {
    /// Looks for these stones with this side to move, on boards of this size.
    pub fn new(board: &Board, to_move: Colour) -> Search {
        Search {
            target: Target::new(board),
            to_move,
            by_count: board.to_move_by_count(),
            game: 0,
            next: None,
            is_on_main_line: true,
            levels: Vec::new(),
            setups: Setups::default(),
            board: Board::new(board.size()),
            replaced: Vec::new(),
        }
    }

    /// How many games have been searched to their end.
    pub fn games_done(&self) -> usize {
        self.game
    }

    /// Goes on for about so many `steps`, each of which is a node, and tells whether it has
    /// finished. The games must stay the same from call to call. Hits come in the file's order.
    pub fn advance(&mut self, games: &[Record], steps: usize, found: &mut dyn FnMut(Hit)) -> bool {
        let mut spent = 0;
        while let Some(record) = games.get(self.game) {
            if self.next.is_none() && record.size == self.target.size {
                (self.next, self.is_on_main_line) = (Some(NodeId::ROOT), true);
                self.setups = Setups::of(record);
                spent += GAME_STEPS;
            }
            while let Some(node) = self.next {
                if spent >= steps {
                    return false;
                }
                spent += 1;
                let level = self.enter(record, node);
                let symmetry = level.fit.symmetry();
                if let Some(symmetry) = symmetry
                    && self.target.has_as_many_stones(&level.fit)
                    && self.side_to_move(record, node, &level) == self.to_move
                {
                    let (game, is_on_main_line) = (self.game, self.is_on_main_line);
                    found(Hit { game, node, symmetry, is_on_main_line });
                    spent += HIT_STEPS;
                }
                if (symmetry.is_some() || self.setups.lie_at_or_after(node))
                    && let Some(child) = record.tree.first_child(node)
                {
                    self.levels.push(level);
                    self.next = Some(child);
                } else {
                    self.leave(record, node);
                }
            }
            self.game += 1;
        }
        true
    }

    fn enter(&mut self, record: &Record, node: NodeId) -> Level {
        let mut level = self.levels.last().copied().unwrap_or_default();
        while self.replaced.len() > level.replaced
            && let Some((point, stone)) = self.replaced.pop()
        {
            self.board.set(point, stone);
        }
        let keeps_board = self.setups.lie_at_or_after(node);
        if keeps_board {
            record.setup(node).for_each(|(point, stone)| self.put(&mut level, point, stone));
        }
        if let Some(Move { colour, point }) = record.tree.played(node) {
            level.to_move = Some(colour.other());
            match point {
                Some(point) if keeps_board => self.put(&mut level, point, Some(colour)),
                Some(point) => self.target.add(&mut level.fit, point, colour),
                None => {}
            }
        }
        if record.tree.properties.may_set_up() {
            level.to_move = record.player(node).or(level.to_move);
        }
        level
    }

    fn put(&mut self, level: &mut Level, point: Point, stone: Option<Colour>) {
        let before = self.board.at(point);
        if before != stone {
            before.into_iter().for_each(|it| self.target.remove(&mut level.fit, point, it));
            stone.into_iter().for_each(|it| self.target.add(&mut level.fit, point, it));
            self.board.set(point, stone);
            self.replaced.push((point, before));
            level.replaced += 1;
        }
    }

    /// As the study's board would say.
    fn side_to_move(&self, record: &Record, node: NodeId, level: &Level) -> Colour {
        let next = || Some(record.tree.played(record.tree.first_child(node)?)?.colour);
        level.to_move.or_else(next).unwrap_or(self.by_count)
    }

    /// Goes on to the first node that does not follow from `node`.
    fn leave(&mut self, record: &Record, mut node: NodeId) {
        self.is_on_main_line = false;
        loop {
            self.next = record.tree.next_sibling(node);
            match record.tree.parent(node) {
                Some(parent) if self.next.is_none() => node = parent,
                _ => return,
            }
            self.levels.pop();
        }
    }
}
