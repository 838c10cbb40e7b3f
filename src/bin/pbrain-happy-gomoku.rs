//! The computer player alone, for programs that speak the Gomocup protocol.

use std::process::ExitCode;

fn main() -> ExitCode {
    happy_gomoku::unstable::cli::run_brain(std::env::args_os().skip(1))
}
