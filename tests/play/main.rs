//! The whole game, played through its events with fake time.

mod clocks;
mod compact;
mod computer;
mod files;
mod fit;
mod layout;
mod looks;
mod menus;
mod page;
mod puzzles;
mod questions;
mod random;
mod review;
mod rounds;
mod saving;
mod shell;
mod study;
mod study_tour;
mod table;
mod thinking;
mod variants;
mod view;
mod wording;
