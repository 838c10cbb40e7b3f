//! Rebuilds a match from its saved rounds, trusting none of it.

use super::{Act, Clocks, Contest, Outcome, Round, Terms};
use crate::game::SIZES;

/// Keeps sums of points far from overflow.
const MAX_PENALTIES: u32 = 100_000;

impl Contest {
    /// Plays `rounds` again, and gives the match only if they come out as recorded. Its clocks
    /// wait for the next stone.
    pub fn resume(terms: Terms, clocks: Clocks, rounds: Vec<Round>) -> Option<Contest> {
        let mut contest = SIZES.contains(&terms.size).then(|| Contest::new(terms))?;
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
            match act {
                Act::Place(point) => _ = self.place(point).ok()?,
                Act::Choose(choice) => self.choose(choice),
            }
        }
        if matches!(recorded.outcome, Some(Outcome::Resignation(_) | Outcome::Time(_)))
            && self.is_under_way()
        {
            self.round.outcome = recorded.outcome;
        }
        (self.round.penalties, self.round.undos) = (recorded.penalties, recorded.undos);
        self.round.least_level = recorded.least_level;
        Some(())
    }
}
