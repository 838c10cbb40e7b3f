//! `inspect` in the real executable, with no display.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Output, Stdio};

use happy_gomoku::unstable::record::write_sgf;

const SIX: &str = "(;B[hh];W[ao];B[hg];W[am];B[hf];W[ak];B[hd];W[ai];B[hc];W[ag]";

fn inspect(arguments: &[&str], input: &str) -> Output {
    let mut child = crate::executable()
        .arg("inspect")
        .args(arguments)
        .env_remove("DISPLAY")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn lines(arguments: &[&str], input: &str) -> Vec<String> {
    let output = inspect(arguments, input);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

/// The value of `key` without quotes or brackets. It must hold neither within its strings.
fn field(line: &str, key: &str) -> String {
    let value = line.split_once(&format!("\"{key}\":")).unwrap().1;
    let ends: &[char] = if value.starts_with(['[', '{']) { &[']', '}'] } else { &[','] };
    value.split(ends).next().unwrap().replace(['"', '[', '{'], "")
}

#[test]
fn a_named_opening_is_given_by_its_code() {
    assert!(lines(&["-"], "h8 g8 g7")[0].ends_with(r#","opening":"D4"}"#));
}

#[test]
fn swaps_and_offers_are_given_where_a_game_has_them() {
    let end = |root: &str| {
        let line = lines(&["-"], &format!("(;RU[Soosyrv-8]{root};B[hh];W[hg];B[ig];W[gi];B[if])"));
        line[0].split_once(r#""opening":"D4""#).unwrap().1.to_owned()
    };
    assert_eq!(
        end("HGSWAPS[-R]HGFIFTHS[g9]"),
        r#","swaps":[4],"declared":2,"offers":["g9","i10"]}"#
    );
    assert_eq!(end("HGSWAPS[--]"), r#","swaps":[]}"#);
    assert_eq!(end("HGSWAPS[R]HGFIFTHS[3]"), r#","swaps_as_written":"R","offers_as_written":"3"}"#);
}

#[test]
fn each_game_is_a_line_of_json() {
    assert_eq!(
        lines(&["-"], "(;RU[renju]RE[W+R];B[hh](;W[];B[aa])(;W[ii]))(;SZ[9]RU[\"\\\\\n棋])"),
        [
            r#"{"size":15,"rule":"renju","moves":["h8","pass","a15"],"winner":"white","forbidden":[],"nodes":4,"warnings":[],"opening":null}"#,
            r#"{"size":9,"rule":"freestyle","moves":[],"winner":null,"forbidden":[],"nodes":0,"warnings":["The rule '\"\\\u000a棋' is unknown, and read as freestyle."],"opening":null}"#,
        ]
    );
}

#[test]
fn the_winner_is_the_first_result_on_the_board_and_else_the_stated_one() {
    let winner = |rule, text: &str| field(&lines(&["-", "--rule", rule], text)[0], "winner");
    let six = format!("{SIX};B[he]RE[和棋])");
    assert_eq!(winner("freestyle", &six), "black");
    assert_eq!(winner("standard", &six), "draw");
    assert_eq!(winner("renju", &six), "white");
    assert_eq!(winner("freestyle", "(;AB[aa:ad]AW[ca:cd];W[ce];B[ae])"), "white");
    assert_eq!(winner("freestyle", "(;RE[黑胜])"), "black");
    let full = "(;SZ[5]AB[aa:ba][ea][cb:db][ac:bc][ec][cd:dd][ae:be]AW[ca:da][ab:bb][eb][cc:dc][ad:bd][ed][ce:de];B[ee])";
    assert_eq!(winner("freestyle", full), "draw");
}

#[test]
fn forbidden_points_need_renju_and_black_to_move() {
    let forbidden =
        |rule, end| field(&lines(&["--rule", rule, "-"], &format!("{SIX}{end}"))[0], "forbidden");
    assert_eq!(forbidden("renju", ")"), "h11");
    assert_eq!(forbidden("renju", "PL[W])"), "");
    assert_eq!(forbidden("renju", ";B[oo])"), "");
    assert_eq!(forbidden("standard", ")"), "");
}

#[test]
fn size_overrides_the_file() {
    assert_eq!(field(&lines(&["-", "--size=19"], "(;SZ[99];B[hh])")[0], "moves"), "h12");
}

#[test]
fn a_saved_match_has_running_points_by_each_rounds_colours() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1/current.sgf");
    let points: Vec<_> = lines(&[path], "").iter().map(|line| field(line, "points")).collect();
    assert_eq!(
        points,
        ["black:2,white:-1", "black:-1,white:1", "black:1,white:1", "black:1,white:-1"]
    );
    let text = fs::read_to_string(path).unwrap();
    let cut = &lines(&["-"], &text[..text.rfind('(').unwrap()])[0];
    assert!(cut.contains("3 of its 4 rounds") && !cut.contains("points"), "{cut}");
}

#[test]
fn a_failure_is_one_line_that_names_its_cause() {
    let failures: [(&[&str], i32, &str); 7] = [
        (&[], 2, "FILE"),
        (&["a", "b"], 2, "\"b\""),
        (&["-", "--size", "27"], 2, "--size"),
        (&["-", "--rule", "go"], 2, "--rule"),
        (&["no such.sgf"], 1, "'no such.sgf'"),
        (&["."], 1, "cannot read '.'"),
        (&["-"], 1, "standard input: it is empty"),
    ];
    for (arguments, status, cause) in failures {
        let output = inspect(arguments, "");
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), stderr.lines().count()), (Some(status), 1), "{stderr}");
        assert!(stderr.contains(cause) && output.stdout.is_empty(), "{stderr}");
    }
}

#[test]
fn real_files_give_their_expected_rows() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/records");
    let Ok(table) = fs::read_to_string(folder.join("expected.tsv")) else {
        return eprintln!("No outside records: skipped.");
    };
    let rows: Vec<_> = table.lines().skip(1).collect();
    assert!(!rows.is_empty());
    for row in &rows {
        let row: Vec<_> = row.split('\t').collect();
        let line = &lines(&[folder.join(row[0]).to_str().unwrap(), "--rule", row[1]], "")[0];
        let moves = field(line, "moves");
        let moves: Vec<_> = moves.split_terminator(',').collect();
        let [first, last] = [moves.first(), moves.last()].map(|end| *end.unwrap_or(&"-"));
        assert_eq!([&field(line, "size"), &moves.len().to_string(), first, last], row[2..6]);
        // The table lists only wins by five; these files state no other win.
        assert_eq!(field(line, "winner").replace("null", "-").replace("draw", "-"), row[6]);
        let note = row.get(7).unwrap_or(&"");
        assert_eq!(!line.contains(r#""warnings":[]"#), note.contains("warning"), "{line}");
        if let Some(nodes) = note.strip_suffix(" nodes") {
            // The table counts the empty root that version 3.4 has.
            let root = usize::from(note.starts_with("v3.4"));
            let moves: usize = field(line, "nodes").parse().unwrap();
            assert!(nodes.ends_with(&format!(" {}", moves + root)), "{line}");
        }
    }
    for (file, text) in [
        ("sgf/says_utf8_is_gbk.sgf", "LB[hh:天元]"),
        ("sgf/gowrite_variations_utf8.sgf", "LB[ii:浦]"),
        ("sgf/iwzq_one_game.sgf", "伯园"),
        ("sgf/zjrenju_gm5.sgf", "PC[浙江五子教室]"),
        ("lib/comments.lib", "C[This comment on 78]"),
    ] {
        let written = write_sgf(&crate::games(fs::read(folder.join(file)).unwrap()));
        assert!(written.contains(text), "{written}");
    }
    // Written past the test harness's capture, so that a passing run says it too.
    writeln!(std::io::stderr(), "Checked {} outside records.", rows.len()).unwrap();
}
