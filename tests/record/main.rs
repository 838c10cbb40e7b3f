//! Game records and the saved match.

mod saved;
mod sgf;
