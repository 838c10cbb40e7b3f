//! Every x86-64 processor has SSE2. Wider blocks use AVX2 where there is any.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Block;
use crate::Rgba;

/// The loops, for the `Vector` of `PIXELS` and the instructions that the module has named.
macro_rules! loops {
    ($feature:literal) => {
        /// From 255ths to 256ths.
        #[inline]
        #[target_feature(enable = $feature)]
        fn weights(alphas: Vector) -> Vector {
            add(alphas, shift_right::<7>(alphas))
        }

        /// Leaves each lane's result in its high byte.
        #[inline]
        #[target_feature(enable = $feature)]
        fn mix(under: Vector, over: Vector, weights: Vector) -> Vector {
            add(or(shift_left::<8>(under), splat(128)), multiply(subtract(over, under), weights))
        }

        #[inline]
        #[target_feature(enable = $feature)]
        fn blend(pixels: [u32; PIXELS], over: Vector, alphas: Vector) -> [u32; PIXELS] {
            // SAFETY: both types are plain numbers.
            let under = unsafe { transmute::<[u32; PIXELS], Vector>(pixels) };
            let weights = weights(alphas);
            let red_blue = mix(and(under, splat(0xff)), and(over, splat(0xff)), weights);
            let green = mix(shift_right::<8>(under), shift_right::<8>(over), weights);
            join(red_blue, green)
        }

        #[inline]
        #[target_feature(enable = $feature)]
        fn join(red_blue: Vector, green: Vector) -> [u32; PIXELS] {
            let blended = or(shift_right::<8>(red_blue), and(green, splat_pixel(0xff00)));
            // SAFETY: both types are plain numbers.
            unsafe { transmute::<Vector, [u32; PIXELS]>(blended) }
        }

        #[target_feature(enable = $feature)]
        pub fn cover(block: Block<()>, colour: Rgba) {
            let colour = splat_pixel(colour.pixel() as i32);
            // SAFETY: both types are plain numbers.
            let run = unsafe { transmute::<Vector, [u32; PIXELS]>(colour) };
            block.paint(|_, _| run);
        }

        #[target_feature(enable = $feature)]
        pub fn tint(block: Block<()>, colour: Rgba) {
            let (over, weight) =
                (splat_pixel(colour.pixel() as i32), weights(splat(colour.alpha().into())));
            // The colour's own share is the same for every pixel.
            let share = |over| add(multiply(over, weight), splat(128));
            let (red_blue, green) = (share(and(over, splat(0xff))), share(shift_right::<8>(over)));
            let rest = subtract(splat(256), weight);
            block.paint(|pixels, _| {
                // SAFETY: both types are plain numbers.
                let under = unsafe { transmute::<[u32; PIXELS], Vector>(pixels) };
                let red_blue = add(multiply(and(under, splat(0xff)), rest), red_blue);
                join(red_blue, add(multiply(shift_right::<8>(under), rest), green))
            });
        }

        #[target_feature(enable = $feature)]
        pub fn overlay(block: Block<Rgba>) {
            block.paint(|pixels, colours| {
                // SAFETY: both types are plain numbers.
                let over = unsafe { transmute::<[Rgba; PIXELS], Vector>(colours) };
                let alphas = shift_pixels_right::<24>(over);
                blend(pixels, over, or(alphas, shift_pixels_left::<16>(alphas)))
            });
        }

        #[target_feature(enable = $feature)]
        pub fn stencil(block: Block<u8>, colour: Rgba) {
            let (over, alpha) = (splat_pixel(colour.pixel() as i32), splat(colour.alpha().into()));
            block.paint(|pixels, covers| {
                blend(
                    pixels,
                    over,
                    shift_right::<8>(multiply(add(spread(covers), splat(1)), alpha)),
                )
            });
        }

        #[target_feature(enable = $feature)]
        pub fn ramp(block: Block<u8>, ends: (Rgba, Rgba)) {
            let channel = |colour: Rgba, shift: u32| splat((colour.pixel() >> shift & 0xff) as i16);
            let from = (channel(ends.0, 16), channel(ends.0, 8), channel(ends.0, 0));
            let to = (channel(ends.1, 16), channel(ends.1, 8), channel(ends.1, 0));
            block.paint(|_, levels| {
                let weights = weights(widen(levels));
                let red = shift_right::<8>(mix(from.0, to.0, weights));
                let green = and(mix(from.1, to.1, weights), splat(!0xff));
                let green_blue = or(green, shift_right::<8>(mix(from.2, to.2, weights)));
                let halves = [zip_low(green_blue, red), zip_high(green_blue, red)];
                // SAFETY: both types are plain numbers.
                unsafe { transmute::<[Vector; 2], [u32; 2 * PIXELS]>(halves) }
            });
        }
    };
}

