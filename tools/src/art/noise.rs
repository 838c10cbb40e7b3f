//! Repeatable randomness: a random sequence, and smooth noise over the plane.

fn scramble(mut bits: u32) -> u32 {
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x9e37_79b1);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca77);
    bits ^ (bits >> 16)
}

fn unit(bits: u32) -> f32 {
    (bits >> 8) as f32 / (1 << 24) as f32
}

pub struct Rng(u32);

impl Rng {
    pub fn new(seed: u32) -> Self {
        Self(scramble(seed.wrapping_add(1)))
    }

    pub fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        scramble(self.0)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        mix(low, high, unit(self.bits()))
    }

    /// A value within `reach` of zero.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn noise(&mut self) -> Noise {
        Noise(self.bits())
    }
}

/// Value noise in -1..1, whose features are about one unit across.
#[derive(Clone, Copy)]
pub struct Noise(u32);

impl Noise {
    pub fn at(self, x: f32, y: f32) -> f32 {
        let (column, row) = (x.floor(), y.floor());
        let corner = |right: i32, down: i32| {
            let row_seed = scramble(self.0.wrapping_add_signed(row as i32 + down));
            unit(scramble(row_seed.wrapping_add_signed(column as i32 + right))) * 2.0 - 1.0
        };
        let across = ramp(0.0, 1.0, x - column);
        let upper = mix(corner(0, 0), corner(1, 0), across);
        let lower = mix(corner(0, 1), corner(1, 1), across);
        mix(upper, lower, ramp(0.0, 1.0, y - row))
    }

    /// Three octaves, for shapes with both large and small features.
    pub fn rough(self, x: f32, y: f32) -> f32 {
        0.65 * self.at(x, y)
            + 0.33 * self.at(x * 2.1 + 17.3, y * 2.1 + 5.7)
            + 0.16 * self.at(x * 4.3 + 41.9, y * 4.3 + 29.1)
    }
}

pub fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Eases from 0 at `start` to 1 at `end`; either may be the larger.
pub fn ramp(start: f32, end: f32, value: f32) -> f32 {
    let t = ((value - start) / (end - start)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
