use crate::gfx::{Material, Rgba};
use crate::settings::Theme;

impl Theme {
    pub fn palette(self) -> &'static Palette {
        [&INK, &WOOD, &NIGHT, &CONTRAST][self as usize]
    }

    /// For what lies around a picture that does not fill its screen.
    pub fn margin(self) -> Rgba {
        match self.palette().backdrop {
            Backdrop::Painting { paper, ink, .. } => paper.towards(ink, 24),
            Backdrop::Planks { dark, .. } => dark,
            Backdrop::Plain(colour) => colour,
        }
    }
}

/// What covers the window.
#[derive(Clone, Copy)]
pub enum Backdrop {
    Painting { paper: Rgba, ink: Rgba, sun: Rgba },
    Planks { light: Rgba, dark: Rgba },
    Plain(Rgba),
}

/// What the grid is drawn on.
#[derive(Clone, Copy)]
pub enum Plate {
    None,
    Flat(Rgba),
    Wood { light: Rgba, dark: Rgba },
}

/// Every colour of the game.
pub struct Palette {
    pub backdrop: Backdrop,
    pub plate: Plate,
    pub text: Rgba,
    pub disabled: Rgba,
    pub accent: Rgba,
    pub on_accent: Rgba,
    pub bar: Rgba,
    pub on_bar: Rgba,
    pub grid: Rgba,
    /// The hover frame and the other marks on the board.
    pub marker: Rgba,
    pub panel: Rgba,
    pub border: Rgba,
    pub button: Rgba,
    pub sheet: Rgba,
    pub veil: Rgba,
    pub stones: [Material; 2],
}

impl Palette {
    /// The board as one flat colour.
    pub fn board_colour(&self) -> Rgba {
        let (Backdrop::Painting { paper: under, .. }
        | Backdrop::Planks { light: under, .. }
        | Backdrop::Plain(under)) = self.backdrop;
        match self.plate {
            Plate::None => under,
            Plate::Flat(colour) => under.towards(colour, colour.alpha()),
            Plate::Wood { light, dark } => light.towards(dark, 50),
        }
    }
}

const fn rgb(rgb: u32) -> Rgba {
    Rgba::rgb(rgb)
}

const SLATE: Material = Material {
    lit: rgb(0x303236),
    shaded: rgb(0x050506),
    gloss: rgb(0xdfe6ee).with_alpha(150),
    rim: rgb(0).with_alpha(90),
};

const SHELL: Material = Material {
    lit: rgb(0xfcfbf6),
    shaded: rgb(0xb5b1a4),
    gloss: rgb(0xffffff),
    rim: rgb(0x5c5446).with_alpha(150),
};

const INK: Palette = Palette {
    backdrop: Backdrop::Painting {
        paper: rgb(0xf5ecd5),
        ink: rgb(0x081418),
        sun: rgb(0xd9482b).with_alpha(70),
    },
    plate: Plate::None,
    text: rgb(0x2b2119),
    disabled: rgb(0xa69b88),
    accent: rgb(0xa92c22),
    on_accent: rgb(0xfff8e8),
    bar: rgb(0x382f28),
    on_bar: rgb(0xf5ecd5),
    grid: rgb(0x3a3026),
    marker: rgb(0xff0000),
    panel: rgb(0xfbf5e4).with_alpha(175),
    border: rgb(0x94805c),
    button: rgb(0xfffbef),
    sheet: rgb(0xfbf5e4),
    veil: rgb(0x2b2119).with_alpha(70),
    stones: [SLATE, SHELL],
};

const WOOD: Palette = Palette {
    backdrop: Backdrop::Planks { light: rgb(0x6e452a), dark: rgb(0x382012) },
    plate: Plate::Wood { light: rgb(0xf0cb85), dark: rgb(0xcb9750) },
    text: rgb(0xfaecd2),
    disabled: rgb(0x957a5e),
    accent: rgb(0xf0b95a),
    on_accent: rgb(0x301b0d),
    bar: rgb(0x22130a),
    on_bar: rgb(0xf0dcb8),
    grid: rgb(0x422a12),
    panel: rgb(0x24140a).with_alpha(150),
    border: rgb(0xb08a55),
    button: rgb(0x5c3920),
    sheet: rgb(0x3b2313),
    veil: rgb(0x100802).with_alpha(120),
    stones: [Material { rim: rgb(0x6b5a48).with_alpha(120), ..SLATE }, SHELL],
    ..INK
};

const NIGHT: Palette = Palette {
    backdrop: Backdrop::Painting {
        paper: rgb(0x111a2e),
        ink: rgb(0xa8c8ff),
        sun: rgb(0xf4edcf).with_alpha(225),
    },
    plate: Plate::Flat(rgb(0x5a739c).with_alpha(135)),
    text: rgb(0xdde6f5),
    disabled: rgb(0x5d6b88),
    accent: rgb(0x86c5ea),
    on_accent: rgb(0x0d1626),
    bar: rgb(0x090e1a),
    on_bar: rgb(0xc5d2e8),
    grid: rgb(0xa3b5d2),
    marker: rgb(0xff5a4a),
    panel: rgb(0x0d1526).with_alpha(170),
    border: rgb(0x5c7299),
    button: rgb(0x22304e),
    sheet: rgb(0x19243d),
    veil: rgb(0x03060c).with_alpha(130),
    stones: [
        Material { lit: rgb(0x22252c), rim: rgb(0x93a5c4).with_alpha(130), ..SLATE },
        Material { lit: rgb(0xe9eef6), shaded: rgb(0x97a3b8), rim: Rgba::CLEAR, ..SHELL },
    ],
};

const fn flat(colour: u32, rim: u32) -> Material {
    Material { lit: rgb(colour), shaded: rgb(colour), gloss: Rgba::CLEAR, rim: rgb(rim) }
}

const CONTRAST: Palette = Palette {
    backdrop: Backdrop::Plain(rgb(0xffffff)),
    plate: Plate::Flat(rgb(0xffc61a)),
    text: rgb(0),
    disabled: rgb(0x808080),
    accent: rgb(0x0030b0),
    on_accent: rgb(0xffffff),
    bar: rgb(0),
    on_bar: rgb(0xffffff),
    grid: rgb(0),
    marker: rgb(0xe00000),
    panel: rgb(0xffffff),
    border: rgb(0),
    button: rgb(0xffffff),
    sheet: rgb(0xffffff),
    veil: rgb(0).with_alpha(130),
    stones: [flat(0, 0), flat(0xffffff, 0)],
};

/// For diagrams in black and white.
pub const PRINT: Palette =
    Palette { plate: Plate::None, accent: rgb(0), marker: rgb(0), ..CONTRAST };
