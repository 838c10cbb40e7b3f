//! What can fill the window. Each screen owns its state, commands, keys and view, in one folder.

mod calibration;
mod coaching;
mod context;
mod erased;
pub mod exercises;
mod general;
mod hint;
pub mod lessons;
pub mod play;
mod progress;
pub mod puzzles;
mod screen;
pub mod study;

pub use calibration::Calibration;
pub use context::{Context, Errand, Handover, Purpose, Situation};
pub use erased::{AnyScreen, Listing, ProgressPage};
pub use general::General;
pub use hint::Hint;
pub use screen::{Question, Screen};

/// The screens of the whole game. The first is the home screen, which is shown at the start.
pub const ALL: &[Listing] = &[
    Listing::of::<play::PlayScreen>().with_progress_page(progress::sheet),
    Listing::of::<study::StudyScreen>(),
    Listing::of::<lessons::LessonScreen>(),
    Listing::of::<puzzles::PuzzleScreen>(),
    Listing::of::<exercises::ExerciseScreen>(),
];

/// The screens of `happy-gomoku-mini`.
pub const MINI: &[Listing] = &[Listing::of::<play::PlayScreen>()];
