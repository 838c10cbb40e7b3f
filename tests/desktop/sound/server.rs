//! A PulseAudio server of the test's own, whose only device is a null sink that is recorded.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use super::recording::{RATE, Recording};
use crate::harness::{Desktop, Process, TempDir, wait_until};

/// Makes a program's ALSA use `device` and know no other, and its PulseAudio client look for the
/// server in `folder`.
pub fn connect(command: &mut Command, folder: &TempDir, device: &str) {
    let config = folder.path().join("alsa.conf");
    fs::write(&config, format!("pcm.default {{ {device} }}\n")).unwrap();
    command.env("ALSA_CONFIG_PATH", config);
    point_at(command, folder.path());
}

fn point_at<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    command.env("PULSE_SERVER", format!("unix:{}", folder.join("socket").display()));
    command.env("XDG_RUNTIME_DIR", folder).current_dir(folder)
}

pub struct SoundServer<'a> {
    _recorder: Process,
    pub process: Process,
    folder: &'a TempDir,
}

impl<'a> SoundServer<'a> {
    pub fn start(desktop: &Desktop, folder: &'a TempDir) -> Self {
        let command = |program| {
            let mut command = desktop.command(program);
            point_at(&mut command, folder.path()).stdout(Stdio::null()).stderr(Stdio::null());
            command
        };
        let socket = folder.path().join("socket");
        let process = Process::spawn(
            command("pulseaudio")
                .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"])
                .args(["--disable-shm", "--realtime=no", "--high-priority=no", "-L"])
                .arg(format!("module-null-sink sink_name=ear rate={RATE} norewinds=1"))
                .arg("-L")
                .arg(format!("module-native-protocol-unix auth-anonymous=1 socket={socket:?}")),
        );
        wait_until("the sound server", || command("pactl").arg("info").status().unwrap().success());
        let recorder = Process::spawn(
            command("parec")
                .args(["-d", "ear.monitor", "--latency-msec=20", "--format=s16le", "--channels=1"])
                .arg(format!("--rate={RATE}"))
                .stdout(File::create(folder.path().join("heard")).unwrap()),
        );
        let server = Self { _recorder: recorder, process, folder };
        wait_until("the recording to start", || server.now() > 0);
        server
    }

    /// How many samples have been recorded.
    pub fn now(&self) -> usize {
        self.folder.path().join("heard").metadata().unwrap().len() as usize / 2
    }

    /// Waits until `seconds` more have been recorded, and returns everything since `start`.
    pub fn listen(&self, start: usize, seconds: usize) -> Recording {
        let end = self.now() + seconds * RATE;
        wait_until("the recording to go on", || self.now() >= end);
        let bytes = fs::read(self.folder.path().join("heard")).unwrap();
        let samples = bytes.as_chunks().0[start..].iter().map(|&pair| i16::from_le_bytes(pair));
        Recording(samples.map(f32::from).collect())
    }
}
