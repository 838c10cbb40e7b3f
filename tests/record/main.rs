//! Game records and the saved match.

mod convert;
mod encodings;
mod formats;
mod inspect;
mod saved;
mod sgf;

use happy_gomoku::unstable::record::{Move, Overrides, Record, read};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/records/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn games(text: impl AsRef<[u8]>) -> Vec<Record> {
    read(text.as_ref(), Overrides::default()).unwrap()
}

fn game(text: impl AsRef<[u8]>) -> Record {
    games(text).remove(0)
}

fn error(text: impl AsRef<[u8]>) -> String {
    read(text.as_ref(), Overrides::default()).err().expect("a refusal").to_string()
}

fn moves(record: &Record) -> String {
    let name = |played: &Move| played.point.map_or("pass".into(), |point| point.name(record.size));
    record.main_line().moves.iter().map(name).collect::<Vec<_>>().join(" ")
}
mod solve;
