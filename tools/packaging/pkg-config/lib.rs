//! Answers the build scripts of alsa-sys and x11-dl in place of the pkg-config crate.
//!
//! Both libraries are loaded at run time, so the build needs neither their headers nor pkg-config.
//! `.cargo/config.toml` says the same, but `cargo install --git` does not read that file.

use std::fmt;

#[derive(Default)]
pub struct Config;

impl Config {
    pub fn new() -> Config {
        Config
    }

    pub fn statik(self, _: bool) -> Config {
        self
    }

    /// ALSA needs nothing to be linked. Any other library would, so it is refused.
    pub fn probe(self, library: &str) -> Result<(), Error> {
        if library == "alsa" { Ok(()) } else { Err(Error::NotAsked) }
    }
}

/// Without a folder, x11-dl leaves the search to the system that the game runs on.
pub fn get_variable(_library: &str, _name: &str) -> Result<String, Error> {
    Err(Error::NotAsked)
}

pub enum Error {
    NotAsked,
    /// Never made, but alsa-sys names it.
    Failure {
        command: String,
        output: String,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("pkg-config is not used here: see tools/packaging/pkg-config")
    }
}
