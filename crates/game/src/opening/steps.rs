//! Each opening as a table of steps. Ordinary play begins where the table ends.

use self::Step::{Choose, Declare, Lay, Offer, Pick};
use crate::Colour::{self, Black, White};
use crate::{Rule, named};

/// Yamaguchi's rules set no limit, but no opening has this many fifth moves that Black can play.
pub const MOST_FIFTHS: u8 = 12;
/// Taraguchi-10's last area is this wide.
const LEAST_LINES: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    None,
    Swap,
    Swap2,
    Swap1,
    Rif,
    Yamaguchi,
    Soosyrv8,
    Taraguchi10,
}

named!(Opening {
    None: "none",
    Swap: "swap",
    Swap2: "swap2",
    Swap1: "swap1",
    Rif: "rif",
    Yamaguchi: "yamaguchi",
    Soosyrv8: "soosyrv8",
    Taraguchi10: "taraguchi10"
});

/// A step falls to the player who holds its colour at that time, so a table reads the same
/// whoever has swapped. The first player starts with Black.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    /// Place stones until the board has this many.
    Lay(Colour, u8),
    /// Take a colour, or else, where this says so, follow the opening's extension.
    Choose(Colour, bool),
    /// Declare up to this many fifth moves.
    Declare(Colour, u8),
    Offer,
    Pick,
}

const THREE_STONES: Step = Lay(Black, 3);
const FOURTH_STONE: Step = Lay(White, 4);
const WHITE_MAY_SWAP: Step = Choose(White, false);
const BLACK_MAY_SWAP: Step = Choose(Black, false);

impl Opening {
    pub(super) fn steps(self) -> &'static [Step] {
        match self {
            Opening::None => &[],
            Opening::Swap => &[THREE_STONES, WHITE_MAY_SWAP],
            Opening::Swap2 => &[THREE_STONES, Choose(White, true)],
            Opening::Swap1 => &[Lay(Black, 1), WHITE_MAY_SWAP],
            Opening::Rif => &[THREE_STONES, WHITE_MAY_SWAP, FOURTH_STONE, Offer, Pick],
            Opening::Yamaguchi => &[
                THREE_STONES,
                Declare(Black, MOST_FIFTHS),
                WHITE_MAY_SWAP,
                FOURTH_STONE,
                Offer,
                Pick,
            ],
            Opening::Soosyrv8 => &[
                THREE_STONES,
                WHITE_MAY_SWAP,
                FOURTH_STONE,
                Declare(White, 8),
                BLACK_MAY_SWAP,
                Offer,
                Pick,
            ],
            Opening::Taraguchi10 => &[
                Lay(Black, 1),
                WHITE_MAY_SWAP,
                Lay(White, 2),
                BLACK_MAY_SWAP,
                THREE_STONES,
                WHITE_MAY_SWAP,
                FOURTH_STONE,
                Choose(Black, true),
                Lay(Black, 5),
                WHITE_MAY_SWAP,
            ],
        }
    }

    /// What takes the place of the remaining steps when a player extends the opening.
    pub(super) fn extension(self) -> &'static [Step] {
        match self {
            Opening::Taraguchi10 => &[Offer, Pick],
            _ => &[Lay(White, 5), BLACK_MAY_SWAP],
        }
    }

    /// How many fifth moves are offered if nobody declares a number.
    pub(super) fn fifths(self) -> u8 {
        if self == Opening::Taraguchi10 { 10 } else { 2 }
    }

    /// How many stones must be laid near the centre: the first on it, and each later one at most a
    /// line further out.
    pub(super) fn central_stones(self) -> u8 {
        match self {
            Opening::Rif | Opening::Yamaguchi | Opening::Soosyrv8 => 3,
            Opening::Taraguchi10 => 5,
            _ => 0,
        }
    }

    /// Whether it starts from the centre and may have fifth moves offered, as renju tournaments do.
    pub fn is_for_renju(self) -> bool {
        self.central_stones() > 0
    }

    /// Whether nobody has a colour until one player takes one, which the clocks wait for.
    pub fn starts_without_colours(self) -> bool {
        matches!(self, Opening::Swap | Opening::Swap2)
    }

    pub fn suits_rule(self, rule: Rule) -> bool {
        !self.is_for_renju() || rule == Rule::Renju
    }

    /// Only a board with an odd number of lines has a centre.
    pub fn suits_size(self, size: u8) -> bool {
        !self.is_for_renju() || (size % 2 == 1 && size >= LEAST_LINES)
    }
}
