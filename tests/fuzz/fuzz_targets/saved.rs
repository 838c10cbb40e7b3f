#![no_main]

use happy_gomoku::unstable::record::{read_match, write_match};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(contest) = read_match(bytes) else { return };
    let file = write_match(&contest);
    let back = read_match(file.as_bytes()).expect("our own file");
    assert_eq!((back.terms(), back.board()), (contest.terms(), contest.board()));
    assert!(back.rounds().eq(contest.rounds()));
    assert_eq!(write_match(&back), file);
});
