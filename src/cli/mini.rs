//! The command line of `happy-gomoku-mini`: the options for play, and no subcommand.

use std::ffi::OsString;
use std::process::ExitCode;

use super::{Command, conclude, help, play, print};
use crate::host::{self, FileSkills};
use crate::screens;

const VERSION: &str = concat!("happy-gomoku-mini ", env!("CARGO_PKG_VERSION"), "\n");
const USAGE: &str = "\
Happy Gomoku (欢乐五子棋): the match alone, small enough for a floppy disk.

Usage: happy-gomoku-mini [OPTIONS]

It shares its saved match and its settings with happy-gomoku, which also opens
and studies records, has puzzles and takes subcommands.
";

/// Runs the mini on its arguments, which do not include its own name.
pub fn run_mini(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let command = play::parse(&mut lexopt::Parser::from_args(arguments), None);
    let opens_window = matches!(command, Ok(Command::Run(_)));
    conclude(command, opens_window, |command| match command {
        Command::Help => {
            let help = help();
            print(&[USAGE, &help[help.find("\nOptions:").unwrap_or(0)..]].concat())
        }
        Command::Version => print(VERSION),
        Command::Run(launch) => host::play(screens::MINI, FileSkills::MATCH, launch),
    })
}
