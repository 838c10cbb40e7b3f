//! The landscape's composition, painted from the far distance forwards.
//!
//! The sky behind the title and the clocks stays bare, and the middle of the board is mostly
//! mist and water, so that text and stones are easy to read.

use image::{GrayImage, Luma};

use super::brush::Brush;
use super::figures::{fishing_boat, goose, pagoda, pavilion, ripples, sail};
use super::land::{Peak, cloud, far_range, rock, shoal, waterfall};
use super::noise::Rng;
use super::plants::{bough, far_fir, reeds, trunk};
use super::sheet::{Point, SIDE, Sheet};

/// The gaps between greys: fine in smooth washes, where bands would show, and coarse among
/// the strokes, where they would not and where most of the file's bytes go.
const FINE_STEP: u8 = 7;
pub const COARSE_STEP: u8 = 3 * FINE_STEP;
const FAR_SHORE: f32 = 446.0;

/// The painting as a mask: 0 is bare paper and 255 full ink.
pub fn paint() -> GrayImage {
    let mut sheet = Sheet::new(5);
    far_ranges(&mut sheet);
    right_bank(&mut sheet);
    left_massif(&mut sheet);
    river(&mut sheet);
    foreground(&mut sheet);
    sky(&mut sheet);
    let mut row = [0; SIDE];
    GrayImage::from_fn(SIDE as u32, SIDE as u32, |x, y| {
        let (x, y) = (x as usize, y as usize);
        row[x] = grey(&sheet, x, y, row[x]);
        Luma([row[x]])
    })
}

fn grey(sheet: &Sheet, x: usize, y: usize, above: u8) -> u8 {
    let level = |x: usize, y: usize| 255.0 * sheet.pixel(x.min(SIDE - 1), y.min(SIDE - 1));
    let own = level(x, y);
    let near = |at: usize| at.saturating_sub(2)..=at + 2;
    let is_busy = near(y).any(|y| near(x).any(|x| (level(x, y) - own).abs() > 16.0));
    let step = f32::from(if is_busy { COARSE_STEP } else { FINE_STEP });
    // A run of one grey packs better than a flicker between two.
    let is_close = (own - f32::from(above)).abs() < 0.9 * step;
    if is_close { above } else { ((own / step).round() * step) as u8 }
}

const fn peak(x: f32, y: f32, height: f32, reach: f32, tone: f32, seed: u32) -> Peak {
    Peak { summit: (x, y), height, reach, tone, seed }
}

fn far_ranges(sheet: &mut Sheet) {
    far_range(sheet, &[(-4.0, 46.0), (128.0, 128.0), (172.0, 112.0)], 250.0, 0.26);
    far_range(sheet, &[(456.0, 168.0), (510.0, 112.0), (566.0, 136.0), (634.0, 66.0)], 270.0, 0.25);
    far_range(
        sheet,
        &[(298.0, 206.0), (334.0, 246.0), (396.0, 214.0), (428.0, 244.0), (502.0, 204.0)],
        345.0,
        0.3,
    );
    far_range(sheet, &[(536.0, 300.0), (596.0, 250.0), (650.0, 290.0)], 460.0, 0.42);
    far_range(
        sheet,
        &[(206.0, 396.0), (262.0, 374.0), (316.0, 340.0), (362.0, 366.0)],
        462.0,
        0.36,
    );
}

fn right_bank(sheet: &mut Sheet) {
    for tower in [
        peak(682.0, 58.0, 290.0, 72.0, 0.72, 21),
        peak(694.0, 300.0, 200.0, 62.0, 0.8, 23),
        peak(462.0, 262.0, 215.0, 62.0, 0.78, 24),
        peak(396.0, 326.0, 150.0, 50.0, 0.66, 25),
    ] {
        tower.paint(sheet);
    }
    sheet.reflect(FAR_SHORE, 64.0, 0.55);
    shoal(sheet, 330.0, 560.0, FAR_SHORE, 0.7);
    shoal(sheet, 190.0, 320.0, FAR_SHORE - 4.0, 0.35);
    for x in [372.0, 380.0, 391.0, 420.0, 427.0, 441.0, 449.0, 468.0, 492.0, 499.0] {
        let height = sheet.rng.between(10.0, 19.0);
        far_fir(sheet, (x, FAR_SHORE - 1.0), height, 0.7);
    }
}

fn left_massif(sheet: &mut Sheet) {
    peak(236.0, 152.0, 215.0, 66.0, 0.7, 31).paint(sheet);
    pagoda(sheet, (236.0, 154.0), 5);
    peak(66.0, 52.0, 330.0, 98.0, 0.92, 32).paint(sheet);
    peak(152.0, 196.0, 220.0, 62.0, 0.85, 33).paint(sheet);
    waterfall(sheet, (101.0, 232.0), 130.0);
    cloud(sheet, (232.0, 268.0), (95.0, 17.0));
    peak(12.0, 262.0, 200.0, 66.0, 0.95, 34).paint(sheet);
}

