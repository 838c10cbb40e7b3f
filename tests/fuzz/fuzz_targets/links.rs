#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    happy_gomoku_fuzz::round_trip(&[b"https://example.org/#", bytes].concat());
});
