//! A window of any size is filled, and holds a whole layout.

use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::gfx::{Renderer, Viewport};
use happy_gomoku::unstable::seam::Event;
use happy_gomoku::unstable::widgets::{
    LEAST_WINDOW, LONGEST_SIDE, viewport_for_desktop, viewport_for_page, viewport_for_panel,
};

use crate::table::Table;

const SQUARE: (i32, i32) = (700, 700);
const COMPACT: (i32, i32) = (480, 320);
const UPRIGHT: (i32, i32) = (320, 520);
const TINY: (i32, i32) = (320, 240);
const TINY_UPRIGHT: (i32, i32) = (240, 320);
const WINDOWS: [(usize, usize); 9] = [
    (320, 240),
    (240, 320),
    (1920, 1080),
    (701, 999),
    (480, 320),
    (390, 844),
    (1366, 600),
    (240, 260),
    (700, 700),
];

/// The layout that a viewport's shape calls for, if it has room for that.
fn layout(viewport: Viewport) -> Option<(i32, i32)> {
    let (width, height) = viewport.logical_size();
    let (across, down) = viewport.device_size();
    let small = if across < down { [UPRIGHT, TINY_UPRIGHT] } else { [COMPACT, TINY] };
    [SQUARE, small[0], small[1]].into_iter().find(|least| least.0 <= width && least.1 <= height)
}

fn resize(table: &mut Table, (width, height): (usize, usize)) {
    table.viewport = viewport_for_panel(width, height);
    table.send(Event::Resized(table.viewport));
}

#[test]
fn each_screen_gets_the_largest_layout_that_stays_readable() {
    for (room, density, expected) in [
        ((1920, 1080), 1.0, SQUARE),
        ((1366, 768), 1.0, SQUARE),
        ((720, 1280), 1.0, SQUARE),
        ((480, 320), 1.0, COMPACT),
        ((800, 480), 1.0, COMPACT),
        ((640, 480), 1.0, COMPACT),
        ((1024, 600), 1.0, COMPACT),
        ((390, 844), 1.0, UPRIGHT),
        ((480, 800), 1.0, UPRIGHT),
        ((320, 480), 1.0, UPRIGHT),
        ((480, 272), 1.0, TINY),
        ((400, 240), 1.0, TINY),
        ((240, 400), 1.0, TINY_UPRIGHT),
        ((2560, 1200), 2.0, SQUARE),
        ((1536, 1900), 2.0, SQUARE),
        ((2532, 1020), 3.0, COMPACT),
        ((1170, 1992), 3.0, UPRIGHT),
    ] {
        assert_eq!(layout(viewport_for_page(room, density)), Some(expected), "{room:?}");
    }
    for (width, height) in [SQUARE, COMPACT, UPRIGHT, TINY, TINY_UPRIGHT] {
        let exact = Viewport::new(width, height, 1.0);
        assert_eq!(viewport_for_panel(width as usize, height as usize), exact);
    }
}

#[test]
fn every_size_is_covered_exactly_and_crops_nothing_unless_it_is_tiny() {
    let sides = || (1..1300).chain((1300..=LONGEST_SIDE).step_by(97));
    for room in sides().flat_map(|width| sides().map(move |height| (width, height))) {
        for density in [1.0, 2.625] {
            let viewport = viewport_for_page(room, density);
            let (width, height) = viewport.logical_size();
            let last = viewport.to_logical((room.0 as i32 - 1, room.1 as i32 - 1));
            assert_eq!(viewport.device_size(), room);
            assert!(last.0 < width && last.1 < height && viewport.scale() >= 0.5, "{room:?}");
            let least = layout(viewport).unwrap_or_else(|| panic!("no layout for {room:?}"));
            if room.0 >= LEAST_WINDOW.0 && room.1 >= LEAST_WINDOW.1 {
                let shown = Viewport::new(least.0, least.1, viewport.scale()).device_size();
                assert!(shown.0 <= room.0 && shown.1 <= room.1, "{room:?}");
            }
        }
    }
}

#[test]
fn a_window_that_is_asked_for_fits_the_desktop() {
    for room in (100..2000).step_by(7).flat_map(|x| (100..1200).map(move |y| (x, y))) {
        let (width, height) = viewport_for_desktop(room, 1.5).device_size();
        assert!(width <= room.0 && height <= room.1, "{room:?}");
    }
    assert!(viewport_for_desktop((usize::MAX, usize::MAX), 16.0).device_size().0 <= LONGEST_SIDE);
}

#[test]
fn sizes_of_no_use_are_limited_and_can_be_drawn() {
    let mut table = Table::new();
    for (room, limited) in
        [((0, 0), (1, 1)), ((usize::MAX, 3), (LONGEST_SIDE, 3)), ((50, 70000), (50, LONGEST_SIDE))]
    {
        resize(&mut table, room);
        assert_eq!(table.viewport.device_size(), limited);
        assert!(Renderer::new(table.viewport).render(&table.app.scene().drawing));
    }
}

#[test]
fn a_resized_frame_equals_a_fresh_one_and_has_paper_at_every_edge() {
    let mut table = Table::new();
    table.play("j10 k11");
    let mut renderer = Renderer::new(table.viewport);
    // The last two have the scale of the one before them.
    for (width, height) in WINDOWS.into_iter().chain([(900, 710), (700, 700)]) {
        resize(&mut table, (width, height));
        renderer.set_viewport(table.viewport);
        let mut fresh = Renderer::new(table.viewport);
        for renderer in [&mut renderer, &mut fresh] {
            renderer.render(&table.app.scene().drawing);
        }
        let pixels = renderer.pixels();
        assert!(pixels == fresh.pixels(), "{width}×{height}");
        let rows = pixels[..width].iter().chain(&pixels[width * (height - 1)..]);
        let columns = pixels.chunks(width).flat_map(|row| [&row[0], &row[width - 1]]);
        assert!(rows.chain(columns).all(|&pixel| pixel != 0), "{width}×{height}");
    }
}

#[test]
fn the_corners_of_the_board_are_in_the_window_and_can_be_clicked() {
    for size @ (width, height) in WINDOWS {
        let mut table = Table::new();
        resize(&mut table, size);
        let corners = [(0, 0), (18, 0), (0, 18), (18, 18)].map(|(x, y)| Point::new(x, y));
        for corner in corners {
            let (x, y) =
                table.viewport.to_device(table.app.scene().board.unwrap().centre_of(corner));
            assert!((0..width as i32).contains(&x) && (0..height as i32).contains(&y), "{size:?}");
            table.send(Event::PointerDown(x, y));
            table.send(Event::PointerUp(x, y));
        }
        assert_eq!(table.contest().moves(), corners, "{size:?}");
    }
}

#[test]
fn the_match_is_centred_in_a_larger_window() {
    let mut table = Table::new();
    for size in [(1920, 1080), (701, 999), (3000, 700)] {
        resize(&mut table, size);
        let (width, height) = table.viewport.logical_size();
        let expected = (32 + (width - 700) / 2, 158 + (height - 700) / 2);
        assert_eq!(table.app.scene().board.unwrap().origin, expected, "{size:?}");
    }
}
