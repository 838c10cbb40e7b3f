//! Proves forced wins. The main search only suggests the attacker's moves; every defence to them
//! is then played out, so nothing that it prunes can make a proof wrong.

mod aim;
mod defences;
mod estimate;
mod four_order;
mod fours;
mod guided;
mod in_play;
mod line;
mod numbers;
mod prover;
mod rounds;
mod suggestion;
mod table;
mod threats;
mod zone;

use super::{Request, Watch};
pub use aim::{Aim, Attack, Solution, Verdict};
pub use defences::defences;
use game::Colour;
pub use in_play::{Advice, advice, wins_by_threats};
pub use prover::Means;
use prover::{MAX_MOVES, Prover};

pub fn solve(means: Means, aim: Aim, request: &Request, watch: &mut dyn Watch) -> Solution {
    let has_five = |colour: Colour| {
        let wins = |point| !request.board.winning_stones(point, request.rule).is_empty();
        request.board.stones().any(|(point, stone)| stone == colour && wins(point))
    };
    let verdict = match [request.to_move, request.to_move.other()].map(has_five) {
        [false, false] => return solution(Prover::new(means, aim, request, watch)),
        [true, false] => Verdict::Win,
        [false, true] => Verdict::Loss,
        [true, true] => Verdict::Unknown,
    };
    Solution { verdict, ..Solution::default() }
}

fn solution(mut prover: Prover) -> Solution {
    let found = prover.prove(MAX_MOVES, true);
    let mut solution = Solution { no_win_by_fours: prover.no_win_by_fours, ..Solution::default() };
    if let Some((verdict, (_, moves))) = found
        && let Some((line, is_shortest)) = prover.play_out(verdict == Verdict::Win, moves)
    {
        solution = Solution { verdict, line, is_shortest, ..solution };
    }
    solution
}

/// The fewest moves of its own, the five included, in which the side to move wins. Every shorter
/// try is refuted, which is exact under freestyle, where an extra stone never hurts.
pub fn shortest_win(means: Means, request: &Request, watch: &mut dyn Watch) -> Option<u8> {
    let mut prover = Prover::new(means, Aim::default(), request, watch);
    (1..=request.max_depth.map_or(MAX_MOVES, |most| most.min(MAX_MOVES)))
        .find_map(|moves| Some(prover.win_within(moves)?.1))
}
