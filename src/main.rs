// Windows then opens no console beside the game.
#![windows_subsystem = "windows"]

use std::process::ExitCode;

fn main() -> ExitCode {
    happy_gomoku::unstable::cli::run(std::env::args_os().skip(1))
}
