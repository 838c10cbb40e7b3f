use crate::{Colour, Point};

/// Something that a player does in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// A stone of the colour whose turn it is. White also picks a fifth move by placing it.
    Place(Point),
    Choose(Choice),
    /// Says how many fifth moves will be offered.
    Declare(u8),
    /// Offers a fifth move.
    Offer(Point),
    Pass,
}

/// The answer of a player who may swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(Colour),
    /// Under Swap2, lay two more stones. Under Taraguchi-10, keep Black and offer ten fifth moves.
    Extend,
}

/// What a round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// One player is laying out stones, of both colours in turn, up to this many.
    Laying(usize),
    /// A player must take a colour, or if allowed may extend the opening instead.
    Choosing {
        may_extend: bool,
    },
    /// A player must declare from one up to this many fifth moves.
    Declaring(u8),
    /// Black is offering this many fifth moves.
    Offering(u8),
    /// White must pick one of them.
    Picking,
    Playing,
}

/// Why an opening does not allow an act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// The step asks for something else.
    OutOfStep,
    /// The stone must be within this many lines of the centre.
    TooFar(u8),
    AlreadyOffered,
    /// It is a mirror image or a rotation of this offer.
    Mirrors(Point),
    NotOffered,
}
