#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let start = if bytes.starts_with(b"<?xml") { "" } else { "<database><game><move>" };
    happy_gomoku_fuzz::round_trip(&[start.as_bytes(), bytes].concat());
});
