//! `review` in the real executable, with no display.

use crate::solve::subcommand;

fn review(options: &[&str], input: &str) -> String {
    let (status, text) = subcommand("review", options, input);
    assert_eq!(status, Some(0), "{text}");
    text
}

#[test]
fn each_game_gets_a_line_with_its_mistakes() {
    let missed = "(;SZ[15]AB[ah][bh][ch][dh]AW[hh][hi][ih]PL[B];B[oo];W[eh])";
    let after_a_pass = "(;SZ[15]AB[ah][bh][ch][dh]AW[hh][hj][kh]PL[W];W[];B[];W[oo];B[eh])";
    let text = review(&[], &[missed, "(;SZ[15];B[hh])", after_a_pass].concat());
    let lines: Vec<_> = text.lines().collect();
    let expected = r#"{"mistakes":[{"move":1,"reason":"five-missed","better":["e8"],"colour":"black","played":"o1","line":["e8"],"estimated":[]}],"#;
    assert!(lines[0].starts_with(expected), "{text}");
    assert_eq!(lines[1], r#"{"mistakes":[],"decisive":null,"oversights":[]}"#);
    assert!(
        lines[2].starts_with(r#"{"mistakes":[{"move":3,"reason":"four-not-blocked","#),
        "{text}"
    );
    assert!(lines[2].ends_with(r#""decisive":3,"oversights":[]}"#) && lines.len() == 3, "{text}");
}

#[test]
fn a_move_in_a_lost_position_is_an_oversight() {
    let text = review(&[], "(;SZ[15]AB[ah][bh][ch][dh][hc][ic][jc]PL[W];W[oo];B[eh])");
    let expected = r#"{"mistakes":[],"decisive":null,"oversights":[{"move":1,"reason":"four-"#;
    assert!(text.starts_with(expected), "{text}");
}

#[test]
fn the_rule_decides_what_is_a_five() {
    let game = "(;SZ[15]RU[Caro]AB[aa][ba][ca][ea][fa]AW[hh][ii][hi]PL[B];B[oo])";
    assert!(
        review(&[], game).starts_with(r#"{"mistakes":[],"decisive":null,"oversights":[],"warn"#)
    );
    assert!(review(&["--rule", "freestyle"], game).contains("five-missed"));
    assert!(!review(&["--rule", "standard"], game).contains("five-missed"));
}

#[test]
fn bad_input_and_bad_options_have_their_statuses() {
    assert_eq!(subcommand("review", &[], "no game here").0, Some(1));
    assert_eq!(subcommand("review", &["--time", "1"], "").0, Some(2));
}
