//! Draws the layers: the screen's page, the file browser, and a dialog or a menu.

use super::{App, Browser, Overlay};
use crate::widgets::{
    Action, Page, Painter, Pointing, SIZE, Scene, Sheet, SheetKind, TOOLS_MENU, Text, Tone,
    draw_dialog, draw_menu, draw_page,
};

impl App {
    pub fn scene(&self) -> Scene {
        let (size, is_enabled) = (self.viewport.logical_size(), |it: &_| self.is_enabled(it));
        let mut painter = Painter::new(size, self.language(), self.theme(), &is_enabled);
        painter.has_document = self.document().is_some();
        if let Some(calibration) = &self.calibration {
            calibration.draw(&mut painter, self.viewport);
            return painter.scene;
        }
        // Only the top layer feels the pointer and the focus.
        let pointing = |is_top| match is_top {
            true => self.pointing.clone(),
            false => Pointing { scroll: self.pointing.scroll, ..Pointing::default() },
        };
        let (mut page, on_page) = (self.page(), pointing(!self.is_covered()));
        let mut progress = self.files.progress.map(|percent| (Text::Opening, percent));
        if let Some(Sheet { kind: SheetKind::Progress(title, percent), .. }) = page.sheet {
            (progress, page.sheet) = (Some((title, percent)), None);
        }
        page.board.landing = self.animation.landing(self.now);
        if self.finger.is_the_pointer {
            page.tools.iter_mut().for_each(|tool| tool.key = None);
        }
        draw_page(&mut painter, &page, on_page.clone());
        // If the control with the focus has gone, the focus is back where it came from.
        if on_page.spot.is_some_and(|spot| painter.scene.place_at(spot).is_none()) {
            painter.scene = Scene::default();
            draw_page(&mut painter, &page, Pointing { spot: None, ..on_page });
        }
        let button = |menu| painter.scene.place_of(&Action::PopUp(menu));
        let opener = self.menu().and_then(button).or(button(TOOLS_MENU)).unwrap_or_default();
        if let Some(browser) = &self.files.browser {
            painter.begin_layer(pointing(self.browser_in_front().is_some()));
            super::files::draw(&mut painter, browser);
        }
        if let Some((title, percent)) = progress {
            painter.begin_layer(pointing(self.overlay.is_none()));
            super::files::draw_progress(&mut painter, title, percent);
        }
        if let Some(overlay) = &self.overlay {
            painter.begin_layer(pointing(true));
            match *overlay {
                Overlay::Dialog(ref sheet) => draw_dialog(&mut painter, sheet),
                Overlay::Menu(index) => {
                    draw_menu(&mut painter, index, &self.menu_items(index), opener)
                }
            }
        }
        painter.scene
    }

    /// The open dialog, or else the screen's result or prompt.
    pub fn sheet(&self) -> Option<Sheet> {
        match &self.overlay {
            Some(Overlay::Dialog(sheet)) => Some(sheet.clone()),
            _ => self.page().sheet,
        }
    }

    /// The file browser, unless a dialog lies over it.
    pub fn browser_in_front(&self) -> Option<&Browser> {
        self.files
            .browser
            .as_ref()
            .filter(|_| self.overlay.is_none() && self.files.progress.is_none())
    }

    pub fn page(&self) -> Page {
        let mut page = self.shown_screen().view(&self.situation(self.shown));
        if page.sheet.as_ref().is_some_and(|sheet| sheet.kind == SheetKind::Banner) {
            page.board.takes_clicks = false;
        }
        if self.is_covered() && self.menu().is_none() {
            page.sheet = None;
        } else if let Some(remark) = self.remark.map(|text| text.say(self.language())) {
            let (width, height) = self.viewport.logical_size();
            if page.aside.is_some() && page.cover.is_none() && width.min(height) >= SIZE {
                page.notes.insert(0, (remark, Tone::News));
                return page;
            }
            // Buttons stay where they are, since the next click ends the remark.
            let asking = page.sheet.filter(|sheet| !sheet.buttons.is_empty());
            let sheet = asking.unwrap_or(Sheet::prompt(String::new()));
            page.sheet = Some(Sheet { paragraphs: vec![remark], ..sheet });
        }
        page
    }
}
