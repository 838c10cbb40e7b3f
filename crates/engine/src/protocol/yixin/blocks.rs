//! The moves that the user has told the engine not to make.

use crate::Request;
use crate::protocol::game::Game;
use game::{Colour, Point};

#[derive(Default)]
pub struct Blocks(Vec<(Point, Scope)>);

/// When a point is blocked.
#[derive(PartialEq)]
enum Scope {
    Always,
    For(Colour),
    After(Vec<Point>),
}

impl Blocks {
    pub fn set_points(&mut self, points: &[Point], is_undo: bool) {
        points.iter().for_each(|&point| self.set((point, Scope::Always), is_undo));
    }

    pub fn set_for(&mut self, colour: Colour, point: Point, is_undo: bool) {
        self.set((point, Scope::For(colour)), is_undo);
    }

    pub fn set_path(&mut self, path: &[Point], is_undo: bool) {
        if let Some((&point, before)) = path.split_last() {
            self.set((point, Scope::After(before.to_vec())), is_undo);
        }
    }

    pub fn reset_points(&mut self) {
        self.0.retain(|(_, scope)| *scope != Scope::Always);
    }

    pub fn reset_paths(&mut self) {
        self.0.retain(|(_, scope)| !matches!(scope, Scope::After(_)));
    }

    /// The points blocked in this position, or none if that would leave no move: the board waits
    /// for one.
    pub fn at(&self, game: &Game, request: &Request) -> Vec<Point> {
        let holds = |scope: &Scope| match scope {
            Scope::Always => true,
            Scope::For(colour) => *colour == request.to_move,
            Scope::After(before) => before == game.moves(),
        };
        let blocked: Vec<Point> =
            self.0.iter().filter(|(_, scope)| holds(scope)).map(|&(point, _)| point).collect();
        let is_open = |point| {
            !blocked.contains(&point) && game.board.allows(point, request.to_move, request.rule)
        };
        if game.board.points().any(is_open) { blocked } else { Vec::new() }
    }

    fn set(&mut self, block: (Point, Scope), is_undo: bool) {
        self.0.retain(|other| *other != block);
        if !is_undo {
            self.0.push(block);
        }
    }
}
