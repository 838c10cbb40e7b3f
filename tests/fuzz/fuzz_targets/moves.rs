#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Keeps the search away from the other formats.
    if !bytes.starts_with(b"(;")
        && !bytes.starts_with(b"Piskvorky")
        && !bytes.starts_with(b"\xFFRen")
    {
        happy_gomoku_fuzz::round_trip(bytes);
    }
});
