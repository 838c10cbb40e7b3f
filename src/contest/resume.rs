//! Rebuilds a match from its saved rounds, trusting none of it.

use super::{Choice, Clocks, Contest, Outcome, Round, Stage, Terms};
use crate::game::{Colour, SIZES};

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
        for next in recorded.moves.iter().map(Some).chain([None]) {
            match (self.round.stage(), recorded.black) {
                (Stage::Choosing { may_extend: true }, _) if recorded.extended => {
                    self.choose(Choice::Extend);
                }
                (Stage::Choosing { .. }, Some(black)) => {
                    let takes_black = black == self.round.turn();
                    self.choose(Choice::Take(if takes_black {
                        Colour::Black
                    } else {
                        Colour::White
                    }));
                }
                _ => {}
            }
            if let Some(&point) = next {
                self.place(point).ok()?;
            }
        }
        if matches!(recorded.outcome, Some(Outcome::Resignation(_) | Outcome::Time(_)))
            && self.is_under_way()
        {
            self.round.outcome = recorded.outcome;
        }
        (self.round.penalties, self.round.undos) = (recorded.penalties, recorded.undos);
        Some(())
    }
}
