//! Gathers the menus' items from the screens, and adds the shell's own.

use super::{App, Overlay};
use crate::collect::CollectVec;
use crate::screens::{General, Situation};
use crate::seam::{Key, Keystroke, PageTask, Platform};
use crate::settings::{Language, Setting, Theme, WindowSize};
use crate::widgets::Shortcut::{Ctrl, CtrlShift, Function};
use crate::widgets::{
    Action, CHOICES_MENU, Emphasis, Item, MENUS, Rank, Section, Shortcut, TOOLS_MENU, Text, Tool,
    menu_items, menus_on_bar,
};

/// These open or close a window or a tab, reload, quit and fill the screen. A page leaves them alone.
const BROWSERS_KEYS: [Shortcut; 6] =
    [Ctrl('n'), Ctrl('t'), Ctrl('w'), Ctrl('r'), Ctrl('q'), Function(11)];

#[rustfmt::skip]
const COMMANDS: [(Section, Text, General, Option<Shortcut>); 16] = [
    (Section::Open, Text::OpenFile, General::Open, Some(Ctrl('o'))),
    (Section::Open, Text::MyGames, General::MyGames, None),
    (Section::Open, Text::ChooseEncoding, General::Encoding, None),
    (Section::Save, Text::SaveButton, General::Save, Some(Ctrl('s'))),
    (Section::Save, Text::SaveAs, General::SaveAs, Some(CtrlShift('s'))),
    (Section::AfterSave, Text::CloseStudy, General::Close, Some(Ctrl('w'))),
    (Section::Paste, Text::PasteMoves, General::Paste, Some(Ctrl('v'))),
    (Section::Home, Text::BackToMatch, General::Home, Some(Ctrl('m'))),
    (Section::Elsewhere, Text::WebVersion, General::WebVersion, None),
    (Section::Elsewhere, Text::ExportAll, General::AskPage(PageTask::Export), None),
    (Section::Elsewhere, Text::ImportAll, General::AskPage(PageTask::Import), None),
    (Section::Window, Text::CalibrateTouch, General::Calibrate, None),
    (Section::Help, Text::Keys, General::Keys, Some(Function(2))),
    (Section::About, Text::WhatsNew, General::WhatsNew, None),
    (Section::About, Text::About, General::About, None),
    (Section::About, Text::Licences, General::AskPage(PageTask::ShowLicences), None),
];

impl App {
    /// The index of the open menu.
    pub(super) fn menu(&self) -> Option<usize> {
        if let Some(Overlay::Menu(index)) = self.overlay { Some(index) } else { None }
    }

    /// The indices of the menus that can be opened from the bar.
    pub fn menus(&self) -> Vec<usize> {
        menus_on_bar(self.document().is_some())
    }

    pub(super) fn menu_items(&self, index: usize) -> Vec<Item> {
        if index == CHOICES_MENU {
            return self.page().choices;
        } else if index != TOOLS_MENU {
            let mut items = menu_items(index, &self.offered_items());
            if self.finger.is_the_pointer {
                items.retain_mut(|item| {
                    item.shortcut = None;
                    item.label != Text::Keys
                });
            }
            return items;
        }
        let item = |tool: Tool| Item {
            checked: tool.emphasis == Emphasis::Main,
            enabled: self.is_enabled(&tool.action),
            ..Item::new(Section::Round, tool.label, tool.action)
        };
        self.page()
            .tools
            .into_iter()
            .filter(|tool| tool.rank != Rank::Spare)
            .map(item)
            .collect_vec()
    }

    pub(super) fn shortcut(&self, Keystroke { key, held, .. }: Keystroke) -> Option<Action> {
        let shortcut = match key {
            Key::Function(10) => return Some(Action::OpenMenu(0)),
            Key::Char(letter) if held.alt => {
                let mut menus = self.menus().into_iter();
                return menus.find(|&index| MENUS[index].letter == letter).map(Action::OpenMenu);
            }
            Key::Char('s') if held.ctrl && held.shift => CtrlShift('s'),
            Key::Char(letter @ ('c' | 'v' | 'z'))
                if held.ctrl && held.shift && self.document().is_some() =>
            {
                if letter == 'z' {
                    Ctrl('y')
                } else {
                    CtrlShift(letter)
                }
            }
            Key::Char(letter) if held.ctrl => Ctrl(letter),
            Key::Function(number) => Function(number),
            _ => return None,
        };
        // Two screens may give one key a meaning each.
        let items = self.offered_items().into_iter().filter(|item| item.shortcut == Some(shortcut));
        items.min_by_key(|item| !item.enabled).map(|item| item.action)
    }