mod sse2 {
    use super::*;
    use {
        __m128i as Vector, _mm_add_epi16 as add, _mm_and_si128 as and, _mm_mullo_epi16 as multiply,
        _mm_or_si128 as or, _mm_set1_epi16 as splat, _mm_set1_epi32 as splat_pixel,
        _mm_slli_epi16 as shift_left, _mm_slli_epi32 as shift_pixels_left,
        _mm_srli_epi16 as shift_right, _mm_srli_epi32 as shift_pixels_right,
        _mm_sub_epi16 as subtract, _mm_unpackhi_epi16 as zip_high, _mm_unpacklo_epi16 as zip_low,
    };

    const PIXELS: usize = 4;
    loops!("sse2");

    #[inline]
    #[target_feature(enable = "sse2")]
    fn widen(bytes: [u8; 8]) -> Vector {
        _mm_unpacklo_epi8(_mm_cvtsi64_si128(i64::from_le_bytes(bytes)), splat(0))
    }

    /// Each byte into both halves of a pixel.
    #[inline]
    #[target_feature(enable = "sse2")]
    fn spread(bytes: [u8; 4]) -> Vector {
        let bytes = _mm_cvtsi32_si128(i32::from_le_bytes(bytes));
        _mm_unpacklo_epi8(_mm_unpacklo_epi8(bytes, bytes), splat(0))
    }
}

mod avx2 {
    use super::*;
    use {
        __m256i as Vector, _mm256_add_epi16 as add, _mm256_and_si256 as and,
        _mm256_mullo_epi16 as multiply, _mm256_or_si256 as or, _mm256_set1_epi16 as splat,
        _mm256_set1_epi32 as splat_pixel, _mm256_slli_epi16 as shift_left,
        _mm256_slli_epi32 as shift_pixels_left, _mm256_srli_epi16 as shift_right,
        _mm256_srli_epi32 as shift_pixels_right, _mm256_sub_epi16 as subtract,
        _mm256_unpackhi_epi16 as zip_high, _mm256_unpacklo_epi16 as zip_low,
    };

    const PIXELS: usize = 8;
    loops!("avx2");

    /// The middle quarters change places, because zipping works within each half.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn widen(bytes: [u8; 16]) -> Vector {
        // SAFETY: both types are plain numbers.
        let bytes = unsafe { transmute::<[u8; 16], __m128i>(bytes) };
        // An index with its top bit set gives a zero.
        let quarter =
            |at: u8| i64::from_le_bytes([at, 0x80, at + 1, 0x80, at + 2, 0x80, at + 3, 0x80]);
        let order = _mm256_setr_epi64x(quarter(0), quarter(8), quarter(4), quarter(12));
        _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bytes), order)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn spread(bytes: [u8; 8]) -> Vector {
        let bytes = _mm_cvtsi64_si128(i64::from_le_bytes(bytes));
        _mm256_cvtepu8_epi16(_mm_unpacklo_epi8(bytes, bytes))
    }
}

/// Each takes a block of at least half the width that its AVX2 loop needs.
macro_rules! widest {
    ($($name:ident($block:ident: $value:ty $(, $argument:ident: $kind:ty)*) from $least:literal;)*) => {$(
        pub fn $name($block: Block<$value> $(, $argument: $kind)*) {
            if $block.width >= $least && is_x86_feature_detected!("avx2") {
                // SAFETY: the processor has AVX2.
                unsafe { avx2::$name($block $(, $argument)*) }
            } else {
                // SAFETY: every x86-64 processor has SSE2.
                unsafe { sse2::$name($block $(, $argument)*) }
            }
        }
    )*};
}

widest! {
    cover(block: (), colour: Rgba) from 8;
    tint(block: (), colour: Rgba) from 8;
    overlay(block: Rgba) from 8;
    stencil(block: u8, colour: Rgba) from 8;
    ramp(block: u8, ends: (Rgba, Rgba)) from 16;
}
