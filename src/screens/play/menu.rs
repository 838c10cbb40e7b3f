//! The match's menu items and shortcuts.

use super::PlayCommand;
use super::narrator::level_name;
use super::openings::{IN_THE_MENU, words_for};
use crate::contest::{Computer, LEVELS, Limits, Opening, Terms, UndoRule};
use crate::game::Rule;
use crate::screens::Situation;
use crate::seam::Platform;
use crate::settings::{Preferences, Setting};
use crate::widgets::Shortcut::{Ctrl, Function};
use crate::widgets::{Item, Section, Shortcut, Text};

#[rustfmt::skip]
const COMMANDS: [(Section, Text, PlayCommand, Shortcut); 12] = [
    (Section::Match, Text::NewMatch, PlayCommand::NewMatch, Ctrl('n')),
    (Section::Match, Text::RestartRound, PlayCommand::RestartRound, Ctrl('r')),
    (Section::Round, Text::Undo, PlayCommand::Undo, Ctrl('z')),
    (Section::Round, Text::Resign, PlayCommand::Resign, Ctrl('g')),
    (Section::Round, Text::OfferDraw, PlayCommand::OfferDraw, Ctrl('j')),
    (Section::Round, Text::PassMove, PlayCommand::Pass, Ctrl('b')),
    (Section::Round, Text::Hint, PlayCommand::Hint, Ctrl('h')),
    (Section::Round, Text::Pause, PlayCommand::Pause, Ctrl('p')),
    (Section::Copy, Text::CopyMoves, PlayCommand::CopyMoves, Ctrl('c')),
    (Section::Screens, Text::Review, PlayCommand::Review, Ctrl('d')),
    (Section::Clocks, Text::TimeLimits, PlayCommand::Settings, Ctrl('t')),
    (Section::Help, Text::HowToPlay, PlayCommand::HowToPlay, Function(1)),
];

const OPTIONS: [(Section, Text, Setting); 5] = [
    (Section::Opponent, Text::TwoPlayers, Setting::Computer(Computer::None)),
    (Section::Opponent, Text::ComputerIsWhite, Setting::Computer(Computer::White)),
    (Section::Opponent, Text::ComputerIsBlack, Setting::Computer(Computer::Black)),
    (Section::Undo, Text::UndoOnce, Setting::Undo(UndoRule::Once)),
    (Section::Undo, Text::UndoUnlimited, Setting::Undo(UndoRule::Unlimited)),
];

/// A page cannot close itself, so all that is left of Exit is to end the match.
pub fn exit_label(platform: Platform) -> Text {
    if platform == Platform::Page { Text::EndMatch } else { Text::Exit }
}

pub fn items(terms: Terms, situation: &Situation) -> Vec<Item> {
    let (now, mut items) = (Preferences { terms, ..Preferences::default() }, Vec::new());
    let mut option = |section, label, number, setting| {
        let item = Item::new(section, label, PlayCommand::Set(setting).into());
        items.push(Item { number, checked: now.has(setting), ..item });
    };
    for (section, label, setting) in OPTIONS {
        option(section, label, 0, setting);
    }
    for level in LEVELS {
        option(Section::Level, level_name(level), level, Setting::Level(level));
    }
    for size in crate::game::SIZES.filter(|size| [15, 19, 23, terms.size].contains(size)) {
        option(Section::Size, Text::Lines, size, Setting::Size(size));
    }
    for rule in Rule::ALL {
        option(Section::Rule, Text::of_rule(rule), 0, Setting::Rule(rule));
    }
    for (index, opening) in Opening::ALL.into_iter().enumerate() {
        if index < IN_THE_MENU || opening == terms.opening {
            option(Section::Opening, words_for(opening).0, 0, Setting::Opening(opening));
        }
    }
    items.push(Item::new(Section::Opening, Text::MoreOpenings, PlayCommand::MoreOpenings.into()));
    let has_no_clocks = terms.limits == Limits::NONE;
    let limits = match situation.preferences.last_limits {
        _ if !has_no_clocks => Limits::NONE,
        Limits::NONE => Limits::default(),
        last => last,
    };
    let toggle = PlayCommand::Set(Setting::Limits(limits)).into();
    items.push(Item::new(Section::Clocks, Text::NoClocks, toggle).checked_if(has_no_clocks));
    let exit = (Section::Exit, exit_label(situation.platform), PlayCommand::Exit, Ctrl('q'));
    for &(section, label, command, key) in COMMANDS.iter().chain([&exit]) {
        if command != PlayCommand::Review || situation.has_study() {
            items.push(Item::new(section, label, command.into()).with_key(key));
        }
    }
    items
}
