//! The inner loops, each over a block of pixels.
//!
//! A build for size leaves loops unvectorised, so x86-64 has vector code for all but the narrowest
//! blocks. Both ways give the same colours.

mod block;
#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code)]
mod x86;

use super::Rgba;
pub use block::Block;

/// Returns once vector code has painted the block, which takes a width of `$least`.
macro_rules! vectorised {
    ($least:literal, $function:ident($block:ident $(, $argument:expr)*)) => {
        #[cfg(target_arch = "x86_64")]
        if $block.width >= $least {
            return x86::$function($block $(, $argument)*);
        }
    };
}

pub fn fill(block: Block<()>, colour: Rgba) {
    match colour.alpha() {
        0 => {}
        // Upright lines are many rows of one pixel.
        255 if block.width == 1 => block.paint_column(|_| colour.pixel()),
        _ if block.width == 1 => block.paint_column(|under| colour.over(under)),
        255 => {
            vectorised!(4, cover(block, colour));
            block.paint_each(|_, _| colour.pixel());
        }
        _ => {
            vectorised!(4, tint(block, colour));
            block.paint_each(|under, _| colour.over(under));
        }
    }
}

pub fn overlay(block: Block<Rgba>) {
    vectorised!(4, overlay(block));
    block.paint_each(|under, colour| colour.over(under));
}

pub fn stencil(block: Block<u8>, colour: Rgba) {
    vectorised!(4, stencil(block, colour));
    block.paint_each(|under, cover| colour.covering(cover).over(under));
}

pub fn ramp(block: Block<u8>, ends: (Rgba, Rgba)) {
    vectorised!(8, ramp(block, ends));
    block.paint_each(|_, level| ends.0.towards(ends.1, level).pixel());
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const STRIDE: usize = 50;

    fn colour() -> impl Strategy<Value = Rgba> {
        let alpha = prop_oneof![any::<u8>(), Just(255)];
        (any::<u32>(), alpha).prop_map(|(rgb, alpha)| Rgba::rgb(rgb).with_alpha(alpha))
    }

    /// Two rows.
    fn block<'a, T>(pixels: &'a mut [u32], width: usize, values: &'a [T]) -> Block<'a, T> {
        let pixels = &mut pixels[..STRIDE + width];
        Block { pixels, stride: STRIDE, width, values, value_stride: STRIDE }
    }

    proptest! {
        #[test]
        fn a_block_gets_the_colours_that_its_pixels_would_alone(
            cells in prop::collection::vec((0..1_u32 << 24, colour(), any::<u8>()), 2 * STRIDE),
            width in 1..=STRIDE,
            ends in (colour(), colour()),
        ) {
            let (under, colours, levels): (Vec<_>, Vec<_>, Vec<_>) = cells.into_iter().collect();
            type Ways<'a> = (&'a dyn Fn(&mut [u32]), &'a dyn Fn(usize) -> u32);
            let painters: [Ways; 4] = [
                (&|it| fill(block(it, width, &[(); 2 * STRIDE]), ends.0), &|at| ends.0.over(under[at])),
                (&|it| overlay(block(it, width, &colours)), &|at| colours[at].over(under[at])),
                (
                    &|it| stencil(block(it, width, &levels), ends.0),
                    &|at| ends.0.covering(levels[at]).over(under[at]),
                ),
                (
                    &|it| ramp(block(it, width, &levels), ends),
                    &|at| ends.0.towards(ends.1, levels[at]).pixel(),
                ),
            ];
            for (paint, alone) in painters {
                let mut painted = under.clone();
                paint(&mut painted);
                let expected = |at| if at % STRIDE < width { alone(at) } else { under[at] };
                prop_assert_eq!(painted, Vec::from_iter((0..2 * STRIDE).map(expected)));
            }
        }
    }
}
