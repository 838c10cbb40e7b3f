//! What a match says about strength. Two games from one opening are not independent, so the pair
//! is the sample.

/// The two-sided 95% point of the normal distribution.
const Z_95: f64 = 1.959_964;

/// A sequential test ends at plus or minus this: ln(0.95 / 0.05), for 5% of errors either way.
pub const SPRT_BOUND: f64 = 2.944_439;

/// How many pairs of games gave the first engine 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub [u32; 5]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

impl Pairs {
    /// Counts a pair that gave `half_points`, from 0 to 4.
    pub fn add(&mut self, half_points: u8) {
        self.0[usize::from(half_points)] += 1;
    }

    pub fn count(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The first engine's share of the points; a half before any game.
    pub fn score(&self) -> f64 {
        if self.count() == 0 { 0.5 } else { mean(self.0.map(f64::from), |score| score) }
    }

    /// The difference in strength, with its 95% interval. An end may be infinite.
    pub fn elo(&self) -> Elo {
        let (score, margin) = (self.score(), Z_95 * self.variance_of_score().sqrt());
        Elo { estimate: elo_of(score), low: elo_of(score - margin), high: elo_of(score + margin) }
    }

    /// The log of how much likelier these results are at `high` Elo than at `low`.
    pub fn log_likelihood_ratio(&self, low: f64, high: f64) -> f64 {
        let (low, high) = (score_of(low), score_of(high));
        (high - low) * (2.0 * self.score() - low - high) / (2.0 * self.variance_of_score())
    }

    /// Whether the difference is `high` rather than `low`, once the results can tell.
    pub fn sprt(&self, low: f64, high: f64) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(low, high);
        (ratio.abs() >= SPRT_BOUND).then_some(ratio > 0.0)
    }

    fn variance_of_score(&self) -> f64 {
        // One imagined pair at each extreme keeps a few equal results from looking like certainty.
        let mut weights = self.0.map(f64::from);
        weights[0] += 1.0;
        weights[4] += 1.0;
        let centre = mean(weights, |score| score);
        mean(weights, |score| (score - centre).powi(2)) / f64::from(self.count())
    }
}

fn mean(weights: [f64; 5], value: impl Fn(f64) -> f64) -> f64 {
    let sum: f64 = (0..5).map(|index| weights[index] * value(index as f64 / 4.0)).sum();
    sum / weights.iter().sum::<f64>()
}

fn elo_of(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl std::fmt::Display for Elo {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:+.0} Elo ({:+.0} to {:+.0})", self.estimate, self.low, self.high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_is_191_elo() {
        let pairs = Pairs([0, 0, 50, 0, 50]);
        assert_eq!((pairs.count(), pairs.score()), (100, 0.75));
        assert_eq!(pairs.elo().estimate.round(), 191.0);
    }

    #[test]
    fn the_interval_comes_from_the_spread_of_pairs() {
        // A standard error of 0.5 / √100 puts the score within 0.5 ± 0.098.
        assert_eq!(Pairs([50, 0, 0, 0, 50]).elo().to_string(), "+0 Elo (-69 to +69)");
        assert_eq!(Pairs([0, 0, 100, 0, 0]).elo().to_string(), "+0 Elo (-10 to +10)");
    }

    #[test]
    fn few_games_prove_nothing() {
        assert_eq!(Pairs::default().elo().to_string(), "+0 Elo (-inf to +inf)");
        assert_eq!(Pairs::default().sprt(0.0, 20.0), None);
        assert_eq!(Pairs([0, 0, 0, 0, 3]).sprt(0.0, 20.0), None);
        assert!(Pairs([0, 0, 0, 0, 2]).elo().low < 0.0);
    }

    #[test]
    fn the_sequential_test_decides_either_way() {
        assert_eq!(Pairs([100, 0, 200, 0, 170]).sprt(0.0, 20.0), Some(true));
        assert_eq!(Pairs([170, 0, 200, 0, 100]).sprt(0.0, 20.0), Some(false));
        assert_eq!(Pairs([100, 0, 200, 0, 112]).sprt(0.0, 20.0), None);
    }
}