    /// Every item of every menu.
    fn offered_items(&self) -> Vec<Item> {
        let (mut all, mut items) = (Vec::new(), Vec::<Item>::new());
        for (index, screen) in self.screens.iter().enumerate() {
            all.extend(screen.menu(&self.situation(index)).into_iter().map(|item| {
                // A tick would be read as true of the screen that is shown.
                let checked =
                    item.checked && (index == self.shown || self.is_enabled(&item.action));
                Item { checked, ..item }
            }));
        }
        add_general_items(&mut all, &self.situation(self.shown));
        for mut item in all {
            item.enabled = self.is_enabled(&item.action);
            item.shortcut
                .take_if(|key| self.platform == Platform::Page && BROWSERS_KEYS.contains(key));
            let reads_the_same =
                |it: &&mut Item| (it.label, it.number) == (item.label, item.number);
            match items.iter_mut().find(reads_the_same) {
                Some(earlier) if item.enabled && !earlier.enabled => *earlier = item,
                Some(earlier) => earlier.checked |= item.checked && !earlier.enabled,
                None => items.push(item),
            }
        }
        items
    }
}

fn add_general_items(items: &mut Vec<Item>, situation: &Situation) {
    let (now, platform) = (situation.preferences, situation.platform);
    let mut add = |section, label, number, command, shortcut, checked| {
        let is_offered = match command {
            General::WebVersion => platform != Platform::Page,
            General::Calibrate => platform == Platform::Framebuffer,
            General::AskPage(_) => platform == Platform::Page,
            General::Set(Setting::Window(_)) => platform == Platform::Desktop,
            General::Set(Setting::FullScreen(_)) => platform != Platform::Framebuffer,
            General::Open
            | General::MyGames
            | General::Encoding
            | General::Close
            | General::Paste
            | General::Home => situation.has_study(),
            _ => true,
        };
        if is_offered {
            items.push(Item {
                number,
                shortcut,
                checked,
                ..Item::new(section, label, command.into())
            });
        }
    };
    for (section, label, command, shortcut) in COMMANDS {
        add(section, label, 0, command, shortcut, false);
    }

    let mut option = |section, label, number, setting| {
        add(section, label, number, General::Set(setting), None, now.has(setting))
    };
    for percent in [100, 125, 150, 200] {
        let size = WindowSize::Fixed(percent.into());
        option(Section::Window, Text::Zoom, percent, Setting::Window(size));
    }
    option(Section::Window, Text::Resizable, 0, Setting::Window(WindowSize::Resizable));
    for percent in [25, 50, 75, 100] {
        option(Section::Volume, Text::Volume, percent, Setting::Volume(percent));
    }
    let themes = [Text::ThemeInk, Text::ThemeWood, Text::ThemeNight, Text::ThemeContrast];
    for (label, theme) in themes.into_iter().zip(Theme::ALL) {
        option(Section::Theme, label, 0, Setting::Theme(theme));
    }
    let languages = [Text::InChinese, Text::InTraditional, Text::InEnglish];
    for (label, language) in languages.into_iter().zip(Language::ALL) {
        option(Section::Language, label, 0, Setting::Language(language));
    }

    let mut toggle = |section, label, is_on: bool, setting: fn(bool) -> Setting, shortcut| {
        add(section, label, 0, General::Set(setting(!is_on)), shortcut, is_on)
    };
    toggle(Section::Labels, Text::Coordinates, now.coordinates, Setting::Coordinates, None);
    toggle(Section::Labels, Text::MoveNumbers, now.move_numbers, Setting::MoveNumbers, None);
    toggle(Section::Coach, Text::Coach, now.coach, Setting::Coach, None);
    if now.coach {
        toggle(Section::Labels, Text::ThreatMarks, now.threat_marks, Setting::ThreatMarks, None);
    }
    toggle(Section::Motion, Text::Animation, now.animation, Setting::Animation, None);
    toggle(Section::Sound, Text::Effects, now.effects, Setting::Effects, None);
    toggle(Section::Sound, Text::Music, now.music, Setting::Music, None);
    let is_full = now.window.full_screen;
    toggle(Section::Window, Text::FullScreen, is_full, Setting::FullScreen, Some(Function(11)));
}
