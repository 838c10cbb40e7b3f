use super::canvas::Canvas;
use super::damage::Damage;
use super::glyph::Glyphs;
use super::paint::{Rings, ring_mask};
use super::picture::cached;
use super::{Material, Picture, Plane, Rect, Rgba, Shape, Viewport, orb};

/// Far more sizes and materials than one frame shows.
const MAX_SPRITES: usize = 24;
/// So many rows are finished at a time, while they are in the cache.
const BAND: i32 = 384;

/// Takes a part of the frame, and a buffer that begins with its pixels, row by row.
type Show<'a> = dyn FnMut(Rect, &[u32]) + 'a;

/// Keeps a frame buffer up to date with a series of drawings.
pub struct Renderer {
    pixels: Vec<u32>,
    damage: Damage,
    changed: Vec<Rect>,
    areas: Vec<Rect>,
    studio: Studio,
}

impl Renderer {
    pub fn new(viewport: Viewport) -> Renderer {
        let (width, height) = viewport.device_size();
        Renderer {
            pixels: vec![0; width * height],
            damage: Damage::new(Rect::new(0, 0, width as i32, height as i32)),
            changed: Vec::new(),
            areas: Vec::new(),
            studio: Studio {
                viewport,
                glyphs: Glyphs::new(viewport.scale()),
                corners: Rings::new(),
                rings: Rings::new(),
                sprites: Vec::new(),
                pictures: Vec::new(),
            },
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.studio.viewport
    }

    /// Begins a blank frame, unless the viewport is the same. Only what was made at the same scale
    /// is kept.
    pub fn set_viewport(&mut self, viewport: Viewport) {
        if viewport != self.viewport() {
            let old = std::mem::replace(self, Renderer::new(viewport)).studio;
            if old.viewport.scale() == viewport.scale() {
                self.studio = Studio { viewport, ..old };
            }
        }
    }

    /// The frame as `0x00RRGGBB`, row by row. The buffer moves only when the viewport changes.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// What the last [`render`](Self::render) repainted, in device pixels.
    pub fn changed(&self) -> &[Rect] {
        &self.changed
    }

    /// Makes the next [`render`](Self::render) repaint everything.
    pub fn invalidate(&mut self) {
        self.damage.forget();
    }

    /// Makes the next [`render`](Self::render) ask for its glyphs again.
    pub fn forget_glyphs(&mut self) {
        self.studio.glyphs.clear();
        self.invalidate();
    }

    /// Makes all that is slow to make for `drawing`, which then has yet to be painted.
    pub fn prepare(&mut self, drawing: &[Shape]) {
        self.stream(drawing, &mut |_, _| {});
        self.invalidate();
    }

    /// Brings the frame up to date, and tells whether anything was repainted.
    pub fn render(&mut self, drawing: &[Shape]) -> bool {
        self.repaint(drawing, None);
        !self.changed.is_empty()
    }

    /// For a display that keeps the frame itself: hands over what changed, piece by piece. The
    /// pieces take turns in the first rows of the buffer, so the rest of it costs no memory, and
    /// a [`render`](Self::render) after this needs [`invalidate`](Self::invalidate).
    pub fn stream(&mut self, drawing: &[Shape], show: &mut Show) {
        self.repaint(drawing, Some(show));
    }

    fn repaint(&mut self, drawing: &[Shape], mut show: Option<&mut Show>) {
        let viewport = self.studio.viewport;
        self.areas.clear();
        for shape in drawing {
            let area = viewport.rect(shape.bounds()).inset(-2, -2);
            self.damage.note(shape, area);
            self.areas.push(area);
        }
        self.damage.finish(&mut self.changed);
        self.studio.drop_pictures_not_in(drawing);
        let (width, height) = viewport.device_size();
        let frame = Rect::new(0, 0, width as i32, height as i32);
        // The first shape fills the window, and need not be drawn where a later one hides it.
        let opaque = drawing.iter().skip(1).filter_map(Shape::opaque_rect);
        let hidden = opaque.max_by_key(|it| it.width * it.height).map(|it| viewport.rect(it));
        for rect in &self.changed {
            for y in (rect.y..rect.bottom()).step_by(BAND as usize) {
                let band = Rect { y, height: BAND, ..*rect }.intersection(*rect);
                let area = if show.is_some() { band } else { frame };
                let mut canvas = Canvas { pixels: &mut self.pixels, area, clip: band };
                let behind = band.without(hidden.unwrap_or_default());
                let backdrop = drawing.first().into_iter().cycle().zip(&behind);
                for (shape, area) in backdrop.chain(drawing.iter().zip(&self.areas).skip(1)) {
                    canvas.clip = area.intersection(band);
                    if !canvas.clip.is_empty() {
                        self.studio.draw(shape, &mut canvas);
                    }
                }
                if let Some(show) = &mut show {
                    show(band, &self.pixels);
                }
            }
        }
    }
}

/// Draws shapes at device resolution, and keeps what is slow to make.
struct Studio {
    viewport: Viewport,
    glyphs: Glyphs,
    corners: Rings,
    rings: Rings,
    sprites: Vec<((i32, Material), orb::Sprite)>,
    pictures: Vec<((u8, Rect), Plane<u8>)>,
}

impl Studio {
    fn draw(&mut self, shape: &Shape, canvas: &mut Canvas) {
        let viewport = self.viewport;
        let (scale, hairline) = (viewport.scale(), viewport.hairline());
        match *shape {
            Shape::Picture { rect, picture, ramp } => self.picture(rect, picture, ramp, canvas),
            Shape::Fill { rect, colour } => canvas.fill(viewport.rect(rect), colour),
            Shape::Panel { rect, radius, fill, border } => {
                let (rect, radius) = (viewport.rect(rect), viewport.edge(radius));
                canvas.panel(rect, radius, hairline, (fill, border), &mut self.corners);
            }
            Shape::Grid { origin, pitch, lines, colour } => {
                let start = |from: i32, line: i32| viewport.line_start(from + line * pitch);
                let (left, top) = (start(origin.0, 0), start(origin.1, 0));
                let width = start(origin.0, lines - 1) + hairline - left;
                let height = start(origin.1, lines - 1) + hairline - top;
                for line in 0..lines {
                    canvas.fill(Rect::new(left, start(origin.1, line), width, hairline), colour);
                    canvas.fill(Rect::new(start(origin.0, line), top, hairline, height), colour);
                }
            }
            Shape::Ring { centre, diameter, width, colour } => {
                if self.rings.len() > MAX_SPRITES {
                    self.rings.clear();
                }
                let ring = cached(&mut self.rings, (diameter, width), || {
                    ring_mask(diameter as f32 * scale / 2.0, width as f32 * scale, hairline)
                });
                canvas.stencil(viewport.corner_of(centre, ring.width), ring, colour);
            }
            Shape::Line { from, to, width, colour } => {
                let (from, to) = (viewport.crossing(from), viewport.crossing(to));
                canvas.line(from, to, width as f32 * scale, colour);
            }
            Shape::Orb { centre, diameter, material } => {
                if self.sprites.len() > MAX_SPRITES {
                    self.sprites.clear();
                }
                let orb::Sprite { side, pixels } =
                    cached(&mut self.sprites, (diameter, material), || {
                        orb::sprite(diameter as f32 * scale, hairline, material)
                    });
                let ((x, y), clear) =
                    (viewport.corner_of(centre, *side), (side - pixels.width) as i32);
                canvas.overlay((x + clear, y + clear), pixels);
            }
            Shape::Text { origin, ref text, style, colour } => {
                let origin = (viewport.edge(origin.0), viewport.edge(origin.1));
                self.glyphs.draw(text, origin, style, colour, canvas);
            }
        }
    }

    fn picture(&mut self, rect: Rect, picture: Picture, ramp: (Rgba, Rgba), canvas: &mut Canvas) {
        canvas.clip = canvas.clip.intersection(self.viewport.rect(rect));
        let (width, height) = self.viewport.logical_size();
        let rect = if picture.spans_window { Rect::new(0, 0, width, height) } else { rect };
        let (device, scale) = (self.viewport.rect(rect), self.viewport.scale());
        let levels = cached(&mut self.pictures, (picture.id, rect), || {
            (picture.make)(device.width as usize, device.height as usize, scale)
        });
        canvas.ramp((device.x, device.y), levels, ramp);
    }

    fn drop_pictures_not_in(&mut self, drawing: &[Shape]) {
        self.pictures.retain(|(key, _)| {
            drawing.iter().any(|shape| {
                matches!(shape, Shape::Picture { rect, picture, .. } if (picture.id, *rect) == *key)
            })
        });
    }
}
