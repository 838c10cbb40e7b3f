//! The reverberation around the music: four echoes that feed each other.

/// Unrelated lengths, so that the echoes never fall into step.
const SECONDS: [f32; 4] = [0.0431, 0.0593, 0.0773, 0.1013];
const FEEDBACK: f32 = 0.74;
const WETNESS: f32 = 0.11;

struct Echo {
    past: Vec<f32>,
    place: usize,
    level: f32,
}

pub struct Room {
    echoes: [Echo; 4],
    /// Walls swallow the treble.
    smoothing: f32,
}

impl Room {
    pub fn new(rate: u32) -> Room {
        let rate = rate as f32;
        let echo =
            |seconds| Echo { past: vec![0.0; (seconds * rate) as usize + 1], place: 0, level: 0.0 };
        Room { echoes: SECONDS.map(echo), smoothing: 1.0 - super::maths::exp(-22_000.0 / rate) }
    }

    /// Takes the next level of a sound, and returns it as it is heard in the room.
    pub fn pass(&mut self, dry: f32) -> f32 {
        let mut sum = 0.0;
        for echo in &mut self.echoes {
            echo.level += self.smoothing * (echo.past[echo.place] - echo.level);
            sum += echo.level;
        }
        for echo in &mut self.echoes {
            // A Householder reflection mixes the echoes and adds no energy.
            echo.past[echo.place] = dry + FEEDBACK * (echo.level - sum / 2.0);
            echo.place = if echo.place == 0 { echo.past.len() } else { echo.place } - 1;
        }
        dry + WETNESS * sum
    }
}
