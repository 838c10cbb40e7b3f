//! Lays out and draws the file browser.

use super::{Browse, Browser, Entry, EntryKind, Place, shortened};
use crate::game::Colour;
use crate::gfx::{Rect, Rgba, TextStyle};
use crate::record::Format;
use crate::ui::painter::{Align, Emphasis, Painter};
use crate::ui::{Action, Text, layout};

const BODY: TextStyle = TextStyle::regular(16);
const SMALL: TextStyle = TextStyle::regular(13);
const SHEET: Rect = Rect::new(50, 62, 600, 580);
const ROW: i32 = 27;
/// The folder's path, and under it the entries.
const WELL: Rect = Rect::new(74, 166, 552, Browser::ROWS as i32 * ROW + 38);
const PATH: Rect = Rect { height: 30, ..WELL.inset(10, 0) };
const LIST: Rect = Rect::from_edges(WELL.x + 4, WELL.y + 34, WELL.right() - 18, WELL.bottom() - 4);
const TRACK: Rect = Rect { x: LIST.right(), width: 18, ..LIST };
const NAME: Rect = Rect::from_edges(WELL.x + 68, 541, WELL.right(), 573);
const BUTTON: Rect = Rect::new(WELL.right() - 100, 586, 100, 34);

pub fn draw(painter: &mut Painter, browser: &Browser) {
    let palette = painter.palette;
    painter.fill(layout::WINDOW, palette.veil);
    painter.shadow(SHEET);
    painter.framed_panel(SHEET, palette.sheet);
    let (title, verb) = match browser.saving {
        Some(_) => (Text::SaveTitle, Text::SaveButton),
        None => (Text::OpenTitle, Text::OpenButton),
    };
    let heading = Rect { y: SHEET.y + 14, height: 34, ..WELL };
    painter.label(heading, Align::Centre, painter.say(title), TextStyle::bold(22), palette.accent);
    painter
        .fill(Rect { y: heading.bottom() + 4, height: 1, ..WELL }, palette.border.with_alpha(130));

    let place = Rect::new(WELL.x, WELL.y - 41, 112, 30);
    let up = if browser.parent().is_some() { Emphasis::Plain } else { Emphasis::Disabled };
    for (rect, label, action, emphasis) in [
        (place, Text::FolderUp, Action::Browse(Browse::Up), up),
        (place.shifted(318, 0), Text::MyGames, Action::Browse(Browse::Games), Emphasis::Plain),
        (place.shifted(440, 0), Text::HomeFolder, Action::Browse(Browse::Home), Emphasis::Plain),
        (BUTTON.shifted(-112, 0), verb, Action::Confirm, Emphasis::Main),
        (BUTTON, Text::Cancel, Action::Cancel, Emphasis::Plain),
    ] {
        painter.button(rect, label, action, emphasis);
        if browser.focus == action {
            painter.focus_ring(rect);
        }
    }
    listing(painter, browser);
    name_field(painter, browser);
    formats(painter, browser);
}

fn faint(painter: &Painter) -> Rgba {
    painter.palette.text.with_alpha(185)
}

fn listing(painter: &mut Painter, browser: &Browser) {
    let (palette, entries) = (painter.palette, browser.entries());
    painter.panel(WELL, 5, palette.button, palette.border);
    painter.fill(Rect { y: PATH.bottom(), height: 1, ..WELL }, palette.border.with_alpha(130));
    let wait = if browser.busy { painter.say(Text::PleaseWait) } else { "" };
    painter.label(PATH, Align::Right, wait, SMALL, palette.accent);
    if let Place::At(folder) = &browser.place {
        let style = TextStyle::regular(14);
        let path = shortened(&folder.to_string_lossy(), style, PATH.width - 90);
        painter.label(PATH, Align::Left, path, style, faint(painter));
    }
    if entries.is_empty() && browser.entries.is_some() {
        painter.label(LIST, Align::Centre, painter.say(Text::EmptyFolder), BODY, faint(painter));
    }
    let mut rect = Rect { height: ROW, ..LIST };
    for (index, entry) in entries.iter().enumerate().skip(browser.top).take(Browser::ROWS) {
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
        let hovered = painter.control(TRACK, Action::Browse(Browse::Scrollbar));
        let y = TRACK.y + (TRACK.height - length) * browser.top as i32 / hidden;
        let track = TRACK.inset(5, 0);
        painter.panel(track, 4, palette.border.with_alpha(50), Rgba::CLEAR);
        let colour = if hovered { palette.accent } else { palette.border };
        painter.panel(Rect { y, height: length, ..track }, 4, colour, Rgba::CLEAR);
    }
}

impl Browser {
    /// The length of the scrollbar's thumb, and how many entries are out of view.
    fn thumb(&self) -> Option<(i32, i32)> {
        let (count, rows) = (self.entries().len() as i32, Browser::ROWS as i32);
        (count > rows).then(|| ((TRACK.height * rows / count).max(28), count - rows))
    }

    /// Brings the middle of the scrollbar's thumb to `y`.
    pub fn drag_thumb(&mut self, y: i32) {
        if let Some((length, hidden)) = self.thumb() {
            let travel = TRACK.height - length;
            let along = y.saturating_sub(TRACK.y + length / 2).clamp(0, travel);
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
    let name = Rect { x: rect.x + 36, width: 300, ..rect };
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

fn name_field(painter: &mut Painter, browser: &Browser) {
    let (palette, focused) = (painter.palette, browser.focus == Action::Browse(Browse::Name));
    painter.label(
        Rect { x: WELL.x, width: 64, ..NAME },
        Align::Left,
        painter.say(Text::FileName),
        BODY,
        palette.text,
    );
    painter.control(NAME, Action::Browse(Browse::Name));
    painter.panel(NAME, 4, palette.button, if focused { palette.accent } else { palette.border });

    // As much as fits before the caret, and then as much as fits after it.
    let (text, inside) = (browser.name.text(), NAME.inset(8, 6));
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

fn formats(painter: &mut Painter, browser: &Browser) {
    let palette = painter.palette;
    let label = Rect { x: WELL.x, width: 330, ..BUTTON };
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
    let mut chip = Rect { x: NAME.x, width: 54, ..BUTTON.inset(0, 3) };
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
        chip.x += 61;
    }
}
