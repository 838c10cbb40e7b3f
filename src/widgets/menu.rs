//! The menus. The screens and the shell offer items, each for a section, and this gathers them.

use super::{Action, Text};
use crate::collect::CollectVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Ctrl(char),
    CtrlShift(char),
    Function(u8),
    /// Only shown. The screen itself hears it, unless a field has the keyboard.
    Letter(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Match,
    Round,
    Open,
    Save,
    AfterSave,
    Copy,
    Paste,
    History,
    Annotate,
    Variations,
    Transform,
    Browse,
    Games,
    Handout,
    Screens,
    Progress,
    Home,
    Elsewhere,
    Exit,
    Opponent,
    Level,
    Coach,
    Size,
    Labels,
    Numbers,
    Rule,
    Opening,
    Undo,
    Clocks,
    Window,
    Theme,
    Motion,
    Sound,
    Volume,
    Language,
    Help,
    About,
}

pub struct Menu {
    pub title: Text,
    /// Opens the menu, with Alt, in every language.
    pub letter: char,
    /// Each section, and whether a line stands above it.
    sections: &'static [(Section, bool)],
}

#[rustfmt::skip]
pub const MENUS: &[Menu] = {
    use Section::*;
    const fn menu(title: Text, letter: char, sections: &'static [(Section, bool)]) -> Menu {
        Menu { title, letter, sections }
    }
    &[
        menu(Text::MenuGame, 'g', &[
            (Match, true), (Round, true), (Screens, true), (Progress, false), (Home, false),
            (Elsewhere, true), (Exit, false),
        ]),
        menu(Text::MenuFile, 'f', &[
            (Open, true), (Save, true), (AfterSave, false), (Copy, true), (Paste, false),
        ]),
        menu(Text::MenuEdit, 'e', &[
            (History, true), (Annotate, true), (Variations, true), (Transform, true),
        ]),
        menu(Text::MenuCollection, 'c', &[(Browse, true), (Games, true), (Handout, true)]),
        menu(Text::MenuMode, 'm', &[(Opponent, true), (Level, true), (Coach, true)]),
        menu(Text::MenuBoard, 'b', &[(Size, true), (Labels, true), (Numbers, true)]),
        menu(Text::MenuRules, 'r', &[(Rule, true), (Opening, true), (Undo, true), (Clocks, true)]),
        menu(Text::MenuView, 'v', &[(Window, true), (Theme, true), (Motion, true)]),
        menu(Text::MenuSound, 's', &[(Sound, true), (Volume, true)]),
        menu(Text::MenuLanguage, 'l', &[(Language, true)]),
        menu(Text::MenuHelp, 'h', &[(Help, true), (About, true)]),
    ]
};

/// The indices of the menus on the bar. Two of them come and go with a document.
pub fn menus_on_bar(has_document: bool) -> Vec<usize> {
    let is_shown = |&index: &usize| {
        has_document || !matches!(MENUS[index].title, Text::MenuEdit | Text::MenuCollection)
    };
    (0..MENUS.len()).filter(is_shown).collect_vec()
}

/// The index of a menu that is not on the bar: the tools for whose buttons there is no room.
pub const TOOLS_MENU: usize = MENUS.len();
/// Nor is this one, whose items are the page's own.
pub const CHOICES_MENU: usize = TOOLS_MENU + 1;

#[derive(Clone, Debug)]
pub struct Item {
    pub section: Section,
    pub label: Text,
    /// Fills the label's blank, if it has one.
    pub number: u8,
    pub action: Action,
    pub shortcut: Option<Shortcut>,
    pub checked: bool,
    /// These two are worked out as the items are gathered.
    pub enabled: bool,
    pub starts_group: bool,
}

impl Item {
    pub fn new(section: Section, label: Text, action: Action) -> Item {
        let (number, shortcut, checked, enabled, starts_group) = Default::default();
        Item { section, label, number, action, shortcut, checked, enabled, starts_group }
    }

    pub fn with_key(self, shortcut: Shortcut) -> Item {
        Item { shortcut: Some(shortcut), ..self }
    }

    pub fn checked_if(self, checked: bool) -> Item {
        Item { checked, ..self }
    }
}

/// Those of the `offered` items that the menu `index` holds, in its order.
pub fn menu_items(index: usize, offered: &[Item]) -> Vec<Item> {
    let (mut items, mut is_ruled_off) = (Vec::new(), false);
    for &(section, has_line) in MENUS[index].sections {
        is_ruled_off |= has_line;
        for item in offered.iter().filter(|item| item.section == section) {
            let starts_group = std::mem::take(&mut is_ruled_off) && !items.is_empty();
            items.push(Item { starts_group, ..item.clone() });
        }
    }
    items
}
