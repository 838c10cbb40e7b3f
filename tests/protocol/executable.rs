use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::yixin::GREETING;

const PROGRAM: &str = env!("CARGO_BIN_EXE_pbrain-happy-gomoku");
/// Asks for a search of a day, in a position with no forced result in accumulator.
const LONG_SEARCH: &str =
    "START 15\nINFO timeout_turn 86400000\nBOARD\n2,2,2\n5,3,1\n3,6,2\nDONE\n";

struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Running {
    fn with_input(input: impl AsRef<[u8]>) -> Running {
        Running::start(&mut Command::new(PROGRAM), input)
    }

    fn start(command: &mut Command, input: impl AsRef<[u8]>) -> Running {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output.filter(|line| !line.starts_with("MESSAGE ")).try_for_each(|l| sender.send(l))
        });
        let mut running = Running { child, lines };
        running.send(input);
        running
    }

    fn send(&mut self, input: impl AsRef<[u8]>) {
        self.child.stdin.as_mut().unwrap().write_all(input.as_ref()).unwrap();
    }

    /// The next answer with every number as `n`, or `None` once the process has left.
    fn answer(&self) -> Option<String> {
        let line = match self.lines.recv_timeout(Duration::from_secs(60)) {
            Err(RecvTimeoutError::Timeout) => panic!("the engine hangs"),
            received => received.ok()?,
        };
        let is_point = line.split(',').all(|number| number.parse::<u8>().is_ok());
        Some(if is_point { "n,n".into() } else { line.split(' ').next()?.into() })
    }

    fn remaining_answers(mut self) -> String {
        let answers: Vec<_> = std::iter::from_fn(|| self.answer()).collect();
        assert!(self.child.wait().unwrap().success());
        answers.join(" ")
    }

    fn close_input(mut self) -> Running {
        self.child.stdin = None;
        self
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn piped_commands_are_all_answered_in_order() {
    let input = format!("{LONG_SEARCH}start 20\r\nturn 3,3\r\nnonsense\nRESTART");
    let answers = Running::with_input(input).close_input().remaining_answers();
    assert_eq!(answers, "OK n,n OK n,n UNKNOWN OK");
}

#[test]
fn yxstop_and_end_interrupt_a_search() {
    let mut engine = Running::with_input(LONG_SEARCH);
    assert_eq!(engine.answer().unwrap(), "OK");
    engine.send("yxstop\n");
    assert_eq!(engine.answer().unwrap(), "n,n");
    engine.send("TURN 14,14\nEND\nABOUT\n");
    assert_eq!(engine.remaining_answers(), "n,n");
}

#[test]
fn yxstop_ends_whatever_yixin_board_asks() {
    let position = "yxboard;7,7,2;6,6,1;9,9,2;done";
    let mut engine = Running::with_input(format!("{GREETING};").replace(';', "\n"));
    assert_eq!(engine.answer().unwrap(), "OK");
    for (command, moves) in [
        ("yxnbest 3", 1),
        ("yxsearchdefend", 1),
        ("yxbalanceone 0", 1),
        ("yxbalancetwo 0", 2),
        ("yxswap2step2", 0),
        ("yxsoosorvstep3;7,7;6,6;9,9;done", 0),
    ] {
        engine.send(format!("{position};{command};yxstop;start 15 15;").replace(';', "\n"));
        (0..moves).for_each(|_| assert_eq!(engine.answer().unwrap(), "n,n", "{command}"));
        assert_eq!(engine.answer().unwrap(), "OK", "{command}");
    }
}

#[test]
fn yixin_boards_queries_cannot_keep_yxstop_out() {
    let queries = "yxquerydatabaseall\n7,7\ndone\n".repeat(500);
    let engine = Running::with_input(format!("yxshowinfo\n{LONG_SEARCH}{queries}yxstop\n"));
    assert_eq!([engine.answer().unwrap(), engine.answer().unwrap()], ["OK", "n,n"]);
}

#[test]
fn either_clock_ends_a_search() {
    for limit in ["timeout_turn 30", "time_left 1000"] {
        let engine =
            Running::with_input(LONG_SEARCH.replace("BOARD", &format!("INFO {limit}\nBOARD")));
        assert_eq!([engine.answer().unwrap(), engine.answer().unwrap()], ["OK", "n,n"]);
    }
}

#[test]
fn play_goes_on_after_huge_and_undecodable_lines() {
    let mut engine =
        Running::with_input(b"START 15\nINFO folder \xce\xe5\n\xff\0\xfe\nTURN \xff\n");
    engine.send(format!("{}\nTURN 1,1{}2\n", "x".repeat(5 << 20), " ".repeat(5000)));
    engine.send("INFO max_node 100\nTURN 1,1\n");
    assert_eq!(engine.close_input().remaining_answers(), "OK UNKNOWN ERROR UNKNOWN ERROR n,n");
}

#[test]
#[cfg(target_os = "linux")]
fn it_plays_with_the_threads_and_the_table_that_it_can_get() {
    for kibibytes in [262_144, 65_536, 32_768] {
        for (threads, max_memory) in [(16, 0), (64, 0), (1, 1 << 30), (64, 1 << 30)] {
            let mut capped = Command::new("sh");
            capped.args(["-c", &format!("ulimit -v {kibibytes} && exec \"$0\""), PROGRAM]);
            let input = format!(
                "START 26\nINFO thread_num {threads}\nINFO max_memory {max_memory}\n\
                 INFO timeout_turn 60000\nINFO max_node 600\nTURN 9,9\nINFO rule 4\nTURN 0,0\n"
            );
            let answers = Running::start(&mut capped, input).close_input().remaining_answers();
            assert_eq!(answers, "OK n,n n,n", "{threads} threads in {kibibytes} KiB");
        }
    }
}

#[test]
fn it_explains_itself_to_a_person() {
    let run = |argument| Command::new(PROGRAM).arg(argument).output().unwrap();
    assert!(String::from_utf8(run("--help").stdout).unwrap().contains("Gomocup protocol"));
    assert!(run("--version").stdout.starts_with(b"pbrain-happy-gomoku "));
    assert_eq!(run("--level").status.code(), Some(2));
}
