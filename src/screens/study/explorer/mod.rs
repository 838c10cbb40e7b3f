//! What the open collection or library knows of the shown position.

mod command;
mod state;
mod view;

pub use command::ExplorerCommand;
pub use state::Explorer;
pub use view::{NextMovesView, marks, paragraphs};
