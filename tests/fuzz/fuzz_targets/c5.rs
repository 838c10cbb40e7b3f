#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let start = b"{[C5]";
    happy_gomoku_fuzz::round_trip(&[start, bytes.strip_prefix(start).unwrap_or(bytes)].concat());
});
