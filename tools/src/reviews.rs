//! `reviews [GAMES [NODES [FIRST]]]`: how well and how fast the coach explains games between levels 1 to 3.
//! Each better move that it names is then put to the solver, with NODES nodes. FIRST is the first
//! game's seed.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use happy_gomoku::unstable::coach::{Mistake, Review, win_chance};
use happy_gomoku::unstable::engine::{Engine, Request, Unhurried, Verdict};
use happy_gomoku::unstable::game::{Board, Colour, Point, Rule};

use crate::Outcome;

const TABLE_BYTES: usize = 10 << 20;
const SOLVER_NODES: u64 = 3_000_000;
const BOARDS: [(u8, Rule); 4] =
    [(15, Rule::Freestyle), (19, Rule::Freestyle), (15, Rule::Renju), (15, Rule::Standard)];
/// The games of about 40 moves, whose times are reported.
const USUAL_LENGTHS: std::ops::RangeInclusive<usize> = 35..=45;

pub fn run(args: &[String]) -> Outcome {
    let (games, nodes, first): (usize, _, _) = match args {
        [] => (200, SOLVER_NODES, 0),
        [games] => (games.parse()?, SOLVER_NODES, 0),
        [games, nodes] => (games.parse()?, nodes.parse()?, 0),
        [games, nodes, first] => (games.parse()?, nodes.parse()?, first.parse()?),
        _ => return Err("takes [GAMES [NODES [FIRST]]]".into()),
    };
    let mut engine = Engine::new(TABLE_BYTES);
    let (mut counts, mut times) = (BTreeMap::<String, usize>::new(), Vec::<Duration>::new());
    let mut count = |name: &str| *counts.entry(name.into()).or_default() += 1;
    for number in first..first + games {
        let (start, moves) = play(&mut engine, number);
        let began = Instant::now();
        let mut review = Review::of_moves(start.clone(), &moves, None);
        review.finish(&mut engine);
        times.extend(USUAL_LENGTHS.contains(&moves.len()).then(|| began.elapsed()));
        if review.loser.is_some() {
            count("lost games");
            let reason = |mistake: Option<&Mistake>| mistake.map_or("none", |it| it.reason.name());
            count(&format!("decisive reason: {}", reason(review.decisive())));
            count(&format!("reason told first: {}", reason(review.plainest_cause())));
        }
        for mistake in review.mistakes.iter().filter(|_| nodes > 0) {
            let mut before = Request { max_nodes: Some(nodes), ..start.clone() };
            moves[..mistake.index - 1].iter().for_each(|&point| before.advance(point));
            for finding in audit(&mut engine, &before, mistake) {
                count(finding);
                if finding.contains("another") {
                    let names = moves.iter().map(|point| point.name(start.board.size()));
                    let names = Vec::from_iter(names).join(" ");
                    println!("game {number}, move {}, {:?}: {names}", mistake.index, start.rule);
                }
            }
        }
    }
    counts.iter().for_each(|(name, count)| println!("{count:>6}  {name}"));
    times.sort();
    if let Some(longest) = times.last() {
        let (count, median) = (times.len(), times[times.len() / 2]);
        println!(
            "{count} games of {USUAL_LENGTHS:?} moves: median {median:.2?}, at most {longest:.2?}"
        );
    }
    Ok(())
}

/// Goes through the nine pairs of levels, and through the boards.
fn play(engine: &mut Engine, number: usize) -> (Request, Vec<Point>) {
    let (size, rule) = BOARDS[number % BOARDS.len()];
    let start = Request::new(Board::new(size), Colour::Black, rule);
    let (mut position, mut moves) =
        (Request { seed: Some(number as u64), ..start.clone() }, vec![]);
    loop {
        position.level = 1 + [number % 3, number / 3 % 3][moves.len() % 2] as u8;
        let Some(thought) = engine.play(&position, &mut Unhurried) else { break };
        position.advance(thought.best);
        moves.push(thought.best);
        if !position.board.winning_stones(thought.best, rule).is_empty() {
            break;
        }
    }
    (start, moves)
}

fn audit(engine: &mut Engine, before: &Request, mistake: &Mistake) -> Vec<&'static str> {
    if mistake.was_lost {
        return vec!["oversights in lost positions"];
    }
    let mut findings = vec!["mistakes"];
    for &point in &mistake.better {
        findings.push("better moves");
        if loses(engine, before, point) {
            findings.push(match another_holds(engine, before, point) {
                true => "better moves that lose by force, where another holds",
                false => "better moves that lose by force, where none holds",
            });
        }
    }
    findings
}

fn loses(engine: &mut Engine, before: &Request, point: Point) -> bool {
    let mut after = before.clone();
    after.advance(point);
    engine.solve(&after, &mut Unhurried).verdict == Verdict::Win
}

/// Tries the search's choices in turn, until it sees that all the rest lose.
fn another_holds(engine: &mut Engine, before: &Request, loser: Point) -> bool {
    let mut rest = Request { excluded: vec![loser], ..before.clone() };
    while let Some(thought) = engine.search(&rest, &mut Unhurried)
        && win_chance(thought.score) > 0
    {
        if !loses(engine, before, thought.best) {
            return true;
        }
        rest.excluded.push(thought.best);
    }
    false
}