fn river(sheet: &mut Sheet) {
    sail(sheet, (272.0, 476.0), 0.85, 0.75);
    sail(sheet, (296.0, 470.0), 0.6, 0.55);
    ripples(sheet, (330.0, 500.0), (90.0, 14.0), 5, 0.35);
    ripples(sheet, (330.0, 566.0), (50.0, 12.0), 6, 0.65);
    ripples(sheet, (330.0, 598.0), (100.0, 18.0), 6, 0.5);
    ripples(sheet, (360.0, 686.0), (95.0, 11.0), 9, 0.75);
    fishing_boat(sheet, (346.0, 551.0), 1.15);
}

fn foreground(sheet: &mut Sheet) {
    sheet.rng = Rng::new(41);
    sheet.in_mist(590.0, 650.0, |sheet| {
        rock(
            sheet,
            &[(590.0, 650.0), (640.0, 560.0), (672.0, 512.0), (712.0, 496.0), (730.0, 650.0)],
            0.75,
        );
        rock(
            sheet,
            &[(470.0, 650.0), (486.0, 560.0), (500.0, 544.0), (536.0, 550.0), (590.0, 650.0)],
            0.65,
        );
    });
    sheet.in_mist(596.0, 618.0, |sheet| {
        rock(
            sheet,
            &[(424.0, 620.0), (436.0, 578.0), (450.0, 571.0), (488.0, 571.0), (512.0, 620.0)],
            0.85,
        );
        rock(sheet, &[(398.0, 618.0), (410.0, 594.0), (430.0, 590.0), (452.0, 618.0)], 0.85);
    });
    pavilion(sheet, (469.0, 570.0));

    rock(
        sheet,
        &[(-30.0, 660.0), (-12.0, 530.0), (14.0, 522.0), (32.0, 548.0), (56.0, 660.0)],
        0.8,
    );
    old_pine(sheet);
    let boulders: [&[Point]; 7] = [
        &[
            (4.0, 690.0),
            (22.0, 580.0),
            (44.0, 566.0),
            (92.0, 564.0),
            (122.0, 578.0),
            (110.0, 604.0),
            (128.0, 690.0),
        ],
        &[(96.0, 720.0), (118.0, 606.0), (146.0, 596.0), (170.0, 612.0), (208.0, 720.0)],
        &[(-30.0, 720.0), (-10.0, 612.0), (18.0, 606.0), (46.0, 634.0), (84.0, 720.0)],
        &[(50.0, 720.0), (78.0, 678.0), (132.0, 668.0), (164.0, 680.0), (186.0, 720.0)],
        &[(170.0, 720.0), (188.0, 686.0), (216.0, 682.0), (246.0, 720.0)],
        &[(636.0, 720.0), (668.0, 656.0), (690.0, 644.0), (714.0, 648.0), (730.0, 720.0)],
        &[(574.0, 720.0), (600.0, 686.0), (644.0, 678.0), (680.0, 720.0)],
    ];
    for ridge in boulders {
        rock(sheet, ridge, 0.95);
    }
    reeds(sheet, (496.0, 702.0), 6, 74.0);
    reeds(sheet, (560.0, 704.0), 7, 46.0);
    reeds(sheet, (690.0, 652.0), 5, 70.0);
}

fn old_pine(sheet: &mut Sheet) {
    bough(sheet, &[(66.0, 508.0), (46.0, 492.0), (36.0, 496.0), (20.0, 482.0)], 24.0);
    bough(sheet, &[(92.0, 486.0), (124.0, 500.0), (150.0, 494.0), (184.0, 506.0)], 34.0);
    bough(sheet, &[(124.0, 500.0), (132.0, 520.0), (146.0, 528.0)], 18.0);
    bough(sheet, &[(98.0, 456.0), (78.0, 452.0), (62.0, 440.0)], 26.0);
    bough(sheet, &[(98.0, 458.0), (126.0, 466.0), (152.0, 458.0)], 28.0);
    let spine = [(50.0, 582.0), (60.0, 548.0), (54.0, 522.0), (74.0, 502.0), (96.0, 482.0)];
    trunk(sheet, &[&spine[..], &[(95.0, 456.0), (110.0, 434.0)]].concat(), 17.0);
    bough(sheet, &[(103.0, 444.0), (110.0, 432.0), (116.0, 422.0)], 28.0);
}

fn sky(sheet: &mut Sheet) {
    let wisp = Brush::new(5.0, 0.17).dry(0.5);
    wisp.curve(sheet, &[(420.0, 82.0), (452.0, 79.0), (484.0, 81.0), (516.0, 78.0)]);
    wisp.curve(sheet, &[(498.0, 88.0), (470.0, 89.0), (438.0, 87.0)]);
    for (x, y, scale, beat) in [
        (462.0, 62.0, 1.1, 0.8),
        (486.0, 53.0, 0.95, -0.2),
        (506.0, 46.0, 0.85, 0.9),
        (524.0, 40.0, 0.7, 0.2),
        (497.0, 69.0, 0.85, 0.5),
        (520.0, 64.0, 0.7, -0.3),
    ] {
        goose(sheet, (x, y), scale, beat);
    }
}
