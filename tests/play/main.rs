//! The whole game, played through its events with fake time.

mod clocks;
mod layout;
mod random;
mod rounds;
mod saving;
mod table;
