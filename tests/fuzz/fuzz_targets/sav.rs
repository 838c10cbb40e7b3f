#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Anything else would be taken for another format.
    let numbers: Vec<u8> = bytes.iter().copied().filter(|byte| !b"([<".contains(byte)).collect();
    let start = if numbers.first().is_some_and(u8::is_ascii_digit) { "" } else { "15\n15\n2\n" };
    happy_gomoku_fuzz::round_trip(&[start.as_bytes(), &numbers].concat());
});
