#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(moves) = bytes.get(1..).filter(|moves| moves.len() < 256) {
        happy_gomoku_fuzz::round_trip(&[&[moves.len() as u8], moves].concat());
    }
});
