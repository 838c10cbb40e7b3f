//! The engine, against the plain rules and in the positions that other programs get wrong.

mod choices;
mod network;
mod opening;
mod patterns;
mod solving;
