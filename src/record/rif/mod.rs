//! RenjuNet's database: XML with tables of rules, players, tournaments and openings, and games that
//! refer to their rows.

mod games;
mod tables;
mod xml;

pub use games::{is_rif, read};
