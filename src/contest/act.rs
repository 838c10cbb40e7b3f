use crate::game::{Colour, Point};

/// Something that a player does in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Place(Point),
    Choose(Choice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(Colour),
    /// Lay more stones, and leave the choice to the other player.
    Extend,
}
