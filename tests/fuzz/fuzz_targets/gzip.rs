#![no_main]

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use happy_gomoku::unstable::record::{Overrides, read, write_sgf};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let magic = b"\x1F\x8B\x08";
    happy_gomoku_fuzz::round_trip(&[magic, bytes.strip_prefix(magic).unwrap_or(bytes)].concat());
    // A checksum is never right by chance, so the input is also packed and must read the same.
    if !bytes.starts_with(magic) {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::none());
        encoder.write_all(bytes).unwrap();
        let as_sgf =
            |bytes: &[u8]| read(bytes, Overrides::default()).map(|games| write_sgf(&games));
        assert_eq!(as_sgf(&encoder.finish().unwrap()), as_sgf(bytes));
    }
});
