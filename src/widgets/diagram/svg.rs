//! Writes a drawing as SVG. Its unit is half a logical pixel, so that every number is whole.

use std::fmt::Write;

use crate::gfx::{Material, Rgba, Shape};

/// Text as it must be written in XML or HTML, without the characters that XML forbids.
pub fn as_xml_text(text: &str) -> String {
    let is_forbidden =
        |c: char| c.is_control() && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}');
    let mut text = text.replace('\t', " ");
    text.retain(|character| !is_forbidden(character));
    quick_xml::escape::escape(text).into()
}

/// `drawing` fills a square of `side`, and each line of text in it is centred on something.
pub fn write(drawing: &[Shape], side: i32) -> String {
    let mut svg = Svg(String::new());
    svg.put(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%' height='%' viewBox='-1 -1 % %' \
         fill='none' stroke-linecap='round' font-family='Arial,Helvetica,sans-serif' \
         text-anchor='middle'>\n",
        &[2 * side; 4],
    );
    drawing.iter().for_each(|shape| svg.shape(shape));
    svg.0 + "</svg>\n"
}

struct Svg(String);

impl Svg {
    /// Each `%` takes a number, and each `#` a colour.
    fn put(&mut self, template: &str, values: &[i32]) {
        let mut values = values.iter();
        for character in template.chars() {
            _ = match character {
                '%' => write!(self.0, "{}", values.next().unwrap_or(&0)),
                '#' => write!(self.0, "#{:06x}", *values.next().unwrap_or(&0) as u32),
                _ => self.0.write_char(character),
            };
        }
    }

    /// Ends an element that is filled, or else stroked so wide.
    fn paint(&mut self, colour: Rgba, stroke: Option<i32>) {
        let template = stroke.map_or(" fill='#'", |_| " stroke='#' stroke-width='%'");
        self.put(template, &[rgb(colour), stroke.unwrap_or(0)]);
        if colour.alpha() < 255 {
            self.put(" opacity='%e-3'", &[i32::from(colour.alpha()) * 1000 / 255]);
        }
        self.0 += "/>\n";
    }

    fn circle(&mut self, (x, y): (i32, i32), radius: i32) {
        self.put("<circle cx='%' cy='%' r='%'", &[2 * x, 2 * y, radius]);
    }

    fn shape(&mut self, shape: &Shape) {
        match *shape {
            Shape::Fill { rect, colour } => {
                let place = [2 * rect.x - 1, 2 * rect.y - 1, 2 * rect.width, 2 * rect.height];
                self.put("<rect x='%' y='%' width='%' height='%'", &place);
                self.paint(colour, None);
            }
            Shape::Grid { origin: (x, y), pitch, lines, colour } => {
                let (x, y, length) = (2 * x, 2 * y, 2 * pitch * (lines - 1));
                self.0 += "<path stroke-linecap='square' d='";
                for offset in (0..lines).map(|line| 2 * line * pitch) {
                    self.put("M% %h%M% %v%", &[x, y + offset, length, x + offset, y, length]);
                }
                self.0 += "'";
                self.paint(colour, Some(2));
            }
            Shape::Ring { centre, diameter, width, colour } => {
                let is_hollow = 2 * width < diameter;
                self.circle(centre, if is_hollow { diameter - width } else { diameter });
                self.paint(colour, is_hollow.then_some(2 * width));
            }
            Shape::Line { from, to, width, colour } => {
                self.put("<path d='M% %L% %'", &[2 * from.0, 2 * from.1, 2 * to.0, 2 * to.1]);
                self.paint(colour, Some(2 * width));
            }
            Shape::Orb { centre, diameter, material } => self.stone(centre, diameter, material),
            Shape::Text { origin: (x, y), ref text, style, colour } => {
                let (middle, size) = (x + style.width(text) / 2, i32::from(style.size));
                let values = [2 * middle, 2 * y - 1, 2 * size, rgb(colour)];
                self.put("<text x='%' y='%' font-size='%' fill='#'>", &values);
                self.0.extend([&as_xml_text(text), "</text>\n"]);
            }
            // No diagram has these.
            Shape::Picture { .. } | Shape::Panel { .. } => {}
        }
    }

    fn stone(&mut self, centre: (i32, i32), diameter: i32, material: Material) {
        let Material { lit, shaded, gloss, rim } = material;
        let id = format!("stone{}", rgb(lit));
        if !self.0.contains(&id) {
            self.put(
                "<radialGradient id='stone%' cx='.35' cy='.3' r='.8'><stop stop-color='#'/>\
                 <stop offset='.35' stop-color='#'/><stop offset='1' stop-color='#'/>\
                 </radialGradient>\n",
                &[rgb(lit), rgb(lit.towards(gloss, gloss.alpha() / 2)), rgb(lit), rgb(shaded)],
            );
        }
        self.circle(centre, diameter - 1);
        self.0.extend([" fill='url(#", &id]);
        self.put(")' stroke='#' stroke-width='2'/>\n", &[rgb(shaded.towards(rim, rim.alpha()))]);
    }
}

fn rgb(colour: Rgba) -> i32 {
    colour.pixel() as i32
}
