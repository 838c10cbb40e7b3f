//! Game records and the saved match.

mod inspect;
mod saved;
mod sgf;
