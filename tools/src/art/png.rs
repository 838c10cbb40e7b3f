//! PNG files, packed as tightly as Deflate allows.

use std::io;

use flate2::read::ZlibDecoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, ImageResult};

/// The signature and the header chunk, and the chunk that ends a file.
const HEAD_BYTES: usize = 8 + 25;
const END_BYTES: usize = 12;

pub fn encode(picture: &DynamicImage, filter: FilterType) -> ImageResult<Vec<u8>> {
    let mut png = Vec::new();
    picture.write_with_encoder(PngEncoder::new_with_quality(
        &mut png,
        CompressionType::Best,
        filter,
    ))?;
    Ok(png)
}

/// With whichever row filter packs it smallest. It takes seconds.
pub fn smallest_png(picture: &DynamicImage) -> ImageResult<Vec<u8>> {
    let mut smallest = Vec::new();
    for filter in [FilterType::NoFilter, FilterType::Sub, FilterType::Up, FilterType::Adaptive] {
        let png = repacked(&encode(picture, filter)?)?;
        if smallest.is_empty() || png.len() < smallest.len() {
            smallest = png;
        }
    }
    Ok(smallest)
}

/// Takes a file with one chunk of data and no others, as the encoder writes it.
fn repacked(png: &[u8]) -> io::Result<Vec<u8>> {
    let mut chunk = b"IDAT".to_vec();
    let rows = ZlibDecoder::new(&png[HEAD_BYTES + 8..]);
    zopfli::compress(zopfli::Options::default(), zopfli::Format::Zlib, rows, &mut chunk)?;
    let mut crc = flate2::Crc::new();
    crc.update(&chunk);
    let [length, crc] = [chunk.len() as u32 - 4, crc.sum()].map(u32::to_be_bytes);
    Ok([&png[..HEAD_BYTES], &length, &chunk, &crc, &png[png.len() - END_BYTES..]].concat())
}
