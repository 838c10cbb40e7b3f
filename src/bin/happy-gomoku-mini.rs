//! The match alone: no study, no puzzles and no readers of other programs' files.

// Windows then opens no console beside the game.
#![windows_subsystem = "windows"]

use std::process::ExitCode;

fn main() -> ExitCode {
    happy_gomoku::unstable::cli::run_mini(std::env::args_os().skip(1))
}
