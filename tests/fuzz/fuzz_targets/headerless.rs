#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The oldest RenLib files start with the centre.
    happy_gomoku_fuzz::round_trip(&[b"\x78", bytes.get(1..).unwrap_or_default()].concat());
});
