//! The solver checks the move that a search is about to play.

use happy_gomoku::unstable::engine::{Aim, Attack, Engine, Request, Unhurried, Verdict};
use happy_gomoku::unstable::game::{Point, Rule};

use crate::requests::after;

/// In each, a natural move loses to threats, and another does not.
const TRAPS: [&str; 3] = [
    "e12 d10 g8 d12 c11 e11 f10 c9 f12 f9 d11 d9 e9",
    "h15 j15 o8 n10 h13 n9 k8 k7 l8 k10",
    "i2 l3 m7 l7 m5 k6 l6 k5 m8 m6 j8 k7 k8 i8 l8 n8 k9 j10 j7 i7 i6 k3 k4 h5 j3 h8 j6 j5 l5 h1",
];

fn is_refuted(request: &Request, point: Point) -> bool {
    let mut reply = Request { max_nodes: Some(100_000), ..request.clone() };
    reply.advance(point);
    let aim = Aim { attack: Attack::Threats, shortest: false };
    Engine::new(1 << 20).solve_for(aim, &reply, &mut Unhurried).verdict == Verdict::Win
}

#[test]
fn a_move_that_loses_to_threats_is_replaced_within_the_limit() {
    let mut rescues = 0;
    for moves in TRAPS {
        for nodes in [16_000, 32_000, 64_000, 96_000] {
            let within =
                |nodes| Request { max_nodes: Some(nodes), ..after(15, Rule::Freestyle, moves) };
            let plain =
                Engine::new(4 << 20).search(&within(nodes / 16 * 15), &mut Unhurried).unwrap();
            let request = within(nodes);
            let checked = Engine::new(4 << 20).checked_search(&request, &mut Unhurried).unwrap();
            assert!(checked.nodes < nodes + 100, "{checked:?}");
            if checked.best != plain.best {
                assert!(is_refuted(&request, plain.best), "{moves}: {plain:?}");
                rescues += usize::from(!is_refuted(&request, checked.best));
            }
        }
    }
    assert!(rescues > 0);
}
