//! A glyph's shape as quadratic contours, in ems, with y upwards.

use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::orb::length;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knot {
    pub x: f32,
    pub y: f32,
    /// Otherwise it is a curve's control point.
    pub on_curve: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub contours: Vec<Vec<Knot>>,
}

impl Outline {
    pub fn read(face: &Face, glyph: GlyphId) -> Outline {
        let mut outline = Outline::default();
        face.outline_glyph(glyph, &mut outline);
        let em = f32::from(face.units_per_em());
        for knot in outline.contours.iter_mut().flatten() {
            (knot.x, knot.y) = (knot.x / em, knot.y / em);
        }
        outline
    }

    /// A hollow box, for a character that no font has.
    pub fn placeholder() -> Outline {
        let contour =
            |corners: [(f32, f32); 4]| corners.map(|(x, y)| Knot { x, y, on_curve: true }).to_vec();
        let outside = contour([(0.15, 0.0), (0.15, 0.7), (0.85, 0.7), (0.85, 0.0)]);
        let inside = contour([(0.2, 0.05), (0.8, 0.05), (0.8, 0.65), (0.2, 0.65)]);
        Outline { contours: vec![outside, inside] }
    }

    pub fn shift_right(&mut self, ems: f32) {
        self.contours.iter_mut().flatten().for_each(|knot| knot.x += ems);
    }

    /// Moves every edge outwards by `ems`, which saves carrying a bold font.
    pub fn thicken(&mut self, ems: f32) {
        // Fonts differ in which way round their outer contours go.
        let outwards = -ems * self.contours.iter().map(|c| signed_area(c)).sum::<f32>().signum();
        for contour in &mut self.contours {
            let original = contour.clone();
            let count = original.len();
            for (index, knot) in contour.iter_mut().enumerate() {
                let before = heading(original[(index + count - 1) % count], *knot);
                let after = heading(*knot, original[(index + 1) % count]);
                // The floor keeps sharp corners from growing spikes.
                let mitre = (1.0 + before.0 * after.0 + before.1 * after.1).max(0.5);
                knot.x -= (before.1 + after.1) * outwards / mitre;
                knot.y += (before.0 + after.0) * outwards / mitre;
            }
        }
    }

    fn push(&mut self, x: f32, y: f32, on_curve: bool) {
        if let Some(contour) = self.contours.last_mut() {
            contour.push(Knot { x, y, on_curve });
        }
    }
}

fn heading(from: Knot, to: Knot) -> (f32, f32) {
    let distance = length(to.x - from.x, to.y - from.y).max(f32::EPSILON);
    ((to.x - from.x) / distance, (to.y - from.y) / distance)
}

fn signed_area(contour: &[Knot]) -> f32 {
    let next = contour.iter().cycle().skip(1);
    contour.iter().zip(next).map(|(a, b)| a.x * b.y - b.x * a.y).sum()
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.contours.push(Vec::new());
        self.push(x, y, true);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.push(x, y, true);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.push(x1, y1, false);
        self.push(x, y, true);
    }

    /// Two quadratic curves are close enough to a cubic one at the sizes of text.
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let Some(&start) = self.contours.last().and_then(|contour| contour.last()) else { return };
        self.push(0.25 * start.x + 0.75 * x1, 0.25 * start.y + 0.75 * y1, false);
        self.push(0.25 * x + 0.75 * x2, 0.25 * y + 0.75 * y2, false);
        self.push(x, y, true);
    }

    fn close(&mut self) {
        if let Some(contour) = self.contours.last_mut()
            && contour.len() > 1
            && contour.first() == contour.last()
        {
            contour.pop();
        }
    }
}
