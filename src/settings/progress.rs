//! What the player has done so far.

/// One thing done. Puzzles and lessons go by their identities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Solved(u32),
    Failed(u32),
    Learnt(u32),
    /// A round against the computer at this level.
    Won(u8),
    Lost(u8),
    Drew(u8),
}

impl Deed {
    /// That of a round against the computer.
    pub fn level(self) -> Option<u8> {
        match self {
            Deed::Won(level) | Deed::Lost(level) | Deed::Drew(level) => Some(level),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The oldest first. Some may be of puzzles or lessons that this version does not have.
    pub deeds: Vec<Deed>,
}

impl Progress {
    pub fn has(&self, deed: Deed) -> bool {
        self.deeds.contains(&deed)
    }
}
