//! Layout, strings and widgets: state in, scene out.

mod action;
mod board_view;
mod compact;
mod diagram;
mod dialog;
mod dialog_view;
mod field;
mod files;
mod fit;
mod language;
mod layout;
mod match_view;
mod menu;
mod menu_view;
mod painter;
mod platform;
mod preferences;
mod prompt;
mod puzzle_view;
mod scene;
mod sidebar;
mod strings;
mod study_view;
mod texture;
mod theme;
mod window;
mod wording;

pub use action::{Action, Command, PuzzleCommand, Screen, Situation};
pub use diagram::export;
pub use dialog::{Dialog, LimitsForm, Question, Sheet, SheetKind};
pub use field::{Edit, Field};
pub use files::{Alert, Browse, Browser, Entry, EntryKind, Place, Trouble};
pub use fit::{
    LEAST_WINDOW, LONGEST_SIDE, viewport_for_desktop, viewport_for_page, viewport_for_panel,
};
pub use language::Language;
pub use layout::{BUTTONS, BoardGeometry, Layout, SIZE};
pub use menu::{Item, MENUS, OpenMenu, SHORTCUTS, Shortcut, menu_items};
pub use platform::{PageTask, Platform};
pub use preferences::{Preferences, Setting};
pub use prompt::{Hint, Remark};
pub use puzzle_view::puzzle_tools;
pub use scene::{Pointing, Scene, View};
pub use strings::{TIPS, Text};
pub use study_view::study_tools;
pub use theme::Theme;
pub use window::{WindowChoice, WindowSize};
pub use wording::{Message, Notice};

pub const ICON_PNG: &[u8] = include_bytes!("../../assets/icon.png");
