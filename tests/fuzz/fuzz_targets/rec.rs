#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    happy_gomoku_fuzz::round_trip(&[b"one\ntwo\n19,19,0\n", bytes].concat());
    happy_gomoku_fuzz::round_trip(&[bytes, b"\n19,19,0"].concat());
});
