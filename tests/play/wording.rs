//! Every string has its glyphs and fits its box, in every language.

use happy_gomoku::unstable::contest::{
    Choice, Computer, Contest, Limits, Opening, Terms, UndoRule,
};
use happy_gomoku::unstable::game::{Colour, Forbidden, Point, Rule};
use happy_gomoku::unstable::gfx::{Shape, has_glyph};
use happy_gomoku::unstable::puzzle::Puzzles;
use happy_gomoku::unstable::study::Study;
use happy_gomoku::unstable::ui::*;

use crate::table::{PANELS, PHONE};

#[test]
fn every_string_has_its_glyphs_and_the_same_blanks_in_every_language() {
    for &text in Text::ALL {
        let blanks = |language| [0, 1, 2].map(|n| text.get(language).contains(&format!("{{{n}}}")));
        for language in Language::ALL {
            assert!(!text.get(language).is_empty(), "{text:?}");
            assert_eq!(blanks(language), blanks(Language::English), "{text:?}");
            for character in text.get(language).chars().filter(|c| !c.is_control()) {
                assert!(has_glyph(character), "no {character:?}: run `cargo tools font`");
            }
        }
    }
}

/// Every state of a few small matches, played to a win, a draw, a resignation and a timeout.
fn contests() -> Vec<Contest> {
    let long = Limits { per_move: 86_400, total: 86_400 };
    let mut states = Vec::new();
    let matches = [
        (Rule::Freestyle, Opening::None, UndoRule::Once, Limits::NONE, [0, 1, 2, 3, 4]),
        (Rule::Standard, Opening::Swap, UndoRule::Once, Limits::default(), [1, 3, 0, 2, 4]),
        (Rule::Renju, Opening::Swap2, UndoRule::Unlimited, long, [0, 1, 2, 3, 4]),
    ];
    let pairings = Computer::ALL.map(|computer| matches.map(|terms| (computer, terms)));
    for (computer, (rule, opening, undo, limits, order)) in pairings.concat() {
        let level = 1;
        let mut contest =
            Contest::new(Terms { size: 5, rule, opening, undo, limits, computer, level });
        for (y, x) in (0..5).flat_map(|y| order.map(|x| (y, x))) {
            states.push(contest.clone());
            for choice in [Choice::Extend, Choice::Take(Colour::Black)] {
                contest.choose(choice);
                states.push(contest.clone());
            }
            _ = contest.place(Point::new(x, y));
        }
        let mut resigned = states[states.len() - 60].clone();
        let mut late = resigned.clone();
        resigned.resign(resigned.resigner());
        late.spend(u64::from(u32::MAX));
        states.extend([contest, resigned, late]);
    }
    states.dedup();
    states
}

fn dialogs(contest: &Contest) -> Vec<Dialog> {
    let aside = |newer| Notice::SetAside {
        file: "settings.conf".into(),
        kept_as: "settings.unreadable-2026-12-25-235959-2.conf".into(),
        newer,
    };
    let bad_lines = Notice::BadSettings(vec![(1234, "棋".repeat(500)); 50]);
    let notices = [
        aside(true),
        aside(false),
        Notice::CannotSave,
        Notice::SecondCopy,
        bad_lines,
        Notice::NoStorage,
        Notice::SecondTab,
        Notice::NoKeptGames,
        Notice::WebVersion(None),
        Notice::WebVersion(Some("/a/long/way/down".repeat(9))),
        Notice::File(Alert::CannotPaste(Trouble::ClipboardRefused)),
    ];
    let seat = contest.resigner();
    let messages = [
        Message::HowToPlay,
        Message::About,
        Message::MoveTimeout(seat),
        Message::UndoUsed(seat),
        Message::UndoUsedUp(seat),
        Message::UndoNoStone,
        Message::Paused,
        Message::Keys,
        Message::StudyKeys,
        Message::Warnings(vec![(Some(1000), "Move 100 is off the board. ".repeat(9)); 21]),
        Message::WhatsNew,
    ];
    let questions = [
        Question::NewMatch,
        Question::NewMatchWithLimits,
        Question::NewMatchAfterTimeout,
        Question::Change(Setting::Size(15)),
        Question::RestartRound,
        Question::Resign,
        Question::Exit,
        Question::EndMatch,
        Question::DiscardStudy,
        Question::DeleteMoves,
    ];
    let widest = Field::new("棋".repeat(7), 7);
    let mut dialogs = vec![
        Dialog::Farewell,
        Dialog::Formats,
        Dialog::Limits(LimitsForm { fields: [widest.clone(), widest] }),
    ];
    dialogs.extend(messages.into_iter().chain(notices.map(Message::Notice)).map(Dialog::Message));
    dialogs.extend(questions.map(Dialog::Question));
    dialogs
}

