//! What a puzzle is about. The player knows it as the puzzle's theme.

use crate::game::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    Five,
    BlockFour,
    OpenFour,
    StopThree,
    DoubleFour,
    DoubleThree,
    FourThree,
    Fours,
    Threats,
    OnlyDefence,
    /// Black wins, though a point that would win under freestyle is forbidden.
    RenjuBlack,
    /// White wins with a four that Black may not block.
    RenjuWhite,
}

impl Motif {
    /// In the order in which they are learnt.
    pub const ALL: [Motif; 12] = {
        use Motif::*;
        [
            Five,
            BlockFour,
            OpenFour,
            StopThree,
            DoubleFour,
            DoubleThree,
            FourThree,
            Fours,
            Threats,
            OnlyDefence,
            RenjuBlack,
            RenjuWhite,
        ]
    };

    /// What stands for it in the book.
    pub fn letter(self) -> char {
        char::from(b'A' + self as u8)
    }

    pub fn from_letter(letter: u8) -> Option<Motif> {
        Motif::ALL.get(usize::from(letter.wrapping_sub(b'A'))).copied()
    }

    pub fn is_defence(self) -> bool {
        matches!(self, Motif::BlockFour | Motif::StopThree | Motif::OnlyDefence)
    }

    pub fn rule(self) -> Rule {
        match self {
            Motif::RenjuBlack | Motif::RenjuWhite => Rule::Renju,
            _ => Rule::Freestyle,
        }
    }
}
