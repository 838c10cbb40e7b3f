//! Plays the engine against itself, up to the first position that makes a wanted puzzle.

use happy_gomoku::unstable::engine::{Engine, Request, Rng, Unhurried, plies_to_end};
use happy_gomoku::unstable::game::{Colour, Point, Rule};
use happy_gomoku::unstable::puzzle::Motif;

use super::entry::{Entry, FEW_STONES, position};
use super::{Book, Engines, attack, defence};

const MAX_STONES: usize = 34;
/// So many stones are placed by chance.
const OPENING: usize = 3;
const GLANCE_NODES: u64 = 300;

pub fn search(engines: &mut Engines, seed: u64, rule: Rule, book: &Book) -> Option<Entry> {
    let stones = play(engines.of(rule), seed, rule)?;
    if book.has_one_from(&stones) {
        return None;
    }
    (OPENING + 2..stones.len()).find_map(|count| {
        let stones = &stones[..count];
        let entry = candidate(engines, stones, rule, book).filter(|entry| book.wants(entry))?;
        (!entry.motif.is_defence() || defence::holds(engines.of(rule), &entry, usize::MAX))
            .then_some(entry)
    })
}

/// Low and middling levels leave wins open, as people do.
fn play(engine: &mut Engine, seed: u64, rule: Rule) -> Option<Vec<Point>> {
    let mut rng = Rng::new(seed);
    let levels = [0; 2].map(|_| 1 + rng.below(4) as u8);
    let (mut game, mut stones) = (position(&[], rule), Vec::new());
    engine.clear();
    while stones.len() <= MAX_STONES {
        let mut point = Point::new(5 + rng.below(5) as u8, 5 + rng.below(5) as u8);
        if stones.len() >= OPENING {
            let level = levels[game.to_move as usize];
            let request = Request { level, seed: Some(seed), ..game.clone() };
            point = engine.play(&request, &mut Unhurried)?.best;
        }
        if game.board.at(point).is_none() {
            game.advance(point);
            stones.push(point);
            if !game.board.winning_stones(point, rule).is_empty() {
                break;
            }
        }
    }
    Some(stones)
}

/// A glance picks the positions that are worth the solver's time.
fn candidate(engines: &mut Engines, stones: &[Point], rule: Rule, book: &Book) -> Option<Entry> {
    let (game, engine) = (position(stones, rule), engines.of(rule));
    let board = engine.position(&game);
    let [own, other] = [game.to_move, game.to_move.other()].map(|colour| board.tally(colour));
    let crowd = u8::from(stones.len() > FEW_STONES);
    let lacks = |motifs: &[Motif], least: u8, most: u8| {
        motifs.iter().any(|&motif| (least..=most).any(|steps| book.lacks(motif, steps)))
    };
    let is_attack = if own.fives() > 0 {
        rule == Rule::Freestyle && book.lacks(Motif::Five, 1 + crowd)
    } else if other.fives() > 0 {
        let is_wanted = rule == Rule::Freestyle && book.lacks(Motif::BlockFour, 1 + crowd);
        return is_wanted.then(|| defence::examine(engine, stones))?;
    } else if rule == Rule::Renju {
        let motif = [Motif::RenjuBlack, Motif::RenjuWhite][game.to_move as usize];
        lacks(&[motif], 1, 8)
            && (game.to_move == Colour::White || !game.board.forbidden_points().is_empty())
            && glance(engine, &game).is_some_and(|moves| lacks(&[motif], moves + 1, moves + 2))
    } else if let Some(moves) = glance(engine, &game) {
        match moves {
            2 => book.lacks(Motif::OpenFour, 2 + crowd) || book.lacks(Motif::DoubleFour, 3 + crowd),
            3 => lacks(&[Motif::DoubleThree, Motif::FourThree], 3 + crowd, 3 + crowd),
            _ => lacks(&[Motif::Fours], moves, moves) || book.lacks(Motif::Threats, moves + 1),
        }
    } else {
        let passed = Request { to_move: game.to_move.other(), ..game };
        let is_wanted = other.open_fours() > 0 && lacks(&[Motif::StopThree], 2 + crowd, 8)
            || lacks(&[Motif::OnlyDefence], 1, 8)
                && glance(engine, &passed)
                    .is_some_and(|moves| lacks(&[Motif::OnlyDefence], moves + 1, 8));
        return is_wanted.then(|| defence::examine(engine, stones))?;
    };
    is_attack.then(|| attack::examine(engines, stones, rule))?
}

/// The moves in which the side to move seems to win.
fn glance(engine: &mut Engine, game: &Request) -> Option<u8> {
    let request = Request { max_nodes: Some(GLANCE_NODES), ..game.clone() };
    let plies = plies_to_end(engine.search(&request, &mut Unhurried)?.score)?;
    u8::try_from(plies).ok().map(|plies| plies.div_ceil(2))
}
