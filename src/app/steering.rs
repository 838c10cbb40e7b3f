//! Lets the arrows and Enter alone work a page: pushed past the board's edge, the frame goes on to
//! whatever control lies that way.

use super::App;
use crate::game::Point;
use crate::gfx::Rect;
use crate::seam::{Key, Keystroke};
use crate::widgets::{Action, Grid, Scene};

/// One step across or down.
pub type Direction = (i32, i32);

pub fn direction_of(key: Key) -> Option<Direction> {
    Some(match key {
        Key::Left => (-1, 0),
        Key::Right => (1, 0),
        Key::Up => (0, -1),
        Key::Down => (0, 1),
        _ => return None,
    })
}

impl App {
    /// Takes a key if it is for the control that has the focus, or leads to one from a sheet.
    pub(super) fn steer(
        &mut self,
        scene: &Scene,
        Keystroke { key, repeat, .. }: Keystroke,
    ) -> bool {
        let Some(place) = self.pointing.spot.and_then(|spot| scene.place_at(spot)) else {
            self.pointing.spot = None;
            let button = scene.stops.get(self.pointing.focus.unwrap_or(0));
            // Left and Right go round a sheet's own buttons.
            return match (button.and_then(|button| scene.place_of(button)), direction_of(key)) {
                (Some(from), Some(way @ (0, _))) => repeat || self.move_focus(scene, from, way),
                _ => false,
            };
        };
        match (key, direction_of(key)) {
            (_, Some(way)) => _ = self.move_focus(scene, place, way),
            (Key::Enter | Key::Char(' '), _) if repeat => {}
            (Key::Enter | Key::Char(' '), _) => self.press_place(scene, place),
            (Key::Escape | Key::Tab, _) => self.pointing.spot = None,
            _ => return false,
        }
        true
    }

    /// Every edge leads somewhere, so that no one has to find the right one.
    pub(super) fn leave_board(&mut self, scene: &Scene, from: (i32, i32), way: Direction) {
        self.leave_for_control(scene, Rect::around(from, 0), way);
    }

    pub(super) fn leave_for_control(&mut self, scene: &Scene, from: Rect, way: Direction) {
        let (ways, mut places) = ([way, (1, 0), (0, 1), (0, -1)], scene.places.clone());
        // Notes take the focus only while they are long, and the way to a button must not change.
        places.retain(|&place| scene.scrolling.is_none_or(|notes| notes.rect != place));
        if let Some(place) = ways.iter().find_map(|&way| nearest(&places, from, way)) {
            self.focus_place(place);
        }
    }

    pub(super) fn focus_place(&mut self, place: Rect) {
        (self.pointing.spot, self.pointing.has_pushed_on) = (Some(place.centre()), true);
    }

    /// Tells whether anything lay that way.
    fn move_focus(&mut self, scene: &Scene, from: Rect, way: Direction) -> bool {
        let (board, mut places) = (scene.board.map(extent), scene.places.clone());
        places.extend(board);
        let Some(place) = nearest(&places, from, way) else { return false };
        if Some(place) == board {
            let aim = self.pointing.cursor.unwrap_or_else(|| self.page().board.first_aim());
            (self.pointing.spot, self.pointing.cursor) = (None, Some(aim));
        } else if scene.fields.contains(&place) || place == scene.list.rect {
            self.pointing.spot = None;
        } else {
            self.focus_place(place);
        }
        true
    }

    fn press_place(&mut self, scene: &Scene, place: Rect) {
        let Some(action) = scene.action_at(place.centre()) else { return };
        // A sheet goes when it is answered, and a tool may come up in its place.
        if scene.stops.contains(&action) {
            self.pointing.spot = None;
        }
        self.press_by_key(action);
    }

    /// A menu that a key opens has its first item chosen.
    pub(super) fn press_by_key(&mut self, action: Action) {
        let opens_menu = matches!(action, Action::OpenMenu(_) | Action::PopUp(_));
        self.act(action);
        if opens_menu {
            self.pointing.focus = Some(0);
        }
    }
}

fn extent(grid: Grid) -> Rect {
    let (right, bottom) = grid.centre_of(Point::new(grid.lines - 1, grid.lines - 1));
    Rect::from_edges(grid.origin.0, grid.origin.1, right, bottom)
}

/// Of the places that lie wholly that way, the nearest. One that is in line comes first.
fn nearest(places: &[Rect], from: Rect, (dx, dy): Direction) -> Option<Rect> {
    // Where a rectangle begins and ends along the way, and across it.
    let spans = |rect: Rect| {
        let (across, down) = ((rect.x, rect.right()), (rect.y, rect.bottom()));
        let ((start, end), side) = if dx == 0 { (down, across) } else { (across, down) };
        (if dx + dy < 0 { (-end, -start) } else { (start, end) }, side)
    };
    let ((_, front), (low, high)) = spans(from);
    let (mut best, mut least) = (None, i32::MAX);
    for &place in places {
        let ((start, _), (left, right)) = spans(place);
        let aside = (left - high).max(low - right).max(-1) + 1;
        let cost = 16 * (start - front) + 256 * aside + (left + right - low - high).abs();
        if start >= front && cost < least {
            (best, least) = (Some(place), cost);
        }
    }
    best
}
