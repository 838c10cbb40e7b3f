use super::{Colour, named};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Five or more wins.
    #[default]
    Freestyle,
    /// Exactly five wins.
    Standard,
    /// Black needs exactly five and has forbidden points; White wins with five or more.
    Renju,
}

named!(Rule { Freestyle: "freestyle", Standard: "standard", Renju: "renju" });

impl Rule {
    /// Whether an unbroken row of `length` stones wins for `colour`.
    pub fn wins(self, colour: Colour, length: i32) -> bool {
        match (self, colour) {
            (Rule::Freestyle, _) | (Rule::Renju, Colour::White) => length >= 5,
            (Rule::Standard, _) | (Rule::Renju, Colour::Black) => length == 5,
        }
    }
}
