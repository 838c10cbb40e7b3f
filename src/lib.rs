//! Happy Gomoku (欢乐五子棋). The public interface is the command line, not this library.

mod app;
mod audio;
mod host;

/// The door for this package's own executables, tests and tools. Anything in it may change in
/// any release.
#[doc(hidden)]
pub mod unstable {
    pub mod app {
        pub use crate::app::*;
    }
    pub mod audio {
        pub use crate::audio::*;
    }
    pub mod host {
        pub use crate::host::*;
    }
}
