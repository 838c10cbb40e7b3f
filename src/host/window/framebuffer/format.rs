//! How a screen stores a pixel.

/// The kernel's `fb_bitfield`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Channel {
    offset: u32,
    length: u32,
    _reversed: u32,
}

#[derive(Clone, Copy)]
pub struct Format {
    pub bytes: usize,
    /// Red, green, blue and opacity.
    channels: [Channel; 4],
}

impl Format {
    pub fn new(bits: u32, channels: [Channel; 4]) -> Option<Format> {
        let fits = |c: &Channel| c.length <= 16 && c.offset <= bits - c.length;
        let usable = matches!(bits, 16 | 24 | 32)
            && channels.iter().all(fits)
            && channels[..3].iter().all(|channel| channel.length > 0);
        usable.then_some(Format { bytes: bits as usize / 8, channels })
    }

    /// Appends a 0RGB pixel.
    pub fn pack(&self, pixel: u32, row: &mut Vec<u8>) {
        // Repeating a level's byte keeps white white in channels of more than 8 bits.
        let place = |level: u32, Channel { offset, length, .. }| {
            (((level & 0xff) * 0x101) >> (16 - length)).wrapping_shl(offset)
        };
        let [red, green, blue, opacity] = self.channels;
        let packed = place(pixel >> 16, red)
            | place(pixel >> 8, green)
            | place(pixel, blue)
            | place(0xff, opacity);
        let spare = 4 - self.bytes;
        let packed = if cfg!(target_endian = "big") { packed << (8 * spare) } else { packed };
        row.extend_from_slice(&packed.to_ne_bytes());
        row.truncate(row.len() - spare);
    }

    #[cfg(test)]
    pub fn of(bits: u32, channels: [(u32, u32); 4]) -> Option<Format> {
        Format::new(bits, channels.map(|(offset, length)| Channel { offset, length, _reversed: 0 }))
    }
}

#[cfg(all(test, target_endian = "little"))]
mod tests {
    use super::*;

    #[test]
    fn pixels_are_packed_as_the_screen_asks() {
        for (bits, channels, expected) in [
            (16, [(11, 5), (5, 6), (0, 5), (0, 0)], &[0x02, 0xfc][..]),
            (16, [(10, 5), (5, 5), (0, 5), (15, 1)], &[0x02, 0xfe]),
            (24, [(16, 8), (8, 8), (0, 8), (0, 0)], &[0x10, 0x80, 0xff]),
            (24, [(0, 8), (8, 8), (16, 8), (0, 0)], &[0xff, 0x80, 0x10]),
            (32, [(16, 8), (8, 8), (0, 8), (32, 0)], &[0x10, 0x80, 0xff, 0]),
            (32, [(8, 8), (16, 8), (24, 8), (0, 8)], &[0xff, 0xff, 0x80, 0x10]),
            (32, [(20, 10), (10, 10), (0, 10), (0, 0)], &[0x40, 0x08, 0xf8, 0x3f]),
        ] {
            let mut row = Vec::new();
            Format::of(bits, channels).unwrap().pack(0xff_8010, &mut row);
            assert_eq!(row, expected, "{channels:?}");
        }
    }

    #[test]
    fn other_formats_are_refused() {
        assert!(Format::of(8, [(5, 3), (2, 3), (0, 2), (0, 0)]).is_none());
        assert!(Format::of(16, [(16, 8), (8, 8), (0, 8), (0, 0)]).is_none());
        assert!(Format::of(32, [(0, 0); 4]).is_none());
    }
}
