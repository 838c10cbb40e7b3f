//! What a coach hands out: a diagram of the shown position, and a worksheet of chosen ones.

mod answer;
mod choices;
mod command;
mod state;
mod worksheet;

pub use command::HandoutCommand;
pub use state::{Handouts, enabled, items};
