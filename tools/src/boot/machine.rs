//! A QEMU machine with no network: a shell on its serial port, and QMP for input and the screen.

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::RgbImage;

use crate::Outcome;

const PATIENCE: Duration = Duration::from_secs(120);

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Tries until the attempt succeeds, and else gives its last error.
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T>) -> Result<T> {
    let start = Instant::now();
    loop {
        match attempt() {
            Err(_) if start.elapsed() < PATIENCE / 4 => sleep(Duration::from_millis(100)),
            outcome => return outcome,
        }
    }
}

struct Qemu(Child);

impl Drop for Qemu {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Machine {
    shell: BufReader<UnixStream>,
    monitor: BufReader<UnixStream>,
    folder: PathBuf,
    _qemu: Qemu,
}

impl Machine {
    /// `folder` holds `kernel` and `initrd`.
    pub fn boot(folder: &Path, card: &str, kernel_options: &str) -> Result<Machine> {
        let listen = |name: &str| {
            let _ = fs::remove_file(folder.join(name));
            UnixListener::bind(folder.join(name))
        };
        let (shell, monitor) = (listen("shell")?, listen("monitor")?);
        let options = "-nodefaults -nic none -display none -no-reboot -m 256 -machine vmport=off \
            -kernel kernel -initrd initrd -serial unix:shell -qmp unix:monitor \
            -device virtio-tablet-pci";
        let quiet = "console=ttyS0 loglevel=0 panic=-1 vt.global_cursor_default=0";
        let qemu = Command::new("qemu-system-x86_64")
            .current_dir(folder)
            .args(options.split_whitespace())
            .args(["-device", card, "-append", &format!("{quiet} {kernel_options}")])
            .stdin(Stdio::null())
            .spawn();
        let _qemu = Qemu(qemu.map_err(|error| format!("cannot start QEMU: {error}"))?);
        let accept = |listener: UnixListener| -> Result<_> {
            listener.set_nonblocking(true)?;
            let (stream, _) = eventually(|| Ok(listener.accept()?))?;
            stream.set_read_timeout(Some(PATIENCE))?;
            Ok(BufReader::new(stream))
        };
        let (shell, monitor) = (accept(shell)?, accept(monitor)?);
        let mut machine = Machine { shell, monitor, folder: folder.into(), _qemu };
        machine.execute("qmp_capabilities", "")?;
        machine.reply()?;
        Ok(machine)
    }

    /// Runs a line in the shell, and gives what it printed if its status is the one expected.
    pub fn run(&mut self, line: &str, expected: u8) -> Result<String> {
        writeln!(self.shell.get_mut(), "{line}")?;
        match self.reply()? {
            (status, output) if status == expected => Ok(output),
            (status, output) => Err(format!("`{line}` gave status {status}: {output}").into()),
        }
    }

    fn reply(&mut self) -> Result<(u8, String)> {
        let mut output = String::new();
        for line in (&mut self.shell).lines() {
            let line = line?;
            match line.trim().strip_prefix("status ") {
                Some(status) => return Ok((status.parse()?, output)),
                None => output += &(line + "\n"),
            }
        }
        Err(format!("the machine stopped: {output}").into())
    }

    fn execute(&mut self, command: &str, arguments: &str) -> Outcome {
        let request = format!(r#"{{"execute":"{command}","arguments":{{{arguments}}}}}"#);
        writeln!(self.monitor.get_mut(), "{request}")?;
        for line in (&mut self.monitor).lines() {
            match line? {
                line if line.starts_with(r#"{"return""#) => return Ok(()),
                line if line.starts_with(r#"{"error""#) => return Err(line.into()),
                _ => {}
            }
        }
        Err("QEMU stopped".into())
    }

    /// `kind` is `abs` for the tablet, from 0 to 32767, or `rel` for the mouse.
    pub fn point(&mut self, kind: &str, (x, y): (i32, i32)) -> Outcome {
        let [x, y] = [("x", x), ("y", y)].map(|(axis, value)| {
            format!(r#"{{"type":"{kind}","data":{{"axis":"{axis}","value":{value}}}}}"#)
        });
        self.execute("input-send-event", &format!(r#""events":[{x},{y}]"#))
    }

    pub fn click(&mut self) -> Outcome {
        [true, false].into_iter().try_for_each(|down| {
            let event = format!(r#"{{"type":"btn","data":{{"button":"left","down":{down}}}}}"#);
            self.execute("input-send-event", &format!(r#""events":[{event}]"#))
        })
    }

    /// Presses the keys together.
    pub fn press(&mut self, keys: &[&str]) -> Outcome {
        let keys: Vec<_> =
            keys.iter().map(|key| format!(r#"{{"type":"qcode","data":"{key}"}}"#)).collect();
        self.execute("send-key", &format!(r#""keys":[{}],"hold-time":10"#, keys.join(",")))
    }

    pub fn screen(&mut self) -> Result<RgbImage> {
        self.execute("screendump", r#""filename":"screen.ppm""#)?;
        let file = fs::read(self.folder.join("screen.ppm"))?;
        let parts: Vec<_> = file.splitn(5, u8::is_ascii_whitespace).collect();
        let [b"P6", width, height, b"255", pixels] = parts[..] else {
            return Err("the screendump is not a PPM file".into());
        };
        let (width, height) = (str::from_utf8(width)?.parse()?, str::from_utf8(height)?.parse()?);
        Ok(RgbImage::from_raw(width, height, pixels.into()).ok_or("the screendump is cut short")?)
    }
}
