//! What the solver is asked for, and what it answers.

use game::Point;

/// For the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Loss,
    /// Nothing was proved within the limits, which does not mean that there is no win.
    #[default]
    Unknown,
}

/// The moves that the winner may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attack {
    /// Fours only (VCF).
    Fours,
    /// Fours, and moves that threaten a win by fours, such as threes (VCT).
    Threats,
    /// Quiet moves too. Only this aim also looks for a loss.
    #[default]
    Any,
}

game::named!(Attack { Fours: "fours", Threats: "threats", Any: "any" });

/// What the solver is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    pub attack: Attack,
    /// Whether to go on after the first win, to the one with the fewest moves.
    pub shortest: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    pub verdict: Verdict,
    /// Up to the five, against the longest defence found. Empty if the five is already there.
    pub line: Vec<Point>,
    /// Every shorter win of the aim's kind was refuted. Otherwise it is only the shortest found.
    pub is_shortest: bool,
    /// Every series of fours by the side to move was tried, and none wins.
    pub no_win_by_fours: bool,
}
