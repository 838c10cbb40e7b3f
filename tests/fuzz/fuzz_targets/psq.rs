#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let header = if bytes.starts_with(b"Piskvorky") { "" } else { "Piskvorky 20x20\n" };
    happy_gomoku_fuzz::round_trip(&[header.as_bytes(), bytes].concat());
});
