//! A gain that glides, since one that jumps would click.

/// How long the way between silence and full level takes.
const SECONDS: f32 = 0.15;

pub struct Fader {
    pub level: f32,
    pub target: f32,
    step: f32,
}

impl Fader {
    pub fn new(rate: u32, level: f32) -> Fader {
        Fader { level, target: level, step: 1.0 / (SECONDS * rate as f32) }
    }

    pub fn is_closed(&self) -> bool {
        self.level == 0.0 && self.target == 0.0
    }

    /// The square of the level, which is close to how the ear judges it.
    pub fn next_gain(&mut self) -> f32 {
        self.level = self.target.max(self.level - self.step).min(self.level + self.step);
        self.level * self.level
    }
}
