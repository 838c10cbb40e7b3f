//! What screens are made of: widgets, the layout that arranges them, themes and strings.

mod action;
mod board;
mod buttons;
mod choice;
mod diagram;
mod dialog;
mod elide;
mod field;
mod fit;
mod form;
mod grid;
mod heading;
mod invitation;
mod layout;
mod list;
mod marks;
mod menu;
mod menu_view;
mod metrics;
mod motion;
mod notepad;
mod notes;
mod page;
mod painter;
mod palette;
mod remarks;
mod scene;
mod scoreboard;
mod sheet;
mod strings;
mod texture;

pub use action::{Action, AnyCommand, Command};
pub use board::BoardView;
pub use buttons::{Rank, Tool, button_row};
pub use diagram::{DiagramStyle, Export, as_xml_text, diagram, export, export_match, svg_diagram};
pub use dialog::draw_dialog;
pub use elide::{elide, first_printable, printable, shortened};
pub use field::{Edit, Field, FieldFrame, Motion};
pub use fit::*;
pub use grid::Grid;
pub use heading::{Fact, Heading, Pager, SOLVED};
pub use layout::{BUTTONS, draw_page, original_grid};
pub use list::List;
pub use marks::{BAD, MOST_MARKS, Mark, MarkLook, judgement_colour, offer_letter};
pub use menu::{
    CHOICES_MENU, Item, MENUS, Section, Shortcut, TOOLS_MENU, menu_items, menus_on_bar,
};
pub use menu_view::draw_menu;
pub use metrics::{COMPACT_SIZE, Metrics, SIZE, TINY_SIZE, UPRIGHT_SIZE, WIDE};
pub use motion::Landing;
pub use notepad::{Editor, Notepad};
pub use page::{Aside, Page, Part};
pub use painter::{Align, Emphasis, Painter, Tone};
pub use remarks::{fault_wording, say_remark};
pub use scene::{Keypad, ListFrame, Panning, Pointing, Scene};
pub use scoreboard::{Card, Scoreboard};
pub use sheet::{MAX_QUOTED_LINES, Sheet, SheetChoice, SheetField, SheetKind};
pub use strings::Text;

pub use assets::ICON_PNG;
