//! Turns a picture of a glyph into an outline, since a browser gives out only pictures.

use std::collections::BTreeSet;

use happy_gomoku::unstable::gfx::{Knot, Outline};

type Corner = (i32, i32);

/// `ink` has rows of `width` pixels, with the pen at `origin` and `em` pixels to the em.
pub fn trace(ink: &[u8], width: usize, origin: (i32, i32), em: f32) -> Outline {
    // Each inked pixel gives its four sides clockwise, and the sides between two cancel out.
    let mut sides = BTreeSet::<(Corner, Corner)>::new();
    for (index, _) in ink.iter().enumerate().filter(|&(_, &cover)| cover >= 128) {
        let (x, y) = ((index % width) as i32, (index / width) as i32);
        for side in [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)].windows(2) {
            if !sides.remove(&(side[1], side[0])) {
                sides.insert((side[0], side[1]));
            }
        }
    }
    let mut outline = Outline::default();
    while let Some(first) = sides.pop_first() {
        let (mut side, mut contour) = (Some(first), Vec::new());
        while let Some((from, to)) = side {
            // Through the middles of the sides, steps become slopes.
            let x = (from.0 + to.0 - 2 * origin.0) as f32 / (2.0 * em);
            let y = (2 * origin.1 - from.1 - to.1) as f32 / (2.0 * em);
            contour.push(Knot { x, y, on_curve: true });
            let onward =
                [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| (to, (to.0 + x, to.1 + y)));
            side = onward.into_iter().find(|next| to != first.0 && sides.remove(next));
        }
        outline.contours.push(contour);
    }
    outline
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hole_runs_the_other_way_round_and_the_pen_is_the_origin() {
        let ink = b"###.#.#.###.".map(|pixel| if pixel == b'#' { 255 } else { 40 });
        let outline = trace(&ink, 4, (1, 3), 1.0);
        let area = |contour: &Vec<Knot>| {
            let pairs = contour.iter().zip(contour.iter().cycle().skip(1));
            pairs.map(|(a, b)| a.x * b.y - b.x * a.y).sum::<f32>() / 2.0
        };
        assert_eq!(outline.contours.iter().map(area).collect::<Vec<_>>(), [-8.5, 0.5]);
        assert!(outline.contours[1].contains(&Knot { x: 0.5, y: 2.0, on_curve: true }));
    }
}
