//! The command line of `pbrain-happy-gomoku`.

use std::ffi::OsString;
use std::process::ExitCode;

use super::{USAGE_STATUS, print};
use crate::host::{self, Failure};

const VERSION: &str = concat!("pbrain-happy-gomoku ", env!("CARGO_PKG_VERSION"), "\n");
const HELP: &str = "\
Happy Gomoku's computer player. It speaks the Gomocup protocol on standard input
and output, for programs such as Piskvork, Yixin-Board and c-gomoku-cli.

Usage: pbrain-happy-gomoku [--help | --version]

To try it, type START 15, then TURN 7,7, then END.
";

/// Runs the protocol engine on its arguments, which do not include its own name.
pub fn run_brain(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    exit_code(match arguments.into_iter().next() {
        None => host::serve_protocol(),
        Some(first) if first == "--help" || first == "-h" => print(HELP),
        Some(first) if first == "--version" || first == "-V" => print(VERSION),
        Some(first) => {
            host::report(&format_args!("unexpected argument '{}' (see --help)", first.display()));
            return ExitCode::from(USAGE_STATUS);
        }
    })
}

fn exit_code(outcome: Result<(), Failure>) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            host::report(&failure);
            ExitCode::FAILURE
        }
    }
}
