//! A point's four line patterns, and the threat that they add up to.

use super::line::Pattern;

/// The patterns of one colour at one point, four bits a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(pub u16);

/// What playing on a point would threaten, weakest first. "Plus" is a second line that the same
/// stone strengthens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// An overline or a double four, for Black under renju.
    Forbidden,
    #[default]
    None,
    Two,
    DoubleTwo,
    ClosedThree,
    ClosedThreePlus,
    Three,
    ThreePlus,
    DoubleThree,
    Four,
    FourPlus,
    FourThree,
    /// An open four or two fours: five follows whatever the reply.
    OpenFour,
    Five,
}

pub const THREATS: usize = Threat::Five as usize + 1;

impl Shape {
    #[inline(always)]
    pub fn pattern(self, direction: usize) -> Pattern {
        Pattern::ALL[usize::from(self.0 >> (4 * direction) & 15)]
    }

    pub fn patterns(self) -> [Pattern; 4] {
        [self.pattern(0), self.pattern(1), self.pattern(2), self.pattern(3)]
    }

    pub fn with(self, direction: usize, pattern: Pattern) -> Shape {
        Shape(self.0 & !(15 << (4 * direction)) | (pattern as u16) << (4 * direction))
    }

    /// Whether any line is a four or better: those are the patterns with both top bits set.
    #[inline(always)]
    pub fn has_four(self) -> bool {
        self.0 & self.0 << 1 & 0x8888 != 0
    }

    #[inline(always)]
    pub fn open_threes(self) -> u32 {
        (self.0 & !(self.0 << 1) & self.0 << 2 & 0x8888).count_ones()
    }

    /// The weakest first.
    pub fn sorted_patterns(self) -> [Pattern; 4] {
        let mut lines = self.patterns();
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (lines[low], lines[high]) = (lines[low].min(lines[high]), lines[low].max(lines[high]));
        }
        lines
    }

    /// `restricted` is for Black under renju. There a double three is usually forbidden, which
    /// only the whole board can tell, so it is ranked as if its threes were false.
    pub fn threat(self, restricted: bool) -> Threat {
        let lines @ [.., second, best] = self.sorted_patterns();
        let plus = second >= Pattern::OpenTwo;
        let two_fours = second >= Pattern::Four || best == Pattern::SplitFours;
        let suspect = restricted && self.open_threes() >= 2;
        match best {
            Pattern::Five => Threat::Five,
            _ if restricted && (two_fours || lines.contains(&Pattern::Overline)) => {
                Threat::Forbidden
            }
            _ if suspect && best >= Pattern::Four => Threat::Four,
            _ if suspect => Threat::None,
            _ if two_fours || best == Pattern::OpenFour => Threat::OpenFour,
            Pattern::Four if second.is_open_three() => Threat::FourThree,
            Pattern::Four if plus => Threat::FourPlus,
            Pattern::Four => Threat::Four,
            _ if second.is_open_three() => Threat::DoubleThree,
            _ if best.is_open_three() && plus => Threat::ThreePlus,
            _ if best.is_open_three() => Threat::Three,
            _ if best >= Pattern::ClosedThree && plus => Threat::ClosedThreePlus,
            _ if best >= Pattern::ClosedThree => Threat::ClosedThree,
            _ if plus => Threat::DoubleTwo,
            _ if best >= Pattern::OpenTwo => Threat::Two,
            _ => Threat::None,
        }
    }
}
