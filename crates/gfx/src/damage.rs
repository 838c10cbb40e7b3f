//! Finds what changed between frames by hashing each shape into the tiles that it touches.

use std::hash::{Hash, Hasher};

use super::Rect;

const TILE: i32 = 32;

pub struct Damage {
    bounds: Rect,
    columns: usize,
    shown: Vec<u64>,
    next: Vec<u64>,
}

impl Damage {
    pub fn new(bounds: Rect) -> Damage {
        let tiles = |pixels: i32| ((pixels + TILE - 1) / TILE) as usize;
        let count = tiles(bounds.width) * tiles(bounds.height);
        Damage { bounds, columns: tiles(bounds.width), shown: vec![0; count], next: vec![0; count] }
    }

    /// Notes that the next frame draws `what` within `area`, over what was noted before.
    pub fn note(&mut self, what: &impl Hash, area: Rect) {
        let area = area.intersection(self.bounds);
        if area.is_empty() {
            return;
        }
        let mut hasher = Mixer(1);
        what.hash(&mut hasher);
        let tile = |pixel: i32| (pixel / TILE) as usize;
        for row in tile(area.y)..=tile(area.bottom() - 1) {
            let start = row * self.columns;
            for hash in &mut self.next[start + tile(area.x)..=start + tile(area.right() - 1)] {
                *hash = mix(*hash, hasher.0);
            }
        }
    }

    /// Ends the frame, and gives disjoint rectangles that cover all that differs from the last.
    pub fn finish(&mut self, changed: &mut Vec<Rect>) {
        changed.clear();
        let rows = self.shown.chunks(self.columns).zip(self.next.chunks(self.columns));
        for (row, (shown, next)) in rows.enumerate() {
            let mut column = 0;
            while column < self.columns {
                let run = (column..self.columns).take_while(|&c| shown[c] != next[c]).count();
                if run > 0 {
                    let [x, y, width] = [column, row, run].map(|tiles| tiles as i32 * TILE);
                    let rect = Rect::new(x, y, width, TILE).intersection(self.bounds);
                    let continues = |above: &&mut Rect| {
                        (above.x, above.width, above.bottom()) == (rect.x, rect.width, rect.y)
                    };
                    match changed.iter_mut().find(continues) {
                        Some(above) => above.height += rect.height,
                        None => changed.push(rect),
                    }
                }
                column += run + 1;
            }
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        self.next.fill(0);
    }

    /// Makes the whole of the next frame count as changed.
    pub fn forget(&mut self) {
        self.shown.fill(0);
    }
}

#[inline(always)]
fn mix(state: u64, value: u64) -> u64 {
    let product = (state ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

/// A quick hasher for small keys that no adversary chooses.
struct Mixer(u64);

impl Hasher for Mixer {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    fn write_u32(&mut self, value: u32) {
        self.0 = mix(self.0, u64::from(value) | 1 << 32);
    }

    fn write_usize(&mut self, value: usize) {
        self.0 = mix(self.0, value as u64 ^ 1 << 33);
    }
}
