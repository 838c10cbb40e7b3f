//! The command line: what was asked for, doing it, and the exit status.

mod bench;
mod brain;
mod command;
mod convert;
mod exit;
mod find;
mod inspect;
mod json;
mod mini;
mod output;
mod play;
mod record_argument;
mod review;
mod selection;
mod solve;
mod value;

use std::ffi::OsString;
use std::process::ExitCode;

use crate::host::{self, Failure, FileSkills, Launch};
use crate::screens;
pub use brain::run_brain;
use command::{Command, USAGE_STATUS, help};
use exit::conclude;
pub use mini::run_mini;
use output::print;
use record_argument::RecordArgument;

const VERSION: &str = concat!("happy-gomoku ", env!("CARGO_PKG_VERSION"), "\n");

enum Task {
    Play(Launch),
    Inspect(RecordArgument),
    Review(RecordArgument),
    Solve(solve::Problem),
    Convert(convert::Conversion),
    Find(find::Query),
    Bench,
}

/// Runs the program on its arguments, which do not include its own name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let command = parse(&mut lexopt::Parser::from_args(arguments));
    let opens_window = matches!(command, Ok(Command::Run(Task::Play(_))));
    conclude(command, opens_window, execute)
}

/// A subcommand is the first argument. Without one, the program plays.
fn parse(parser: &mut lexopt::Parser) -> Result<Command<Task>, lexopt::Error> {
    let mut arguments = parser.raw_args()?;
    let mut is = |name| arguments.next_if(|first| first == name).is_some();
    Ok(if is("inspect") {
        RecordArgument::parse(parser, "inspect")?.map(Task::Inspect)
    } else if is("review") {
        RecordArgument::parse(parser, "review")?.map(Task::Review)
    } else if is("solve") {
        solve::parse(parser)?.map(Task::Solve)
    } else if is("convert") {
        convert::parse(parser)?.map(Task::Convert)
    } else if is("find") {
        find::parse(parser)?.map(Task::Find)
    } else if is("bench") {
        bench::parse(parser)?.map(|()| Task::Bench)
    } else {
        play::parse(parser, Some(value::encoding))?.map(Task::Play)
    })
}

fn execute(command: Command<Task>) -> Result<(), Failure> {
    match command {
        Command::Help => print(&help()),
        Command::Version => print(VERSION),
        Command::Run(Task::Play(launch)) => host::play(screens::ALL, FileSkills::ALL, launch),
        Command::Run(Task::Inspect(file)) => inspect::run(file),
        Command::Run(Task::Review(file)) => review::run(file),
        Command::Run(Task::Solve(problem)) => solve::run(problem),
        Command::Run(Task::Convert(conversion)) => convert::run(conversion),
        Command::Run(Task::Find(query)) => find::run(query),
        Command::Run(Task::Bench) => bench::run(),
    }
}
