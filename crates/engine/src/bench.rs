//! A fixed piece of work. Its node count changes only when the search does, and its time measures
//! the machine.

use super::{Engine, Request, Unhurried};
use game::{Board, Colour, Point, Rule};

const TABLE_BYTES: usize = 16 << 20;

/// The rule, the size, the depth to reach, and the moves, Black first.
const POSITIONS: [(Rule, u8, u8, &str); 9] = [
    (Rule::Freestyle, 15, 12, "c3 e5 f3 g6 d7"),
    (Rule::Freestyle, 15, 12, "h8 h9 j10 i9 g9 i7 i8 j8"),
    (Rule::Freestyle, 15, 12, "m12 k11 l9 j12 l10 l11 m11 k9 k10 j10 i9"),
    (Rule::Freestyle, 20, 12, "d16 f15 c13 e13 g17 f12 f14"),
    (Rule::Standard, 15, 12, "b8 d9 e7 f9 c11"),
    (Rule::Standard, 19, 12, "j10 k11 l12 k9 k10 l10 m11 j12 i13"),
    (Rule::Renju, 15, 12, "h8 i9 j6 i7"),
    (Rule::Renju, 15, 12, "h8 h9 h6 i10 g8 i8 i9 g7 j7"),
    (Rule::Renju, 15, 12, "e4 f5 d6 f6 f4 g4 e6 e5 d5 f7"),
];

/// Searches every position afresh, and returns the nodes that it took.
pub fn bench() -> u64 {
    let mut engine = Engine::new(TABLE_BYTES);
    let search = |request: Request| {
        engine.clear();
        engine.search(&request, &mut Unhurried).map_or(0, |thought| thought.nodes)
    };
    POSITIONS.into_iter().map(request).map(search).sum()
}

fn request((rule, size, depth, moves): (Rule, u8, u8, &str)) -> Request {
    let mut request = Request::new(Board::new(size), Colour::Black, rule);
    request.max_depth = Some(depth);
    for name in moves.split(' ') {
        let point = Point::from_name(name, size).expect("the point is on the board");
        debug_assert!(request.board.allows(point, request.to_move, rule));
        request.advance(point);
    }
    request
}

#[cfg(test)]
mod tests {
    /// What `happy-gomoku bench` prints. Change it only with a change that is meant to alter play.
    const BENCH_NODES: u64 = 580_000;

    #[test]
    fn the_node_count_is_pinned_and_repeats() {
        assert_eq!([super::bench(), super::bench()], [BENCH_NODES; 2]);
    }
}
