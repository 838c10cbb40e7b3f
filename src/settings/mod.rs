//! What the player prefers, and the files that keep it.

mod file;
mod found;
mod language;
mod options;
mod preferences;
mod progress;
mod theme;
mod touch_map;
mod window;

pub use file::{Settings, SettingsChange, add_progress, read_progress};
pub use found::{Found, Unusable};
pub use language::Language;
pub use options::Options;
pub use preferences::{Preferences, Setting};
pub use progress::{Deed, Progress};
pub use theme::Theme;
pub use touch_map::{Reading, SPAN, TouchMap, are_within};
pub use window::{WindowChoice, WindowSize};
