//! Wins by fours and by threats, the shortest of each, and the solver's limits.

use std::collections::HashSet;

use happy_gomoku::unstable::engine::{
    Aim, Attack, Engine, Request, Rng, Unhurried, Verdict, Watch, plies_to_end,
};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

use crate::checker::makes_five;
use crate::solving::{BruteForce, after, random_position, winner};

const SHORTEST_FOURS: Aim = Aim { attack: Attack::Fours, shortest: true };

fn fives(board: &Board, side: Colour, rule: Rule) -> Vec<Point> {
    board.points().filter(|&point| makes_five(board, point, side, rule)).collect()
}

/// Whether fours win within so many `moves`, on the plain rules.
fn fours_win(game: &Request, moves: usize, failed: &mut HashSet<Vec<Option<Colour>>>) -> bool {
    let (side, rule) = (game.to_move, game.rule);
    if moves < 2 || !failed.insert(game.board.points().map(|at| game.board.at(at)).collect()) {
        return false;
    }
    game.board.points().filter(|&point| game.board.at(point).is_none()).any(|point| {
        let mut next = game.clone();
        next.advance(point);
        let blocks = fives(&next.board, side, rule);
        let may_play = |point| next.board.allows(point, side.other(), rule);
        if blocks.is_empty()
            || !game.board.allows(point, side, rule)
            || !fives(&next.board, side.other(), rule).is_empty()
            || !next.board.points().any(may_play)
        {
            return false;
        } else if blocks.len() > 1 || !may_play(blocks[0]) {
            return true;
        }
        next.advance(blocks[0]);
        fours_win(&next, moves - 1, failed)
    })
}

#[test]
fn the_search_over_fours_agrees_with_the_plain_rules() {
    let (mut engine, mut rng) = (Engine::new(1 << 16), Rng::new(4));
    for rule in Rule::ALL {
        let mut long_wins = 0;
        for _ in 0..120 {
            let request = random_position(rule, 7, 20, &mut rng);
            let solution = engine.solve_for(SHORTEST_FOURS, &request, &mut Unhurried);
            let moves = winner(&request, &solution).map(|_| solution.line.len().div_ceil(2));
            let wins = |moves| fours_win(&request, moves, &mut HashSet::new());
            assert!(moves.is_none_or(wins) && !wins(moves.unwrap_or(99) - 1), "{request:?}");
            let claims = (solution.is_shortest, solution.no_win_by_fours);
            assert_eq!(claims, (moves.is_some(), moves.is_none()), "{request:?}");
            long_wins += usize::from(moves > Some(2));
        }
        assert!(long_wins >= 5, "{rule:?}: {long_wins}");
    }
}

#[test]
fn a_wider_kind_of_attack_is_never_slower_and_short_wins_survive_brute_force() {
    let (mut engine, mut rng) = (Engine::new(1 << 16), Rng::new(5));
    for rule in Rule::ALL {
        let mut need_threats = 0;
        for _ in 0..100 {
            let request = random_position(rule, 7, 18, &mut rng);
            let moves = [Attack::Any, Attack::Threats, Attack::Fours].map(|attack| {
                let limited = Request { max_nodes: Some(5000), ..request.clone() };
                let aim = Aim { attack, shortest: true };
                let solution = engine.solve_for(aim, &limited, &mut Unhurried);
                let wins = winner(&request, &solution) == Some(request.to_move);
                (
                    if wins { solution.line.len().div_ceil(2) as u8 } else { u8::MAX },
                    solution.is_shortest,
                )
            });
            let [any, threats, fours] = moves;
            assert!(
                (!any.1 || any.0 <= threats.0) && (!threats.1 || threats.0 <= fours.0),
                "{request:?}"
            );
            if threats.1 && threats.0 < fours.0 && threats.0 <= 4 {
                need_threats += 1;
                assert!(BruteForce::wins(&request, request.to_move, threats.0), "{request:?}");
            }
        }
        assert!(need_threats > 0, "{rule:?}");
    }
}

#[test]
fn a_double_three_is_a_win_by_threats_but_not_for_black_under_renju() {
    let verdict = |rule, attack| {
        let request = after(rule, "f8 a1 g8 o1 h9 a15 h10 o15");
        let aim = Aim { attack, shortest: true };
        let solution = Engine::new(1 << 20).solve_for(aim, &request, &mut Unhurried);
        assert!(solution.no_win_by_fours);
        winner(&request, &solution).map(|_| (solution.line.len(), solution.is_shortest))
    };
    assert_eq!(verdict(Rule::Freestyle, Attack::Fours), None);
    assert_eq!(verdict(Rule::Freestyle, Attack::Threats), Some((5, true)));
    assert!(verdict(Rule::Renju, Attack::Threats).is_some_and(|(stones, _)| stones > 5));
}

/// Counts a millisecond for each look at the clock.
struct Ticking {
    millis: u64,
    stops_at: u64,
}

impl Watch for Ticking {
    fn elapsed_millis(&mut self) -> u64 {
        self.millis
    }

    fn should_stop(&mut self) -> bool {
        self.millis += 1;
        assert!(self.millis < 200, "the limit was ignored");
        self.millis >= self.stops_at
    }
}

#[test]
fn every_aim_keeps_to_each_limit() {
    let open = Request { max_nodes: None, ..after(Rule::Renju, "h8 h9 j10 i9 g9 i7") };
    let mut engine = Engine::new(1 << 20);
    for attack in [Attack::Threats, Attack::Any] {
        for (millis, max_nodes, stops_at) in
            [(Some(8), None, u64::MAX), (None, Some(300), u64::MAX), (None, None, 8)]
        {
            let request = Request { millis, max_nodes, ..open.clone() };
            let mut watch = Ticking { millis: 0, stops_at };
            let solution = engine.solve_for(Aim { attack, shortest: true }, &request, &mut watch);
            assert_eq!(solution.verdict, Verdict::Unknown);
        }
    }
}

#[test]
fn the_strongest_level_sees_fours_that_its_search_is_too_shallow_for() {
    let (mut engine, mut rng) = (Engine::new(1 << 16), Rng::new(6));
    let (mut wins, mut escapes) = (0, 0);
    for _ in 0..400 {
        let request =
            Request { max_depth: Some(1), ..random_position(Rule::Renju, 9, 40, &mut rng) };
        let played = engine.play(&request, &mut Unhurried).unwrap();
        let glanced = engine.search(&request, &mut Unhurried).unwrap();
        let mut has_fours = |game: &Request| {
            engine.solve_for(SHORTEST_FOURS, game, &mut Unhurried).verdict == Verdict::Win
        };
        if has_fours(&request) {
            assert!(plies_to_end(played.score) > Some(0), "{request:?}");
            wins += usize::from(plies_to_end(glanced.score).is_none());
        } else {
            let [loses, would_lose] = [played.best, glanced.best].map(|point| {
                let mut next = request.clone();
                next.advance(point);
                has_fours(&next)
            });
            escapes += i32::from(would_lose) - i32::from(loses);
        }
    }
    assert!(wins > 0 && escapes > 0, "{wins} {escapes}");
}
