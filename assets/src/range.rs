//! A binary range coder.

use std::slice;

/// The chance of a one in each context, in 256ths. A slice holds fixed ones.
pub trait Odds {
    fn at(&self, context: usize) -> u8;
    fn learn(&mut self, context: usize, bit: bool);
}

impl Odds for &[u8] {
    fn at(&self, context: usize) -> u8 {
        self[context]
    }

    fn learn(&mut self, _: usize, _: bool) {}
}

pub trait Coder {
    /// Codes `bit` with the odds at `context`, and gives it back. A decoder gives what it reads.
    fn bit(&mut self, context: usize, bit: bool) -> bool;
}

/// Finds the odds that suit the bits that it is shown.
pub struct Counter(Vec<[u32; 2]>);

impl Counter {
    pub fn new(contexts: usize) -> Counter {
        Counter(vec![[0; 2]; contexts])
    }

    pub fn odds(&self) -> Vec<u8> {
        let odds = |&[zeros, ones]: &[u32; 2]| (512 * ones / (zeros + ones).max(1)).div_ceil(2);
        self.0.iter().map(|counts| odds(counts).clamp(1, 255) as u8).collect()
    }
}

impl Coder for Counter {
    fn bit(&mut self, context: usize, bit: bool) -> bool {
        self.0[context][usize::from(bit)] += 1;
        bit
    }
}

/// Below this, the range is widened by a byte.
const NARROWEST: u32 = 1 << 24;

pub struct Encoder<O> {
    odds: O,
    /// The range's low end, as a big-endian number whose last four bytes are still changing.
    low: Vec<u8>,
    range: u32,
}

impl<O> Encoder<O> {
    pub fn new(odds: O) -> Encoder<O> {
        Encoder { odds, low: vec![0; 4], range: u32::MAX }
    }

    fn raise(&mut self, amount: u32) {
        let mut carry = u64::from(amount);
        for byte in self.low.iter_mut().rev() {
            carry += u64::from(*byte);
            (*byte, carry) = (carry as u8, carry >> 8);
            if carry == 0 {
                break;
            }
        }
    }

    /// The bytes, which may be followed by any others.
    pub fn finish(mut self) -> Vec<u8> {
        self.raise(0xffff);
        self.low.truncate(self.low.len() - 2);
        self.low
    }
}

impl<O: Odds> Coder for Encoder<O> {
    fn bit(&mut self, context: usize, bit: bool) -> bool {
        let ones = (self.range >> 8) * u32::from(self.odds.at(context));
        self.odds.learn(context, bit);
        if bit {
            self.range = ones;
        } else {
            self.raise(ones);
            self.range -= ones;
        }
        if self.range < NARROWEST {
            self.range <<= 8;
            self.low.push(0);
        }
        bit
    }
}

pub struct Decoder<'a, O> {
    odds: O,
    bytes: slice::Iter<'a, u8>,
    above_low: u32,
    range: u32,
}

impl<'a, O> Decoder<'a, O> {
    pub fn new(odds: O, bytes: &'a [u8]) -> Decoder<'a, O> {
        let mut decoder = Decoder { odds, bytes: bytes.iter(), above_low: 0, range: u32::MAX };
        (0..4).for_each(|_| decoder.read_byte());
        decoder
    }

    fn read_byte(&mut self) {
        self.above_low = self.above_low << 8 | self.bytes.next().map_or(0, |&byte| byte.into());
    }
}

impl<O: Odds> Coder for Decoder<'_, O> {
    fn bit(&mut self, context: usize, _: bool) -> bool {
        let ones = (self.range >> 8) * u32::from(self.odds.at(context));
        let bit = self.above_low < ones;
        self.odds.learn(context, bit);
        if bit {
            self.range = ones;
        } else {
            self.above_low -= ones;
            self.range -= ones;
        }
        if self.range < NARROWEST {
            self.range <<= 8;
            self.read_byte();
        }
        bit
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn bits_come_back_whatever_follows_them(
            odds in prop::array::uniform3(1..=255_u8),
            bits in prop::collection::vec((0..3_usize, any::<bool>()), 0..300),
            after: [u8; 4],
        ) {
            let mut encoder = Encoder::new(&odds[..]);
            bits.iter().for_each(|&(context, bit)| _ = encoder.bit(context, bit));
            let bytes = [encoder.finish(), after.to_vec()].concat();
            let mut decoder = Decoder::new(&odds[..], &bytes);
            for (context, bit) in bits {
                prop_assert_eq!(decoder.bit(context, false), bit);
            }
        }
    }
}
