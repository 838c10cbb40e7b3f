//! What the match shows.

use super::narrator::{Narrator, duration, level_name};
use super::{PlayCommand, PlayScreen, invitation, menu, prompt, steps};
use crate::contest::{Opening, Stage};
use crate::game::Colour;
use crate::screens::{General, Hint, Situation};
use crate::seam::Platform;
use crate::settings::Preferences;
use crate::widgets::{BoardView, Card, Page, Rank, Scoreboard, Text, Tone, Tool};

/// The countdown turns red for this many seconds.
const HURRY_SECONDS: u64 = 5;
/// And for this many of the total time, whose end loses the match.
const TOTAL_HURRY_SECONDS: u64 = 30;

pub fn page(screen: &PlayScreen, situation: &Situation) -> Page {
    let (contest, language, hint) = (&screen.contest, situation.language, screen.hint.as_ref());
    let (narrator, is_thinking) = (Narrator { contest, language }, contest.is_computers_turn());
    let mut board = BoardView::new(contest.board(), contest.moves(), &situation.preferences);
    board.has_passes = contest.round().has_pass();
    board.winning_stones = contest.winning_stones();
    board.takes_clicks =
        !matches!(contest.round().stage(), Stage::Choosing { .. } | Stage::Declaring(_));
    // A hint is for the position as it is, so the coach's view of the last move gives way.
    board.marks = screen.coach.marks(contest, &situation.preferences, hint.is_none());
    board.marks.extend(hint.and_then(Hint::mark));
    board.marks.append(&mut steps::marks(contest));
    if !is_thinking {
        board.forbidden = contest.forbidden_points();
    }

    let level = contest.terms().level;
    let level = level_name(level).fill(language, &[&level]);
    let Preferences { coach, threat_marks, .. } = situation.preferences;
    let is_new_to_marks = coach && threat_marks && contest.round_number() == 1;
    let advice = if is_new_to_marks { Text::TipThreatMarks } else { screen.tip() };
    let tip = (advice.say(language), Tone::Plain);
    let (opponent, notes) = match contest.person() {
        None => (None, vec![(Text::TipsTitle.say(language), Tone::Title), tip]),
        Some(_) if is_thinking => {
            let thinking = Text::Thinking.say(language);
            (Some((thinking.clone(), true)), vec![(thinking, Tone::News)])
        }
        Some(_) => {
            let who = Text::ComputerAtLevel.fill(language, &[&level]);
            (Some((who, false)), vec![(level, Tone::News), tip])
        }
    };
    let hint = hint.filter(|_| screen.remark.is_none());
    Page {
        scoreboard: Some(Scoreboard {
            is_coached: coach,
            ..scoreboard(narrator, opponent, advice)
        }),
        tools: tools(situation.platform),
        notes,
        invitation: if screen.is_newcomer {
            invitation::tools(contest, situation)
        } else {
            Vec::new()
        },
        sheet: prompt::result(narrator, screen.coach.why_lost(narrator), situation.has_study())
            .or_else(|| Some(prompt::hint(hint?, language)))
            .or_else(|| screen.coach.offer(narrator).filter(|_| screen.remark.is_none()))
            .or_else(|| screen.suggestion(situation))
            .or_else(|| prompt::guidance(narrator, screen.remark, screen.fifths)),
        ..Page::new(board)
    }
}

fn tools(platform: Platform) -> Vec<Tool> {
    let kept = |label, command: PlayCommand| Tool::new(label, command.into());
    let spare = |label, action| Tool { rank: Rank::Spare, ..Tool::new(label, action) };
    vec![
        kept(Text::Hint, PlayCommand::Hint),
        // Where a result has its own Undo, so that a second press does not meet Resign.
        kept(Text::Undo, PlayCommand::Undo),
        kept(Text::Resign, PlayCommand::Resign),
        spare(Text::NewMatch, PlayCommand::NewMatch.into()),
        spare(Text::HowToPlay, PlayCommand::HowToPlay.into()),
        spare(Text::Settings, PlayCommand::Settings.into()),
        spare(Text::About, General::About.into()),
        spare(menu::exit_label(platform), PlayCommand::Exit.into()),
    ]
}

fn scoreboard(narrator: Narrator, opponent: Option<(String, bool)>, tip: Text) -> Scoreboard {
    let (contest, language) = (narrator.contest, narrator.language);
    let (round, number) = (contest.round(), contest.round_number());
    let (clocks, turn) = (contest.clocks(), round.turn());
    let seconds = clocks.time_left(turn).map(|millis| millis.div_ceil(1000));
    let is_within = |most| contest.is_under_way() && seconds.is_some_and(|left| left <= most);
    let total_runs_out =
        clocks.time_left(turn) == clocks.total_left(turn) && is_within(TOTAL_HURRY_SECONDS);
    Scoreboard {
        cards: Colour::BOTH.map(|colour| card(narrator, colour)),
        progress: match round.moves_and_passes().count() {
            _ if contest.is_over() => Text::MatchOver.say(language),
            0 => Text::RoundNumber.fill(language, &[&number]),
            moves => Text::RoundAndMove.fill(language, &[&number, &moves]),
        },
        countdown: match seconds {
            Some(seconds) if total_runs_out => Text::TotalRunningOut.fill(language, &[&seconds]),
            Some(seconds) => Text::Countdown.fill(language, &[&seconds]),
            None => Text::CountdownUnlimited.say(language),
        },
        is_urgent: total_runs_out || is_within(HURRY_SECONDS),
        to_move: round.outcome.is_none().then(|| narrator.name(turn)),
        opponent,
        tip,
        is_coached: false,
    }
}

fn card(narrator: Narrator, colour: Colour) -> Card {
    let (contest, round) = (narrator.contest, narrator.contest.round());
    let (clocks, seat) = (contest.clocks(), round.seat_of(colour));
    let points = contest.points(seat);
    let unit = if points.abs() == 1 { Text::OnePoint } else { Text::Points };
    // The time that is left, or with no limit the time used.
    let seconds = clocks.total_left(seat).map_or(clocks.used(seat) / 1000, |ms| ms.div_ceil(1000));
    let goes_by_colour = contest.terms().opening == Opening::None && contest.person().is_none();
    Card {
        player: (!goes_by_colour).then(|| narrator.name(seat)),
        colour: (!contest.terms().opening.starts_without_colours() || round.black().is_some())
            .then_some(colour),
        points: unit.fill(narrator.language, &[&points]),
        clock: duration(seconds),
        is_to_move: round.outcome.is_none() && round.turn() == seat,
    }
}
