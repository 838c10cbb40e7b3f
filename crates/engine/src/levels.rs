//! The eight levels: weaker ones look less far ahead, and overlook what a person would.

use super::cell::Cell;
use super::line::Pattern;
use super::network::Accumulator;
use super::opening::{BOOK_STONES, from_book};
use super::position::Position;
use super::rng::Rng;
use super::search::surroundings;
use super::shape::{Shape, Threat};
use super::solve::Advice;
use super::{Engine, Request, STRONGEST, Thought, Watch};
use game::Colour;

/// How a level finds its move.
#[derive(Clone, Copy)]
enum Way {
    Glance(Attention),
    Search { nodes: u64 },
}

/// A player who does not read ahead, and notices only some lines. Chances are in percent, for a
/// straight line close to the last stones.
#[derive(Clone, Copy)]
struct Attention {
    own: usize,
    theirs: usize,
    /// Whether a four of the opponent's can be missed like any other line.
    misses_fours: bool,
}

const LEVELS: [Way; 8] = [
    Way::Glance(Attention { own: 45, theirs: 50, misses_fours: true }),
    Way::Glance(Attention { own: 63, theirs: 73, misses_fours: false }),
    Way::Glance(Attention { own: 88, theirs: 94, misses_fours: false }),
    Way::Search { nodes: 12 },
    Way::Search { nodes: 205 },
    Way::Search { nodes: 1_100 },
    Way::Search { nodes: 4_700 },
    Way::Search { nodes: 5_000_000 },
];

const NODES_FOR_A_SHORTER_WIN: u64 = 200_000;
/// For a start that the book does not have. Nobody wants to wait so early.
const NODES_FOR_A_FIRST_MOVE: u64 = 500_000;
/// Added at random to each point's appeal, so that games differ.
const WHIM: usize = 60;

impl Engine {
    /// The move that the request's level plays, or none if no point is legal.
    pub fn play(&mut self, request: &Request, watch: &mut dyn Watch) -> Option<Thought> {
        match LEVELS[usize::from(request.level).clamp(1, LEVELS.len()) - 1] {
            Way::Search { nodes } => {
                let max_nodes = Some(request.max_nodes.map_or(nodes, |most| most.min(nodes)));
                let request = Request { max_nodes, ..request.clone() };
                if request.level >= STRONGEST && request.excluded.is_empty() {
                    from_book(&request).or_else(|| self.search_with_fours(request, watch))
                } else {
                    self.search(&request, watch)
                }
            }
            Way::Glance(attention) => {
                let mut position = self.position(request);
                let best = attention.choose(&mut position, request)?.point();
                Some(Thought {
                    best,
                    score: Accumulator::new(&position, 0).value(&position),
                    depth: 0,
                    nodes: 0,
                    line: vec![best],
                })
            }
        }
    }

    /// The search prunes, and could miss a long win by fours of either side's.
    fn search_with_fours(
        &mut self,
        mut request: Request,
        watch: &mut dyn Watch,
    ) -> Option<Thought> {
        let Advice { win, losing, nodes } = self.advice(&request, watch);
        let most = match win {
            Some(_) => NODES_FOR_A_SHORTER_WIN,
            None if request.board.stones().count() <= BOOK_STONES => NODES_FOR_A_FIRST_MOVE,
            None => u64::MAX,
        };
        request.max_nodes = request.max_nodes.map(|all| all.saturating_sub(nodes).min(most));
        request.excluded = losing;
        let mut thought = self.checked_search(&request, watch);
        if thought.is_none() {
            // The moves that hold are not among those that the search considers.
            request.excluded.clear();
            thought = self.search(&request, watch);
        }
        let thought = thought?;
        let nodes = nodes + thought.nodes;
        Some(Thought { nodes, ..win.filter(|win| win.score > thought.score).unwrap_or(thought) })
    }
}

impl Attention {
    fn choose(self, position: &mut Position, request: &Request) -> Option<Cell> {
        let (side, near) = (position.side(), surroundings(&request.board));
        let seed = request.seed.unwrap_or(0) ^ position.key();
        let recent = request.recent.map(|point| point.map_or(Cell::NONE, Cell::of));
        let mut rng = Rng::new(seed);
        let legal: Vec<Cell> =
            position.empty().into_iter().filter(|&cell| position.allows(cell)).collect();
        legal.into_iter().max_by_key(|&cell| {
            let [own, theirs] = [side, side.other()]
                .map(|colour| self.noticed(position, cell, colour, recent, seed));
            let threats = [position.threat_of(own, side), position.threat_of(theirs, side.other())];
            let urgency =
                [Threat::Five, Threat::OpenFour].map(|urgent| threats.map(|t| t == urgent));
            let appeal = position.tables.policy(side, own, theirs) + rng.below(WHIM) as i32;
            (urgency, near.contains(cell), appeal)
        })
    }

    /// The shape of `colour` at `cell`, without the lines that go unnoticed. A line is seen or
    /// missed as a whole; diagonals and lines away from the last stones are missed more.
    fn noticed(
        self,
        position: &Position,
        cell: Cell,
        colour: Colour,
        recent: [Cell; 2],
        seed: u64,
    ) -> Shape {
        let is_own = colour == position.side();
        (0..4).fold(position.shape(cell, colour), |shape, direction| {
            let (pattern, line) = (shape.pattern(direction), cell.on_line(direction).0);
            let is_fresh = recent[usize::from(is_own)].on_line(direction).0 == line;
            let mut misses = 100 - if is_own { self.own } else { self.theirs };
            misses = misses * if direction < 2 { 3 } else { 5 } / if is_fresh { 4 } else { 3 };
            if pattern == Pattern::Five {
                misses = if self.misses_fours && !is_own { misses / 2 } else { 0 };
            }
            let mut rng = Rng::new(seed ^ (line * 8 + direction * 2 + colour as usize) as u64);
            if rng.below(100) < misses {
                shape.with(direction, pattern.min(Pattern::OpenOne))
            } else {
                shape
            }
        })
    }
}
