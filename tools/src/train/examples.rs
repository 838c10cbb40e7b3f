//! What the positions of a game have to teach.

use happy_gomoku::unstable::engine::{Cell, CellSet, Engine, Position, Request, plies_to_end};
use happy_gomoku::unstable::game::{Board, Colour, Rule};

use super::game::Game;

/// A position that the search would have judged, or ordered the moves of.
pub struct Example<'a> {
    pub position: &'a Position<'a>,
    pub recent: [Cell; 2],
    pub win_chance: Option<f32>,
    /// The moves that the search would list, with the one that it chose first. None if all lose.
    pub moves: Vec<Cell>,
}

pub fn for_each_example<'a>(games: impl Iterator<Item = &'a Game>, mut learn: impl FnMut(Example)) {
    let mut engines = Rule::ALL.map(|_| Engine::new(0));
    for game in games {
        let start = Request::new(Board::new(game.size), Colour::Black, game.rule);
        let mut position = engines[game.rule as usize].position(&start);
        let (mut recent, mut near) = ([Cell::NONE; 2], CellSet::default());
        for (turn, win_chance) in game.turns.iter().zip(game.win_chances()) {
            let side = position.side();
            let is_quiet =
                position.decided().is_none() && position.tally(side.other()).fives() == 0;
            if let Some((best, score)) = turn.judged.filter(|_| is_quiet) {
                let (best, end) = (Cell::of(best), plies_to_end(score).unwrap_or(0));
                let mut cells = position.defences().unwrap_or(near);
                cells.intersect(position.empty());
                let others = cells.into_iter().filter(|&cell| cell != best);
                // The search finds a chain of fours without the evaluation's help.
                let needs_value = end <= 0 || !position.shape(best, side).has_four();
                learn(Example {
                    position: &position,
                    recent,
                    win_chance: needs_value.then_some(win_chance),
                    moves: [best].into_iter().chain(others).filter(|_| end >= 0).collect(),
                });
            }
            recent = [Cell::of(turn.played), recent[0]];
            position.make(recent[0]);
            near.insert_around(recent[0]);
        }
    }
}
