#![no_main]

use happy_gomoku::unstable::engine::Unhurried;
use happy_gomoku::unstable::engine::protocol::{Brain, Command};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut brain = Brain::new(1);
    let mut say = |line: &str| brain.handle(Command::parse(line), &mut Unhurried);
    let mut has_yixin_command = false;
    for line in String::from_utf8_lossy(bytes).lines().take(100) {
        // Before every line, since any of them may lift the limits.
        say("INFO max_node 20");
        say("INFO max_memory 1");
        has_yixin_command |= line.to_ascii_lowercase().contains("yx");
        if let Some(answer) = say(line) {
            // A manager takes the first line that is no message for the whole answer.
            let lines = answer.split(['\r', '\n']).filter(|line| !line.starts_with("MESSAGE "));
            // Yixin-Board's commands may get messages alone, and one of them gets two moves.
            let expected = if has_yixin_command { 0..=2 } else { 1..=1 };
            assert!(expected.contains(&lines.count()), "{answer}");
        }
    }
    assert!(say("ABOUT").is_some_and(|answer| answer.starts_with("name=")));
});
