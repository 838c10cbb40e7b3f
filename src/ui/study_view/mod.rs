//! The study screen.

pub mod graph;
mod marks;
pub mod notes;

pub use marks::suggestion;

use super::board_view::{self, BoardView};
use super::painter::{Align, Emphasis, Painter};
use super::sidebar::{self, Tool, elide};
use super::wording::colour_name;
use super::{Action, Command, Screen, Text, View, compact, texture};
use crate::game::{Colour, Rule};
use crate::gfx::{Rect, TextStyle};
use crate::record::{NodeId, Verdict};
use crate::study::{Mode, Study};

pub const HEADER: Rect = Rect::new(25, 36, 465, 104);
pub const SIDEBAR: Rect = Rect::new(506, 36, 172, 650);
pub const FOOTER: Rect = Rect::new(25, 628, 465, 58);
const MOVES_OF_MAIN_LINE: usize = 8;
const BODY: TextStyle = TextStyle::regular(15);
const STRONG: TextStyle = TextStyle::bold(16);

pub fn draw(painter: &mut Painter, view: &View) {
    let position = view.study.position();
    texture::backdrop(painter);
    if painter.layout.is_compact() {
        compact::study_bar::draw(painter, view);
    } else {
        surroundings(painter, view);
    }
    let board = BoardView {
        board: &position.board,
        moves: &position.moves,
        winning_stones: &position.winning_stones,
        forbidden: &position.forbidden,
        takes_clicks: true,
    };
    board_view::draw(painter, &board, &view.preferences);
    let geometry = painter.layout.board(position.board.size(), view.preferences.coordinates);
    marks::draw(painter, geometry, view);
}

fn surroundings(painter: &mut Painter, view: &View) {
    let study = view.study;
    painter.framed_panel(HEADER, painter.palette.sheet);
    match &study.review {
        Some(review) => graph::draw(painter, HEADER, review, study.node()),
        None => heading(painter, view),
    }
    footer(painter, view);
    let mut tools = study_tools(study);
    for tool in tools.iter_mut().filter(|tool| !tool.action.is_enabled(view.situation())) {
        tool.emphasis = Emphasis::Disabled;
    }
    let rest = sidebar::tools(painter, SIDEBAR, &tools);
    let paragraphs = notes::paragraphs(painter, view);
    sidebar::notes(painter, rest, &paragraphs, study.scroll);
}

/// The sidebar's buttons. Their letters work from this same list.
pub fn study_tools(study: &Study) -> Vec<Tool> {
    let tool = |label, key, action, on| Tool {
        label,
        action,
        key,
        emphasis: if on { Emphasis::Main } else { Emphasis::Plain },
    };
    let command = |label, key, command, on| tool(label, key, Action::Study(command), on);
    let back = tool(Text::BackToMatch, 'm', Action::Show(Screen::Match), false);
    let Mode::SetUp(brush) = study.mode else {
        return vec![
            tool(Text::Hint, 'h', Action::Hint, false),
            command(Text::Analyse, 'a', Command::Analyse, study.analysis.is_some()),
            tool(Text::Review, 'r', Action::Review, study.review.is_some()),
            command(Text::Solve, 's', Command::Solve, study.proof.is_some()),
            command(Text::PlayComputer, 'c', Command::Oppose, study.mode != Mode::Explore),
            command(Text::SetUp, 'e', Command::SetUp, false),
            command(Text::DeleteMove, 'd', Command::Delete, false),
            back,
        ];
    };
    let stone = |label, key, stone| command(label, key, Command::Brush(stone), brush == stone);
    let to_move = study.position().to_move;
    let side = |label, key, side| command(label, key, Command::ToMove(side), to_move == side);
    vec![
        stone(Text::BlackStones, 'b', Some(Colour::Black)),
        stone(Text::WhiteStones, 'w', Some(Colour::White)),
        stone(Text::Erase, 'x', None),
        command(Text::ClearBoard, 'c', Command::Clear, false),
        side(Text::BlackToMove, '1', Colour::Black),
        side(Text::WhiteToMove, '2', Colour::White),
        command(Text::Done, 'e', Command::SetUp, false),
        back,
    ]
}

