/// A colour with its opacity, as `0xAARRGGBB`, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Rgba(u32);

impl Rgba {
    pub const CLEAR: Rgba = Rgba(0);

    pub const fn rgb(rgb: u32) -> Rgba {
        Rgba(0xff00_0000 | rgb)
    }

    pub const fn with_alpha(self, alpha: u8) -> Rgba {
        Rgba((alpha as u32) << 24 | self.pixel())
    }

    pub const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// The colour alone, as the frame buffer holds it.
    pub const fn pixel(self) -> u32 {
        self.0 & 0x00ff_ffff
    }

    /// The opaque colour `amount` 255ths of the way to `other`.
    pub const fn towards(self, other: Rgba, amount: u8) -> Rgba {
        Rgba::rgb(blend(self.pixel(), other.pixel(), amount))
    }

    /// The same colour with `coverage` 255ths of its opacity.
    pub(super) const fn covering(self, coverage: u8) -> Rgba {
        self.with_alpha(((self.alpha() as u32 * (coverage as u32 + 1)) >> 8) as u8)
    }

    #[inline(always)]
    pub(super) const fn over(self, under: u32) -> u32 {
        blend(under, self.pixel(), self.alpha())
    }
}

/// Red and blue share one multiplication, as they cannot carry into each other.
#[inline(always)]
const fn blend(under: u32, over: u32, alpha: u8) -> u32 {
    let weight = alpha as u32 + (alpha as u32 >> 7);
    let red_blue = (over & 0xff00ff) * weight + (under & 0xff00ff) * (256 - weight) + 0x80_0080;
    let green = (over & 0xff00) * weight + (under & 0xff00) * (256 - weight) + 0x8000;
    (red_blue & 0xff00_ff00 | green & 0xff_0000) >> 8
}
