//! `solve` in the real executable, with no display.

use std::io::Write;
use std::process::Stdio;

fn solve(options: &[&str], input: &str) -> (Option<i32>, String) {
    subcommand("solve", options, input)
}

/// The exit status, and what was printed on both streams.
pub fn subcommand(name: &str, options: &[&str], input: &str) -> (Option<i32>, String) {
    let mut child = crate::executable()
        .args([name, "-"])
        .args(options)
        .env_remove("DISPLAY")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn each_game_is_solved_for_its_side_to_move() {
    let four = "(;SZ[15]AB[ah][bh][ch][dh]PL[B])";
    let open_four = "(;SZ[15]AB[bh][ch][dh][eh]PL[W])";
    let finished = "(;SZ[15]AB[ah][bh][ch][dh];B[eh])";
    let (status, text) = solve(&[], &[four, open_four, finished].concat());
    let lines: Vec<_> = text.lines().collect();
    assert_eq!((status, lines.len()), (Some(0), 3), "{text}");
    assert_eq!(lines[0], r#"{"result":"win","line":["e8"]}"#);
    assert_eq!(lines[1], r#"{"result":"loss","line":["a8","f8"]}"#);
    assert_eq!(lines[2], r#"{"result":"loss","line":[]}"#);
}

#[test]
fn six_in_a_row_wins_only_where_the_rule_says_so() {
    let game = "(;SZ[15]AB[aa][ba][ca][ea][fa]AW[hh][ii][hi]PL[B])";
    assert_eq!(solve(&[], game).1.trim(), r#"{"result":"win","line":["d15"]}"#);
    assert!(!solve(&["--rule", "standard", "--time", "0.05"], game).1.contains("win"));
}

#[test]
fn nothing_is_claimed_under_a_rule_that_we_lack() {
    let game = "(;SZ[15]RU[Caro]AB[ah][bh][ch][dh]PL[B])";
    let text = solve(&[], game).1;
    assert!(text.starts_with(r#"{"result":"unknown","line":[],"warnings":["The rule 'Caro'"#));
    assert!(solve(&["--rule", "freestyle"], game).1.starts_with(r#"{"result":"win""#));
}

#[test]
fn every_subcommand_takes_an_encoding() {
    for subcommand in ["inspect", "review", "solve", "convert", "bench"] {
        let status = |label| {
            let mut command = crate::executable();
            command.args([subcommand, "--encoding", label, "--help"]).output().unwrap().status
        };
        assert_eq!(["cp1251", "russian"].map(|label| status(label).code()), [Some(0), Some(2)]);
    }
    let wide: String = "h8 a1 i8 a2 j8 a3 k8 a4".chars().flat_map(|c| [c, '\0']).collect();
    assert!(solve(&["--encoding", "utf-16le"], &wide).1.starts_with(r#"{"result":"win""#));
}

#[test]
fn running_out_of_time_claims_nothing() {
    let (status, text) = solve(&["--time", "0.01"], "(;SZ[15];B[hh];W[ig])");
    assert_eq!((status, text.trim()), (Some(0), r#"{"result":"unknown","line":[]}"#));
}

#[test]
fn a_bad_time_is_a_mistake_in_the_options() {
    for time in ["0", "-1", "nan", "soon", "1e9"] {
        let (status, text) = solve(&["--time", time], "");
        assert!(status == Some(2) && text.contains("--time takes"), "{text}");
    }
}

#[test]
fn defences_are_a_list_or_null() {
    let three = "(;SZ[15]AB[gh][hh][ih]AW[aa][oo]PL[W])";
    let open_four = "(;SZ[15]AB[bh][ch][dh][eh]PL[W])";
    let finished = "(;SZ[15]AB[ah][bh][ch][dh];B[eh])";
    let games = [three, open_four, finished, "(;SZ[15];B[hh])"].concat();
    for by in ["fours", "threats", "any"] {
        let (status, text) = solve(&["--defences", "--by", by, "--time", "0.1"], &games);
        let values = text.lines().map(|line| line.split_once(r#","defences":"#).unwrap().1);
        let expected = [r#"["f8","j8"]}"#, "[]}", "null}", "null}"];
        assert_eq!((status, values.collect::<Vec<_>>()), (Some(0), expected.into()), "{by}");
    }
}

#[test]
fn the_kind_of_win_is_chosen_and_what_is_exact_is_said() {
    let two_twos = "(;SZ[15]AB[fh][gh][hf][hg]AW[aa][oo][ao][oa]PL[B])";
    let by = |options: &[&str]| solve(options, two_twos).1;
    assert_eq!(by(&["--by", "fours"]).trim(), r#"{"result":"unknown","line":[],"exact":true}"#);
    let text = by(&["--by", "threats", "--shortest"]);
    assert!(text.starts_with(r#"{"result":"win","line":["h8","#), "{text}");
    assert!(text.trim().ends_with(r#"],"shortest":true}"#), "{text}");
    let (status, text) = solve(&["--by", "threes"], "");
    assert!(status == Some(2) && text.contains("--by takes fours, threats or any"), "{text}");
    assert_eq!(subcommand("review", &["--defences"], "").0, Some(2));
}
