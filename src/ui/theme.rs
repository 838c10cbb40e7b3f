use crate::gfx::{Material, Rgba};

/// Every colour of the game.
pub struct Palette {
    pub paper: Rgba,
    /// The painting's ink, before it is thinned to a wash.
    pub wash: Rgba,
    pub sun: Rgba,
    pub text: Rgba,
    pub accent: Rgba,
    pub on_accent: Rgba,
    pub bar: Rgba,
    pub grid: Rgba,
    /// The hover frame and the last-move frame.
    pub marker: Rgba,
    pub panel: Rgba,
    pub border: Rgba,
    pub button: Rgba,
    pub sheet: Rgba,
    pub veil: Rgba,
    pub stones: [Material; 2],
}

const SLATE: Material = Material {
    lit: Rgba::rgb(0x303236),
    shaded: Rgba::rgb(0x050506),
    gloss: Rgba::rgb(0xdfe6ee).with_alpha(150),
    rim: Rgba::rgb(0).with_alpha(90),
};

const SHELL: Material = Material {
    lit: Rgba::rgb(0xfcfbf6),
    shaded: Rgba::rgb(0xb5b1a4),
    gloss: Rgba::rgb(0xffffff),
    rim: Rgba::rgb(0x5c5446).with_alpha(150),
};

pub const INK: Palette = Palette {
    paper: Rgba::rgb(0xf5ecd5),
    wash: Rgba::rgb(0x081418),
    sun: Rgba::rgb(0xd9482b).with_alpha(70),
    text: Rgba::rgb(0x2b2119),
    accent: Rgba::rgb(0xa92c22),
    on_accent: Rgba::rgb(0xfff8e8),
    bar: Rgba::rgb(0x382f28),
    grid: Rgba::rgb(0x3a3026),
    marker: Rgba::rgb(0xff0000),
    panel: Rgba::rgb(0xfbf5e4).with_alpha(175),
    border: Rgba::rgb(0x94805c),
    button: Rgba::rgb(0xfffbef),
    sheet: Rgba::rgb(0xfbf5e4),
    veil: Rgba::rgb(0x2b2119).with_alpha(70),
    stones: [SLATE, SHELL],
};
