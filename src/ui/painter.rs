//! The widgets. Each one draws itself and registers the same rectangle for clicks.

use std::borrow::Cow;

use super::theme::Palette;
use super::{Action, Language, Layout, Pointing, Scene, Text};
use crate::game::Colour;
use crate::gfx::{Rect, Rgba, Shape, TextStyle};

pub const BUTTON_TEXT: TextStyle = TextStyle::bold(16);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    /// The button that Enter presses when no other has the focus.
    Main,
    Disabled,
}

pub struct Painter {
    pub scene: Scene,
    pub language: Language,
    pub palette: &'static Palette,
    pub layout: Layout,
    /// Only the top layer feels the pointer.
    pub pointing: Pointing,
}

impl Painter {
    pub fn new(language: Language, palette: &'static Palette, layout: Layout) -> Painter {
        let scene = Scene { drawing: Vec::with_capacity(256), ..Scene::default() };
        Painter { scene, language, palette, layout, pointing: Pointing::default() }
    }

    /// Starts a modal layer: nothing drawn so far can be clicked.
    pub fn begin_layer(&mut self, pointing: Option<Pointing>) {
        self.scene.controls.clear();
        self.scene.board = None;
        self.scene.pages = 0;
        self.pointing = pointing.unwrap_or_default();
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

    /// The soft shadow of something that floats at `rect`.
    pub fn shadow(&mut self, rect: Rect) {
        for (spread, alpha) in (-3..).zip([78, 70, 60, 48, 36, 26, 17, 10, 5]) {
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
        self.scene.controls.push((rect, action));
        self.pointing.pointer.is_some_and(|pointer| rect.contains(pointer))
            && self.pointing.pressed.is_none_or(|pressed| pressed == action)
    }

    pub fn button(&mut self, rect: Rect, label: Text, action: Action, emphasis: Emphasis) {
        let ink = self.button_face(rect, action, emphasis);
        let pressed = self.pointing.pressed == Some(action)
            && self.pointing.pointer.is_some_and(|pointer| rect.contains(pointer));
        let face = rect.inset(4, 0).shifted(0, i32::from(pressed));
        self.label(face, Align::Centre, self.say(label), BUTTON_TEXT, ink);
    }

    /// A button with nothing on it yet. Gives the colour to write on it in.
    pub fn button_face(&mut self, rect: Rect, action: Action, emphasis: Emphasis) -> Rgba {
        let Palette { accent, on_accent, border, button, text, disabled, .. } = *self.palette;
        let hovered = emphasis != Emphasis::Disabled && self.control(rect, action);
        let pressed = hovered && self.pointing.pressed.is_some();
        let deep = accent.towards(text, 90);
        let (fill, border, ink) = match emphasis {
            Emphasis::Disabled => (button.with_alpha(70), border.with_alpha(110), disabled),
            _ if pressed => (deep, deep, on_accent),
            Emphasis::Main if hovered => (accent.towards(on_accent, 36), accent, on_accent),
            Emphasis::Plain if !hovered => (button, border, text),
            _ => (accent, accent, on_accent),
        };
        if !pressed && emphasis != Emphasis::Disabled {
            self.panel(rect.shifted(0, 1), 6, Rgba::CLEAR, Rgba::rgb(0).with_alpha(36));
        }
        self.panel(rect, 6, fill, border);
        ink
    }

    pub fn focus_ring(&mut self, rect: Rect) {
        self.panel(rect.inset(-3, -3), 9, Rgba::CLEAR, self.palette.accent);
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
        let tip = if to_the_end { 1 } else { 3 };
        for across in [-6, 6] {
            self.add(Shape::Line { from: at(tip, 0), to: at(tip - 6, across), width: 2, colour });
        }
        if to_the_end {
            self.add(Shape::Line { from: at(5, -6), to: at(5, 6), width: 2, colour });
        }
    }

    pub fn line_height(&self, style: TextStyle) -> i32 {
        i32::from(style.size) * self.layout.pick(12, 11) / 8
    }
}
