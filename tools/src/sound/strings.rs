//! The three guzheng strings that the music is played on.
//!
//! Each holds only the pluck and the half second in which the tone mellows. By its end the tone
//! has stopped changing, so that the game can repeat the last cycle and let it die away. For that,
//! a cycle is a whole number of samples, which the `guzheng` module must know too.

use super::Recording;
use super::track::{Mode, Rng, Track};
use std::f64::consts::{PI, TAU};

pub fn low() -> Recording {
    string(110, 70, 70, 0.105)
}

pub fn middle() -> Recording {
    string(275, 48, 152, 0.122)
}

pub fn high() -> Recording {
    string(660, 32, 240, 0.145)
}

/// `cycles` cycles of `period` samples. `pick` is the share of the string that lies between the
/// pick and the bridge: so near the bridge, the tone is bright and nasal.
fn string(pitch: u32, period: u32, cycles: u32, pick: f64) -> Recording {
    const STIFFNESS: f64 = 0.000_07;
    let (rate, pitch) = (pitch * period, f64::from(pitch));
    let seconds = f64::from(cycles) / pitch;
    let mut rng = Rng(period.into());
    let mut track = Track::silence(rate, seconds);
    // A clock for everything that changes. It slows down and stops shortly before the end.
    let settled = seconds - 3.0 / pitch;
    let aged = |t: f64| t.min(settled) - t.min(settled).powi(4) / (4.0 * settled.powi(3));
    for n in (1..=period * 43 / 100).map(f64::from) {
        let hertz = pitch * n;
        let level = (PI * n * pick).sin() / n.powf(1.2) * soundboard(hertz);
        let damping = 0.9 + 0.12 * n + (hertz / 1500.0).powf(1.6);
        let (sharp, apart) = (STIFFNESS * n * n, rng.between(0.0008, 0.002));
        let phase = rng.between(-0.9, 0.9);
        track.add(|t| {
            let age = aged(t);
            // The pluck stretches the string, which therefore starts a little sharp.
            let stretch = 0.006 * 0.035 * (1.0 - (-age / 0.035).exp());
            let swing = |detune: f64| (TAU * hertz * (t + stretch + detune * age) + phase).sin();
            // It swings in two planes: one loud and brief, the other lingering.
            let planes = 1.1 * (-age / 0.09).exp() * swing(sharp + apart) + swing(sharp);
            level * (1.0 - (-t / 0.0005).exp()) * (-age * damping).exp() * planes
        });
    }
    // The pick clicks, and the hollow body answers with a knock.
    track.scrape(0.0005, 0.9, 0.003, &mut rng);
    for (hertz, level) in [(168.0, 0.14), (395.0, 0.14), (930.0, 0.12), (2350.0, 0.2)] {
        track.ring(0.0, 0.0006, Mode { hertz, level, decay: 0.005 + 3.0 / hertz });
    }
    Recording { rate, samples: track.scaled(0.8, super::track::STRING_STEP) }
}

/// How well a long, thin board of paulownia radiates a frequency.
fn soundboard(hertz: f64) -> f64 {
    let resonance =
        |centre: f64, octaves: f64| (-((hertz / centre).log2() / octaves).powi(2)).exp();
    let lift = 0.5 * resonance(420.0, 0.6) + 0.4 * resonance(1150.0, 0.4);
    (1.0 + lift + 0.5 * resonance(2700.0, 0.5)) * hertz / hertz.hypot(130.0)
}
