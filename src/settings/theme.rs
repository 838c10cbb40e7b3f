use crate::game::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Ink,
    Wood,
    Night,
    Contrast,
}

named!(Theme { Ink: "ink", Wood: "wood", Night: "night", Contrast: "contrast" });
