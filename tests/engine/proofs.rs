//! The solver's proofs, replayed by the checker.

use happy_gomoku::unstable::engine::{
    Aim, Attack, Engine, Request, Rng, Solution, Unhurried, Verdict,
};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

use crate::checker::{Doubt, Tally, Terms, check};

pub fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| Point::from_name(name, 15).unwrap()).collect()
}

/// Reads `side to move ; black stones ; white stones`.
pub fn position(rule: Rule, text: &str) -> Request {
    let (mut board, parts) = (Board::new(15), text.split(';').collect::<Vec<_>>());
    for (colour, names) in Colour::BOTH.into_iter().zip(&parts[1..]) {
        points(names).into_iter().for_each(|point| board.set(point, Some(colour)));
    }
    let to_move = if parts[0].trim() == "black" { Colour::Black } else { Colour::White };
    Request::new(board, to_move, rule)
}

/// Stones around the centre, none of which makes a four. Black has more, for its forbidden points.
pub fn scattered(rule: Rule, size: u8, stones: usize, rng: &mut Rng) -> Request {
    let mut board = Board::new(size);
    while board.stones().count() < stones {
        let mut line = || (size / 2 + 3) - rng.below(7) as u8;
        let point = Point::new(line(), line());
        let colour = if rng.below(9) < 5 { Colour::Black } else { Colour::White };
        if board.allows(point, colour, rule) {
            board.set(point, Some(colour));
            if board.points().any(|five| crate::checker::makes_five(&board, five, colour, rule)) {
                board.set(point, None);
            }
        }
    }
    Request::new(board, Colour::BOTH[rng.below(2)], rule)
}

fn terms(request: &Request, attacker: Colour, attack: Attack) -> Terms {
    let by_fours = attack == Attack::Fours;
    Terms { rule: request.rule, attacker, by_fours, most_stones: u64::MAX }
}

/// Checks a win that begins with `first`, if the attacker is to move, and goes on as the solver says.
fn replay(
    engine: &mut Engine,
    request: &Request,
    attack: Attack,
    first: Option<Point>,
    terms: Terms,
) -> Result<Tally, Doubt> {
    let mut adviser = |board: &Board| {
        let first = first.filter(|_| *board == request.board);
        let request = Request::new(board.clone(), terms.attacker, request.rule);
        let request = Request { max_nodes: Some(ADVISER_NODES), ..request };
        let mut win_by = |attack| {
            let solution =
                engine.solve_for(Aim { attack, shortest: false }, &request, &mut Unhurried);
            (solution.verdict == Verdict::Win).then(|| solution.line[0])
        };
        // A fresh search for threats may miss what the first one met in another order of moves.
        first
            .or_else(|| win_by(attack))
            .or_else(|| (attack == Attack::Threats).then(|| win_by(Attack::Any))?)
    };
    check(&request.board, request.to_move, terms, &mut adviser)
}

const ADVISER_NODES: u64 = 5_000_000;

/// The winner that a solution names, and the move to check it with.
fn claim(request: &Request, solution: &Solution) -> Option<(Colour, Option<Point>)> {
    match solution.verdict {
        Verdict::Win => Some((request.to_move, Some(solution.line[0]))),
        Verdict::Loss => Some((request.to_move.other(), None)),
        Verdict::Unknown => None,
    }
}

/// Solves, and checks the proof if there is one.
fn prove(
    engine: &mut Engine,
    request: &Request,
    attack: Attack,
    most_stones: u64,
) -> Option<(Solution, Tally)> {
    let solution = engine.solve_for(Aim { attack, shortest: false }, request, &mut Unhurried);
    let (winner, first) = claim(request, &solution)?;
    match replay(
        engine,
        request,
        attack,
        first,
        Terms { most_stones, ..terms(request, winner, attack) },
    ) {
        Ok(tally) => Some((solution, tally)),
        Err(Doubt::TooLarge) => None,
        Err(escape) => panic!("{escape:?} from {attack:?} in {request:?}"),
    }
}

