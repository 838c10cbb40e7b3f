//! The four sounds, each a sum of decaying modes.
//!
//! Every sound has the lowest sample rate that holds what matters in it, since the executable
//! carries them: a stone's click needs the treble and is short, a gong is long and needs none.

use super::Recording;
use super::track::{Mode, Rng, Track};
use std::f64::consts::{PI, TAU};

/// Silence before the first strike, so that every file starts from rest.
const LEAD_IN: f64 = 0.001;

fn finish(track: Track, fade: f64, peak: f64) -> Recording {
    Recording { rate: track.rate, samples: track.master(fade, peak) }
}

/// A slate stone snapped onto a thick wooden board.
pub fn stone() -> Recording {
    /// Hertz, level and decay: a thud, then the bending modes of the block.
    const BOARD: [(f64, f64, f64); 8] = [
        (205.0, 0.16, 0.020),
        (468.0, 0.34, 0.019),
        (742.0, 0.46, 0.017),
        (1130.0, 0.72, 0.014),
        (1585.0, 0.80, 0.011),
        (2140.0, 0.74, 0.0085),
        (2790.0, 0.62, 0.0065),
        (3520.0, 0.46, 0.0050),
    ];
    /// The stone's own ring, which the fingers damp at once.
    const SLATE: [(f64, f64, f64); 4] = [
        (4650.0, 0.50, 0.0042),
        (6380.0, 0.44, 0.0034),
        (8870.0, 0.32, 0.0024),
        (11_900.0, 0.20, 0.0016),
    ];
    /// Wood loses a fixed share of its energy each cycle, so high modes die first.
    const WOOD_QUALITY: f64 = 42.0;

    let mut rng = Rng(1);
    let mut track = Track::silence(32_000, 0.13);
    // The stone lands on its edge, then settles flat with a much softer touch.
    for (start, force) in [(LEAD_IN, 1.0), (LEAD_IN + 0.0085, 0.16)] {
        for (hertz, level, decay) in BOARD.into_iter().chain(SLATE) {
            track.ring(start, 0.000_05, Mode { hertz, level: level * force, decay });
        }
        // A crowd of weak modes makes it a knock rather than a chord.
        for _ in 0..70 {
            let hertz = 600.0 * 2f64.powf(rng.between(0.0, 4.0));
            let level = force * rng.between(-0.2, 0.2);
            track.ring(start, 0.000_05, Mode { hertz, level, decay: WOOD_QUALITY / (PI * hertz) });
        }
        track.scrape(start, 2.6 * force, 0.0008, &mut rng);
    }
    track.place_in_room(0.03, 0.028, &mut rng);
    finish(track, 0.04, 0.8)
}

/// A sweep up the pentatonic strings of a guzheng, landing on a note that the left hand shakes.
pub fn victory() -> Recording {
    /// Start, semitones above D4, and force.
    const SWEEP: [(f64, f64, f64); 7] = [
        (0.000, -5.0, 0.60),
        (0.066, 0.0, 0.60),
        (0.126, 2.0, 0.58),
        (0.182, 4.0, 0.62),
        (0.236, 7.0, 0.68),
        (0.294, 9.0, 0.74),
        (0.392, -12.0, 0.50),
    ];
    let mut rng = Rng(2);
    let mut track = Track::silence(12_000, 1.15);
    for (start, semitones, force) in SWEEP {
        pluck(&mut track, start, semitones, force, 0.25, |_| 0.0, &mut rng);
    }
    let vibrato = |t: f64| 0.3 * ((t - 0.1) / 0.2).clamp(0.0, 1.0) * (TAU * 5.8 * t).sin();
    pluck(&mut track, 0.4, 12.0, 1.25, 0.5, vibrato, &mut rng);
    track.place_in_room(0.03, 0.08, &mut rng);
    finish(track, 0.35, 0.6)
}

