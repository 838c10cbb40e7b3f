//! What the match asks of the player.

use super::narrator::Narrator;
use super::{Decision, PlayCommand};
use crate::contest::{Limits, parse_seconds};
use crate::screens::General;
use crate::seam::Platform;
use crate::settings::Language;
use crate::widgets::{Action, Field, Sheet, SheetField, Text};

/// Room for a wrong entry to be seen as typed.
const FIELD_CHARACTERS: usize = 7;

fn agreed(decision: Decision) -> Action {
    PlayCommand::Agreed(decision).into()
}

pub fn ask(decision: Decision, narrator: Narrator) -> Sheet {
    let (title, question) = match decision {
        Decision::NewMatch => (Text::NewMatch, Text::AskNewMatch),
        Decision::Change(_) => (Text::NewMatch, Text::AskChange),
        Decision::RestartRound => (Text::RestartRound, Text::AskRestart),
        Decision::Resign => (Text::Resign, Text::AskResign),
        Decision::EndMatch => (Text::EndMatch, Text::AskEndMatch),
    };
    let question = narrator.about(question, narrator.contest.resigner());
    Sheet::message(title, vec![question], narrator.language)
        .asking([title, Text::Cancel], agreed(decision))
}

pub fn exit(language: Language) -> Sheet {
    let mut sheet = Sheet::saying(Text::Exit, Text::AskExit, language)
        .asking([Text::EndMatch, Text::Cancel], agreed(Decision::EndMatch));
    sheet.buttons.insert(1, (Text::Leave, General::Quit.into()));
    sheet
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
    Sheet::message(Text::MatchOver, paragraphs, narrator.language)
        .asking([Text::NewMatch, Text::Close], agreed(Decision::NewMatch))
}

pub fn limits(narrator: Narrator) -> Sheet {
    let Limits { per_move, total } = narrator.contest.terms().limits;
    let field = |label, seconds: u32| SheetField {
        label,
        field: Field::new(seconds.to_string(), FIELD_CHARACTERS),
        check: |text| parse_seconds(text).is_none().then_some(Text::BadSeconds),
    };
    let mut sheet = Sheet::saying(Text::Settings, Text::LimitsHint, narrator.language);
    sheet.buttons.push((Text::Cancel, Action::Cancel));
    sheet.fields = vec![field(Text::MoveLimit, per_move), field(Text::TotalLimit, total)];
    sheet.submit = Some(|fields| {
        let seconds = |index: usize| parse_seconds(fields[index].field.text()).unwrap_or_default();
        PlayCommand::SubmitLimits(Limits { per_move: seconds(0), total: seconds(1) }).into()
    });
    sheet
}

pub fn limits_changed(language: Language) -> Sheet {
    Sheet::saying(Text::LimitsChanged, Text::AskMatchWithLimits, language)
        .asking([Text::NewMatch, Text::PlayOn], agreed(Decision::NewMatch))
}
