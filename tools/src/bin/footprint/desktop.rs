//! An X server and a home folder that nothing else uses.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, process};

use crate::Result;
use crate::process::{Process, output, wait_until};

/// The game's window is centred on it.
const SCREEN: &str = "1000x900x24";
const WINDOW_CORNER: (i32, i32) = (150, 100);
/// A row of the screen that crosses the board of any game.
const WATCHED_ROW: u64 = 300;

struct Home(PathBuf);

impl Drop for Home {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

pub struct Desktop {
    pub executable: PathBuf,
    display: String,
    _server: Process,
    home: Home,
}

impl Desktop {
    pub fn start(executable: &Path) -> Result<Desktop> {
        let executable =
            executable.canonicalize().map_err(|error| format!("{executable:?}: {error}"))?;
        let home = env::temp_dir().join(format!("happy-gomoku-footprint-{}", process::id()));
        fs::create_dir(&home)?;
        let home = Home(home);
        let mut server = Process::spawn(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"])
                .args(["-screen", "0", SCREEN, "-fbdir"])
                .arg(&home.0)
                .stderr(Stdio::null()),
        )?;
        let display = format!(":{}", server.first_line()?);
        Ok(Desktop { executable, display, _server: server, home })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.0.join(name)
    }

    /// A program that will see this desktop and nothing of the user's own.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env_clear().envs(env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("DISPLAY", &self.display).env("LANG", "C.UTF-8").current_dir(&self.home.0);
        command.env("HOME", &self.home.0).env("XDG_RUNTIME_DIR", &self.home.0);
        command.env("PULSE_SERVER", format!("unix:{}", self.path("pulse-socket").display()));
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command
    }

    /// The game, with an empty data folder.
    pub fn game(&self, options: &str) -> Result<Command> {
        _ = fs::remove_dir_all(self.path("data"));
        fs::create_dir(self.path("data"))?;
        let mut command = self.command(&self.executable);
        command.args(["--data-dir", "data", "--scale", "1"]).args(options.split_whitespace());
        Ok(command)
    }

    /// Starts a program, and tells how long it took to show a picture.
    pub fn open(&self, command: &mut Command) -> Result<(Process, Duration)> {
        wait_until("an empty screen", || Ok(self.colours_in_row()? == 1))?;
        let start = Instant::now();
        let process = Process::spawn(command)?;
        // A window that is only cleared adds one colour to the screen's own.
        wait_until("the first frame", || Ok(self.colours_in_row()? > 2))?;
        Ok((process, start.elapsed()))
    }

    /// Xvfb's frame buffer is an XWD file.
    fn colours_in_row(&self) -> Result<usize> {
        const COLOUR_ENTRY_BYTES: u64 = 12;
        let (mut file, mut header) = (File::open(self.path("Xvfb_screen0"))?, [0; 80]);
        file.read_exact(&mut header)?;
        let field = |index: usize| u64::from(u32::from_be_bytes(header.as_chunks().0[index]));
        let (first_pixel, row_bytes) = (field(0) + field(19) * COLOUR_ENTRY_BYTES, field(12));
        let mut row = vec![0; row_bytes as usize];
        file.seek(SeekFrom::Start(first_pixel + WATCHED_ROW * row_bytes))?;
        file.read_exact(&mut row)?;
        let pixels = row.as_chunks().0.iter().map(|&pixel| u32::from_ne_bytes(pixel) & 0xff_ffff);
        let mut colours: Vec<_> = pixels.collect();
        colours.sort_unstable();
        colours.dedup();
        Ok(colours.len())
    }

    pub fn xdotool(&self, commands: &str) -> Result<()> {
        output(self.command("xdotool").args(commands.split_whitespace())).map(drop)
    }

    /// Clicks on columns and rows of the 19-line board.
    pub fn play(&self, points: &[(i32, i32)]) -> Result<()> {
        let click = |(column, row): &(i32, i32)| {
            let (x, y) = (WINDOW_CORNER.0 + 32 + 25 * column, WINDOW_CORNER.1 + 158 + 25 * row);
            format!("mousemove {x} {y} mousedown 1 mouseup 1 ")
        };
        self.xdotool(&points.iter().map(click).collect::<String>())
    }

    /// Waits until the saved match holds so many stones, all rounds together.
    pub fn wait_for_stones(&self, count: usize) -> Result<()> {
        wait_until("the moves to be saved", || {
            let saved = fs::read_to_string(self.path("data/current.sgf")).unwrap_or_default();
            Ok(saved.matches(";B[").count() + saved.matches(";W[").count() == count)
        })
    }
}
