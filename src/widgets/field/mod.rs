//! The text editor, for one line or for many.

mod edit;
mod frame;
mod history;
mod state;
mod view;
mod words;

pub use edit::{Edit, Motion};
pub use frame::FieldFrame;
pub use state::Field;
