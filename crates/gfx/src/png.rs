//! A PNG writer for flat pictures, far smaller than a general one: repeats are found greedily,
//! and written in Deflate's fixed code.

const WINDOW: usize = 32_768;
const LONGEST_REPEAT: usize = 258;
const SHORTEST_REPEAT: usize = 4;
const HASH_BITS: u32 = 15;
const END_OF_BLOCK: usize = 256;

#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    count: usize,
}

impl Bits {
    /// Lowest bit first.
    fn number(&mut self, value: usize, width: u32) {
        for bit in 0..width {
            if self.count.is_multiple_of(8) {
                self.bytes.push(0);
            }
            self.bytes[self.count / 8] |= ((value >> bit & 1) as u8) << (self.count % 8);
            self.count += 1;
        }
    }

    /// Highest bit first.
    fn code(&mut self, code: usize, width: u32) {
        self.number(code.reverse_bits() >> (usize::BITS - width), width);
    }

    fn symbol(&mut self, symbol: usize) {
        match symbol {
            0..144 => self.code(0x30 + symbol, 8),
            144..256 => self.code(0x100 + symbol, 9),
            256..280 => self.code(symbol - 256, 7),
            _ => self.code(0xC0 + symbol - 280, 8),
        }
    }

    /// Lengths and distances are coded by their top bits, and the others follow as they are.
    fn repeat(&mut self, length: usize, distance: usize) {
        let split = |value: usize, top: u32| {
            let extra = (value | 1).ilog2().saturating_sub(top);
            (((extra as usize) << top) + (value >> extra), extra)
        };
        let (code, extra) = if length == LONGEST_REPEAT { (28, 0) } else { split(length - 3, 2) };
        self.symbol(END_OF_BLOCK + 1 + code);
        self.number(length - 3, extra);
        let (code, extra) = split(distance - 1, 1);
        self.code(code, 5);
        self.number(distance - 1, extra);
    }
}

fn zlib(data: &[u8], row_bytes: usize) -> Vec<u8> {
    let mut bits = Bits::default();
    bits.number(0x0178, 16);
    // The last block, in the fixed code.
    bits.number(0b011, 3);
    let mut seen = vec![0; 1 << HASH_BITS];
    let mut at = 0;
    while at < data.len() {
        let start = data[at..].iter().take(6);
        let hash =
            start.fold(0_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x9E37_79B1));
        let earlier = std::mem::replace(&mut seen[(hash >> (32 - HASH_BITS)) as usize], at);
        let (mut length, mut distance) = (0, 0);
        for back in [3, row_bytes, at - earlier] {
            if (1..=WINDOW.min(at)).contains(&back) {
                let pairs = data[at..].iter().zip(&data[at - back..]).take(LONGEST_REPEAT);
                let same = pairs.take_while(|(here, there)| here == there).count();
                if same > length {
                    (length, distance) = (same, back);
                }
            }
        }
        if length < SHORTEST_REPEAT {
            bits.symbol(data[at].into());
            at += 1;
        } else {
            bits.repeat(length, distance);
            at += length;
        }
    }
    bits.symbol(END_OF_BLOCK);
    let (low, high) = data.iter().fold((1, 0), |(low, high), &byte| {
        let low = (low + u32::from(byte)) % 65_521;
        (low, (high + low) % 65_521)
    });
    bits.bytes.extend_from_slice(&u32::to_be_bytes(high << 16 | low));
    bits.bytes
}

fn chunk(file: &mut Vec<u8>, name: &[u8], body: &[u8]) {
    let crc = name.iter().chain(body).fold(u32::MAX, |crc, &byte| {
        (0..8).fold(crc ^ u32::from(byte), |crc, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320))
    });
    for part in [&(body.len() as u32).to_be_bytes(), name, body, &(!crc).to_be_bytes()] {
        file.extend_from_slice(part);
    }
}

/// Takes `0x00RRGGBB` pixels, row by row.
pub fn encode_png(pixels: &[u32], width: usize) -> Vec<u8> {
    let mut data = Vec::new();
    for row in pixels.chunks(width) {
        // No filter.
        data.push(0);
        row.iter().for_each(|pixel| data.extend_from_slice(&pixel.to_be_bytes()[1..]));
    }
    let [across, down] = [width, pixels.len() / width].map(|side| (side as u32).to_be_bytes());
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    chunk(&mut file, b"IHDR", &[&across[..], &down, &[8, 2, 0, 0, 0]].concat());
    chunk(&mut file, b"IDAT", &zlib(&data, 1 + 3 * width));
    chunk(&mut file, b"IEND", &[]);
    file
}
