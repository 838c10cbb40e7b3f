//! What the menus hold.

use super::sidebar::Tool;
use super::wording::level_name;
use super::{
    Action, Language, PageTask, Preferences, Screen, Setting, Situation, Text, Theme, WindowSize,
    study_tools,
};
use crate::contest::{Computer, LEVELS, Limits, Opening, UndoRule};
use crate::game::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Ctrl(char),
    Function(u8),
}

pub struct Menu {
    pub title: Text,
    /// Opens the menu, with Alt, in every language.
    pub letter: char,
    /// The items, in groups with a line between them.
    groups: fn(&Preferences) -> Vec<Vec<Item>>,
}

/// The open menu, and its highlighted item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenMenu {
    pub index: usize,
    pub item: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub label: Text,
    /// Fills the label's blank, if it has one.
    pub number: u8,
    pub action: Action,
    pub checked: bool,
    pub enabled: bool,
    pub starts_group: bool,
}

pub const SHORTCUTS: &[(Shortcut, Action)] = &[
    (Shortcut::Ctrl('n'), Action::NewMatch),
    (Shortcut::Ctrl('r'), Action::RestartRound),
    (Shortcut::Ctrl('z'), Action::Undo),
    (Shortcut::Ctrl('g'), Action::Resign),
    (Shortcut::Ctrl('p'), Action::Pause),
    (Shortcut::Ctrl('o'), Action::Open),
    (Shortcut::Ctrl('s'), Action::SaveAs),
    (Shortcut::Ctrl('c'), Action::CopyMoves),
    (Shortcut::Ctrl('v'), Action::Paste),
    (Shortcut::Ctrl('q'), Action::Exit),
    (Shortcut::Ctrl('t'), Action::Settings),
    (Shortcut::Ctrl('h'), Action::Hint),
    (Shortcut::Ctrl('e'), Action::Show(Screen::Study)),
    (Shortcut::Ctrl('u'), Action::Show(Screen::Puzzles)),
    (Shortcut::Ctrl('m'), Action::Show(Screen::Match)),
    (Shortcut::Ctrl('d'), Action::Review),
    (Shortcut::Function(1), Action::HowToPlay),
    (Shortcut::Function(2), Action::Keys),
];

pub const MENUS: &[Menu] = &[
    Menu { title: Text::MenuGame, letter: 'g', groups: game },
    Menu { title: Text::MenuMode, letter: 'm', groups: mode },
    Menu { title: Text::MenuBoard, letter: 'b', groups: board },
    Menu { title: Text::MenuRules, letter: 'r', groups: rules },
    Menu { title: Text::MenuView, letter: 'v', groups: theme },
    Menu { title: Text::MenuSound, letter: 's', groups: sound },
    Menu { title: Text::MenuLanguage, letter: 'l', groups: language },
    Menu { title: Text::MenuHelp, letter: 'h', groups: help },
];

/// The index of a menu that is not on the bar: the compact layout's stand-in for a study's buttons.
pub const STUDY_TOOLS: usize = MENUS.len();

/// `preferences` are those in force, with the running match's terms.
pub fn menu_items(index: usize, preferences: &Preferences, situation: Situation) -> Vec<Item> {
    if let Some(menu) = MENUS.get(index) {
        return menu.items(preferences, situation);
    }
    let item = |tool: Tool| Item {
        checked: tool.is_main(),
        enabled: tool.action.is_enabled(situation),
        ..command(tool.label, tool.action)
    };
    study_tools(situation.study).into_iter().map(item).collect()
}

impl Menu {
    fn items(&self, preferences: &Preferences, situation: Situation) -> Vec<Item> {
        let mut items = Vec::new();
        for group in (self.groups)(preferences) {
            let offered = group.into_iter().filter(|item| situation.platform.offers(item.action));
            for (index, item) in offered.enumerate() {
                let starts_group = index == 0 && !items.is_empty();
                items.push(Item {
                    label: situation.platform.label(item.label),
                    enabled: item.action.is_enabled(situation),
                    starts_group,
                    ..item
                });
            }
        }
        items
    }
}

fn command(label: Text, action: Action) -> Item {
    Item { label, number: 0, action, checked: false, enabled: true, starts_group: false }
}

/// One of several values, checked while it is the one in force.
fn option(now: &Preferences, label: Text, setting: Setting) -> Item {
    Item { checked: now.has(setting), ..command(label, Action::Set(setting)) }
}

fn toggle(label: Text, on: bool, setting: fn(bool) -> Setting) -> Item {
    Item { checked: on, ..command(label, Action::Set(setting(!on))) }
}

fn numbered(now: &Preferences, label: Text, numbers: &[u8], to: fn(u8) -> Setting) -> Vec<Item> {
    numbers.iter().map(|&number| Item { number, ..option(now, label, to(number)) }).collect()
}

