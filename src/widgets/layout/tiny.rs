//! Cuts up a tiny panel. Lying down, it has a strip over the board and a column beside it. Upright,
//! all is under the board.

use super::aside;
use super::flow::{grid, part};
use crate::gfx::Rect;
use crate::widgets::{
    Action, Emphasis, Page, Painter, Rank, SheetKind, TOOLS_MENU, Text, Tool, board, buttons,
    invitation, notes,
};

/// Just enough for 19 lines that are 11 pixels apart, and for 15 that are 14.
const BOARD: i32 = 210;
/// An upright match has room for a pixel more between lines.
const UPRIGHT_BOARD: i32 = 228;
/// What a longer panel has beyond this is left as a margin.
const LONGEST: i32 = 410;
const CARD: i32 = 32;
const STATUS: i32 = 16;
/// What is left of the status where an invitation has to share its line: in Chinese, and in English.
const COUNTDOWN: [i32; 2] = [120, 96];
/// The tools of an upright study or puzzle stand in a column, which leaves more lines to its notes.
const TOOL_COLUMN: i32 = 62;
/// With more, they are folded into a menu.
const MOST_TOOLS: usize = 3;

/// Gives the place for the page's sheet.
pub fn draw(painter: &mut Painter, page: &Page) -> Rect {
    let (window, gap) = (painter.window, painter.metrics.gap);
    let is_upright = window.width < window.height;
    let (mut plate, mut strip, mut panel);
    if is_upright {
        let side = if page.scoreboard.is_some() { UPRIGHT_BOARD } else { BOARD };
        panel = window.centred(window.width - 4, window.height.min(LONGEST) - 2);
        plate = panel.cut_top(side, gap).centred(UPRIGHT_BOARD + 8, side);
        strip = panel;
    } else {
        panel =
            window.centred(window.width.min(LONGEST) - 4, BOARD + gap + painter.metrics.control);
        strip = panel.cut_left(BOARD, gap);
        plate = strip.cut_bottom(BOARD, gap);
    }
    let sheet = page.sheet.as_ref();
    let (tools, is_inviting) = (tools(page), sheet.is_none() && !page.invitation.is_empty());
    if is_upright && page.scoreboard.is_none() {
        part(painter, page.navigator.as_deref(), &mut panel, Rect::cut_top);
        let widths = tools.iter().map(|tool| painter.metrics.button.width(painter.say(tool.label)));
        let mut column = panel.cut_right(widths.fold(TOOL_COLUMN, i32::max), gap);
        let height = (column.height + gap) / tools.len() as i32 - gap;
        for tool in tools.chunks(1) {
            buttons::button_row(painter, column.cut_top(height, gap), tool, false);
        }
    } else {
        part(painter, page.navigator.as_deref(), &mut strip, Rect::cut_top);
        if page.scoreboard.is_none() {
            // With nothing in the strip, the board stands in the middle.
            plate.y -= (strip.height + gap) / 2;
        }
        // A sheet's own buttons take the place of the tools.
        if sheet.is_none_or(|sheet| sheet.buttons.is_empty()) {
            let rows = buttons::rows(painter, &tools, panel.width);
            let room = panel.cut_bottom(buttons::height(painter, rows.len()), gap);
            buttons::draw(painter, room, &rows, false);
        }
    }

    let mut left_over = Vec::new();
    if let Some(scoreboard) = &page.scoreboard {
        // Under the board a sheet displaces something: a result the countdown, a prompt the points.
        let displacing = sheet.filter(|_| is_upright).map(|sheet| sheet.kind);
        // So does the reason for a loss, either way up.
        let is_wordy = |text: &String| painter.metrics.body.width(text) > BOARD;
        let tells_why = sheet
            .is_some_and(|it| it.kind == SheetKind::Banner && it.paragraphs.iter().any(is_wordy));
        if displacing != Some(SheetKind::Prompt) && !tells_why {
            let mut first = panel.cut_top(CARD - i32::from(is_upright) * gap, gap);
            let second = match is_upright {
                true => first.cut_right((first.width - gap) / 2, gap),
                false => panel.cut_top(CARD, gap),
            };
            for (card, rect) in scoreboard.cards.iter().zip([first, second]) {
                card.draw(painter, rect);
            }
        }
        if displacing != Some(SheetKind::Banner) {
            if is_upright {
                let is_all = sheet.is_none() && panel.height < 2 * CARD;
                let width = COUNTDOWN[usize::from(scoreboard.countdown.is_ascii())];
                strip = match is_all && is_inviting {
                    true => panel.cut_left(width, gap),
                    false => panel.cut_top(if is_all { panel.height } else { STATUS }, gap),
                };
            }
            scoreboard.draw_status(painter, strip);
        }
    } else if aside::takes_all(painter, page, panel) {
    } else if page.chart.is_some() {
        part(painter, page.chart.as_deref(), &mut panel, Rect::cut_top);
        left_over.append(&mut page.heading.news());
    } else {
        let height = page.heading.height(painter, Rect { height: panel.height / 2, ..panel });
        left_over = page.heading.draw(painter, panel.cut_top(height, gap));
    }
    if is_inviting {
        invitation::draw(painter, panel, &page.invitation);
    } else if sheet.is_none() && panel.height > 0 && aside::draw(painter, page, &mut panel) {
        notes::draw(painter, panel, &[&page.notes[..], &left_over].concat(), page.notepad.as_ref());
    }
    board::draw(painter, &page.board, grid(painter, plate, &page.board));
    panel
}

/// Of many tools, only the one most likely to be wanted keeps its button.
fn tools(page: &Page) -> Vec<Tool> {
    let mut tools = page.tools.clone();
    tools.retain(|tool| !matches!(tool.rank, Rank::Spare | Rank::Tab));
    if tools.len() > MOST_TOOLS {
        let main = tools.iter().position(|tool| tool.emphasis == Emphasis::Main);
        let likely = tools.swap_remove(main.unwrap_or(0));
        tools.clear();
        tools.extend((likely.rank == Rank::Kept).then_some(likely));
        tools.push(Tool::new(Text::Tools, Action::PopUp(TOOLS_MENU)));
    }
    tools.push(Tool::new(Text::Menu, Action::PopUp(0)));
    tools
}
