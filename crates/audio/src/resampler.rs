//! Reads a signal between its samples, through a windowed sinc.
//!
//! Clips are stored at low rates to save bytes. Linear interpolation would mirror their
//! spectrum into the most audible octaves, where it rings like tin.

use std::f32::consts::PI;

use super::maths::{cos, sin};

/// Zero crossings on each side of the kernel. With a Blackman window, the transition band then
/// runs from 0.41 to 0.59 of the sample rate.
const REACH: usize = 16;
/// Table entries between two zero crossings.
const STEPS: usize = 64;

pub struct Resampler {
    /// The kernel's right half, then zeros for interpolating at its very end.
    kernel: Box<[f32]>,
}

impl Resampler {
    pub fn new() -> Resampler {
        let entry = |i: usize| {
            if i == 0 {
                return 1.0;
            }
            let x = PI * i as f32 / STEPS as f32;
            let angle = (x / REACH as f32).min(PI);
            sin(x) / x * (0.42 + 0.5 * cos(angle) + 0.08 * cos(2.0 * angle))
        };
        Resampler { kernel: (0..REACH * STEPS + 2).map(entry).collect() }
    }

    /// The signal at `position`, from −1 to 1, for a reader that advances `step` samples at a
    /// time. Beyond its ends the signal is silent.
    pub fn read(&self, samples: &[i16], position: f64, step: f64) -> f32 {
        // A reader that skips samples needs a wider kernel, to remove what would alias.
        let width = step.max(1.0);
        let reach = REACH as f64 * width;
        let first = (position - reach).ceil().max(0.0) as usize;
        let last = (position + reach) as usize;
        let stride = (STEPS as f64 / width) as f32;
        let offset = (position - first as f64) as f32;
        let mut sum = 0.0;
        for (i, &sample) in samples.iter().take(last + 1).skip(first).enumerate() {
            let place = (offset - i as f32).abs() * stride;
            let index = place as usize;
            let (near, far) = (self.kernel[index], self.kernel[index + 1]);
            sum += f32::from(sample) * (near + (far - near) * (place - index as f32));
        }
        sum / (32_768.0 * width as f32)
    }
}
