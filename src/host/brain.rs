//! The protocol engine's process: standard input on a thread of its own, the clock, and the answers.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::Failure;
use super::channel::{self, Sender};
use crate::engine::Watch;
use crate::engine::protocol::{Brain, Command, LONGEST_LINE, Manager};

/// Enough for a full board, and little enough that a flood of input takes no memory to speak of.
const QUEUED_LINES: usize = 1024;
/// The protocol allows a second between the end of input and the exit.
const THINKING_AFTER_INPUT_ENDS: Duration = Duration::from_millis(800);

struct Line {
    text: String,
    number: u64,
    arrived: Instant,
}

/// What the reader has seen ahead of the line that is being answered.
#[derive(Default)]
struct Ahead {
    last_interruption: AtomicU64,
    /// How many lines have been read, once Yixin-Board is known to be sending them. It goes on
    /// sending during a search, and its `yxstop` would never get through a full queue.
    yixin_lines: AtomicU64,
    input_ended: OnceLock<Instant>,
}

struct Stopwatch<'a> {
    started: Instant,
    line_number: u64,
    ahead: &'a Ahead,
    is_unheard: bool,
}

impl Watch for Stopwatch<'_> {
    fn elapsed_millis(&mut self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn should_stop(&mut self) -> bool {
        let ended = self.ahead.input_ended.get();
        self.is_unheard
            || self.ahead.last_interruption.load(Ordering::Relaxed) > self.line_number
            || self.ahead.yixin_lines.load(Ordering::Relaxed)
                > self.line_number + QUEUED_LINES as u64
            || ended.is_some_and(|ended| ended.elapsed() > THINKING_AFTER_INPUT_ENDS)
    }
}

impl Manager for Stopwatch<'_> {
    fn tell(&mut self, lines: &str) {
        // The answer will meet the same fault, and report it.
        self.is_unheard |= write_lines(lines).is_err();
    }
}

/// Speaks the protocol until `END`, the end of input, or nobody is left to read the answers.
pub fn serve_protocol() -> Result<(), Failure> {
    super::heap::keep_small();
    let ahead = Arc::new(Ahead::default());
    let (sender, lines) = channel::bounded(QUEUED_LINES);
    let seen = Arc::clone(&ahead);
    std::thread::Builder::new()
        .spawn(move || read_input(&sender, &seen))
        .map_err(|error| Failure::new(format!("cannot start a thread: {error}")))?;

    let mut brain = Brain::new(RandomState::new().hash_one(0));
    let mut last_answered = None;
    while let Ok(Line { text, number, arrived }) = lines.recv() {
        let command = Command::parse(&text);
        if command == Command::End {
            break;
        }
        // A request that was sent before the last was answered gets its own time too.
        let started = last_answered.map_or(arrived, |answered| arrived.max(answered));
        let mut watch =
            Stopwatch { started, line_number: number, ahead: &ahead, is_unheard: false };
        let Some(answer) = brain.handle(command, &mut watch) else { continue };
        last_answered = Some(Instant::now());
        match write_lines(&answer) {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            Err(error) => return Err(Failure::new(format!("cannot write an answer: {error}"))),
        }
    }
    Ok(())
}

fn write_lines(lines: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(format!("{lines}\n").as_bytes())?;
    stdout.flush()
}

fn read_input(sender: &Sender<Line>, ahead: &Ahead) {
    let (mut input, mut is_yixin_board) = (io::stdin().lock(), false);
    for (text, number) in std::iter::from_fn(|| read_line(&mut input)).zip(1..) {
        let command = Command::parse(&text);
        is_yixin_board |= command == Command::ShowInfo;
        if is_yixin_board {
            ahead.yixin_lines.store(number, Ordering::Relaxed);
        }
        if command.interrupts() {
            ahead.last_interruption.store(number, Ordering::Relaxed);
        }
        if sender.send(Line { text, number, arrived: Instant::now() }).is_err() {
            return;
        }
    }
    ahead.input_ended.get_or_init(Instant::now);
}

/// The next line, with U+FFFD in place of bytes that are not UTF-8 and of an overlong tail.
fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    let length = input.take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes).ok()?;
    let mut text = String::from_utf8_lossy(&bytes).into_owned();
    if length == LONGEST_LINE && !text.ends_with('\n') {
        input.skip_until(b'\n').ok()?;
        text.push(char::REPLACEMENT_CHARACTER);
    }
    (length > 0).then_some(text)
}
