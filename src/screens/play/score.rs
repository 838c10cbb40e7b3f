//! The score against each level.
//!
//! A result can be taken back, so it is credited only as its round is left. Until then it is in the
//! saved match, and so outlasts a restart.

use crate::contest::Contest;
use crate::screens::{Context, Errand};
use crate::settings::{Deed, Progress};

/// So many like results in a row bring a suggestion.
const RUN: usize = 3;

/// How the present round has ended for the person who faces the computer.
pub fn result(contest: &Contest) -> Option<Deed> {
    let (person, level) = (contest.person()?, contest.counted_level());
    Some(match contest.round().outcome?.winner() {
        Some(winner) if winner == person => Deed::Won(level),
        Some(_) => Deed::Lost(level),
        None => Deed::Drew(level),
    })
}

/// The result that has yet to be credited. A loss on time is final, and is credited at once.
pub fn pending(contest: &Contest) -> Option<Deed> {
    result(contest).filter(|_| !contest.is_over())
}

/// Gives the result back if it completes a run.
pub fn credit(result: Option<Deed>, context: &mut Context) -> Option<Deed> {
    context.send(Errand::Credit(result?));
    result.filter(|&result| run_of(result, &context.situation.progress) + 1 == RUN)
}

fn run_of(result: Deed, progress: &Progress) -> usize {
    let rounds = progress.deeds.iter().rev().filter(|deed| deed.level().is_some());
    rounds.take_while(|&&deed| deed == result).count()
}
