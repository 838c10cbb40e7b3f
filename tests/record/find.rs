//! The search for a position, against a plain reference, and `find` in the real executable.

use std::io::Write;
use std::iter::successors;
use std::process::{Output, Stdio};

use happy_gomoku::unstable::game::{Board, Colour, Point, Symmetry};
use happy_gomoku::unstable::record::{Move, NodeId, Record};
use happy_gomoku::unstable::study::{NextMoves, Search, Snapshot};
use proptest::prelude::*;

use crate::games;

fn find(arguments: &[&str], input: &str) -> Output {
    let mut command = crate::executable();
    command.args(["find", "-"]).args(arguments).env_remove("DISPLAY");
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // After a mistake in the arguments, nothing reads it.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

/// Each line as `game:next,next`.
#[track_caller]
fn found(arguments: &[&str], input: &str) -> String {
    let output = find(arguments, input);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let short = |line: &str| {
        let line: serde_json::Value = serde_json::from_str(line).unwrap();
        let next = line["next"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
        format!("{}:{}", line["game"], Vec::from_iter(next).join(","))
    };
    Vec::from_iter(String::from_utf8(output.stdout).unwrap().lines().map(short)).join(" ")
}

#[test]
fn games_match_however_they_are_turned_and_in_any_order() {
    let file = "(;B[hh];W[hg];B[jf](;W[ig])(;W[ih]))(;B[hh];W[ih];B[jj];W[ii])\
        (;B[jf];W[hg];B[hh])(;B[hh];W[jf];B[hg])(;AB[hh][jf]AW[hg];W[aa])(;SZ[19];B[hh];W[hg];B[jf])";
    let expected = "1:i9,i8 2:i9 3: 5:a15";
    assert_eq!(found(&["h8 h9 j10"], file), expected);
    assert_eq!(found(&["J10", "h9h8"], file), expected);
    assert_eq!(found(&["h8 h7 j6"], file), "1:i7,i8 2:i7 3: 5:a1 6:");
    assert_eq!(found(&["h8 h9 j11"], file), "");
    assert_eq!(found(&["h12 h13 j14"], file), "6:");
    assert_eq!(found(&[""], file), "1:h8 2:h8 3:j10 4:h8 6:h12");
    assert_eq!(find(&["h8"], "h8 i9").stdout, b"{\"game\":1,\"next\":[\"i9\"]}\n");
}

#[test]
fn passes_and_removed_stones_are_followed() {
    let file = "(;B[hh];W[];B[ii])(;B[aa];W[bb];AE[aa][bb]AB[hh]PL[W];C[Here];W[gg])";
    assert_eq!(found(&["h8"], file), "1:pass 2:g9");
    assert_eq!(found(&["h8 pass"], file), "1:i7");
}

#[test]
fn moves_that_cannot_be_read_whole_are_refused() {
    for (arguments, status, cause) in [
        (&[][..], 2, "takes a FILE and MOVES"),
        (&["h8 h8"], 2, "h8"),
        (&["h8 i9 zz9 j10"], 2, "zz9"),
        (&["Sosei"], 2, "not a list of moves, such as"),
        (&["z99"], 2, "not a list of moves, such as"),
        (&["h8", "--time", "1"], 2, "--time"),
        (&["h8 h9", "--size", "8"], 2, "in MOVES"),
        (&["h8 s17"], 1, "in MOVES"),
    ] {
        let output = find(arguments, "(;B[hh])");
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{error}");
        assert!(error.contains(cause) && error.lines().count() == 1, "{error}");
    }
}

fn position_at(game: &Record, node: NodeId) -> Snapshot {
    let mut path = Vec::from_iter(successors(Some(node), |&node| game.tree.parent(node)));
    path.reverse();
    Snapshot::after(game, &path)
}

fn next_moves(games: &[Record], moves: &str, steps: usize) -> NextMoves {
    let end = crate::game(moves).main_line();
    let mut next = NextMoves::new(&end.board, end.to_move);
    while next.percent(games).is_some() {
        next.advance(games, steps);
    }
    next
}

fn tallies(next: &NextMoves) -> Vec<(String, usize, [usize; 3])> {
    let name = |point: Option<Point>| point.map_or("pass".into(), |point| point.name(15));
    next.moves.iter().map(|it| (name(it.point), it.count, it.results)).collect()
}

#[test]
fn moves_that_symmetry_makes_the_same_are_counted_together_and_no_game_twice() {
    let games = games(
        "(;RE[0];B[hh];W[hg])(;RE[B+];B[hh](;W[ig])(;W[gi])(;W[aa]))(;RE[W+R];B[hh];W[gg])\
        (;B[hh];W[ii])(;RE[B+];B[hh];W[gh])(;B[hh])(;B[aa])",
    );
    for steps in [1, 7, usize::MAX] {
        let next = next_moves(&games, "h8", steps);
        let expected = [("i9", 3, [1, 0, 1]), ("h9", 2, [1, 1, 0]), ("a15", 1, [0; 3])];
        assert_eq!(tallies(&next), expected.map(|it| (it.0.into(), it.1, it.2)));
        assert_eq!(Vec::from_iter(next.games.iter().map(|game| game.0)), [0, 1, 2, 3, 4, 5]);
        assert_eq!(Vec::from_iter(next.moves[0].games.iter().map(|game| game.0)), [1, 2, 3]);
    }
}

#[test]
fn one_tree_counts_its_lines() {
    let library = games(
        "(;(;B[hh];W[hg];B[jf](;W[aa])(;W[ig](;B[bb])(;B[cc];W[dd])))(;B[jf];W[hg];B[hh];W[ig]))",
    );
    for steps in [1, usize::MAX] {
        let next = next_moves(&library, "h8 h9 j10", steps);
        assert_eq!(tallies(&next), [("i9".into(), 3, [0; 3]), ("a15".into(), 1, [0; 3])]);
    }
}

/// Few points, which the symmetries take to each other, so that positions meet often.
fn any_tree() -> impl Strategy<Value = String> {
    let point =
        || prop::sample::select(&["cc", "bb", "bd", "db", "dd", "cb", "bc", "ab", "ba"][..]);
    let node = prop_oneof![
        16 => point().prop_map(|point| format!(";?[{point}]")),
        1 => Just(";?[]".to_owned()),
        1 => prop::sample::select(&[";", ";PL[B]", ";PL[W]"][..]).prop_map(String::from),
        3 => (prop::sample::select(&["AB", "AW", "AE", "AE"][..]), point())
            .prop_map(|(name, point)| format!(";{name}[{point}]")),
    ];
    let line = prop::collection::vec(node, 1..4).prop_map(|nodes| nodes.concat());
    let tree = line.clone().prop_recursive(3, 12, 3, move |branch| {
        let branches = prop::collection::vec(branch.prop_map(|it| format!("({it})")), 1..4);
        (line.clone(), branches).prop_map(|(line, branches)| line + &branches.concat())
    });
    (prop_oneof![5 => Just(5), 1 => Just(6)], tree).prop_map(|(size, tree)| {
        let (mut turn, mut turns) = (0, Vec::new());
        let colour = |character| {
            match character {
                '(' => turns.push(turn),
                ')' => turn = turns.pop().unwrap(),
                '?' => turn += 1,
                _ => {}
            }
            if character == '?' { ['W', 'B'][turn % 2] } else { character }
        };
        format!("(;SZ[{size}]{})", String::from_iter(tree.chars().map(colour)))
    })
}

proptest! {
    #[test]
    fn the_search_finds_what_replaying_every_node_does(
        trees in prop::collection::vec(any_tree(), 1..5),
        chosen in any::<prop::sample::Index>(),
        turn in 0..8_usize,
        steps in 1..40_usize,
    ) {
        let games = games(trees.concat());
        let nodes_of = |game: usize| games[game].tree.nodes().map(move |node| (game, node));
        let nodes = Vec::from_iter((0..games.len()).flat_map(nodes_of));
        let turned = |board: &Board, symmetry: Symmetry| {
            let mut image = Board::new(board.size());
            for (point, colour) in board.stones() {
                image.set(symmetry.apply(point, board.size()), Some(colour));
            }
            image
        };
        let &(game, node) = chosen.get(&nodes);
        let wanted = position_at(&games[game], node);
        let (board, to_move): (Board, Colour) =
            (turned(&wanted.board, Symmetry::ALL[turn]), wanted.to_move);

        let mut expected = Vec::new();
        for &(game, node) in &nodes {
            let (record, position) = (&games[game], position_at(&games[game], node));
            let fits = |&symmetry: &Symmetry| turned(&position.board, symmetry) == board;
            let symmetry = Symmetry::ALL.into_iter().find(fits);
            if let Some(symmetry) = symmetry.filter(|_| position.to_move == to_move) {
                let turn = |played: Move| played.point.map(|it| symmetry.apply(it, record.size));
                let next = record.tree.children(node).filter_map(|it| record.tree.played(it));
                let is_main = record.tree.main_line().any(|on| on == node);
                expected.push((game, node, is_main, Vec::from_iter(next.map(turn))));
            }
        }
        let (mut search, mut hits) = (Search::new(&board, to_move), Vec::new());
        while !search.advance(&games, steps, &mut |hit| {
            let next = hit.next_moves(&games[hit.game]).map(|next| next.1.point);
            hits.push((hit.game, hit.node, hit.is_on_main_line, Vec::from_iter(next)));
        }) {}
        prop_assert!(!hits.is_empty());
        prop_assert_eq!(hits, expected);
    }
}
