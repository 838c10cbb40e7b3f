//! The game and the real engine together.

use std::collections::HashSet;

use happy_gomoku::unstable::contest::{
    Choice, Computer, Contest, LEVELS, Opening, Outcome, Stage, Terms,
};
use happy_gomoku::unstable::engine::{Engine, Request, Unhurried};
use happy_gomoku::unstable::game::{Colour, Point, Rule};
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::Event;
use happy_gomoku::unstable::settings::Options;
use happy_gomoku::unstable::widgets::{Action, Text};

use crate::computer::{against, start};
use crate::table::Table;

/// Does the computer's jobs, limited by nodes in place of time, until its turn is over.
fn let_it_play(table: &mut Table) {
    let mut engine = Engine::new(1 << 18);
    while table.contest().is_computers_turn() {
        let mut job = table.job.take().expect("a job");
        job.request = Request { max_nodes: Some(5000), ..job.request };
        table.send(Event::Thought(job.run(&mut engine, &mut Unhurried)));
        table.wait_millis(1400);
    }
}

/// The match after the computer has moved as Black.
fn answered(rule: Rule, level: u8, moves: &[Point]) -> Contest {
    let terms = Terms { size: 15, rule, level, computer: Computer::Black, ..Terms::default() };
    let mut contest = Contest::new(terms);
    for &point in moves {
        contest.place(point).unwrap();
    }
    let mut table = start(Options::default(), Some(&contest));
    let_it_play(&mut table);
    assert_eq!(table.stones(), moves.len() + 1);
    table.contest().clone()
}

fn points(names: &str) -> Vec<Point> {
    names.split(' ').map(|name| Point::from_name(name, 15).unwrap()).collect()
}

#[test]
fn every_level_fills_the_last_point_for_a_draw() {
    let all = (0..15).flat_map(|y| (0..15).map(move |x| Point::new(x, y)));
    let (black, white): (Vec<_>, Vec<_>) = all.partition(|point| (point.x + 2 * point.y) % 4 < 2);
    let moves: Vec<_> = black.into_iter().zip(white).flat_map(<[Point; 2]>::from).collect();
    for level in LEVELS {
        assert_eq!(answered(Rule::Standard, level, &moves).round().outcome, Some(Outcome::Draw));
    }
}

#[test]
fn every_level_moves_on_when_its_only_block_is_forbidden() {
    let moves = points("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    for level in LEVELS {
        assert_eq!(answered(Rule::Renju, level, &moves).board().at(points("g7")[0]), None);
    }
}

#[test]
fn from_level_two_it_blocks_a_four() {
    let moves = points("h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10");
    for level in LEVELS.skip(1) {
        assert_eq!(answered(Rule::Freestyle, level, &moves).moves()[20..], points("e7"));
    }
}

#[test]
fn a_lost_position_is_still_defended() {
    let moves = points("a1 f8 a15 g8 o1 h8 o15 i8");
    for level in LEVELS.skip(1) {
        let reply = answered(Rule::Freestyle, level, &moves).moves()[8];
        assert!(points("e8 j8").contains(&reply), "level {level}");
    }
}

#[test]
fn its_replies_vary_from_game_to_game_and_repeat_under_one_seed() {
    let ten_games = || {
        let mut table = start(against(Computer::White), None);
        [0; 10].map(|_| {
            for name in ["h8", "e11", "k5"] {
                table.play(name);
                let_it_play(&mut table);
            }
            let moves = table.contest().moves().to_vec();
            table.pick(Text::MenuGame, "Restart round");
            table.click(Action::Confirm);
            moves
        })
    };
    let games = ten_games();
    assert_eq!(games, ten_games());
    assert!(HashSet::from(games).len() >= 5);
}

#[test]
fn swap_openings_reach_play_with_the_computer_on_either_side() {
    for (size, rule) in [(5, Rule::Renju), (15, Rule::Freestyle), (26, Rule::Standard)] {
        for computer in [Computer::Black, Computer::White] {
            let (size, rule, opening) = (Some(size), Some(rule), Some(Opening::Swap2));
            let mut table = start(Options { size, rule, opening, ..against(computer) }, None);
            if computer == Computer::White {
                table.play("c3 c4 e1");
            }
            let_it_play(&mut table);
            if table.contest().round().stage() != Stage::Playing {
                table.click(PlayCommand::Choose(Choice::Take(Colour::Black)));
                let_it_play(&mut table);
            }
            assert_eq!(table.contest().round().stage(), Stage::Playing);
            assert!((3..=6).contains(&table.stones()));
        }
    }
}
