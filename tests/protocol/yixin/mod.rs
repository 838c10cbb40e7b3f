//! Yixin-Board's side of the exchanges. It writes a point as its row, then its column.

mod analysis;
mod commands;
mod openings;

use happy_gomoku::unstable::engine::Watch;
use happy_gomoku::unstable::engine::protocol::{Brain, Command, Manager};

/// What the board sends as it starts, with its own defaults.
pub const GREETING: &str = "info show_detail 1;yxshowinfo;START 15 15;INFO max_node -1;\
    INFO timeout_match 100000000;INFO time_left 100000000;INFO timeout_turn 2000000;\
    INFO max_depth 225;INFO time_increment 0;INFO caution_factor 1;INFO thread_num 1;\
    INFO hash_size 524288;INFO pondering 0;INFO vcthread 0;yxquerydatabaseall;done";

struct Board {
    brain: Brain,
    log: Log,
}

/// Its clock moves by a millisecond whenever it is read.
#[derive(Default)]
struct Log {
    lines: Vec<String>,
    millis: u64,
    is_stopped: bool,
}

impl Watch for Log {
    fn elapsed_millis(&mut self) -> u64 {
        self.millis += 1;
        self.millis
    }

    fn should_stop(&mut self) -> bool {
        self.is_stopped
    }
}

impl Manager for Log {
    fn tell(&mut self, lines: &str) {
        self.lines.extend(lines.lines().map(String::from));
    }
}

impl Board {
    fn new(settings: &str) -> Board {
        let mut board = Board { brain: Brain::new(1), log: Log::default() };
        board.say(&format!("{GREETING};INFO hash_size 1024;INFO max_depth 4;{settings}"));
        board
    }

    /// Sends lines that are joined by semicolons, and gives every line that comes back.
    fn say(&mut self, lines: &str) -> Vec<String> {
        for line in lines.split(';') {
            self.log.millis = 0;
            if let Some(answer) = self.brain.handle(Command::parse(line), &mut self.log) {
                self.log.tell(&answer);
            }
        }
        std::mem::take(&mut self.log.lines)
    }

    /// Sets up `moves`, and gives the lines that answer `command`.
    fn ask(&mut self, moves: &str, command: &str) -> Vec<String> {
        let count = moves.split_whitespace().count();
        let stone = |(index, point)| format!("{point},{};", 1 + (count - index) % 2);
        let stones: String = moves.split_whitespace().enumerate().map(stone).collect();
        assert_eq!(self.say(&format!("start 15 15;yxboard;{stones}done")), ["OK"]);
        self.say(command)
    }
}

/// The rest of each line that begins with `prefix`.
fn after<'a>(prefix: &str, lines: &'a [String]) -> Vec<&'a str> {
    lines.iter().filter_map(|line| line.strip_prefix(prefix)).collect()
}

/// The lines that are no messages. The board takes any that it does not know for a move.
fn answers(lines: &[String]) -> Vec<&str> {
    lines.iter().map(String::as_str).filter(|line| !line.starts_with("MESSAGE ")).collect()
}

fn is_point(text: &str) -> bool {
    let is_line = |line: &str| line.parse::<u8>().is_ok_and(|line| line < 15);
    text.split_once([',', ' ']).is_some_and(|(row, column)| is_line(row) && is_line(column))
}
