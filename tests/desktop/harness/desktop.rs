//! An X server of the test's own.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::{Game, Process, TempDir, wait_until};

pub struct Desktop {
    window_manager: Option<Process>,
    pub server: Process,
    pub display: String,
    /// Holds the server's frame buffer, and is home to every program on this desktop.
    home: TempDir,
}

impl Desktop {
    /// A 1000×800 screen with no window manager.
    pub fn new() -> Self {
        Self::with_server_options(&["-screen", "0", "1000x800x24"])
    }

    pub fn with_server_options(options: &[&str]) -> Self {
        let home = TempDir::new();
        let mut server = Process::spawn(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir"])
                .arg(home.path())
                .args(options)
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let number = server.first_line();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { window_manager: None, server, display: format!(":{number}"), home }
    }

    pub fn with_window_manager(mut self) -> Self {
        // xdotool's first key changes the keyboard's map. Openbox would then let go of its shortcuts
        // for a moment, and could miss the rest of an Alt+F4.
        self.run("xdotool", "key shift");
        let ready = self.home.path().join("ready");
        let mut openbox = self.command("openbox");
        openbox.args(["--startup", "touch ready"]).stdout(Stdio::null()).stderr(Stdio::null());
        self.window_manager = Some(Process::spawn(&mut openbox));
        wait_until("the window manager", || ready.exists());
        self
    }

    /// A program that will see this desktop and nothing of the user's own.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("DISPLAY", &self.display).env("LANG", "C.UTF-8");
        command.env("HOME", self.home.path()).current_dir(self.home.path());
        command
    }

    /// Runs a program to its end and returns what it printed, or `None` if it failed.
    pub fn try_run(&self, program: &str, arguments: &str) -> Option<String> {
        let output = self.command(program).args(arguments.split_whitespace()).output();
        let output = output.unwrap_or_else(|error| panic!("cannot start {program}: {error}"));
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    #[track_caller]
    pub fn run(&self, program: &str, arguments: &str) -> String {
        self.try_run(program, arguments).unwrap_or_else(|| panic!("{program} {arguments} failed"))
    }

    /// Shared by every game on this desktop. It does not exist at first.
    pub fn data_dir(&self) -> PathBuf {
        self.home.path().join("data")
    }

    /// The game with this desktop's data folder. It is not muted unless `options` says so.
    pub fn game_command(&self, options: &str) -> Command {
        // tools/test-install puts a package's executable in the place of Cargo's.
        let given = std::env::var("GAME");
        let mut command =
            self.command(given.as_deref().unwrap_or(env!("CARGO_BIN_EXE_happy-gomoku")));
        command.arg("--data-dir").arg(self.data_dir());
        command.args(options.split_whitespace()).stderr(Stdio::piped());
        command
    }

    /// Starts the game, muted, and waits for its first frame.
    pub fn launch(&self, options: &str) -> Game<'_> {
        Game::start(self, self.game_command(options).arg("--mute"))
    }

    /// The 0RGB pixels of a square of the screen, from the XWD file that is Xvfb's frame buffer.
    pub(super) fn read_square(&self, (left, top): (i32, i32), side: usize) -> Vec<u32> {
        const COLOUR_ENTRY_BYTES: u64 = 12;
        let file = File::open(self.home.path().join("Xvfb_screen0")).unwrap();
        let field = |index: u64| {
            let mut bytes = [0; 4];
            file.read_exact_at(&mut bytes, 4 * index).unwrap();
            u64::from(u32::from_be_bytes(bytes))
        };
        let [header_bytes, height, row_bytes, colour_count] = [0, 5, 12, 19].map(field);
        let first_pixel = header_bytes + colour_count * COLOUR_ENTRY_BYTES;
        let mut bytes = vec![0; 4 * side * side];
        // A window manager may grow a window before it moves it. Rows below the screen stay black.
        for (y, row) in (top as u64..height).zip(bytes.chunks_mut(4 * side)) {
            file.read_exact_at(row, first_pixel + y * row_bytes + 4 * left as u64).unwrap();
        }
        bytes.as_chunks().0.iter().map(|&pixel| u32::from_ne_bytes(pixel) & 0xff_ffff).collect()
    }
}