#[test]
fn proofs_of_every_kind_hold_under_every_rule() {
    let (mut engine, mut rng) = (Engine::new(1 << 18), Rng::new(3));
    for rule in Rule::ALL {
        let (mut wins, mut losses, mut counter_fours) = ([0; 3], 0, 0);
        for turn in 0..60 {
            let request = Request { max_nodes: Some(4000), ..scattered(rule, 9, 16, &mut rng) };
            // Every other position goes to the narrowest attack that proves it.
            let found = Attack::ALL[turn % 2 * 2..]
                .iter()
                .find_map(|&attack| Some((attack, prove(&mut engine, &request, attack, 100_000)?)));
            if let Some((attack, (solution, tally))) = found {
                *if solution.verdict == Verdict::Win {
                    &mut wins[attack as usize]
                } else {
                    &mut losses
                } += 1;
                counter_fours += tally.counter_fours;
            }
        }
        assert!(wins.iter().all(|&count| count >= 2) && losses >= 2, "{rule:?}: {wins:?} {losses}");
        assert!(counter_fours > 0);
    }
}

#[test]
fn proofs_hold_where_black_frees_a_forbidden_point() {
    for (attack, text) in [
        (Attack::Fours, "black ; f11 g10 f9 h8 e7 h7 i7 i5 ; h10 j10 h6 j6 e5 k5"),
        (Attack::Fours, "black ; e10 f10 i10 e8 f7 g7 j5 ; g9 j9 i8 j8 h7 f6 k5"),
        (Attack::Fours, "black ; e11 h11 k11 h9 j9 i8 h7 i6 e5 h5 i5 ; i9 j7 g6"),
        (Attack::Threats, "black ; f11 h11 e10 k10 f9 i9 i8 e7 g7 k5 ; g8 k6 e5 j5"),
    ] {
        let request = position(Rule::Renju, text);
        let (solution, _) =
            prove(&mut Engine::new(1 << 18), &request, attack, u64::MAX).expect(text);
        let mut before_the_five = solution.line.iter().rev().step_by(2).skip(1);
        assert!(before_the_five.any(|&point| request.board.forbidden(point).is_some()), "{text}");
    }
}

#[test]
fn proofs_hold_where_white_makes_a_point_forbidden_and_forces_black_onto_it() {
    for (attack, text) in [
        (Attack::Fours, "white ; e11 g11 k10 g9 h9 f7 ; f11 i11 f9 i9 f8 i7 k7 e5"),
        (Attack::Fours, "white ; k11 k9 f8 h8 e6 h6 ; e11 g11 j11 i10 j10 f7 j7 f5"),
        (Attack::Fours, "white ; k10 g9 j8 f6 i6 i5 ; e10 f10 i9 i8 e7 h7 i7 e6"),
        (Attack::Threats, "white ; e11 j10 k10 j7 f6 k6 k5 ; g11 k11 i10 g9 k9 h8 h6"),
    ] {
        let request = position(Rule::Renju, text);
        let (solution, tally) =
            prove(&mut Engine::new(1 << 18), &request, attack, u64::MAX).expect(text);
        let five = solution.line[solution.line.len() - 1];
        assert!(tally.forbidden_blocks > 0 && request.board.forbidden(five).is_none(), "{text}");
    }
}

/// How the defender gets out of a win by fours that begins with `first`, if it does.
fn escape(rule: Rule, text: &str, first: &str) -> Option<Vec<Option<Point>>> {
    let request = position(rule, text);
    let terms = terms(&request, request.to_move, Attack::Fours);
    match replay(&mut Engine::new(1 << 16), &request, Attack::Fours, Some(points(first)[0]), terms)
    {
        Err(Doubt::Escape(line)) => Some(line),
        outcome => outcome.map(|_| None).unwrap(),
    }
}

