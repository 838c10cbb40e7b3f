//! The move tree beside the board.

mod plan;
mod view;

pub use view::TreeView;
