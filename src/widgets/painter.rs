//! The strokes that widgets are made of. A control is drawn and clicked in the same rectangle.

use std::borrow::Cow;

use super::palette::Palette;
use super::{Action, Metrics, Pointing, Scene, Text};
use crate::game::Colour;
use crate::gfx::{Rect, Rgba, Shape, TextStyle};
use crate::settings::{Language, Theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    /// The button that Enter presses when no other has the focus, or a tool that is switched on.
    Main,
}

impl Emphasis {
    pub fn main_if(is_main: bool) -> Emphasis {
        if is_main { Emphasis::Main } else { Emphasis::Plain }
    }
}

/// The weight that words carry. The metrics and the theme turn it into a style and a colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Title,
    Strong,
    Plain,
    News,
    /// What can be done without.
    Faint,
}

pub struct Painter<'a> {
    pub scene: Scene,
    pub language: Language,
    pub palette: &'static Palette,
    pub window: Rect,
    pub metrics: Metrics,
    /// Whether the shown screen has one, and so two more menus.
    pub has_document: bool,
    /// Only the top layer feels the pointer.
    pub pointing: Pointing,
    is_enabled: &'a dyn Fn(&Action) -> bool,
}

impl<'a> Painter<'a> {
    pub fn new(
        (width, height): (i32, i32),
        language: Language,
        theme: Theme,
        is_enabled: &'a dyn Fn(&Action) -> bool,
    ) -> Painter<'a> {
        let window = Rect::new(0, 0, width, height);
        Painter {
            scene: Scene { drawing: Vec::with_capacity(256), ..Scene::default() },
            language,
            palette: theme.palette(),
            window,
            metrics: Metrics::of(window),
            has_document: false,
            pointing: Pointing::default(),
            is_enabled,
        }
    }

    /// Starts a modal layer: nothing drawn so far can be clicked or take the focus.
    pub fn begin_layer(&mut self, pointing: Pointing) {
        let Scene { drawing, overflows, .. } = std::mem::take(&mut self.scene);
        self.scene = Scene { drawing, overflows, is_modal: true, ..Scene::default() };
        self.pointing = pointing;
    }

    pub fn voice(&self, tone: Tone) -> (TextStyle, Rgba) {
        let (metrics, palette) = (&self.metrics, self.palette);
        match tone {
            Tone::Title => (metrics.title, palette.accent),
            Tone::Strong => (metrics.strong, palette.text),
            Tone::Plain => (metrics.body, palette.text),
            Tone::Faint => (metrics.body, palette.text.with_alpha(165)),
            Tone::News => (metrics.body, palette.accent),
        }
    }

    pub fn say(&self, text: Text) -> &'static str {
        text.get(self.language)
    }

    pub fn add(&mut self, shape: Shape) {
        self.scene.drawing.push(shape);
    }

    pub fn fill(&mut self, rect: Rect, colour: Rgba) {
        self.add(Shape::Fill { rect, colour });
    }

    pub fn panel(&mut self, rect: Rect, radius: i32, fill: Rgba, border: Rgba) {
        self.add(Shape::Panel { rect, radius, fill, border });
    }

    /// A panel with a second, fainter line inside, as on a mounted scroll.
    pub fn framed_panel(&mut self, rect: Rect, fill: Rgba) {
        let border = self.palette.border;
        self.panel(rect, 7, fill, border);
        self.panel(rect.inset(3, 3), 4, Rgba::CLEAR, border.with_alpha(90));
    }

    /// A panel to write on. Gives the part of it that is inside the padding.
    pub fn card(&mut self, rect: Rect) -> Rect {
        let (palette, (across, down)) = (self.palette, self.metrics.padding);
        if self.metrics.tray > 0 {
            self.framed_panel(rect, palette.panel.with_alpha(palette.panel.alpha().max(215)));
        } else {
            self.panel(rect, 6, palette.panel, palette.border.with_alpha(110));
        }
        rect.inset(across, down)
    }

    /// What a group of buttons stands on. Gives their room.
    pub fn tray(&mut self, rect: Rect) -> Rect {
        let tray = self.metrics.tray;
        if tray > 0 {
            self.card(rect);
        }
        rect.inset(tray, tray)
    }

    /// What words among such buttons stand on.
    pub fn slip(&mut self, rect: Rect) {
        if self.metrics.tray == 0 {
            self.card(rect);
        }
    }

    /// The frame of a dialog, over the veiled window.
    pub fn sheet(&mut self, rect: Rect) {
        self.fill(self.window, self.palette.veil);
        self.shadow(rect);
        self.framed_panel(rect, self.palette.sheet);
    }

    /// The soft shadow of something that floats at `rect`.
    pub fn shadow(&mut self, rect: Rect) {
        self.shadow_rings(rect, 0);
    }

    /// The same for something opaque with square corners, which would hide the inner rings.
    pub fn slab_shadow(&mut self, rect: Rect) {
        self.shadow_rings(rect, 4);
        self.fill(
            Rect::new(rect.x + 3, rect.bottom(), rect.width - 6, 2),
            Rgba::rgb(0).with_alpha(54),
        );
    }

    fn shadow_rings(&mut self, rect: Rect, hidden: usize) {
        for (spread, alpha) in (-3..).zip([78, 70, 60, 48, 36, 26, 17, 10, 5]).skip(hidden) {
            let ring = rect.shifted(0, 2).inset(-spread, -spread);
            self.panel(ring, 8 + spread, Rgba::CLEAR, Rgba::rgb(0).with_alpha(alpha));
        }
    }

    pub fn stone(&mut self, centre: (i32, i32), diameter: i32, colour: Colour) {
        self.add(Shape::Orb { centre, diameter, material: self.palette.stones[colour as usize] });
    }

    /// Text from the baseline point `origin`, which should end by `right`.
    pub fn text(
        &mut self,
        origin: (i32, i32),
        right: i32,
        text: impl Into<Cow<'static, str>>,
        style: TextStyle,
        colour: Rgba,
    ) {
        let text = text.into();
        if origin.0 + style.width(&text) > right {
            self.scene.overflows.push(text.to_string());
        }
        if !text.is_empty() {
            self.add(Shape::Text { origin, text, style, colour });
        }
    }

    /// One line of text, halfway down `rect`.
    pub fn label(
        &mut self,
        rect: Rect,
        align: Align,
        text: impl Into<Cow<'static, str>>,
        style: TextStyle,
        colour: Rgba,
    ) {
        let text = text.into();
        let style = self.metrics.squeezed(&text, style, rect.width);
        let x = match align {
            Align::Left => rect.x,
            Align::Right => rect.right() - style.width(&text),
            Align::Centre => rect.x + (rect.width - style.width(&text)) / 2,
        };
        if x < rect.x {
            self.scene.overflows.push(text.to_string());
        }
        let baseline = rect.y + (rect.height * 25 + i32::from(style.size) * 18 + 25) / 50;
        self.text((x, baseline), rect.right(), text, style, colour);
    }

    /// Wrapped text from the top of `rect`. Gives the y below its last line.
    pub fn paragraph(&mut self, rect: Rect, text: &str, style: TextStyle, colour: Rgba) -> i32 {
        let mut line = Rect { height: self.line_height(style), ..rect };
        for words in style.wrap(text, rect.width) {
            self.label(line, Align::Left, words.to_string(), style, colour);
            line.y += line.height;
        }
        if line.y > rect.bottom() {
            self.scene.overflows.push(text.to_string());
        }
        line.y
    }

    /// Makes `rect` clickable, and tells whether the pointer is on it.
    pub fn control(&mut self, rect: Rect, action: Action) -> bool {
        let is_hovered = self.pointing.pointer.is_some_and(|pointer| rect.contains(pointer))
            && self.pointing.pressed.as_ref().is_none_or(|pressed| *pressed == action);
        self.scene.controls.push((rect, action));
        self.scene.places.push(rect);
        is_hovered
    }

    /// Makes `action` the next stop of the keyboard's focus, and tells whether that is on it.
    pub fn stop(&mut self, action: &Action) -> bool {
        self.scene.stops.push(action.clone());
        self.scene.stops.len() - 1 == self.pointing.focus.unwrap_or(0)
    }

    /// Makes a button a stop, and rings it while it has the focus.
    pub fn ring_if_focused(&mut self, rect: Rect, action: &Action) {
        if self.stop(action) {
            self.panel(rect.inset(-3, -3), 9, Rgba::CLEAR, self.palette.accent);
        }
    }

    /// The bold ring of a focus that could be anywhere on the page.
    pub(super) fn ring(&mut self, rect: Rect) {
        let (palette, rect) = (self.palette, rect.intersection(self.window.inset(2, 2)));
        for (spread, colour) in (0..).zip([palette.sheet, palette.accent, palette.accent]) {
            self.panel(rect.inset(-spread, -spread), 6 + spread, Rgba::CLEAR, colour);
        }
    }

    pub fn button(&mut self, rect: Rect, label: Text, action: &Action, emphasis: Emphasis) {
        let ink = self.button_face(rect, action, emphasis);
        let pressed = self.pointing.pressed.as_ref() == Some(action)
            && self.pointing.pointer.is_some_and(|pointer| rect.contains(pointer));
        let face = rect.inset(4, 0).shifted(0, i32::from(pressed));
        self.label(face, Align::Centre, self.say(label), self.metrics.dialog.button, ink);
    }

    /// A button with nothing on it yet, greyed if its action is. Gives the colour to write in.
    pub fn button_face(&mut self, rect: Rect, action: &Action, emphasis: Emphasis) -> Rgba {
        if !(self.is_enabled)(action) {
            return self.disabled_face(rect);
        }
        let Palette { accent, on_accent, border, button, text, .. } = *self.palette;
        let hovered = self.control(rect, action.clone());
        let pressed = hovered && self.pointing.pressed.is_some();
        let deep = accent.towards(text, 90);
        let (fill, border, ink) = match emphasis {
            _ if pressed => (deep, deep, on_accent),
            Emphasis::Main if hovered => (accent.towards(on_accent, 36), accent, on_accent),
            Emphasis::Plain if !hovered => (button, border, text),
            _ => (accent, accent, on_accent),
        };
        if !pressed {
            self.panel(rect.shifted(0, 1), 6, Rgba::CLEAR, Rgba::rgb(0).with_alpha(36));
        }
        self.panel(rect, 6, fill, border);
        ink
    }

    pub(super) fn disabled_face(&mut self, rect: Rect) -> Rgba {
        let palette = self.palette;
        self.scene.places.push(rect);
        self.panel(rect, 6, palette.button.with_alpha(70), palette.border.with_alpha(110));
        palette.disabled
    }

    /// A button with a chevron on it.
    pub fn arrow(&mut self, rect: Rect, action: Action, direction: (i32, i32), to_the_end: bool) {
        let ink = self.button_face(rect, &action, Emphasis::Plain);
        self.chevron(rect.centre(), direction, to_the_end, ink);
    }

    pub(super) fn check_mark(&mut self, (x, y): (i32, i32), colour: Rgba) {
        for from in [(x - 5, y), (x + 5, y - 5)] {
            self.add(Shape::Line { from, to: (x - 2, y + 4), width: 2, colour });
        }
    }

    pub fn cross(&mut self, (x, y): (i32, i32), reach: i32, colour: Rgba) {
        for slant in [-reach, reach] {
            let (from, to) = ((x - reach, y - slant), (x + reach, y + slant));
            self.add(Shape::Line { from, to, width: 2, colour });
        }
    }

    /// A chevron that points along `(dx, dy)`, at a bar if it goes `to_the_end`.
    pub fn chevron(
        &mut self,
        (x, y): (i32, i32),
        (dx, dy): (i32, i32),
        to_the_end: bool,
        colour: Rgba,
    ) {
        let at =
            |along: i32, across: i32| (x + dx * along + dy * across, y + dy * along + dx * across);
        let reach = self.metrics.usual_or_tiny(6, 4);
        let tip = if to_the_end { 1 } else { reach / 2 };
        for across in [-reach, reach] {
            self.add(Shape::Line {
                from: at(tip, 0),
                to: at(tip - reach, across),
                width: 2,
                colour,
            });
        }
        if to_the_end {
            self.add(Shape::Line { from: at(5, -reach), to: at(5, reach), width: 2, colour });
        }
    }

    pub fn line_height(&self, style: TextStyle) -> i32 {
        i32::from(style.size) * self.metrics.leading / 8
    }
}