#[test]
fn a_false_win_by_fours_is_rejected_with_the_moves_that_escape() {
    use Rule::*;
    let line = |names| Some(points(names).into_iter().map(Some).collect());
    let four_three = "black ; e8 f8 g8 h9 h10 ; d8";
    assert_eq!(escape(Renju, four_three, "h8"), None);
    assert_eq!(escape(Renju, four_three, "h11"), line("h11"), "a three is no four");
    let counter_four = "black ; e8 f8 g8 h9 h10 i4 ; d8 i7 i6 i5";
    assert_eq!(escape(Renju, counter_four, "h8"), line("h8 i8 i9"));
    let double_four = "black ; e8 f8 g8 h9 h10 h11 ; d8 h12";
    assert_eq!(escape(Standard, double_four, "h8"), None);
    assert_eq!(escape(Renju, double_four, "h8"), line(""));
    let overline = "black ; e8 f8 g8 j8 h9 h10 h11 ; d8 h12";
    assert_eq!(escape(Freestyle, overline, "h8"), None);
    assert_eq!(escape(Standard, overline, "h8"), line("h8 h7"));
    let trap = "white ; f9 f10 d6 e7 k8 ; h8 i8 j8";
    assert_eq!(escape(Renju, trap, "g8"), None);
    let false_three = "white ; f9 f10 d6 e7 k8 ; h8 i8 j8 f12 f6";
    assert_eq!(escape(Renju, false_three, "g8"), line("g8 f8"));
}

#[test]
fn a_false_win_by_threats_is_rejected_for_a_defence_far_from_it() {
    let check_h8 = |text| {
        let request = position(Rule::Freestyle, text);
        let mut plan = |board: &Board| {
            let rows = ["h8 e8 d8 i8", "h8 i8 e8 j8", "h8 h7 h6 h11", "h8 h11 h7 h12"].map(points);
            let is_open =
                |row: &&Vec<Point>| row.iter().all(|&it| board.at(it) != Some(Colour::White));
            rows.iter().find(is_open)?.iter().copied().find(|&it| board.at(it).is_none())
        };
        let terms = terms(&request, Colour::Black, Attack::Threats);
        check(&request.board, Colour::Black, terms, &mut plan).err()
    };
    assert_eq!(check_h8("black ; f8 g8 h9 h10 ; a1 a2 a3"), None);
    // White has a double four in the corner.
    let doubt = check_h8("black ; f8 g8 h9 h10 ; a1 a2 a3 b4 c4 e4");
    assert!(matches!(doubt, Some(Doubt::Escape(_))), "{doubt:?}");
}

/// `cargo test --workspace --test engine -- --ignored --nocapture outside_proofs`
#[test]
#[ignore = "takes minutes"]
fn outside_proofs_hold() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/renju-problems.txt");
    let Ok(text) = std::fs::read_to_string(path) else {
        return eprintln!("No outside renju problems: skipped.");
    };
    let (mut engine, mut escapes) = (Engine::new(4 << 20), Vec::new());
    for (kind, attack) in [("fours", Attack::Fours), ("threats", Attack::Threats)] {
        let [mut unsolved, mut held, mut too_large] = [0; 3];
        for (number, line) in (1..).zip(text.lines()).filter(|line| line.1.starts_with(kind)) {
            let problem = position(Rule::Renju, line.split_once(';').unwrap().1);
            let request = Request { max_nodes: Some(1_000_000), ..problem };
            let solution =
                engine.solve_for(Aim { attack, shortest: false }, &request, &mut Unhurried);
            let Some((winner, first)) = claim(&request, &solution) else {
                unsolved += 1;
                continue;
            };
            let terms = Terms { most_stones: 20_000_000, ..terms(&request, winner, attack) };
            match replay(&mut engine, &request, attack, first, terms) {
                Ok(_) => held += 1,
                Err(Doubt::TooLarge) => too_large += 1,
                Err(Doubt::Escape(moves)) => {
                    let names = moves.iter().map(|it| it.map_or("pass".into(), |it| it.name(15)));
                    escapes.push(format!("line {number}: {}", names.collect::<Vec<_>>().join(" ")));
                }
            }
        }
        eprintln!("{kind}: {held} hold, {too_large} too large to check, {unsolved} not solved.");
    }
    assert_eq!(escapes, [""; 0]);
}