fn scenes(contest: &Contest, language: Language, first_tip: usize, layout: Layout) -> Vec<Scene> {
    let reasons = [Forbidden::Overline, Forbidden::DoubleFour, Forbidden::DoubleThree];
    let remarks = reasons
        .map(|reason| Some(Remark::Forbidden(reason)))
        .into_iter()
        .chain([Some(Remark::Overline), None]);
    let mut sheets = vec![Sheet::of_round_result(contest, language)];
    sheets.extend(remarks.map(|remark| Sheet::of_prompt(contest, remark, language)));
    sheets.extend(
        dialogs(contest).iter().map(|dialog| Some(Sheet::of_dialog(dialog, contest, language))),
    );
    let menus = (0..MENUS.len()).map(|index| (None, Some(OpenMenu { index, item: None })));
    // The states take turns on the two platforms.
    let platform = [Platform::Desktop, Platform::Page][first_tip % 2];
    let scene = |sheet, menu, page| {
        let preferences = Preferences { terms: contest.terms(), ..Preferences::default() };
        Scene::of(&View {
            layout,
            platform,
            screen: Screen::Match,
            study: &Study::default(),
            puzzles: &Puzzles::default(),
            hint: None,
            contest,
            language,
            preferences,
            pointing: Pointing { page, ..Pointing::default() },
            sheet,
            menu,
            first_tip,
        })
    };
    let mut scenes = Vec::new();
    for (sheet, menu) in sheets.into_iter().map(|sheet| (sheet, None)).chain(menus) {
        let first = scene(sheet.clone(), menu, 0);
        scenes.extend((1..first.pages).map(|page| scene(sheet.clone(), menu, page)));
        scenes.push(first);
    }
    scenes
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

/// Nothing is cut off, and in the compact layout no control lies on another or on the board, and
/// no words are small.
fn check_fit(scene: &Scene, layout: Layout) {
    assert_eq!(scene.overflows, [""; 0], "{layout:?}");
    for (index, &(rect, action)) in scene.controls.iter().enumerate() {
        assert!(layout.window.encloses(rect), "{action:?}");
        if layout.is_compact() {
            assert!(
                !scene.controls[..index].iter().any(|(other, _)| other.overlaps(rect)),
                "{action:?}"
            );
            assert_eq!(scene.point_at((rect.x, rect.y)), None, "{action:?}");
        }
    }
    for shape in scene.drawing.iter().filter(|_| layout.is_compact()) {
        if let Shape::Text { text, style, origin, .. } = shape {
            let is_mark = text.len() <= 3 && origin.0 < layout.window.height;
            assert!(style.size >= 12 || is_mark, "{text}");
        }
    }
}

#[test]
fn every_string_is_shown_somewhere_and_fits_there() {
    let contests = contests();
    for language in Language::ALL {
        let mut unseen = Text::ALL.to_vec();
        for panel in PANELS.into_iter().chain([PHONE]) {
            let layout = Layout::of(viewport_for_page(panel, 1.0));
            let of_matches = contests
                .iter()
                .enumerate()
                .map(|(tip, contest)| scenes(contest, language, tip, layout));
            let tours = [crate::study_tour::scenes, crate::puzzles::scenes, crate::files::scenes];
            // A page has no file browser.
            let tours = tours.into_iter().take(if panel == PHONE { 2 } else { 3 });
            for scene in of_matches.chain(tours.map(|tour| tour(language, panel))).flatten() {
                check_fit(&scene, layout);
                let shown = scene.drawing.iter().filter_map(|shape| match shape {
                    Shape::Text { text, .. } => Some(without_spaces(text)),
                    _ => None,
                });
                let shown: String = shown.collect();
                unseen.retain(|text| {
                    let mut around_blanks = text.get(language).split(['{', '}']).step_by(2);
                    !around_blanks.all(|part| shown.contains(&without_spaces(part)))
                });
            }
        }
        assert_eq!(unseen, [], "no scene here shows these in {language:?}");
    }
}
