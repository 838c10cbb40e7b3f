//! Layout, strings and widgets: state in, scene out.

mod action;
mod board_view;
mod dialog;
mod dialog_view;
mod field;
mod language;
mod layout;
mod match_view;
mod painter;
mod scene;
mod strings;
mod texture;
mod theme;
mod wording;

pub use action::Action;
pub use dialog::{Dialog, LimitsForm, Question, Sheet};
pub use field::{Edit, Field};
pub use language::Language;
pub use layout::{BUTTONS, BoardGeometry, SIZE};
pub use scene::{Pointing, Scene, View};
pub use strings::{TIPS, Text};
pub use wording::Message;

pub const ICON_PNG: &[u8] = include_bytes!("../../assets/icon.png");
