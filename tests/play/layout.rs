//! The exact layout, read from the pixels.

use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::gfx::{Rect, Renderer};
use happy_gomoku::unstable::seam::Event;
use happy_gomoku::unstable::settings::Options;
use happy_gomoku::unstable::widgets::BUTTONS;

use crate::table::Table;

const RED: u32 = 0xff0000;

fn screen(table: &Table) -> impl Fn(usize, usize) -> u32 + use<> {
    let mut renderer = Renderer::new(table.viewport);
    renderer.render(&table.app.scene().drawing);
    move |x, y| renderer.pixels()[y * 700 + x]
}

fn is_dark(pixel: u32) -> bool {
    pixel >> 8 & 0xff < 0x60
}

#[test]
fn grid_and_stars_are_where_the_original_has_them() {
    let pixel = screen(&Table::new());
    let columns: Vec<_> = (0..500).filter(|&x| is_dark(pixel(x, 170))).collect();
    let rows: Vec<_> = (152..614).filter(|&y| is_dark(pixel(45, y))).collect();
    assert_eq!(columns, (32..=482).step_by(25).collect::<Vec<_>>());
    assert_eq!(rows, (158..=608).step_by(25).collect::<Vec<_>>());
    for (x, y) in (0..18).flat_map(|x| (0..18).map(move |y| (x, y))) {
        assert_eq!(is_dark(pixel(33 + 25 * x, 159 + 25 * y)), x % 6 == 3 && y % 6 == 3);
    }
}

#[test]
fn frames_are_pure_red_and_the_hover_frame_leaves_with_the_pointer() {
    let mut table = Table::new();
    table.play("j10");
    table.send(Event::PointerMoved(110, 230));
    let red_in_row = |table: &Table, y| {
        let pixel = screen(table);
        (0..700).filter(|&x| pixel(x, y) == RED).collect::<Vec<_>>()
    };
    assert_eq!(red_in_row(&table, 383), [253, 261]);
    assert_eq!(red_in_row(&table, 233), [95, 119]);
    assert_eq!(red_in_row(&table, 221), (95..=119).collect::<Vec<_>>());
    table.send(Event::PointerLeft);
    assert!(red_in_row(&table, 233).is_empty());
}

#[test]
fn buttons_hold_the_original_rectangles() {
    let original = [
        (543, 621, 175, 198),
        (543, 621, 221, 243),
        (543, 618, 266, 286),
        (562, 603, 310, 328),
        (562, 600, 349, 368),
        (563, 602, 386, 408),
        (564, 602, 426, 448),
    ];
    for ((label, rect), (left, right, top, bottom)) in BUTTONS.into_iter().zip(original) {
        assert!(rect.encloses(Rect::from_edges(left, top, right + 1, bottom + 1)), "{label:?}");
    }
}

#[test]
fn clicks_reach_half_a_pitch_outside_the_grid_at_every_scale() {
    for scale in [1.0, 1.1, 1.25, 1.5, 2.0, 3.3, 4.0] {
        let mut table = Table::at_scale(Options::default(), scale);
        for outside in [(19, 158), (32, 145), (495, 608), (482, 621)] {
            table.click_at(outside);
        }
        for corner in [(20, 146), (494, 146), (20, 620), (494, 620)] {
            table.click_at(corner);
        }
        let corners = [(0, 0), (18, 0), (0, 18), (18, 18)].map(|(x, y)| Point::new(x, y));
        assert_eq!(table.contest().moves(), corners, "scale {scale}");
    }
}
