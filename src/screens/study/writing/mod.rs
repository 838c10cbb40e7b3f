//! Writing in a study: the shown move's comment, and the game's details.

mod command;
mod comment;
mod controls;
mod details;

pub use command::WritingCommand;
pub use comment::Writing;
pub use controls::{items, key, notepad, run};
pub use details::occasion;