fn game(_: &Preferences) -> Vec<Vec<Item>> {
    vec![
        vec![
            command(Text::NewMatch, Action::NewMatch),
            command(Text::RestartRound, Action::RestartRound),
        ],
        vec![
            command(Text::Undo, Action::Undo),
            command(Text::Resign, Action::Resign),
            command(Text::Hint, Action::Hint),
            command(Text::Pause, Action::Pause),
        ],
        vec![
            command(Text::OpenFile, Action::Open),
            command(Text::MyGames, Action::AskPage(PageTask::OpenKeptGames)),
            command(Text::SaveAs, Action::SaveAs),
        ],
        vec![command(Text::CopyMoves, Action::CopyMoves), command(Text::PasteMoves, Action::Paste)],
        vec![
            command(Text::Review, Action::Review),
            command(Text::Study, Action::Show(Screen::Study)),
            command(Text::Puzzles, Action::Show(Screen::Puzzles)),
            command(Text::BackToMatch, Action::Show(Screen::Match)),
        ],
        vec![command(Text::WebVersion, Action::WebVersion), command(Text::Exit, Action::Exit)],
    ]
}

fn mode(now: &Preferences) -> Vec<Vec<Item>> {
    let level = |number| Item { number, ..option(now, level_name(number), Setting::Level(number)) };
    vec![
        vec![
            option(now, Text::TwoPlayers, Setting::Computer(Computer::None)),
            option(now, Text::ComputerIsWhite, Setting::Computer(Computer::White)),
            option(now, Text::ComputerIsBlack, Setting::Computer(Computer::Black)),
        ],
        LEVELS.map(level).collect(),
    ]
}

fn board(now: &Preferences) -> Vec<Vec<Item>> {
    let mut sizes = vec![15, 19, 23];
    if let Err(place) = sizes.binary_search(&now.terms.size) {
        sizes.insert(place, now.terms.size);
    }
    vec![
        numbered(now, Text::Lines, &sizes, Setting::Size),
        vec![
            toggle(Text::Coordinates, now.coordinates, Setting::Coordinates),
            toggle(Text::MoveNumbers, now.move_numbers, Setting::MoveNumbers),
        ],
    ]
}

fn rules(now: &Preferences) -> Vec<Vec<Item>> {
    let limits = |none| Setting::Limits(if none { Limits::NONE } else { Limits::default() });
    vec![
        vec![
            option(now, Text::Freestyle, Setting::Rule(Rule::Freestyle)),
            option(now, Text::Standard, Setting::Rule(Rule::Standard)),
            option(now, Text::Renju, Setting::Rule(Rule::Renju)),
        ],
        vec![
            option(now, Text::OpeningNone, Setting::Opening(Opening::None)),
            option(now, Text::OpeningSwap, Setting::Opening(Opening::Swap)),
            option(now, Text::OpeningSwap2, Setting::Opening(Opening::Swap2)),
        ],
        vec![
            option(now, Text::UndoOnce, Setting::Undo(UndoRule::Once)),
            option(now, Text::UndoUnlimited, Setting::Undo(UndoRule::Unlimited)),
        ],
        vec![
            toggle(Text::NoClocks, now.terms.limits == Limits::NONE, limits),
            command(Text::TimeLimits, Action::Settings),
        ],
    ]
}

fn theme(now: &Preferences) -> Vec<Vec<Item>> {
    let labels = [Text::ThemeInk, Text::ThemeWood, Text::ThemeNight, Text::ThemeContrast];
    let item = |(label, theme)| option(now, label, Setting::Theme(theme));
    let size = |percent| Setting::Window(WindowSize::Fixed(percent as u16));
    let mut window = numbered(now, Text::Zoom, &[100, 125, 150, 200], size);
    window.push(option(now, Text::Resizable, Setting::Window(WindowSize::Resizable)));
    window.push(toggle(Text::FullScreen, now.window.full_screen, Setting::FullScreen));
    vec![window, labels.into_iter().zip(Theme::ALL).map(item).collect()]
}

fn sound(now: &Preferences) -> Vec<Vec<Item>> {
    vec![
        vec![
            toggle(Text::Effects, now.effects, Setting::Effects),
            toggle(Text::Music, now.music, Setting::Music),
        ],
        numbered(now, Text::Volume, &[25, 50, 75, 100], Setting::Volume),
    ]
}

fn language(now: &Preferences) -> Vec<Vec<Item>> {
    let labels = [Text::InChinese, Text::InTraditional, Text::InEnglish];
    let item = |(label, language)| option(now, label, Setting::Language(language));
    vec![labels.into_iter().zip(Language::ALL).map(item).collect()]
}

fn help(_: &Preferences) -> Vec<Vec<Item>> {
    vec![
        vec![command(Text::HowToPlay, Action::HowToPlay), command(Text::Keys, Action::Keys)],
        vec![
            command(Text::WhatsNew, Action::WhatsNew),
            command(Text::About, Action::About),
            command(Text::Licences, Action::AskPage(PageTask::ShowLicences)),
        ],
    ]
}
