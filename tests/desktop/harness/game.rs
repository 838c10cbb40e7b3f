//! The running game, as a person at the desktop meets it.

use std::process::Command;

use super::screenshot::{Screenshot, position_of, to_device};
use super::{Desktop, Point, Process, Stone, assert_becomes, wait_for, wait_until};

pub struct Game<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    /// The window's id, as the X tools take it.
    pub window: String,
    /// Where its top left is on the screen.
    corner: (i32, i32),
    /// Its width and height in device pixels.
    pub size: (usize, usize),
    /// Where the top left of the match's square is on the screen.
    pub origin: (i32, i32),
    /// The square's width and height in device pixels.
    pub side: usize,
}

impl<'a> Game<'a> {
    /// Starts a command from [`Desktop::game_command`] and waits for its first frame.
    pub fn start(desktop: &'a Desktop, command: &mut Command) -> Self {
        // Out of the way, so that the first picture has no hover frame.
        desktop.run("xdotool", "mousemove 0 0");
        let mut process = Process::spawn(command);
        let window = wait_for("the window", || {
            assert!(process.is_running(), "the game ended: {:?}", process.finish());
            desktop.try_run("xdotool", "search --onlyvisible --class happy-gomoku")
        });
        let corner = (0, 0);
        let mut game =
            Self { desktop, process, window, corner, size: (0, 0), origin: corner, side: 0 };
        wait_until("the first frame", || {
            game.locate();
            // The window opens as a line, and then takes its size.
            if game.side == 0 {
                return false;
            }
            let screenshot = game.screenshot();
            screenshot.pixel(0, 0) != 0 && screenshot.pixel(699, 699) != 0
        });
        game.locate();
        game
    }

    /// Finds where the window is now.
    pub fn locate(&mut self) {
        let report = self.desktop.run("xwininfo", &format!("-id {}", self.window));
        let number = |label| {
            let text = report.lines().find_map(|line| line.trim().strip_prefix(label));
            text.unwrap().trim().parse::<i32>().unwrap()
        };
        let (width, height) = (number("Width:"), number("Height:"));
        // In an oblong window the square grows in steps, which keep the board's lines even.
        let side = if width == height { width } else { width.min(height) / 28 * 28 };
        self.corner = (number("Absolute upper-left X:"), number("Absolute upper-left Y:"));
        self.origin = (self.corner.0 + (width - side) / 2, self.corner.1 + (height - side) / 2);
        (self.size, self.side) = ((width as usize, height as usize), side as usize);
    }

    /// Whether both bottom corners and the right edge show grain, which no blank margin has.
    pub fn is_painted_to_the_edges(&self) -> bool {
        let (right, bottom) = (self.size.0 as i32 - 4, self.size.1 as i32 - 4);
        [(0, bottom), (right, bottom), (right, bottom / 2)].into_iter().all(|(x, y)| {
            let pixels = self.desktop.read_square((self.corner.0 + x, self.corner.1 + y), 4);
            !pixels.contains(&0) && pixels.iter().any(|&pixel| pixel != pixels[0])
        })
    }

    pub fn screenshot(&self) -> Screenshot {
        Screenshot { pixels: self.desktop.read_square(self.origin, self.side), side: self.side }
    }

    /// A property of the window, as xprop prints it.
    pub fn property(&self, name: &str) -> String {
        self.desktop.run("xprop", &format!("-id {} {name}", self.window))
    }

    #[track_caller]
    pub fn xdotool(&self, commands: &str) {
        self.desktop.run("xdotool", commands);
    }

    /// Presses and releases keys, named as xdotool names them: `Tab ctrl+z Return`.
    pub fn keys(&self, names: &str) {
        self.xdotool(&format!("key {names}"));
    }

    /// The xdotool command that moves the pointer to a logical position.
    pub fn move_command(&self, (x, y): (i32, i32)) -> String {
        let on_screen = |origin, logical| origin + to_device(logical, self.side) as i32;
        format!("mousemove {} {}", on_screen(self.origin.0, x), on_screen(self.origin.1, y))
    }

    pub fn hover(&self, point: Point) {
        self.xdotool(&self.move_command(position_of(point)));
    }

    /// Clicks at a logical position.
    pub fn click(&self, position: (i32, i32)) {
        self.xdotool(&self.click_command(position));
    }

    /// Clicks on points of the board, as fast as the server takes them.
    pub fn play(&self, points: &[Point]) {
        let clicks = points.iter().map(|&point| self.click_command(position_of(point)));
        self.xdotool(&clicks.collect::<Vec<_>>().join(" "));
    }

    #[track_caller]
    pub fn wait_for_stone(&self, point: Point, stone: Stone) {
        assert_becomes(|| self.screenshot().stone_at(point), Some(stone));
    }

    pub fn click_command(&self, position: (i32, i32)) -> String {
        format!("{} mousedown 1 mouseup 1", self.move_command(position))
    }
}
