//! One engine's process, spoken to in the Gomocup protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use happy_gomoku::unstable::game::Rule;

use super::options::Entrant;

const START_TIME: Duration = Duration::from_secs(30);

/// Lines that an engine may send at any time, and that answer nothing.
const CHATTER: [&str; 3] = ["MESSAGE", "DEBUG", "INFO"];

/// Why no answer came.
#[derive(Debug)]
pub enum Silence {
    Exited,
    TimedOut,
}

pub struct Player {
    child: Child,
    /// Each line is timed as it is read, so that the referee's own delays cost the engine nothing.
    answers: Receiver<(String, Instant)>,
}

impl Player {
    pub fn spawn(entrant: &Entrant) -> Result<Player, String> {
        // A path means the same whatever the engine's working directory is.
        let program = std::path::absolute(&entrant.program).ok().filter(|path| path.is_file());
        let mut command = Command::new(program.as_ref().unwrap_or(&entrant.program));
        command.args(&entrant.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        if let Some(directory) = &entrant.directory {
            command.current_dir(directory);
        }
        let mut child = command.spawn().map_err(|error| format!("cannot start: {error}"))?;
        let output = BufReader::new(child.stdout.take().expect("the output is piped"));
        let (sender, answers) = mpsc::sync_channel(16);
        std::thread::spawn(move || {
            (output.split(b'\n').map_while(Result::ok))
                .map(|line| String::from_utf8_lossy(&line).trim().to_owned())
                .filter(|line| !line.is_empty() && !CHATTER.iter().any(|c| line.starts_with(c)))
                .try_for_each(|line| sender.send((line, Instant::now())))
        });
        Ok(Player { child, answers })
    }

    pub fn start_game(&mut self, entrant: &Entrant, size: u8, rule: Rule) -> Result<(), String> {
        match self.ask(&format!("START {size}\n"), START_TIME) {
            Ok((answer, _)) if answer == "OK" => {}
            Ok((answer, _)) => return Err(format!("answered START with {answer:?}")),
            Err(silence) => return Err(format!("did not answer START: {silence:?}")),
        }
        let rule = match rule {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        };
        let mut settings = vec![
            format!("rule {rule}"),
            format!("timeout_turn {}", entrant.move_millis()),
            "timeout_match 0".into(),
            format!("time_left {}", i32::MAX),
            format!("max_memory {}", entrant.mebibytes << 20),
        ];
        settings.extend(entrant.nodes.map(|nodes| format!("max_node {nodes}")));
        settings.extend(entrant.info.iter().cloned());
        let lines: String = settings.iter().map(|setting| format!("INFO {setting}\n")).collect();
        // The answer to ABOUT shows that the settings are in force, before any clock runs.
        match self.ask(&(lines + "ABOUT\n"), START_TIME) {
            Ok((answer, _)) if answer.starts_with("ERROR") => Err(format!("said {answer:?}")),
            Ok(_) => Ok(()),
            Err(silence) => Err(format!("did not answer ABOUT: {silence:?}")),
        }
    }

    /// The answer to `lines`, and how long it took.
    pub fn ask(&mut self, lines: &str, patience: Duration) -> Result<(String, Duration), Silence> {
        let input = self.child.stdin.as_mut().expect("the input is piped");
        let asked = Instant::now();
        input.write_all(lines.as_bytes()).map_err(|_| Silence::Exited)?;
        match self.answers.recv_timeout(patience) {
            Ok((answer, arrived)) => Ok((answer, arrived.saturating_duration_since(asked))),
            Err(RecvTimeoutError::Timeout) => Err(Silence::TimedOut),
            Err(RecvTimeoutError::Disconnected) => Err(Silence::Exited),
        }
    }

    /// The most memory that has been resident, where the system tells.
    pub fn peak_kibibytes(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        line.split_whitespace().next()?.parse().ok()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // The protocol gives an engine one second to leave. Errors mean that it has already gone.
        let _ = self.ask("END\n", Duration::from_secs(1));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
