//! From a command line to an exit status, with a word on what went wrong.

use std::fmt::Display;
use std::process::ExitCode;

use super::{Command, USAGE_STATUS};
use crate::host::{self, Failure};

pub fn conclude<Task>(
    command: Result<Command<Task>, lexopt::Error>,
    #[cfg_attr(not(windows), expect(unused_variables))] opens_window: bool,
    execute: impl FnOnce(Command<Task>) -> Result<(), Failure>,
) -> ExitCode {
    let command = match command {
        Ok(command) => command,
        Err(mistake) => return give_up(&format_args!("{mistake} (see --help)"), USAGE_STATUS),
    };
    #[cfg(windows)]
    if !opens_window {
        host::borrow_console();
    }
    host::lend_fonts();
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
