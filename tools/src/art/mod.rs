//! The pictures in `assets/`, painted from fixed seeds.

mod backdrop;
mod brush;
mod figures;
mod icon;
mod land;
mod noise;
mod plants;
mod png;
mod sheet;

use image::codecs::png::FilterType;
use image::{DynamicImage, ImageResult};

use self::png::{encode, smallest_png};
use crate::{Outcome, asset_path, expect_no_arguments};

const ICON_SIZE: u32 = 64;
/// For the desktop's menus and file managers.
const LARGE_ICON_SIZE: u32 = 256;
const WINDOWS_ICON_SIZES: [u32; 6] = [16, 24, 32, 48, 64, LARGE_ICON_SIZE];

pub fn write_backdrop(args: &[String]) -> Outcome {
    expect_no_arguments(args)?;
    write_png("backdrop.png", &backdrop::paint().into())
}

pub fn write_icon(args: &[String]) -> Outcome {
    expect_no_arguments(args)?;
    write_png("icon.png", &icon::paint(ICON_SIZE).into())?;
    write_png("icon-large.png", &icon::paint(LARGE_ICON_SIZE).into())?;
    write("icon.ico", &windows_icon()?)
}

/// Those that `web/site` names. They are painted for each build of the site, and not committed.
pub fn write_site_icons(args: &[String]) -> Outcome {
    let [folder] = args else { return Err("Usage: cargo tools site-icons FOLDER".into()) };
    for size in [192, 512] {
        let png = encode(&icon::paint(size).into(), FilterType::Adaptive)?;
        std::fs::write(format!("{folder}/icon-{size}.png"), png)?;
    }
    Ok(())
}

/// A directory of sizes, and then a PNG for each.
fn windows_icon() -> ImageResult<Vec<u8>> {
    const DIRECTORY_BYTES: usize = 6 + 16 * WINDOWS_ICON_SIZES.len();
    let mut directory = vec![0, 0, 1, 0, WINDOWS_ICON_SIZES.len() as u8, 0];
    let mut pictures = Vec::new();
    for size in WINDOWS_ICON_SIZES {
        let png = smallest_png(&icon::paint(size).into())?;
        // A side of 256 is written as 0. There is no palette, one plane, and 32 bits a pixel.
        directory.extend([size as u8, size as u8, 0, 0, 1, 0, 32, 0]);
        directory.extend((png.len() as u32).to_le_bytes());
        directory.extend(((DIRECTORY_BYTES + pictures.len()) as u32).to_le_bytes());
        pictures.extend(png);
    }
    Ok([directory, pictures].concat())
}

fn write_png(name: &str, picture: &DynamicImage) -> Outcome {
    write(name, &smallest_png(picture)?)
}

fn write(name: &str, bytes: &[u8]) -> Outcome {
    let path = asset_path(name);
    std::fs::write(&path, bytes).map_err(|error| format!("{}: {error}", path.display()))?;
    println!("assets/{name}: {} bytes", bytes.len());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Maths libraries round differently, which may move a few values by one `step`.
    fn assert_committed(name: &str, painted: &DynamicImage, step: u8, most_bytes: usize) {
        let png = std::fs::read(asset_path(name)).unwrap();
        assert!(png.len() <= most_bytes, "{name} takes {} bytes", png.len());
        let committed = image::load_from_memory(&png).unwrap();
        let format = |picture: &DynamicImage| (picture.width(), picture.height(), picture.color());
        assert_eq!(format(&committed), format(painted));
        let pairs = committed.as_bytes().iter().zip(painted.as_bytes());
        let gaps: Vec<u8> = pairs.map(|(a, b)| a.abs_diff(*b)).filter(|&gap| gap > 0).collect();
        let widest = gaps.iter().copied().max().unwrap_or(0);
        assert!(
            widest <= step && gaps.len() <= painted.as_bytes().len() / 1000,
            "{name} differs in {} values, by up to {widest}: run `cargo tools assets`",
            gaps.len()
        );
    }

    #[test]
    fn the_committed_backdrop_is_what_the_generator_paints() {
        assert_committed("backdrop.png", &backdrop::paint().into(), backdrop::COARSE_STEP, 66_000);
    }

    #[test]
    fn the_committed_icon_is_what_the_generator_paints() {
        assert_committed("icon.png", &icon::paint(ICON_SIZE).into(), 1, 6_000);
        assert_committed("icon-large.png", &icon::paint(LARGE_ICON_SIZE).into(), 1, 50_000);
    }

    #[test]
    fn the_committed_windows_icon_holds_every_size() {
        let file = std::fs::read(asset_path("icon.ico")).unwrap();
        let number = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize;
        let sides = (0..usize::from(file[4])).map(|index| {
            let (length, start) = (number(14 + 16 * index), number(18 + 16 * index));
            image::load_from_memory(&file[start..start + length]).unwrap().width()
        });
        assert_eq!(sides.collect::<Vec<_>>(), WINDOWS_ICON_SIZES);
    }

    #[test]
    fn the_smallest_icon_still_shows_both_colours_on_a_rounded_board() {
        let icon = icon::paint(16);
        assert!(icon[(5, 5)].0[..3].iter().all(|&channel| channel < 70));
        assert!(icon[(11, 4)].0[..3].iter().all(|&channel| channel > 220));
        assert_eq!((icon[(0, 0)].0[3], icon[(8, 8)].0[3]), (0, 255));
    }
}
