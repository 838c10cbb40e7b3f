//! A page on a phone: a board as wide as the screen, targets for a finger, and the words of touch.

use happy_gomoku::unstable::gfx::{Rect, Shape, Viewport};
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{Event, Habits};
use happy_gomoku::unstable::settings::{Language, Options, Theme};
use happy_gomoku::unstable::widgets::{
    Action, BoardView, Card, MENUS, Page, Painter, Pointing, Scene, Scoreboard, Sheet, SheetKind,
    Text, Tool, draw_page, viewport_for_page,
};

use crate::study_tour::TWO_GAMES;
use crate::table::{BLACK_WINS, SQUARE, Table};

/// In CSS pixels, without the browser's own bars.
const UPRIGHT: [(usize, usize); 4] = [(360, 640), (390, 664), (390, 750), (412, 840)];
const TURNED: [(usize, usize); 3] = [(640, 360), (750, 390), (840, 412)];
const DENSITY: usize = 3;
const FINGER: f32 = 43.5;

fn viewport((width, height): (usize, usize)) -> Viewport {
    viewport_for_page((width * DENSITY, height * DENSITY), DENSITY as f32)
}

fn css(viewport: Viewport, logical: i32) -> f32 {
    logical as f32 * viewport.scale() / DENSITY as f32
}

fn phone(screen: (usize, usize), options: Options) -> Table {
    let mut table = Table::in_page(options, SQUARE);
    table.viewport = viewport(screen);
    table.send(Event::Resized(table.viewport));
    table.app.suit(Habits { is_touch: true, ..Habits::default() });
    table
}

/// Each screen with its menus, a result, and dialogs of each kind.
fn tour(mut table: Table) -> Vec<Scene> {
    let mut scenes = Vec::new();
    let steps: [&dyn Fn(&mut Table); 4] =
        [&|_| {}, &|table| table.ctrl('u'), &|table| table.study(TWO_GAMES), &|table| {
            table.ctrl('m');
            for name in BLACK_WINS.split(' ') {
                table.app.act(Action::Place(table.point(name)));
            }
        }];
    for step in steps {
        step(&mut table);
        scenes.push(table.app.scene());
        let dialogs =
            [PlayCommand::Settings.into(), PlayCommand::HowToPlay.into(), General::About.into()];
        for action in (0..MENUS.len()).map(Action::OpenMenu).chain(dialogs) {
            table.app.act(action);
            scenes.push(table.app.scene());
            if table.app.scene().is_modal {
                table.app.act(Action::Cancel);
            }
        }
    }
    scenes
}

#[test]
fn the_board_takes_the_whole_width_on_every_screen() {
    for (screen, size) in UPRIGHT.into_iter().flat_map(|screen| [(screen, 15), (screen, 19)]) {
        let table = phone(screen, Options { size: Some(size), ..Options::default() });
        let grids = Vec::from_iter(tour(table).iter().filter_map(|scene| scene.board));
        assert!(grids.len() >= 3);
        for grid in grids {
            let width = css(viewport(screen), grid.pitch * i32::from(grid.lines));
            assert!(width >= 0.975 * screen.0 as f32, "{width} of {screen:?}");
        }
    }
}

#[test]
fn every_target_fits_a_finger() {
    for screen in UPRIGHT.into_iter().chain(TURNED) {
        for language in Language::ALL {
            let table = phone(screen, Options { language: Some(language), ..Options::default() });
            for scene in tour(table) {
                assert_eq!(scene.overflows, [""; 0], "{screen:?}");
                for (rect, action) in &scene.controls {
                    let side = css(viewport(screen), rect.width.min(rect.height));
                    // The longest menus have no room for more.
                    let least = if matches!(action, Action::MenuItem(_)) { 39.0 } else { FINGER };
                    assert!(side >= least, "{action:?} is {side} on {screen:?} in {language:?}");
                }
            }
        }
    }
}

#[test]
fn no_word_is_of_a_mouse_or_a_key_even_before_the_first_touch() {
    let words =
        ["lick", "Enter", "Esc", "Ctrl", "F1", "Keys", " keys", "wheel", "键", "鍵", "滚轮"];
    for screen in [UPRIGHT[0], TURNED[0], (820, 1100)] {
        for language in Language::ALL {
            let table = phone(screen, Options { language: Some(language), ..Options::default() });
            for shape in tour(table).into_iter().flat_map(|scene| scene.drawing) {
                if let Shape::Text { text, style, .. } = shape {
                    let is_tools_letter = text.len() == 1 && style.size == 11;
                    assert!(
                        !is_tools_letter && !words.iter().any(|it| text.contains(it)),
                        "{text}"
                    );
                }
            }
        }
    }
}

/// A match's page, in the room of that screen.
fn with_sheet(screen: (usize, usize), sheet: Option<Sheet>) -> Scene {
    let (points, clock) = (String::from("2 points"), String::from("0:00:00"));
    let card = || Card {
        player: None,
        colour: None,
        points: points.clone(),
        clock: clock.clone(),
        is_to_move: false,
    };
    let scoreboard = Scoreboard {
        is_coached: false,
        cards: [card(), card()],
        progress: "Round 1".into(),
        countdown: "20 s".into(),
        is_urgent: false,
        to_move: None,
        opponent: None,
        tip: Text::Hint,
    };
    let board = BoardView::new(Table::new().contest().board(), &[], &Default::default());
    let tools = vec![Tool::new(Text::Hint, PlayCommand::Hint.into())];
    let page = Page { scoreboard: Some(scoreboard), tools, sheet, ..Page::new(board) };
    let size = viewport(screen).logical_size();
    let mut painter = Painter::new(size, Language::English, Theme::Ink, &|_| true);
    draw_page(&mut painter, &page, Pointing::default());
    painter.scene
}

#[test]
fn three_lines_and_three_buttons_fit_a_sheet_and_the_board_stays_where_it_is() {
    let text = "You left an open three on the board, and the computer made it an open four. \
        Block it at either end at once.";
    let labels = [Text::RestartRound, Text::ShowSolution, Text::BackToMatch];
    let buttons = Vec::from_iter(labels.into_iter().zip((0..).map(Action::Page)));
    for screen in UPRIGHT.into_iter().chain(TURNED).chain([(375, 553), (320, 520)]) {
        for kind in [SheetKind::Prompt, SheetKind::Banner] {
            let (title, buttons) = ("You lost".into(), buttons.clone());
            let sheet = Sheet { title, kind, buttons, ..Sheet::prompt(text.into()) };
            let scene = with_sheet(screen, Some(sheet));
            assert_eq!(scene.overflows, [""; 0], "{kind:?} on {screen:?}");
            assert_eq!(scene.board, with_sheet(screen, None).board);
            let (width, height) = viewport(screen).logical_size();
            assert!(scene.places.iter().all(|&it| Rect::new(0, 0, width, height).encloses(it)));
        }
    }
}
