//! The moves that stop a threat.

use happy_gomoku::unstable::engine::{Aim, Attack, Engine, Request, Rng, Unhurried, Verdict};
use happy_gomoku::unstable::game::{Point, Rule};

use crate::checker::makes_five;
use crate::proofs::{points, position, scattered};

fn defences(attack: Attack, request: Request) -> Option<Vec<Point>> {
    let request = Request { max_nodes: request.max_nodes.or(Some(30_000)), ..request };
    Engine::new(1 << 20).defences(attack, &request, &mut Unhurried)
}

fn expect(rule: Rule, text: &str, expected: Option<&str>) {
    for attack in Attack::ALL {
        let found = defences(attack, position(rule, text));
        assert_eq!(found, expected.map(points), "{attack:?}, {rule:?}: {text}");
    }
}

#[test]
fn a_threat_has_its_blocks_and_a_quiet_position_has_no_list() {
    for rule in Rule::ALL {
        expect(rule, "white ; h8 ; a1", None);
        expect(rule, "white ; g8 h8 i8 ; a1 o1", Some("f8 j8"));
        expect(rule, "white ; g8 h8 i8 j8 ; f8 a1", Some("k8"));
        expect(rule, "white ; g8 h8 i8 j8 ; a1 o1", Some(""));
    }
}

#[test]
fn a_four_defends_only_if_a_defence_is_left_after_it() {
    for rule in Rule::ALL {
        expect(rule, "white ; g8 h8 i8 g12 h12 i12 ; a1 a2 a3 o1 o2 o3", Some(""));
        expect(rule, "white ; g8 h8 i8 ; a1 a2 a3", Some("f8 j8 a5 a4"));
    }
}

#[test]
fn a_winning_move_defends() {
    expect(Rule::Freestyle, "white ; g8 h8 i8 j8 ; a1 a2 a3 a4", Some("a5"));
    let race = position(Rule::Freestyle, "white ; g8 h8 i8 g12 h12 i12 ; b3 b4 b5 a6 ");
    assert_eq!(defences(Attack::Fours, race), Some(points("b6 b2")));
}

#[test]
fn a_forbidden_point_is_no_defence_and_a_four_that_aims_at_one_is() {
    let double_three = "black ; f9 f10 d6 e7 ; g8 h8 i8";
    assert_eq!(
        defences(Attack::Fours, position(Rule::Standard, double_three)),
        Some(points("f8 j8"))
    );
    assert_eq!(defences(Attack::Fours, position(Rule::Renju, double_three)), Some(Vec::new()));
    let trap = "white ; f9 f10 d6 e7 k8 k2 l2 m2 c13 d13 e13 ; h8 i8 j8";
    assert_eq!(defences(Attack::Fours, position(Rule::Standard, trap)), Some(Vec::new()));
    assert_eq!(defences(Attack::Fours, position(Rule::Renju, trap)), Some(points("g8")));
}

#[test]
fn no_idle_move_is_listed_when_the_limit_falls_just_after_the_threat_is_found() {
    let request = position(Rule::Renju, "black ; g9 f7 i10 ; f8 g8 h10 h9");
    let within =
        |nodes| defences(Attack::Threats, Request { max_nodes: Some(nodes), ..request.clone() });
    let found = (6..16).find_map(|power| within(1 << power)).unwrap();
    let is_near = |point: &Point| point.x.abs_diff(7).max(point.y.abs_diff(7)) <= 4;
    assert!(found.contains(&points("h8")[0]) && found.iter().all(is_near), "{found:?}");
}

/// Whether `point` loses to fours, asking the solver about one position at a time.
fn loses(engine: &mut Engine, request: &Request, point: Option<Point>) -> bool {
    let (side, rule, mut after) = (request.to_move, request.rule, request.clone());
    match point {
        Some(point) if makes_five(&request.board, point, side, rule) => return false,
        Some(point) => after.advance(point),
        None => after.to_move = side.other(),
    }
    let aim = Aim { attack: Attack::Fours, shortest: false };
    if engine.solve_for(aim, &after, &mut Unhurried).verdict == Verdict::Win {
        return true;
    }
    let block = after.board.points().find(|&it| makes_five(&after.board, it, side, rule));
    block.filter(|&it| point.is_some() && after.board.allows(it, side.other(), rule)).is_some_and(
        |block| {
            after.advance(block);
            loses(engine, &after, None) && legal(&after).all(|it| loses(engine, &after, Some(it)))
        },
    )
}

fn legal(request: &Request) -> impl Iterator<Item = Point> {
    request.board.points().filter(|&it| request.board.allows(it, request.to_move, request.rule))
}

#[test]
fn the_defences_to_fours_are_those_that_trying_every_point_finds() {
    let (mut engine, mut rng) = (Engine::new(1 << 14), Rng::new(4));
    for rule in Rule::ALL {
        let mut lists = 0;
        for _ in 0..25 {
            let request = scattered(rule, 9, 20, &mut rng);
            let found = engine.defences(Attack::Fours, &request, &mut Unhurried);
            let expected = loses(&mut engine, &request, None).then(|| {
                legal(&request).filter(|&it| !loses(&mut engine, &request, Some(it))).collect()
            });
            assert_eq!(found, expected, "{request:?}");
            lists += usize::from(found.is_some_and(|list| !list.is_empty()));
        }
        assert!(lists >= 5, "{rule:?}: {lists}");
    }
}
