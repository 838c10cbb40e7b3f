//! Lays out and draws the file browser.

use super::{Browse, Browser};
use crate::game::Colour;
use crate::gfx::{Rect, Rgba, TextStyle};
use crate::seam::{Entry, EntryKind, Place};
use crate::widgets::{Action, Align, Emphasis, Painter, Text, Tool, button_row, shortened};

const LARGEST: (i32, i32) = (600, 580);
/// In a narrower browser, what would stand side by side is stacked, and dates are left out.
const SIDE_BY_SIDE: i32 = 420;
/// In a lower one, the title stands between the buttons.
const TITLE_APART: i32 = 400;

/// The browser's own sizes.
struct Sizes {
    body: TextStyle,
    small: TextStyle,
    row: i32,
    /// Before the name, and before the formats.
    label: i32,
    /// Of one format's button.
    chip: i32,
    /// Of the two buttons that lead to usual folders, together.
    places: i32,
}

fn sizes(painter: &Painter) -> &'static Sizes {
    const USUAL: Sizes = Sizes {
        body: TextStyle::regular(16),
        small: TextStyle::regular(13),
        row: 32,
        label: 68,
        chip: 44,
        places: 176,
    };
    const TINY: Sizes = Sizes {
        body: TextStyle::regular(13),
        small: TextStyle::regular(12),
        row: 25,
        label: 48,
        chip: 40,
        places: 114,
    };
    painter.metrics.usual_or_tiny(&USUAL, &TINY)
}

pub fn draw(painter: &mut Painter, browser: &Browser) {
    let (sizes, is_tiny) = (sizes(painter), painter.metrics.is_tiny);
    let (palette, window, gap) = (painter.palette, painter.window, painter.metrics.gap);
    let sheet = window.centred(LARGEST.0.min(window.width - 2), LARGEST.1.min(window.height - 2));
    painter.sheet(sheet);
    let mut rest = sheet.inset((3 * gap - 1).max(7), (2 * gap - 1).max(7));
    let is_wide = rest.width >= SIDE_BY_SIDE;
    let title = (sheet.height >= TITLE_APART || is_tiny && sheet.height > sheet.width)
        .then(|| rest.cut_top(sizes.row + 2 * gap, gap));
    let mut places = rest.cut_top(sizes.row - 2, gap);
    let mut buttons = rest.cut_bottom(sizes.row, gap);
    let formats = match is_wide {
        true => buttons.cut_left(buttons.width - 136 - 9 * gap, 0),
        false => rest.cut_bottom(sizes.row, gap),
    };
    let mut name = rest.cut_bottom(sizes.row - 2, gap);

    let label = name.cut_left(sizes.label, 0);
    painter.label(label, Align::Left, painter.say(Text::FileName), sizes.body, palette.text);
    browser.name.draw(painter, name);
    format_chips(painter, formats, browser);
    let (words, verb) = match browser.saving {
        Some(_) if browser.offer.as_ref().is_some_and(|offer| offer.handout.is_some()) => {
            (Text::SaveButton, Text::SaveButton)
        }
        Some(_) => (Text::SaveTitle, Text::SaveButton),
        None => (Text::OpenTitle, Text::OpenButton),
    };
    let confirm = Tool { emphasis: Emphasis::Main, ..Tool::new(verb, Action::Confirm) };
    button_row(painter, buttons, &[confirm, Tool::new(Text::Cancel, Action::Cancel)], true);

    let up = places.cut_left(places.width / 5, gap);
    button_row(painter, up, &[Tool::new(Text::FolderUp, Browse::Up.into())], true);
    let right = places.cut_right(places.width.min(sizes.places + 7 * gap), gap);
    let games = Tool::new(Text::MyGames, Browse::Games.into());
    button_row(painter, right, &[games, Tool::new(Text::HomeFolder, Browse::Home.into())], true);
    let (words, style) = (painter.say(words), painter.metrics.title);
    painter.label(title.unwrap_or(places), Align::Centre, words, style, palette.accent);
    listing(painter, rest, browser);
}

/// How much of some long work is done, and the way to stop it.
pub fn draw_progress(painter: &mut Painter, title: Text, percent: u8) {
    let (palette, sheet) =
        (painter.palette, painter.window.centred(painter.metrics.usual_or_tiny(300, 220), 160));
    painter.sheet(sheet);
    let mut rest = sheet.inset(22, 16);
    let (title, style) = (painter.say(title), painter.metrics.title);
    painter.label(rest.cut_top(34, 16), Align::Centre, title, style, palette.accent);
    let bar = rest.cut_top(14, 0);
    let done = Rect { width: 14 + (bar.width - 14) * i32::from(percent) / 100, ..bar };
    painter.panel(bar, 7, palette.button, palette.border);
    painter.panel(done, 7, palette.accent, Rgba::CLEAR);
    let button = rest.cut_bottom(32, 0).centred(110, 32);
    button_row(painter, button, &[Tool::new(Text::Cancel, Action::Cancel)], true);
}