/// The record's name, players, rule and result.
fn heading(painter: &mut Painter, view: &View) {
    let (palette, language, study) = (painter.palette, painter.language, view.study);
    let inside = HEADER.inset(16, 10);
    let mut row = Rect { height: 28, ..inside };
    let games = study.records().len();
    if games > 1 {
        let count = Text::GameOf.fill(language, &[&(study.game() + 1), &games]);
        let width = BODY.width(&count) + 12;
        let next = Rect::new(row.right() - 30, row.y + 1, 30, 26);
        let between = Rect { x: next.x - width, width, ..next };
        arrow(painter, view, next, Command::Game(1), (1, 0), false);
        arrow(painter, view, next.shifted(-width - 30, 0), Command::Game(-1), (-1, 0), false);
        painter.label(between, Align::Centre, count, BODY, palette.text);
        row.width -= width + 68;
    }
    let name = name(painter, study);
    let title = TextStyle::bold(20);
    painter.label(row, Align::Left, elide(name, title, row.width), title, palette.accent);

    let mut player = Rect::new(inside.x + 26, inside.y + 32, inside.width / 2 - 32, 26);
    for (colour, name) in Colour::BOTH.into_iter().zip(players(painter, study)) {
        painter.stone((player.x - 16, player.centre().1), 19, colour);
        painter.label(
            player,
            Align::Left,
            elide(&name, STRONG, player.width),
            STRONG,
            palette.text,
        );
        player.x += inside.width / 2;
    }

    let facts = facts(painter, study);
    let (row, small) = (Rect { y: inside.y + 61, height: 22, ..inside }, TextStyle::regular(14));
    painter.label(row, Align::Left, facts, small, palette.text);
    if study.edited {
        painter.label(row, Align::Right, painter.say(Text::Unsaved), small, palette.accent);
    }
}

pub fn name<'a>(painter: &Painter, study: &'a Study) -> &'a str {
    if study.name.is_empty() { painter.say(Text::ThisMatch) } else { &study.name }
}

pub fn players(painter: &Painter, study: &Study) -> [String; 2] {
    [(Colour::Black, "PB"), (Colour::White, "PW")].map(|(colour, property)| {
        let name = study.record().tree.properties.get(NodeId::ROOT, property);
        let name = name.filter(|name| !name.trim().is_empty());
        name.map_or(painter.say(colour_name(colour)).to_string(), |name| name.to_string())
    })
}

/// The rule and the result.
pub fn facts(painter: &Painter, study: &Study) -> String {
    let rule = match study.record().rule {
        Rule::Freestyle => Text::Freestyle,
        Rule::Standard => Text::Standard,
        Rule::Renju => Text::Renju,
    };
    let mut facts = painter.say(rule).to_string();
    if let Some(verdict) = study.result() {
        facts.extend([" · ", painter.say(verdict_text(verdict))]);
    }
    facts
}

/// Who has won or is to move, and the words for it.
pub fn state(study: &Study) -> (Colour, Text) {
    let position = study.position();
    match position.winner() {
        Some(winner) => (winner, verdict_text(Verdict::Won(winner))),
        None if position.is_over() => (position.to_move, Text::Draw),
        None => {
            (position.to_move, [Text::BlackToMove, Text::WhiteToMove][position.to_move as usize])
        }
    }
}

fn verdict_text(verdict: Verdict) -> Text {
    match verdict {
        Verdict::Won(Colour::Black) => Text::BlackWon,
        Verdict::Won(Colour::White) => Text::WhiteWon,
        Verdict::Draw => Text::Draw,
    }
}

/// The buttons that step, and where they have led.
fn footer(painter: &mut Painter, view: &View) {
    let (palette, position) = (painter.palette, view.study.position());
    painter.framed_panel(FOOTER, palette.panel);
    let mut rect = Rect::new(FOOTER.x + 12, FOOTER.y + 12, 0, 34);
    for (command, direction, width, gap) in [
        (Command::Step(isize::MIN), (-1, 0), 38, 5),
        (Command::Step(-1), (-1, 0), 54, 5),
        (Command::Step(1), (1, 0), 54, 5),
        (Command::Step(isize::MAX), (1, 0), 38, 14),
        (Command::Sibling { forward: false }, (0, -1), 30, 5),
        (Command::Sibling { forward: true }, (0, 1), 30, 14),
    ] {
        rect.width = width;
        let to_the_end = matches!(command, Command::Step(isize::MIN | isize::MAX));
        arrow(painter, view, rect, command, direction, to_the_end);
        rect.x += width + gap;
    }
    let (stone, state) = state(view.study);
    painter.stone((rect.x + 11, FOOTER.centre().1), 22, stone);
    let line = Rect::from_edges(rect.x + 30, FOOTER.y + 8, FOOTER.right() - 6, FOOTER.y + 30);
    painter.label(line, Align::Left, painter.say(state), TextStyle::bold(15), palette.text);
    let count = Text::MoveOf.fill(painter.language, &[&position.number, &view.study.length()]);
    let small = TextStyle::regular(14);
    let count = elide(&count, small, line.width);
    painter.label(line.shifted(0, 20), Align::Left, count, small, palette.text);
}

/// A button with a chevron that points in `direction`, at a bar if it goes `to_the_end`.
pub fn arrow(
    painter: &mut Painter,
    view: &View,
    rect: Rect,
    command: Command,
    direction: (i32, i32),
    to_the_end: bool,
) {
    let action = Action::Study(command);
    let emphasis =
        if action.is_enabled(view.situation()) { Emphasis::Plain } else { Emphasis::Disabled };
    let ink = painter.button_face(rect, action, emphasis);
    painter.chevron(rect.centre(), direction, to_the_end, ink);
}
