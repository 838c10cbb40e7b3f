//! The list of a collection's games, which takes the board's place while it is shown.

mod command;
mod kept;
mod state;
mod table;
mod view;
mod words;

pub use command::ListCommand;
pub use kept::{KeptFile, my_games, time_in_name};
pub use state::GameList;
pub use view::cover;
pub use words::query;
