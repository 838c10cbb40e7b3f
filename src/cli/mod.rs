//! The command line: what was asked for, doing it, and the exit status.

mod bench;
mod brain;
mod convert;
mod inspect;
mod json;
mod play;
mod solve;
mod value;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::host::{self, Failure, Launch};
pub use brain::run_brain;

const HELP: &str = include_str!("help.txt");
const VERSION: &str = concat!("happy-gomoku ", env!("CARGO_PKG_VERSION"), "\n");
const USAGE_STATUS: u8 = 2;

enum Command {
    Help,
    Version,
    Play(Launch),
    Inspect(inspect::Inspection),
    Solve(solve::Problem),
    Convert(convert::Conversion),
    Bench,
}

/// Runs the program on its arguments, which do not include its own name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let command = match parse(&mut lexopt::Parser::from_args(arguments)) {
        Ok(command) => command,
        Err(mistake) => return give_up(&format_args!("{mistake} (see --help)"), USAGE_STATUS),
    };
    #[cfg(windows)]
    if !matches!(command, Command::Play(_)) {
        host::borrow_console();
    }
    execute(command).map_or_else(|failure| give_up(&failure, 1), |()| ExitCode::SUCCESS)
}

fn give_up(cause: &dyn Display, status: u8) -> ExitCode {
    #[cfg(windows)]
    {
        host::borrow_console();
        host::show_if_unseen(cause);
    }
    host::report(cause);
    ExitCode::from(status)
}

/// A subcommand is the first argument. Without one, the program plays.
fn parse(parser: &mut lexopt::Parser) -> Result<Command, lexopt::Error> {
    if parser.raw_args()?.next_if(|first| first == "inspect").is_some() {
        inspect::parse(parser)
    } else if parser.raw_args()?.next_if(|first| first == "solve").is_some() {
        solve::parse(parser)
    } else if parser.raw_args()?.next_if(|first| first == "convert").is_some() {
        convert::parse(parser)
    } else if parser.raw_args()?.next_if(|first| first == "bench").is_some() {
        bench::parse(parser)
    } else {
        play::parse(parser)
    }
}

fn execute(command: Command) -> Result<(), Failure> {
    host::lend_fonts();
    match command {
        Command::Help => print(HELP),
        Command::Version => print(VERSION),
        Command::Play(launch) => host::play(launch),
        Command::Inspect(inspection) => inspect::run(inspection),
        Command::Solve(problem) => solve::run(problem),
        Command::Convert(conversion) => convert::run(conversion),
        Command::Bench => bench::run(),
    }
}

/// Writes to standard output. A reader that has had enough, such as `head`, is no failure.
fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::new(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}
