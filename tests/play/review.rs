//! The move that a review calls better is better.

use happy_gomoku::unstable::engine::{Engine, Request, Thought, Unhurried};
use happy_gomoku::unstable::game::{Colour, Point};
use happy_gomoku::unstable::record::{Overrides, read};
use happy_gomoku::unstable::study::Study;

const WON: i32 = 29_980;

fn reviewed(record: &str, mut judge: impl FnMut(&Request) -> Option<Thought>) -> Study {
    let records = read(record.as_bytes(), Overrides::default()).unwrap();
    let mut study = Study::new(records.into(), Default::default());
    study.start_review();
    while let Some(request) = study.review.as_ref().unwrap().asking.clone() {
        study.continue_review(judge(&request).as_ref());
    }
    study
}

fn by_the_engine(record: &str) -> Study {
    let mut engine = Engine::new(16 << 20);
    reviewed(record, |request| {
        engine.clear();
        engine.search(request, &mut Unhurried)
    })
}

/// The number of the move that is blamed, and the better one.
fn advice(study: &Study) -> Option<(usize, String)> {
    let mistake = study.review.as_ref().unwrap().mistake?;
    Some((mistake.number, mistake.better.name(15)))
}

/// At a glance White's a1, a2 and a3 all hold, at move 2 and at move 4. A closer look finds
/// Black's score after each in `after`.
fn scripted(after: [[i32; 3]; 2]) -> Option<(usize, String)> {
    let tries = ["a1", "a2", "a3"].map(|name| Point::from_name(name, 15).unwrap());
    let study = reviewed("h8 i9 h7 h9", |request| {
        let stones = request.board.stones().count();
        let best = *tries.iter().find(|point| !request.excluded.contains(point))?;
        let score = match tries.iter().position(|&point| request.board.at(point).is_some()) {
            Some(tried) => after[stones / 2 - 1][tried],
            None if stones == 4 => WON,
            None => 0,
        };
        Some(Thought { best, score, depth: 1, nodes: 1, line: Vec::new() })
    });
    advice(&study)
}

#[test]
fn a_better_move_that_loses_gives_way_to_another_or_to_an_earlier_one() {
    let hopeless = 1600;
    assert_eq!(scripted([[0; 3], [0; 3]]), Some((4, "a1".into())));
    assert_eq!(scripted([[0; 3], [WON, hopeless, 0]]), Some((4, "a3".into())));
    assert_eq!(scripted([[WON, 0, 0], [WON, hopeless, WON]]), Some((2, "a2".into())));
    assert_eq!(scripted([[WON; 3], [WON; 3]]), None);
}

#[test]
fn a_defence_that_only_loses_more_slowly_is_not_recommended() {
    // A short search prefers f9 to the eighth move, but every eighth move loses.
    let game = "(;GM[4]SZ[15]RU[renju];B[hh];W[ig];B[hi];W[hg];B[gg];W[ii];B[gh];W[fh];B[gj])";
    let (number, _) = advice(&by_the_engine(game)).unwrap();
    assert!(number < 8, "{number}");
}

#[test]
fn a_game_that_was_lost_from_the_start_blames_no_move() {
    let study = by_the_engine(crate::study_tour::LOST_FROM_THE_START);
    assert_eq!(advice(&study), None);
    assert_eq!(study.review.unwrap().already_lost, Some(Colour::White));
}
