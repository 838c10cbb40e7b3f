//! Lays out and draws the file browser.

use super::{Browse, Browser, Entry, EntryKind, Place, shortened};
use crate::game::Colour;
use crate::gfx::{Rect, Rgba, TextStyle};
use crate::record::Format;
use crate::ui::painter::{Align, Emphasis, Painter};
use crate::ui::{Action, Layout, Text};

const BODY: TextStyle = TextStyle::regular(16);
const SMALL: TextStyle = TextStyle::regular(13);
const ROW: i32 = 27;

/// Where the browser's parts lie.
struct Plan {
    sheet: Rect,
    heading: Rect,
    /// The buttons for the folder above, the player's games and home.
    places: [Rect; 3],
    /// The folder's path, and under it the entries.
    well: Rect,
    list: Rect,
    track: Rect,
    name: Rect,
    cancel: Rect,
}

impl Plan {
    fn of(layout: Layout) -> Plan {
        let (x, y) = layout.window.centre();
        let sheet = layout.pick(Rect::new(50, 62, 600, 580), Rect::new(x - 239, y - 159, 478, 318));
        let inside = layout.pick(sheet.inset(24, 104), sheet.inset(11, 43));
        let well = Rect { height: Browser::rows_in(layout) as i32 * ROW + 38, ..inside };
        let list = Rect::from_edges(well.x + 4, well.y + 34, well.right() - 18, well.bottom() - 4);
        let top = well.y - layout.pick(41, 35);
        let places =
            layout.pick([(0, 112), (318, 112), (440, 112)], [(0, 66), (254, 102), (362, 94)]);
        let name = Rect::new(
            well.x + 68,
            well.bottom() + layout.pick(13, 3),
            well.width - 68,
            layout.pick(32, 28),
        );
        let (gap, width, height) = layout.pick((13, 100, 34), (4, 78, 32));
        Plan {
            sheet,
            heading: layout.pick(
                Rect { y: sheet.y + 14, height: 34, ..well },
                Rect::new(well.x + 70, top, 180, 30),
            ),
            places: places.map(|(left, width)| Rect::new(well.x + left, top, width, 30)),
            well,
            list,
            track: Rect { x: list.right(), width: 18, ..list },
            name,
            cancel: Rect::new(well.right() - width, name.bottom() + gap, width, height),
        }
    }
}

pub fn draw(painter: &mut Painter, browser: &Browser) {
    let (palette, layout, plan) = (painter.palette, painter.layout, Plan::of(painter.layout));
    painter.fill(layout.window, palette.veil);
    painter.shadow(plan.sheet);
    painter.framed_panel(plan.sheet, palette.sheet);
    let (title, verb) = match browser.saving {
        Some(_) => (Text::SaveTitle, Text::SaveButton),
        None => (Text::OpenTitle, Text::OpenButton),
    };
    let style = TextStyle::bold(layout.pick(22, 18));
    painter.label(plan.heading, Align::Centre, painter.say(title), style, palette.accent);
    if !layout.is_compact() {
        let rule = Rect { y: plan.heading.bottom() + 4, height: 1, ..plan.well };
        painter.fill(rule, palette.border.with_alpha(130));
    }

    let confirm = plan.cancel.shifted(-plan.cancel.width - layout.pick(12, 6), 0);
    let up = if browser.parent().is_some() { Emphasis::Plain } else { Emphasis::Disabled };
    for (rect, label, action, emphasis) in [
        (plan.places[0], Text::FolderUp, Action::Browse(Browse::Up), up),
        (plan.places[1], Text::MyGames, Action::Browse(Browse::Games), Emphasis::Plain),
        (plan.places[2], Text::HomeFolder, Action::Browse(Browse::Home), Emphasis::Plain),
        (confirm, verb, Action::Confirm, Emphasis::Main),
        (plan.cancel, Text::Cancel, Action::Cancel, Emphasis::Plain),
    ] {
        painter.button(rect, label, action, emphasis);
        if browser.focus == action {
            painter.focus_ring(rect);
        }
    }
    listing(painter, &plan, browser);
    name_field(painter, &plan, browser);
    formats(painter, &plan, browser);
}

