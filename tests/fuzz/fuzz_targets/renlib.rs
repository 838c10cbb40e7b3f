#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let magic = b"\xFFRenLib\xFF";
    happy_gomoku_fuzz::round_trip(&[magic, bytes.strip_prefix(magic).unwrap_or(bytes)].concat());
});
