//! What the match asks of the player.

use super::menu::exit_label;
use super::narrator::Narrator;
use super::{Decision, PlayCommand};
use crate::contest::{Act, Limits, parse_seconds};
use crate::screens::{General, Situation};
use crate::seam::Platform;
use crate::settings::Language;
use crate::widgets::{Action, Sheet, SheetField, Text};

/// Room for a wrong entry to be seen as typed.
const FIELD_CHARACTERS: usize = 7;
const USUAL_SECONDS: [u32; 20] =
    [0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1200, 1800, 2700, 3600, 5400, 7200];
const USUAL_INCREMENTS: [u32; 10] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60];

fn agreed(decision: Decision) -> Action {
    PlayCommand::Agreed(decision).into()
}

/// Yes would lose something, so Enter says no.
fn question(sheet: Sheet, labels: [Text; 2], decision: Decision) -> Sheet {
    Sheet { focus: 1, ..sheet.asking(labels, agreed(decision)) }
}

pub fn ask(decision: Decision, narrator: Narrator) -> Sheet {
    let contest = narrator.contest;
    let (title, text) = match decision {
        Decision::NewMatch | Decision::Change(_) => (Text::NewMatch, Text::AskChange),
        Decision::RestartRound => (Text::RestartRound, Text::AskRestart),
        Decision::Resign => (Text::Resign, Text::AskResign),
        Decision::Pass if contest.round().acts().last() == Some(&Act::Pass) => {
            (Text::PassMove, Text::AskSecondPass)
        }
        Decision::Pass => (Text::PassMove, Text::AskPass),
        Decision::Draw if contest.person().is_some() => (Text::OfferDraw, Text::AskOfferDraw),
        Decision::Draw => (Text::OfferDraw, Text::AskDraw),
        Decision::EndMatch => (Text::EndMatch, Text::AskEndMatch),
    };
    let labels = match text {
        Text::AskDraw => [Text::AcceptDraw, Text::DeclineDraw],
        _ => [title, Text::Cancel],
    };
    let text = narrator.about(text, contest.resigner());
    question(Sheet::message(title, vec![text], narrator.language), labels, decision)
}

pub fn exit(narrator: Narrator, situation: &Situation) -> Sheet {
    let saying = |text| {
        let sheet = Sheet::saying(exit_label(situation.platform), text, narrator.language);
        question(sheet, [Text::EndMatch, Text::Cancel], Decision::EndMatch)
    };
    if situation.is_storage_failing {
        saying(Text::AskEndUnsaved)
    } else if situation.platform == Platform::Page {
        ask(Decision::EndMatch, narrator)
    } else {
        let mut sheet = saying(Text::AskExit);
        sheet.buttons.insert(sheet.focus, (Text::Leave, General::Quit.into()));
        sheet
    }
}

/// The result of a match that the player has ended. A page cannot close, so it starts another.
pub fn farewell(narrator: Narrator, platform: Platform) -> Sheet {
    let next = match platform {
        Platform::Desktop | Platform::Framebuffer => General::Quit.into(),
        Platform::Page => agreed(Decision::NewMatch),
    };
    let mut sheet =
        Sheet::message(Text::MatchOver, vec![narrator.match_result()], narrator.language);
    (sheet.buttons[0].0, sheet.confirm, sheet.cancel) =
        (Text::Close, Some(next.clone()), Some(next));
    sheet
}

pub fn pause(language: Language) -> Sheet {
    let mut sheet = Sheet::saying(Text::Pause, Text::Paused, language);
    sheet.buttons[0].0 = Text::Resume;
    sheet
}

pub fn out_of_time(narrator: Narrator) -> Sheet {
    let paragraphs = vec![narrator.about_turn(Text::TotalTimeout), narrator.match_result()];
    let sheet = Sheet::message(Text::MatchOver, paragraphs, narrator.language);
    question(sheet, [Text::NewMatch, Text::Close], Decision::NewMatch)
}

pub fn limits(narrator: Narrator) -> Sheet {
    let Limits { per_move, total, increment } = narrator.contest.terms().limits;
    let field = |label, seconds: u32| SheetField {
        check: |text| parse_seconds(text).is_none().then_some(Text::BadSeconds),
        rungs: &USUAL_SECONDS,
        ..SheetField::text(label, seconds.to_string(), FIELD_CHARACTERS)
    };
    let mut sheet = Sheet::saying(Text::Settings, Text::LimitsHint, narrator.language);
    sheet.buttons.push((Text::Cancel, Action::Cancel));
    sheet.fields = vec![
        field(Text::MoveLimit, per_move),
        field(Text::TotalLimit, total),
        SheetField { rungs: &USUAL_INCREMENTS, ..field(Text::Increment, increment) },
    ];
    sheet.submit = Some(|fields| {
        let seconds = |index: usize| parse_seconds(fields[index].field.text()).unwrap_or_default();
        let limits = Limits { per_move: seconds(0), total: seconds(1), increment: seconds(2) };
        PlayCommand::SubmitLimits(limits).into()
    });
    sheet
}

pub fn limits_changed(language: Language) -> Sheet {
    let sheet = Sheet::saying(Text::LimitsChanged, Text::AskMatchWithLimits, language);
    question(sheet, [Text::NewMatch, Text::PlayOn], Decision::NewMatch)
}