fn faint(painter: &Painter) -> Rgba {
    painter.palette.text.with_alpha(185)
}

fn listing(painter: &mut Painter, plan: &Plan, browser: &Browser) {
    let (palette, entries) = (painter.palette, browser.entries());
    let path_row = Rect { height: 30, ..plan.well.inset(10, 0) };
    painter.panel(plan.well, 5, palette.button, palette.border);
    painter.fill(
        Rect { y: path_row.bottom(), height: 1, ..plan.well },
        palette.border.with_alpha(130),
    );
    let wait = if browser.busy { painter.say(Text::PleaseWait) } else { "" };
    painter.label(path_row, Align::Right, wait, SMALL, palette.accent);
    if let Place::At(folder) = &browser.place {
        let style = TextStyle::regular(14);
        let path = shortened(&folder.to_string_lossy(), style, path_row.width - 90);
        painter.label(path_row, Align::Left, path, style, faint(painter));
    }
    if entries.is_empty() && browser.entries.is_some() {
        painter.label(
            plan.list,
            Align::Centre,
            painter.say(Text::EmptyFolder),
            BODY,
            faint(painter),
        );
    }
    let mut rect = Rect { height: ROW, ..plan.list };
    for (index, entry) in entries.iter().enumerate().skip(browser.top).take(browser.rows()) {
        let hovered = painter.control(rect, Action::Browse(Browse::Entry(index)));
        let selected = browser.selected == Some(index);
        if selected || hovered {
            painter.panel(
                rect,
                4,
                palette.accent.with_alpha(if selected { 255 } else { 36 }),
                Rgba::CLEAR,
            );
        }
        row(painter, rect, entry, selected);
        rect.y += ROW;
    }
    if let Some((length, hidden)) = browser.thumb() {
        let hovered = painter.control(plan.track, Action::Browse(Browse::Scrollbar));
        let y = plan.track.y + (plan.track.height - length) * browser.top as i32 / hidden;
        let track = plan.track.inset(5, 0);
        painter.panel(track, 4, palette.border.with_alpha(50), Rgba::CLEAR);
        let colour = if hovered { palette.accent } else { palette.border };
        painter.panel(Rect { y, height: length, ..track }, 4, colour, Rgba::CLEAR);
    }
}

impl Browser {
    /// The length of the scrollbar's thumb, and how many entries are out of view.
    fn thumb(&self) -> Option<(i32, i32)> {
        let (count, rows) = (self.entries().len() as i32, self.rows() as i32);
        (count > rows)
            .then(|| ((Plan::of(self.layout).track.height * rows / count).max(28), count - rows))
    }

    /// Brings the middle of the scrollbar's thumb to `y`.
    pub fn drag_thumb(&mut self, y: i32) {
        if let Some((length, hidden)) = self.thumb() {
            let track = Plan::of(self.layout).track;
            let travel = track.height - length;
            let along = y.saturating_sub(track.y + length / 2).clamp(0, travel);
            self.scroll_to(((along * hidden + travel / 2) / travel) as usize);
        }
    }
}

fn row(painter: &mut Painter, rect: Rect, entry: &Entry, selected: bool) {
    let palette = painter.palette;
    let (ink, detail, icon) = match entry.kind {
        _ if selected => (palette.on_accent, palette.on_accent, palette.on_accent),
        EntryKind::Other => (faint(painter), faint(painter), palette.border),
        _ => (palette.text, faint(painter), palette.accent),
    };
    let (x, y) = (rect.x + 17, rect.centre().1);
    match entry.kind {
        EntryKind::Folder => {
            painter.panel(Rect::new(x - 9, y - 7, 9, 6), 2, icon, Rgba::CLEAR);
            painter.panel(Rect::new(x - 9, y - 5, 19, 13), 2, icon, Rgba::CLEAR);
        }
        EntryKind::Record => {
            painter.stone((x - 4, y - 2), 12, Colour::Black);
            painter.stone((x + 4, y + 2), 12, Colour::White);
        }
        EntryKind::Other => painter.panel(Rect::new(x - 6, y - 8, 13, 17), 2, Rgba::CLEAR, icon),
    }
    let name = Rect { x: rect.x + 36, width: rect.width - 230, ..rect };
    let text = shortened(&entry.name.to_string_lossy(), BODY, name.width);
    painter.label(name, Align::Left, text, BODY, ink);
    if entry.kind != EntryKind::Folder {
        let column = Rect { x: name.right(), width: 62, ..rect };
        painter.label(column, Align::Right, size(entry.bytes), SMALL, detail);
    }
    painter.label(rect.inset(6, 0), Align::Right, entry.changed.clone(), SMALL, detail);
}

