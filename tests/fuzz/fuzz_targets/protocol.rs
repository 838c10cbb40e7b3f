#![no_main]

use happy_gomoku::unstable::engine::Unhurried;
use happy_gomoku::unstable::engine::protocol::{Brain, Command};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut brain = Brain::new(1);
    let mut say = |line: &str| brain.handle(Command::parse(line), &mut Unhurried);
    for line in String::from_utf8_lossy(bytes).lines().take(100) {
        // Before every line, since any of them may lift the limits.
        say("INFO max_node 20");
        say("INFO max_memory 1");
        if let Some(answer) = say(line) {
            // A manager takes the first line that is no message for the whole answer.
            let lines = answer.split(['\r', '\n']).filter(|line| !line.starts_with("MESSAGE "));
            assert_eq!(lines.count(), 1, "{answer}");
        }
    }
    assert!(say("ABOUT").is_some_and(|answer| answer.starts_with("name=")));
});
