//! Happy Gomoku (欢乐五子棋). The public interface is the command line, not this library.

mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod coach;
mod collect;
mod contest;
#[cfg(not(target_family = "wasm"))]
mod host;
mod lesson;
mod puzzle;
mod record;
mod screens;
mod seam;
mod settings;
mod study;
mod widgets;

// Named like the modules, so that a layer can move into a crate without a change to its users.
#[expect(clippy::single_component_path_imports)]
use {engine, game, gfx};

/// The door for this package's own executables, tests and tools. Anything in it may change in
/// any release.
#[doc(hidden)]
pub mod unstable {
    pub use {::assets, ::audio, ::engine, ::game, ::gfx};

    pub mod app {
        pub use crate::app::*;
    }
    #[cfg(not(target_family = "wasm"))]
    pub mod cli {
        pub use crate::cli::*;
    }
    #[cfg(not(target_family = "wasm"))]
    pub mod host {
        pub use crate::host::*;
    }
    pub mod coach {
        pub use crate::coach::*;
    }
    pub mod contest {
        pub use crate::contest::*;
    }
    pub mod lesson {
        pub use crate::lesson::*;
    }
    pub mod puzzle {
        pub use crate::puzzle::*;
    }
    pub mod record {
        pub use crate::record::*;
    }
    pub mod screens {
        pub use crate::screens::*;
    }
    pub mod seam {
        pub use crate::seam::*;
    }
    pub mod settings {
        pub use crate::settings::*;
    }
    pub mod study {
        pub use crate::study::*;
    }
    pub mod widgets {
        pub use crate::widgets::*;
    }
}
