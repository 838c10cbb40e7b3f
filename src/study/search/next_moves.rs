//! The moves that were played in a position, how often, and with what results.

use super::{Hit, Search};
use crate::collect::CollectVec;
use crate::game::{Board, Colour, Point, Symmetry};
use crate::record::{NodeId, Record, Tree, Verdict};

/// A move, together with those that the position's own symmetry makes the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextMove {
    /// `None` is a pass.
    pub point: Option<Point>,
    /// Each game that has it, once, and the first node there that plays it.
    pub games: Vec<(usize, NodeId)>,
    /// How many games have it. In a file of one tree, how many of its lines do.
    pub count: usize,
    /// Black's wins, the draws and White's wins. A game's result says nothing of its variations.
    pub results: [usize; 3],
}

pub struct NextMoves {
    /// Each game that reaches the position, once, and the first node there that has it.
    pub games: Vec<(usize, NodeId)>,
    /// The most frequent first.
    pub moves: Vec<NextMove>,
    /// Taken out once it has finished.
    search: Option<Search>,
    size: u8,
    /// Those that leave the position as it is.
    symmetries: Vec<Symmetry>,
    /// For each point, and last for a pass, the place in `moves`.
    places: Vec<Option<usize>>,
    /// The branches whose lines have yet to be counted: the move, its node, and the next to visit.
    uncounted: Vec<(Option<Point>, NodeId, NodeId)>,
    branches: usize,
}

impl NextMoves {
    pub fn new(board: &Board, to_move: Colour) -> NextMoves {
        let size = board.size();
        let keeps = |symmetry: &Symmetry| {
            board.stones().all(|(at, colour)| board.at(symmetry.apply(at, size)) == Some(colour))
        };
        NextMoves {
            games: Vec::new(),
            moves: Vec::new(),
            search: Some(Search::new(board, to_move)),
            size,
            symmetries: Symmetry::ALL.into_iter().filter(keeps).collect_vec(),
            places: vec![None; usize::from(size).pow(2) + 1],
            uncounted: Vec::new(),
            branches: 0,
        }
    }

    /// Goes on as [`Search::advance`] does. What it has found so far can be shown meanwhile.
    pub fn advance(&mut self, games: &[Record], steps: usize) {
        if let Some(mut search) = self.search.take() {
            let is_finished = search.advance(games, steps, &mut |hit| self.note(games, hit));
            self.search = (!is_finished).then_some(search);
        }
        if self.search.is_none() {
            self.count_lines(games, steps);
        }
        for sorted in 1..self.moves.len() {
            let count = self.moves[sorted].count;
            let place = self.moves[..sorted].partition_point(|other| other.count >= count);
            (place..sorted).for_each(|index| self.moves.swap(index, sorted));
        }
        (0..self.moves.len()).for_each(|index| self.enlist(self.moves[index].point, index));
    }

    /// How much is done, while anything is left.
    pub fn percent(&self, games: &[Record]) -> Option<u8> {
        let (done, all) = match &self.search {
            Some(search) => (search.games_done(), games.len()),
            None => (self.branches - self.uncounted.len(), self.branches),
        };
        (done < all).then(|| (done * 100 / all) as u8)
    }

    /// The place in `moves` of this move, or of one that is the same here.
    pub fn rank_of(&self, point: Option<Point>) -> Option<usize> {
        self.places[self.slot(point)]
    }

    fn slot(&self, point: Option<Point>) -> usize {
        let size = usize::from(self.size);
        point.map_or(size * size, |point| usize::from(point.y) * size + usize::from(point.x))
    }

    fn enlist(&mut self, point: Option<Point>, place: usize) {
        for symmetry in &self.symmetries {
            let slot = self.slot(point.map(|point| symmetry.apply(point, self.size)));
            self.places[slot] = Some(place);
        }
    }

    fn note(&mut self, games: &[Record], hit: Hit) {
        let (record, is_one_tree) = (&games[hit.game], games.len() == 1);
        add_once(&mut self.games, hit.game, hit.node);
        for (child, played) in hit.next_moves(record) {
            let point = played.point;
            let place = self.rank_of(point).unwrap_or_else(|| {
                self.enlist(point, self.moves.len());
                self.moves.push(NextMove { point, games: Vec::new(), count: 0, results: [0; 3] });
                self.moves.len() - 1
            });
            let next = &mut self.moves[place];
            let is_new = add_once(&mut next.games, hit.game, child);
            if is_one_tree {
                self.uncounted.push((point, child, child));
                self.branches += 1;
            } else {
                next.count += usize::from(is_new);
            }
            if is_new && hit.is_on_main_line && record.tree.first_child(hit.node) == Some(child) {
                // A library's first line may well end in five, which is no result.
                match record.stated_verdict().or(record.ending.filter(|_| !is_one_tree)) {
                    Some(Verdict::Won(winner)) => next.results[2 * winner as usize] += 1,
                    Some(Verdict::Draw) => next.results[1] += 1,
                    None => {}
                }
            }
        }
    }

    fn count_lines(&mut self, games: &[Record], mut steps: usize) {
        while steps > 0
            && let Some((point, top, node)) = self.uncounted.pop()
        {
            let (tree, mut next, mut lines) = (&games[0].tree, Some(node), 0);
            while let Some(node) = next.filter(|_| steps > 0) {
                (next, steps) = (tree.first_child(node), steps - 1);
                if next.is_none() {
                    (next, lines) = (next_branch(tree, node, top), lines + 1);
                }
            }
            self.rank_of(point).into_iter().for_each(|rank| self.moves[rank].count += lines);
            self.uncounted.extend(next.map(|node| (point, top, node)));
        }
    }
}

/// The first node after the end of a line that also follows from `top`.
fn next_branch(tree: &Tree, mut node: NodeId, top: NodeId) -> Option<NodeId> {
    while node != top {
        match tree.next_sibling(node) {
            None => node = tree.parent(node)?,
            sibling => return sibling,
        }
    }
    None
}

/// Tells whether the game is new to the list, in which games come in order.
fn add_once(games: &mut Vec<(usize, NodeId)>, game: usize, node: NodeId) -> bool {
    let is_new = games.last().is_none_or(|last| last.0 != game);
    if is_new {
        games.push((game, node));
    }
    is_new
}
