//! Several games as one tree.

use happy_gomoku::unstable::game::{Point, Symmetry};
use happy_gomoku::unstable::record::Merger;

use crate::games;
use crate::libraries::body;

fn merged(sgf: &str, aligns: bool) -> (String, usize) {
    let games = games(sgf);
    let mut merger = Merger::like(&games[0], aligns);
    (body(merger.merge(&games).unwrap()), merger.left_out)
}

#[test]
fn beginnings_are_shared_and_each_end_tells_of_its_game() {
    let games = "(;PB[Li]PW[王]EV[Cup]DT[2025]RE[B+R];B[hh];W[ii](;B[jj])(;B[kk]))\
        (;PW[Ann]RE[Void];B[hh];;W[gg])(;RE[0];B[hh])(;SZ[19];B[hh])(;AB[aa];W[hh])";
    let tree = ";B[hh]C[#3, 1/2-1/2](;W[ii](;B[jj]C[Li - 王, Cup, 2025, 1-0])(;B[kk]))\
        (;W[gg]C[? - Ann, Void])";
    assert_eq!(merged(games, false), (tree.into(), 2));
}

#[test]
fn a_five_is_a_result_though_none_is_stated() {
    let (tree, _) = merged("(;B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])", false);
    assert!(tree.ends_with("B[ea]C[#1, 1-0]"), "{tree}");
}

#[test]
fn what_is_said_of_a_move_is_kept_once() {
    let games = "(;B[hh]C[a\\]]LB[aa:x][bb:y]TR[cc:dc]TE[1];W[ii])\
        (;B[hh]C[a\\]]LB[aa:x]TR[cc]TE[2]HO[1];W[ii])(;B[hh]LB[bb:z][ee:w]TR[ff];C[b];W[ii])";
    let tree = ";B[hh]C[a\\]|b]TE[1]LB[aa:x][bb:y/z][ee:w]TR[cc][dc][ff]HO[1];W[ii]C[#1|#2|#3]";
    assert_eq!(merged(games, false).0, tree);
}

#[test]
fn all_eight_images_of_a_game_fall_together_with_their_labels() {
    let image = |symmetry: Symmetry| {
        let [a, b, c, d] = [(7, 7), (8, 6), (9, 7), (1, 0)].map(|(x, y)| {
            let Point { x, y } = symmetry.apply(Point::new(x, y), 15);
            String::from_iter([b'a' + x, b'a' + y].map(char::from))
        });
        format!("(;PB[A]PW[B];B[{a}];W[{b}]LB[{c}:x]CR[{d}];B[{c}])")
    };
    let games = Symmetry::ALL.map(image).concat();
    assert_eq!(merged(&games, true).0, ";B[hh];W[ig]LB[jh:x]CR[ba];B[jh]C[A - B]");
    assert_eq!(merged(&games, false).0.matches("A - B").count(), 8);
}

#[test]
fn slices_of_any_size_give_the_same_tree() {
    let sgf = "(;B[hh]C[a](;W[ii];B[aa])(;W[jj]))(;SZ[9])(;B[hh];W[gg];B[oo];W[ab])";
    for size in 1..8 {
        let games = games(sgf);
        let (mut merger, mut slices) = (Merger::like(&games[0], true), 0);
        for (index, game) in games.iter().enumerate() {
            while !merger.add(game, index, &mut { size }).ok().unwrap() {
                slices += 1;
            }
        }
        assert!(slices > 0);
        assert_eq!((body(merger.finish()), merger.left_out), merged(sgf, true));
    }
}
