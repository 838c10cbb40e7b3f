//! Rebuilds a match from its saved rounds, trusting none of it.

use super::{Clocks, Contest, Round, Terms};
use crate::game::SIZES;

/// Keeps sums of points far from overflow.
const MAX_PENALTIES: u32 = 100_000;

impl Contest {
    /// Plays `rounds` again, and gives the match only if they come out as recorded. Its clocks
    /// wait for the next act.
    pub fn resume(terms: Terms, clocks: Clocks, rounds: Vec<Round>) -> Option<Contest> {
        let mut contest =
            (SIZES.contains(&terms.size) && terms.opening_suits()).then(|| Contest::new(terms))?;
        let count = Some(rounds.len()).filter(|&count| count > 0)?;
        for recorded in rounds {
            contest.replay(&recorded)?;
            if contest.round != recorded || recorded.penalties.iter().any(|&n| n > MAX_PENALTIES) {
                return None;
            }
            if contest.round_number() < count {
                contest.next_round().then_some(())?;
            }
        }
        Some(Contest { clocks, resting: true, ..contest })
    }

    fn replay(&mut self, recorded: &Round) -> Option<()> {
        for &act in recorded.acts() {
            self.act(act).ok()?;
        }
        if let Some(outcome) = recorded.outcome.filter(|outcome| !outcome.follows_from_acts()) {
            self.end_round(outcome);
        }
        (self.round.penalties, self.round.undos) = (recorded.penalties, recorded.undos);
        self.round.least_level = recorded.least_level;
        Some(())
    }
}
