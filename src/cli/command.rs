//! What a command line can ask for.

/// `help.txt`, as the build script has packed it.
pub fn help() -> String {
    assets::text::unpack(include_bytes!(concat!(env!("OUT_DIR"), "/help.zlib")))
}

/// The exit status after a mistake in the arguments.
pub const USAGE_STATUS: u8 = 2;

pub enum Command<Task> {
    Help,
    Version,
    Run(Task),
}

impl<Task> Command<Task> {
    pub fn map<Other>(self, change: impl FnOnce(Task) -> Other) -> Command<Other> {
        match self {
            Command::Help => Command::Help,
            Command::Version => Command::Version,
            Command::Run(task) => Command::Run(change(task)),
        }
    }
}