fn faint(painter: &Painter) -> Rgba {
    painter.palette.text.with_alpha(185)
}

/// The folder's path, and under it the entries.
fn listing(painter: &mut Painter, mut well: Rect, browser: &Browser) {
    let (palette, entries) = (painter.palette, browser.entries());
    let sizes = sizes(painter);
    painter.panel(well, 5, palette.button, palette.border);
    let path_row = well.cut_top(sizes.row - 2, 0).inset(10, 0);
    painter.fill(Rect { height: 1, ..well }, palette.border.with_alpha(130));
    let wait = if browser.is_busy { painter.say(Text::PleaseWait) } else { "" };
    painter.label(path_row, Align::Right, wait, sizes.small, palette.accent);
    if let Place::At(folder) = &browser.place {
        let style = TextStyle::regular(sizes.body.size.min(14));
        let path = shortened(&folder.to_string_lossy(), style, path_row.width - sizes.label - 22);
        painter.label(path_row, Align::Left, path, style, faint(painter));
    }
    if entries.is_empty() && browser.entries.is_some() {
        painter.label(
            well,
            Align::Centre,
            painter.say(Text::EmptyFolder),
            sizes.body,
            faint(painter),
        );
    }
    let draw_row = |painter: &mut Painter, rect, index: usize, is_selected| {
        row(painter, rect, &entries[index], is_selected)
    };
    let height = painter.metrics.usual_or_tiny(27, 21);
    browser.list.draw(painter, well.inset(4, 4), height, &Action::Row, &draw_row);
}

fn row(painter: &mut Painter, rect: Rect, entry: &Entry, selected: bool) {
    let (palette, sizes) = (painter.palette, sizes(painter));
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
    let has_date = rect.width + 22 >= SIDE_BY_SIDE;
    let name =
        Rect { x: rect.x + 36, width: rect.width - if has_date { 230 } else { 104 }, ..rect };
    let text = shortened(&entry.name.to_string_lossy(), sizes.body, name.width);
    painter.label(name, Align::Left, text, sizes.body, ink);
    if entry.kind != EntryKind::Folder {
        let column = Rect { x: name.right(), width: 62, ..rect };
        painter.label(column, Align::Right, size(entry.bytes), sizes.small, detail);
    }
    if has_date {
        painter.label(rect.inset(6, 0), Align::Right, entry.changed.clone(), sizes.small, detail);
    }
}

fn size(bytes: u64) -> String {
    let step = bytes.max(1).ilog2() / 10;
    let prefix = ["", "K", "M", "G", "T", "P", "E"][step as usize];
    format!("{} {prefix}B", bytes >> (10 * step))
}

fn format_chips(painter: &mut Painter, mut line: Rect, browser: &Browser) {
    let (palette, gap) = (painter.palette, painter.metrics.gap);
    let sizes = sizes(painter);
    let Some(chosen) = browser.saving else {
        let hint = painter.say(Text::OpenHint);
        let width = line.width - painter.metrics.usual_or_tiny(0, 6);
        let style = painter.metrics.squeezed(hint, sizes.small, width);
        // The narrowest panel does without the last word of the Chinese.
        let hint = style.wrap(hint, width)[0];
        return painter.label(line, Align::Left, hint, style, faint(painter));
    };
    let label = line.cut_left(sizes.label, 0);
    painter.label(label, Align::Left, painter.say(Text::FileFormat), sizes.body, palette.text);
    let room = line.width / browser.formats().len() as i32;
    let width = (sizes.chip + gap).min(room - gap);
    for &format in browser.formats() {
        let (chip, action) =
            (line.cut_left(width, gap).inset(0, gap.min(3)), Browse::Format(format).into());
        let (fill, border, ink) = match painter.control(chip, Action::clone(&action)) {
            _ if format == chosen => (palette.accent, palette.accent, palette.on_accent),
            true => (palette.button, palette.accent, palette.accent),
            false => (palette.button, palette.border, palette.text),
        };
        painter.panel(chip, 6, fill, border);
        let extension = format.extension().to_ascii_uppercase();
        painter.label(
            chip,
            Align::Centre,
            extension,
            TextStyle::bold(sizes.body.size.min(14)),
            ink,
        );
        if format == chosen {
            painter.ring_if_focused(chip, &action);
        }
    }
}
