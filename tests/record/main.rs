//! Game records and the saved match.

mod convert;
mod encodings;
mod find;
mod foreign_rules;
mod formats;
mod inspect;
mod intake;
mod libraries;
mod limits;
mod lists;
mod merging;
mod opening;
mod playok;
mod remarks;
mod renlib;
mod review;
mod rif;
mod saved;
mod sgf;
mod small_formats;
mod solve;
mod steps;
mod tournament;
mod tree;

use std::process::Command;

use happy_gomoku::unstable::record::{Move, NodeId, Overrides, Record, read};

/// The game. tools/test-arm names an emulator for it, since Cargo's runner starts only the tests.
fn executable() -> Command {
    let runner = std::env::var("GAME_RUNNER").unwrap_or_default();
    let mut words = runner.split_whitespace().chain([env!("CARGO_BIN_EXE_happy-gomoku")]);
    let mut command = Command::new(words.next().unwrap());
    command.args(words);
    command
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/records/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The fuzzers start from these too.
fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fuzz/seeds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn games(text: impl AsRef<[u8]>) -> Vec<Record> {
    let read = read(text.as_ref(), Overrides::default());
    read.unwrap_or_else(|error| panic!("{error}: {:.200}", String::from_utf8_lossy(text.as_ref())))
}

fn game(text: impl AsRef<[u8]>) -> Record {
    games(text).remove(0)
}

fn error(text: impl AsRef<[u8]>) -> String {
    read(text.as_ref(), Overrides::default()).expect_err("a refusal").to_string()
}

fn moves(record: &Record) -> String {
    let name = |played: &Move| played.point.map_or("pass".into(), |point| point.name(record.size));
    record.main_line().moves.iter().map(name).collect::<Vec<_>>().join(" ")
}

/// One of the root's, or nothing.
fn property(record: &Record, name: &str) -> String {
    record.tree.properties.get(NodeId::ROOT, name).unwrap_or_default().into()
}

/// There must be exactly one.
fn warning(record: &Record) -> String {
    let mut sentences = record.warnings.sentences();
    assert_eq!(sentences.len(), 1, "{sentences:?} for {}", moves(record));
    sentences.remove(0)
}
