//! Files as people bring them, from outside the project.

use std::fs;
use std::io::Write;
use std::path::Path;

use happy_gomoku::unstable::record::write_sgf;
use serde_json::Value;

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn is_expected(found: &Value, expected: &Value) -> bool {
    let moves: Vec<_> = items(&found["moves"]).iter().filter_map(Value::as_str).collect();
    expected.as_object().unwrap().iter().all(|(key, value)| match key.as_str() {
        "moves" => *value == moves.join(" "),
        _ => found[key] == *value,
    })
}

#[test]
fn each_gives_its_expected_line() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/intake");
    let Ok(table) = fs::read_to_string(folder.join("expected.jsonl")) else {
        return writeln!(std::io::stderr(), "No outside intake files: skipped.").unwrap();
    };
    assert!(!table.is_empty());
    for line in table.lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let path = folder.join(expected["file"].as_str().unwrap());
        let mut inspect = crate::executable();
        let output = inspect.arg("inspect").arg(&path).output().unwrap();
        assert!(output.status.success(), "{line}\n{output:?}");
        let text = String::from_utf8(output.stdout).unwrap();
        let found: Vec<Value> =
            text.lines().map(|game| serde_json::from_str(game).unwrap()).collect();
        // Even an ambiguous file is read as was most likely meant, beside its message.
        assert_eq!(found.len(), items(&expected["games"]).len(), "{line}\n{text}");
        for (found, game) in found.iter().zip(items(&expected["games"])) {
            assert!(is_expected(found, game), "{line}\n{found}");
            assert_ne!(Some(&found["winner"]), expected.get("not_winner"), "{line}");
            let is_due = expected["warns"] == true || expected["or_message"] == true;
            assert_eq!(!items(&found["warnings"]).is_empty(), is_due, "{line}\n{found}");
        }
        let written = write_sgf(&crate::games(fs::read(&path).unwrap()));
        for text in items(&expected["text"]) {
            assert!(written.contains(text.as_str().unwrap()), "{line}\n{written}");
        }
    }
    // Written past the test harness's capture, so that a passing run says it too.
    writeln!(std::io::stderr(), "Checked {} outside intake files.", table.lines().count()).unwrap();
}