fn size(bytes: u64) -> String {
    let step = bytes.max(1).ilog2() / 10;
    let prefix = ["", "K", "M", "G", "T", "P", "E"][step as usize];
    format!("{} {prefix}B", bytes >> (10 * step))
}

fn name_field(painter: &mut Painter, plan: &Plan, browser: &Browser) {
    let (palette, focused) = (painter.palette, browser.focus == Action::Browse(Browse::Name));
    painter.label(
        Rect { x: plan.well.x, width: 64, ..plan.name },
        Align::Left,
        painter.say(Text::FileName),
        BODY,
        palette.text,
    );
    painter.control(plan.name, Action::Browse(Browse::Name));
    painter.panel(
        plan.name,
        4,
        palette.button,
        if focused { palette.accent } else { palette.border },
    );

    // As much as fits before the caret, and then as much as fits after it.
    let (text, inside) = (browser.name.text(), plan.name.inset(8, 6));
    let caret = browser.name.caret().unwrap_or(text.len());
    let fits = |part: &str| BODY.width(part) <= inside.width;
    let starts = text[..caret].char_indices().rev().map(|(start, _)| start);
    let start = starts.take_while(|&start| fits(&text[start..caret])).last().unwrap_or(caret);
    let ends = (caret..=text.len()).filter(|&end| text.is_char_boundary(end));
    let end = ends.take_while(|&end| fits(&text[start..end])).last().unwrap_or(caret);
    let width = BODY.width(&text[start..caret]);
    if focused && browser.name.caret().is_none() && width > 0 {
        painter.fill(Rect { width, ..inside }.inset(-1, 0), palette.accent.with_alpha(70));
    } else if focused {
        painter.fill(Rect { x: inside.x + width, width: 1, ..inside }, palette.text);
    }
    painter.label(inside, Align::Left, text[start..end].to_string(), BODY, palette.text);
}

fn formats(painter: &mut Painter, plan: &Plan, browser: &Browser) {
    let palette = painter.palette;
    let label = Rect { x: plan.well.x, width: painter.layout.pick(330, 290), ..plan.cancel };
    let Some(chosen) = browser.saving else {
        return painter.label(
            label,
            Align::Left,
            painter.say(Text::OpenHint),
            SMALL,
            faint(painter),
        );
    };
    painter.label(label, Align::Left, painter.say(Text::FileFormat), BODY, palette.text);
    let (width, pitch) = painter.layout.pick((54, 61), (49, 54));
    let mut chip = Rect { x: plan.name.x, width, ..plan.cancel.inset(0, 3) };
    for format in Format::ALL {
        let action = Action::Browse(Browse::Format(format));
        let (fill, border, ink) = match painter.control(chip, action) {
            _ if format == chosen => (palette.accent, palette.accent, palette.on_accent),
            true => (palette.button, palette.accent, palette.accent),
            false => (palette.button, palette.border, palette.text),
        };
        painter.panel(chip, 6, fill, border);
        painter.label(
            chip,
            Align::Centre,
            format.extension().to_ascii_uppercase(),
            TextStyle::bold(14),
            ink,
        );
        if browser.focus == action {
            painter.focus_ring(chip);
        }
        chip.x += pitch;
    }
}
