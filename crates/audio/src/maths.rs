//! Sines and powers, to about five digits. Loading the C library's would take 300 KB of memory.

use std::f32::consts::{FRAC_PI_2, LN_2, PI};

pub fn sin(radians: f32) -> f32 {
    let half_turns = (radians / PI).round();
    let x = radians - half_turns * PI;
    let sine =
        [110.0, 72.0, 42.0, 20.0, 6.0].iter().fold(1.0, |rest, term| 1.0 - x * x / term * rest) * x;
    if half_turns as i32 % 2 == 0 { sine } else { -sine }
}

pub fn cos(radians: f32) -> f32 {
    sin(radians + FRAC_PI_2)
}

pub fn exp(power: f32) -> f32 {
    const STEPS: i32 = 1 << 24;
    (1.0 + f64::from(power) / f64::from(STEPS)).powi(STEPS) as f32
}

pub fn exp2(power: f32) -> f32 {
    exp(power * LN_2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_agree_with_the_standard_library() {
        for x in (-6000..6000).map(|step| step as f32 / 100.0) {
            assert!((sin(x) - x.sin()).abs().max((cos(x) - x.cos()).abs()) < 2e-5, "{x}");
            let y = x / 5.0;
            assert!(
                (exp(y) / y.exp() - 1.0).abs().max((exp2(y) / y.exp2() - 1.0).abs()) < 1e-5,
                "{y}"
            );
        }
    }
}
