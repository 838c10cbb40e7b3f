//! The files that are built into the game. The build script packs those that are not packed yet.
#![doc(hidden)]

pub mod range;
pub mod series;
pub mod text;

use std::sync::LazyLock;

pub static FONT: &[u8] = include_bytes!("../font/HappyKai.bin");
pub static BACKDROP_PNG: &[u8] = include_bytes!("../backdrop.png");
pub static ICON_PNG: &[u8] = include_bytes!("../icon.png");
pub static LESSONS: LazyLock<String> =
    LazyLock::new(|| text::unpack(include_bytes!(concat!(env!("OUT_DIR"), "/lessons.zlib"))));
pub static PUZZLES: LazyLock<String> =
    LazyLock::new(|| text::unpack(include_bytes!(concat!(env!("OUT_DIR"), "/puzzles.zlib"))));

/// A file as [`series::pack`] has left it.
#[derive(Clone, Copy)]
pub struct Packed(&'static [u8]);

impl Packed {
    /// The file, byte for byte.
    pub fn unpack(self) -> Vec<u8> {
        series::unpack(self.0)
    }
}

macro_rules! packed {
    ($($name:ident: $path:literal,)*) => {
        $(pub const $name: Packed = Packed(include_bytes!(concat!(env!("OUT_DIR"), "/", $path)));)*

        #[test]
        fn every_packed_file_comes_back_byte_for_byte() {
            $(assert!($name.unpack() == include_bytes!(concat!("../", $path)), $path);)*
        }
    };
}

packed! {
    WEIGHTS: "engine/weights.bin",
    STONE_WAV: "sounds/stone.wav",
    VICTORY_WAV: "sounds/victory.wav",
    HURRY_WAV: "sounds/hurry.wav",
    END_WAV: "sounds/end.wav",
    LOW_STRING_WAV: "sounds/string-low.wav",
    MIDDLE_STRING_WAV: "sounds/string-middle.wav",
    HIGH_STRING_WAV: "sounds/string-high.wav",
}
