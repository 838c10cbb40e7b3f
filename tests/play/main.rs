//! The whole game, played through its events with fake time.

mod clocks;
mod layout;
mod menus;
mod random;
mod rounds;
mod saving;
mod table;
mod variants;
mod wording;
