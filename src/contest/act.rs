use crate::game::{Choice, Point};

/// Something that a player does in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Place(Point),
    Choose(Choice),
}
