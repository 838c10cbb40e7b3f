#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    happy_gomoku_fuzz::round_trip(&[bytes, b"\n,=[,,,88,,,]"].concat());
    happy_gomoku_fuzz::round_trip(&[b",=[,,,", bytes].concat());
});
