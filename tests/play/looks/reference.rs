//! Compares a frame with its reference image, or renews the image.

use std::path::Path;
use std::{env, fs};

use happy_gomoku::unstable::gfx::{Drawing, Plane, Renderer, Shape};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgb, RgbImage};

use crate::table::Table;

const DIFFERS: Rgb<u8> = Rgb([255, 0, 255]);

pub struct Frame(RgbImage);

impl Frame {
    pub fn of(table: &Table) -> Frame {
        Frame::drawn(table, &table.app.scene().drawing)
    }

    /// Each texture gives way to one of its own colours.
    pub fn without_textures(table: &Table) -> Frame {
        let mut drawing = table.app.scene().drawing;
        for shape in &mut drawing {
            if let Shape::Picture { picture, .. } = shape {
                picture.make = |width, height, _| Plane::from_fn(width, height, |_, _| 64);
            }
        }
        Frame::drawn(table, &drawing)
    }

    fn drawn(table: &Table, drawing: &Drawing) -> Frame {
        let mut renderer = Renderer::new(table.viewport);
        renderer.render(drawing);
        let (width, height) = table.viewport.device_size();
        Frame(RgbImage::from_fn(width as u32, height as u32, |x, y| {
            let [_, rgb @ ..] = renderer.pixels()[y as usize * width + x as usize].to_be_bytes();
            Rgb(rgb)
        }))
    }

    /// On a difference, writes the frame and a picture of where it differs, and says where.
    pub fn compare_with(&self, name: &str) -> Result<(), String> {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/play/looks/{name}.png"));
        let reference = image::open(&path).map(|image| image.to_rgb8()).unwrap_or_default();
        if reference == self.0 {
            return Ok(());
        }
        if env::var_os("RENEW_LOOKS").is_some() {
            write(&self.0, &path);
            return Ok(());
        }
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("looks");
        fs::create_dir_all(&folder).unwrap();
        let difference = folder.join(format!("{name}-difference.png"));
        write(&self.0, &folder.join(format!("{name}.png")));
        write(&self.difference_from(&reference), &difference);
        Err(format!("{name} differs: see {}, or run tools/renew-looks", difference.display()))
    }

    /// The frame, faded, with every pixel that differs in magenta.
    fn difference_from(&self, reference: &RgbImage) -> RgbImage {
        RgbImage::from_fn(self.0.width(), self.0.height(), |x, y| {
            let pixel = self.0.get_pixel(x, y);
            let is_same = reference.get_pixel_checked(x, y) == Some(pixel);
            if is_same { Rgb(pixel.0.map(|level| 170 + level / 3)) } else { DIFFERS }
        })
    }
}

fn write(image: &RgbImage, path: &Path) {
    let file = fs::File::create(path).unwrap();
    let encoder = PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter);
    image.write_with_encoder(encoder).unwrap();
}

#[test]
fn one_wrong_pixel_is_found_and_pictured() {
    let frame = Frame(RgbImage::from_pixel(3, 2, Rgb([0, 0, 0])));
    let mut reference = frame.0.clone();
    reference.put_pixel(2, 1, Rgb([0, 0, 1]));
    let difference = frame.difference_from(&reference);
    let marked = difference.enumerate_pixels().filter(|(.., pixel)| **pixel == DIFFERS);
    assert_eq!(marked.map(|(x, y, _)| (x, y)).collect::<Vec<_>>(), [(2, 1)]);
}
