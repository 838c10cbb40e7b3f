//! The inner loops, each over one row of pixels.
//!
//! A build for size leaves loops unvectorised, so on x86-64 they begin with vector code, which says
//! how many pixels it has done. Both ways give the same colours.

use super::Rgba;

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code)]
mod x86;

macro_rules! vectorised {
    ($function:ident $arguments:tt) => {{
        #[cfg(target_arch = "x86_64")]
        let done = x86::$function $arguments;
        #[cfg(not(target_arch = "x86_64"))]
        let done = 0;
        done
    }};
}

#[inline(always)]
pub fn fill(row: &mut [u32], colour: Rgba) {
    let (blocks, rest) = row.as_chunks_mut();
    blocks.fill([colour.pixel(); 16]);
    rest.fill(colour.pixel());
}

#[inline(always)]
pub fn tint(row: &mut [u32], colour: Rgba) {
    let done = vectorised!(tint(row, colour));
    row[done..].iter_mut().for_each(|pixel| *pixel = colour.over(*pixel));
}

#[inline(always)]
pub fn overlay(row: &mut [u32], colours: &[Rgba]) {
    let done = vectorised!(overlay(row, colours));
    for (pixel, colour) in row[done..].iter_mut().zip(&colours[done..]) {
        *pixel = colour.over(*pixel);
    }
}

#[inline(always)]
pub fn stencil(row: &mut [u32], mask: &[u8], colour: Rgba) {
    let done = vectorised!(stencil(row, mask, colour));
    for (pixel, &cover) in row[done..].iter_mut().zip(&mask[done..]) {
        *pixel = colour.covering(cover).over(*pixel);
    }
}

#[inline(always)]
pub fn ramp(row: &mut [u32], levels: &[u8], ends: (Rgba, Rgba)) {
    let done = vectorised!(ramp(row, levels, ends));
    for (pixel, &level) in row[done..].iter_mut().zip(&levels[done..]) {
        *pixel = ends.0.towards(ends.1, level).pixel();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn colour() -> impl Strategy<Value = Rgba> {
        any::<(u32, u8)>().prop_map(|(rgb, alpha)| Rgba::rgb(rgb).with_alpha(alpha))
    }

    proptest! {
        #[test]
        fn a_whole_row_gets_the_colours_that_its_pixels_would_alone(
            cells in prop::collection::vec((0..1_u32 << 24, colour(), any::<u8>()), 0..50),
            ends in (colour(), colour()),
        ) {
            let (under, colours, levels): (Vec<_>, Vec<_>, Vec<_>) = cells.into_iter().collect();
            type Painter<'a> = &'a dyn Fn(&mut [u32], usize);
            let painters: [Painter; 5] = [
                &|row, _| fill(row, ends.0),
                &|row, _| tint(row, ends.0),
                &|row, start| overlay(row, &colours[start..]),
                &|row, start| stencil(row, &levels[start..], ends.0),
                &|row, start| ramp(row, &levels[start..], ends),
            ];
            for paint in painters {
                let (mut whole, mut singly) = (under.clone(), under.clone());
                paint(&mut whole, 0);
                singly.chunks_mut(1).enumerate().for_each(|(start, pixel)| paint(pixel, start));
                prop_assert_eq!(whole, singly);
            }
        }
    }
}
