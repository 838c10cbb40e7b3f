//! Child processes that end with their owner, and what Linux says of them.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::Result;

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Process(Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Result<Process> {
        let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
        let program = command.get_program();
        Ok(Process(child.map_err(|error| format!("cannot start {program:?}: {error}"))?))
    }

    pub fn first_line(&mut self) -> Result<String> {
        let mut line = String::new();
        BufReader::new(self.0.stdout.as_mut().ok_or("no output")?).read_line(&mut line)?;
        Ok(line.strip_suffix('\n').ok_or("a server did not start")?.into())
    }

    /// A field of its status, such as `VmHWM`.
    pub fn mib(&self, field: &str) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let value = status.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':'));
        let kib = value.and_then(|value| value.split_whitespace().next());
        Ok(kib.ok_or("the program has ended")?.parse::<f64>()? / 1024.0)
    }

    /// The processor time of all its threads, and how often they were given a processor.
    pub fn activity(&self) -> Result<(Duration, u64)> {
        self.mib("VmRSS")?;
        let (mut time, mut turns) = (Duration::ZERO, 0);
        for thread in fs::read_dir(format!("/proc/{}/task", self.0.id()))? {
            let text = fs::read_to_string(thread?.path().join("schedstat"))?;
            let figures: Vec<u64> = text.split_whitespace().flat_map(str::parse).collect();
            let [nanos, _, slices] = figures[..] else { return Err("unreadable schedstat".into()) };
            (time, turns) = (time + Duration::from_nanos(nanos), turns + slices);
        }
        if turns == 0 {
            return Err("this kernel keeps no scheduler statistics".into());
        }
        Ok((time, turns))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked politely, so that a server removes its socket.
        if output(Command::new("kill").arg(self.0.id().to_string())).is_err() {
            _ = self.0.kill();
        }
        _ = self.0.wait();
    }
}

pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

pub fn wait_until(what: &str, mut holds: impl FnMut() -> Result<bool>) -> Result<()> {
    let start = Instant::now();
    while !holds()? {
        if start.elapsed() > PATIENCE {
            return Err(format!("gave up waiting for {what}").into());
        }
        thread::sleep(Duration::from_micros(500));
    }
    Ok(())
}
