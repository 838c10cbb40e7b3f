//! A mono signal under construction, and the few operations that the instruments need.

use std::f64::consts::{PI, TAU};

/// Effects keep 12 bits. The noise of that is 74 dB below full scale and ends with the sound, and
/// they pack two fifths smaller.
const EFFECT_STEP: i16 = 16;
/// Strings keep 11, since their noise fades with each note.
pub const STRING_STEP: i16 = 32;

/// Partials above this share of the sample rate are left out. It keeps them clear of the
/// Nyquist frequency, where the mixer's resampling filter has its transition band.
const BANDWIDTH: f64 = 0.43;

/// A seeded source of random numbers (a 64-bit linear congruential generator, read from the top).
pub struct Rng(pub u64);

impl Rng {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        low + (high - low) * (self.0 >> 11) as f64 / (1u64 << 53) as f64
    }
}

/// One way in which a body vibrates.
#[derive(Clone, Copy)]
pub struct Mode {
    pub hertz: f64,
    pub level: f64,
    /// Seconds for the amplitude to fall to 1/e.
    pub decay: f64,
}

#[derive(Clone)]
pub struct Track {
    pub rate: u32,
    samples: Vec<f64>,
}

impl Track {
    pub fn silence(rate: u32, seconds: f64) -> Track {
        Track { rate, samples: vec![0.0; (f64::from(rate) * seconds).round() as usize] }
    }

    /// The samples from `start` seconds on, each with the time since then.
    fn since(&mut self, start: f64) -> impl Iterator<Item = (f64, &mut f64)> {
        let rate = f64::from(self.rate);
        let timed = self.samples.iter_mut().enumerate();
        timed.map(move |(i, sample)| (i as f64 / rate - start, sample)).filter(|(t, _)| *t >= 0.0)
    }

    /// Adds a signal given as a function of the time in seconds.
    pub fn add(&mut self, signal: impl Fn(f64) -> f64) {
        self.since(0.0).for_each(|(t, sample)| *sample += signal(t));
    }

    /// Sets `mode` ringing at `start`, reaching its level over about `attack` seconds.
    pub fn ring(&mut self, start: f64, attack: f64, mode: Mode) {
        self.ring_bent(start, attack, mode, |_| 1.0);
    }

    /// As `ring`, with the frequency multiplied by `bend(seconds since start)`.
    pub fn ring_bent(&mut self, start: f64, attack: f64, mode: Mode, bend: impl Fn(f64) -> f64) {
        if mode.hertz > BANDWIDTH * f64::from(self.rate) {
            return;
        }
        let (mut phase, mut before) = (0.0, 0.0);
        for (t, sample) in self.since(start) {
            phase += TAU * mode.hertz * bend(t) * (t - before);
            before = t;
            let envelope = (1.0 - (-t / attack).exp()) * (-t / mode.decay).exp();
            *sample += mode.level * envelope * phase.sin();
        }
    }

    /// A burst of noise without bass, as of two hard things touching.
    pub fn scrape(&mut self, start: f64, level: f64, decay: f64, rng: &mut Rng) {
        let mut past = [0.0; 2];
        for (t, sample) in self.since(start).take_while(|(t, _)| *t < 12.0 * decay) {
            let white = rng.between(-1.0, 1.0);
            // The difference two samples apart vanishes at zero and at the Nyquist frequency.
            *sample += level * (-t / decay).exp() * (white - past[1]) / 2.0;
            past = [white, past[0]];
        }
    }

    /// Adds the faint, dull reflections of a room whose echo falls to 1/e in `decay` seconds.
    pub fn place_in_room(&mut self, level: f64, decay: f64, rng: &mut Rng) {
        const REFLECTIONS: usize = 160;
        let rate = f64::from(self.rate);
        let smoothing = 1.0 - (-TAU * 2500.0 / rate).exp();
        let mut dull = self.samples.clone();
        for i in 1..dull.len() {
            dull[i] = dull[i - 1] + smoothing * (dull[i] - dull[i - 1]);
        }
        for _ in 0..REFLECTIONS {
            let delay = rng.between(0.006, 5.0 * decay);
            let gain = level * rng.between(-1.0, 1.0) * (-delay / decay).exp();
            let later = self.samples.iter_mut().skip((delay * rate) as usize);
            later.zip(&dull).for_each(|(sample, echo)| *sample += gain * echo);
        }
    }

    /// Fades the last `fade` seconds to nothing, removes any offset, and scales to `peak`.
    pub fn master(mut self, fade: f64, peak: f64) -> Vec<i16> {
        let rate = f64::from(self.rate);
        let pole = (-TAU * 40.0 / rate).exp();
        let (mut last_in, mut last_out) = (0.0, 0.0);
        let last = self.samples.len() - 1;
        for (i, sample) in self.samples.iter_mut().enumerate() {
            last_out = *sample - last_in + pole * last_out;
            last_in = *sample;
            let left = ((last - i) as f64 / rate / fade).min(1.0);
            *sample = last_out * (0.5 - 0.5 * (PI * left).cos());
        }
        self.scaled(peak, EFFECT_STEP)
    }

    pub fn scaled(self, peak: f64, step: i16) -> Vec<i16> {
        let loudest = self.samples.iter().fold(0.0, |most, sample| sample.abs().max(most));
        let scale = peak / loudest * f64::from(i16::MAX / step);
        self.samples.iter().map(|sample| (sample * scale).round() as i16 * step).collect()
    }
}
