use std::process::ExitCode;

fn main() -> ExitCode {
    happy_gomoku::unstable::cli::run(std::env::args_os().skip(1))
}
