//! Lossless packing for a file of little-endian 16-bit numbers, such as samples or weights.
//!
//! Each number is predicted from those before it, and the miss is range-coded. The predictor and
//! the odds both learn as they go, so neither is stored. All of it is in whole numbers, so that
//! the machine that builds and the one that plays agree.

use super::range::{Coder, Decoder, Encoder, Odds};

/// How many earlier numbers a prediction weighs.
const ORDER: usize = 64;
const WEIGHT_BITS: u32 = 16;
/// A miss has up to 17 bits, or none.
const LENGTHS: usize = 18;
/// The size of the latest misses, in half bits, chooses the odds.
const SCALES: usize = 2 * LENGTHS + 8;
const CONTEXTS_PER_SCALE: usize = 3 * LENGTHS;

/// The first `header_bytes` are kept as they are.
pub fn pack(file: &[u8], header_bytes: u8) -> Vec<u8> {
    let (header, body) = file.split_at(usize::from(header_bytes).min(file.len()));
    let numbers = body.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
    let spare_bits = numbers.clone().fold(i16::MIN, |all, number| all | number).trailing_zeros();
    let mut packed = vec![header.len() as u8, spare_bits as u8];
    packed.extend((numbers.len() as u32).to_le_bytes());
    packed.extend(header);
    let (mut encoder, mut model) = (Encoder::new(Learning::new()), Model::new());
    numbers.for_each(|number| _ = model.code(&mut encoder, (number >> spare_bits).into()));
    packed.extend(encoder.finish());
    packed
}

pub fn unpack(packed: &[u8]) -> Vec<u8> {
    let Some((&[header_bytes, spare_bits, ref count @ ..], rest)) = packed.split_first_chunk::<6>()
    else {
        return Vec::new();
    };
    let ((header, body), count) = (rest.split_at(header_bytes.into()), u32::from_le_bytes(*count));
    let mut file = Vec::with_capacity(header.len() + 2 * count as usize);
    file.extend(header);
    let (mut decoder, mut model) = (Decoder::new(Learning::new(), body), Model::new());
    for _ in 0..count {
        file.extend(((model.code(&mut decoder, 0) << spare_bits) as i16).to_le_bytes());
    }
    file
}

struct Model {
    /// The latest first.
    past: [i32; ORDER],
    /// The sum of their squares.
    energy: i64,
    weights: [i32; ORDER],
    /// A running mean of the misses' sizes, in 16ths.
    scale: u32,
    /// Running means of the squared misses of the prediction, and of none.
    errors: [i64; 2],
}

impl Model {
    fn new() -> Model {
        Model { past: [0; ORDER], energy: 0, weights: [0; ORDER], scale: 0, errors: [0; 2] }
    }

    /// Serves both ways: an encoder is told the `number`, and a decoder finds it.
    fn code(&mut self, coder: &mut impl Coder, number: i32) -> i32 {
        let terms = self.past.iter().zip(&self.weights);
        let sum: i64 = terms.map(|(&past, &weight)| i64::from(past) * i64::from(weight)).sum();
        let predicted = ((sum + (1 << (WEIGHT_BITS - 1))) >> WEIGHT_BITS).clamp(-32768, 32767);
        // Where numbers do not follow from each other, a prediction only adds noise.
        let guess = if self.errors[0] < self.errors[1] { predicted as i32 } else { 0 };
        let scale = (u64::from(self.scale).pow(2) + 1).ilog2() as usize;
        let miss = code_miss(coder, scale * CONTEXTS_PER_SCALE, number - guess);
        self.scale = (3 * self.scale + 16 * miss.unsigned_abs()) / 4;
        self.learn(guess + miss, predicted);
        guess + miss
    }

    /// A step of the normalised least-mean-squares filter.
    fn learn(&mut self, number: i32, predicted: i64) {
        let error = i64::from(number) - predicted;
        for (mean, error) in self.errors.iter_mut().zip([error, number.into()]) {
            *mean += error * error - (*mean >> 8);
        }
        let step = (error << (WEIGHT_BITS + 16)) / (2 * self.energy + 128);
        for (weight, &past) in self.weights.iter_mut().zip(&self.past) {
            *weight = weight.wrapping_add(((step * i64::from(past) + (1 << 15)) >> 16) as i32);
        }
        self.energy += i64::from(number).pow(2) - i64::from(self.past[ORDER - 1]).pow(2);
        self.past.copy_within(..ORDER - 1, 1);
        self.past[0] = number;
    }
}

/// Its length in bits, its sign and its other bits, of which only the first is worth odds.
fn code_miss(coder: &mut impl Coder, contexts: usize, miss: i32) -> i32 {
    let (size, mut length) = (miss.unsigned_abs(), 0);
    while coder.bit(contexts + length, size >> length > 0) {
        length += 1;
    }
    if length == 0 {
        return 0;
    }
    let is_negative = coder.bit(contexts + LENGTHS, miss < 0);
    let size = (0..length - 1).rev().fold(1, |found, place| {
        let context = if found == 1 { contexts + 2 * LENGTHS + length } else { LENGTHS + 1 };
        found << 1 | i32::from(coder.bit(context, size >> place & 1 == 1))
    });
    if is_negative { -size } else { size }
}

/// For each context the chance of a one, in 65,536ths, and how many bits it has learnt from.
struct Learning(Vec<(u16, u8)>);

impl Learning {
    fn new() -> Learning {
        Learning(vec![(1 << 15, 0); SCALES * CONTEXTS_PER_SCALE])
    }
}

impl Odds for Learning {
    #[inline(always)]
    fn at(&self, context: usize) -> u8 {
        ((self.0[context].0 >> 8) as u8).max(1)
    }

    #[inline(always)]
    fn learn(&mut self, context: usize, bit: bool) {
        let (chance, seen) = &mut self.0[context];
        // Quickly at first, and then more steadily.
        let slowness = (u32::from(*seen) + 2).ilog2();
        *chance =
            if bit { *chance + (!*chance >> slowness) } else { *chance - (*chance >> slowness) };
        *seen = seen.saturating_add(1).min(62);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn any_numbers_come_back_with_their_header(
            header in prop::collection::vec(any::<u8>(), 0..9),
            numbers in prop::collection::vec(
                prop_oneof![any::<i16>(), Just(i16::MIN), Just(i16::MAX), -2..2_i16],
                0..400,
            ),
            spare_bits in 0..5_u32,
        ) {
            let mut file = header.clone();
            file.extend(numbers.iter().flat_map(|number| (number << spare_bits).to_le_bytes()));
            prop_assert_eq!(unpack(&pack(&file, header.len() as u8)), file);
        }
    }
}