/// One steel string plucked near the bridge with a pick. `press` bends it, in semitones.
fn pluck(
    track: &mut Track,
    start: f64,
    semitones: f64,
    force: f64,
    decay: f64,
    press: impl Fn(f64) -> f64,
    rng: &mut Rng,
) {
    const D4: f64 = 293.66;
    const STIFFNESS: f64 = 0.000_12;
    let start = LEAD_IN + start;
    let pitch = D4 * 2f64.powf(semitones / 12.0);
    let pick_position = rng.between(0.11, 0.15);
    // A plucked string is stretched, and so starts a little sharp.
    let bend = |t: f64| 2f64.powf((press(t) + 0.12 * (-t / 0.04).exp()) / 12.0);
    for n in (1..=24).map(f64::from) {
        let hertz = pitch * n * (1.0 + STIFFNESS * n * n).sqrt();
        let level = force * (PI * n * pick_position).sin() / n.powf(1.1);
        let decay = decay / (1.0 + (hertz / 2400.0).powf(1.5));
        // The string swings in two planes: one loud and brief, one lingering and slightly apart.
        track.ring_bent(start, 0.0005, Mode { hertz, level, decay: decay * 0.3 }, bend);
        let lingering = Mode { hertz: hertz * 1.0011, level: level * 0.7, decay };
        track.ring_bent(start, 0.0005, lingering, bend);
    }
    for (hertz, level) in [(172.0, 0.10), (405.0, 0.08)] {
        track.ring(start, 0.001, Mode { hertz, level: level * force, decay: 0.025 });
    }
    track.scrape(start, 0.3 * force, 0.003, rng);
}

/// Two knocks on temple blocks, the second on a smaller one, so that it sounds like a question.
pub fn hurry() -> Recording {
    /// Ratio, level and decay: the hollow's air, which gives the pitch, then the wooden shell.
    const BLOCK: [(f64, f64, f64); 6] = [
        (1.0, 1.0, 0.030),
        (1.07, 0.25, 0.016),
        (1.83, 0.30, 0.012),
        (2.71, 0.32, 0.008),
        (3.94, 0.20, 0.005),
        (5.37, 0.12, 0.003),
    ];
    let mut rng = Rng(3);
    let mut track = Track::silence(11_025, 0.33);
    for (start, pitch, force) in [(LEAD_IN, 659.0, 0.85), (LEAD_IN + 0.15, 880.0, 1.0)] {
        for (ratio, level, decay) in BLOCK {
            track.ring(start, 0.0003, Mode { hertz: pitch * ratio, level: level * force, decay });
        }
        track.scrape(start, 0.5 * force, 0.0012, &mut rng);
    }
    track.place_in_room(0.02, 0.04, &mut rng);
    finish(track, 0.06, 0.6)
}

/// A gong struck with a padded mallet.
pub fn end() -> Recording {
    const PITCH: f64 = 146.8;
    /// Ratio, level and decay. The upper modes are strong enough to carry on a laptop's speaker.
    const PLATE: [(f64, f64, f64); 8] = [
        (1.0, 0.85, 0.95),
        (1.51, 0.35, 0.75),
        (2.01, 0.90, 0.80),
        (2.74, 0.50, 0.62),
        (3.36, 0.46, 0.55),
        (4.13, 0.32, 0.46),
        (5.22, 0.22, 0.38),
        (6.47, 0.14, 0.30),
    ];
    let mut rng = Rng(4);
    let mut track = Track::silence(4800, 1.8);
    // The pitch of a flat gong sinks as its swing dies down.
    let sink = |t: f64| 1.0 + 0.022 * (-t / 0.3).exp();
    for (ratio, level, decay) in PLATE {
        // Hammered bronze is never quite round, so each mode is a pair that beats slowly.
        for (apart, share) in [(0.0, 1.0), (rng.between(1.2, 3.2), 0.4)] {
            let mode = Mode { hertz: PITCH * ratio + apart, level: level * share, decay };
            track.ring_bent(LEAD_IN, 0.003 * ratio, mode, sink);
        }
    }
    // The shimmer swells after the strike, as energy climbs into the high modes.
    for _ in 0..48 {
        let hertz = rng.between(550.0, 2000.0);
        let level = rng.between(-1.0, 1.0) * 130.0 / hertz;
        let mode = Mode { hertz, level, decay: rng.between(0.25, 0.45) };
        track.ring_bent(LEAD_IN, rng.between(0.08, 0.25), mode, sink);
    }
    track.ring(LEAD_IN, 0.002, Mode { hertz: 92.0, level: 0.6, decay: 0.04 });
    finish(track, 0.8, 0.55)
}
