//! Each opening as a table of steps. Ordinary play begins where the table ends.

use crate::game::Colour::{self, Black, White};
use crate::game::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    None,
    Swap,
    Swap2,
}

named!(Opening { None: "none", Swap: "swap", Swap2: "swap2" });

/// A step falls to the player who holds the colour `by` at that time, so a table reads the same
/// whoever has swapped. The first player starts with Black.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    /// Place stones, of both colours in turn, until the board has this many.
    Lay { by: Colour, until: usize },
    /// Take a colour, or else follow `extension` in place of the steps that remain.
    Choose { by: Colour, extension: Option<&'static [Step]> },
}

const SWAP: &[Step] =
    &[Step::Lay { by: Black, until: 3 }, Step::Choose { by: White, extension: None }];

const SWAP2: &[Step] = &[
    Step::Lay { by: Black, until: 3 },
    Step::Choose {
        by: White,
        extension: Some(&[
            Step::Lay { by: White, until: 5 },
            Step::Choose { by: Black, extension: None },
        ]),
    },
];

impl Opening {
    pub(super) fn steps(self) -> &'static [Step] {
        match self {
            Opening::None => &[],
            Opening::Swap => SWAP,
            Opening::Swap2 => SWAP2,
        }
    }
}
