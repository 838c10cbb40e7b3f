//! The engine, against the plain rules and in the positions that other programs get wrong.

mod aims;
mod checked;
mod checker;
mod choices;
mod defences;
mod network;
mod opening;
mod pace;
mod patterns;
mod proofs;
mod requests;
mod solving;
mod swap;
