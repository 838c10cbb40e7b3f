//! Glyphs from the system's fonts, for characters that the built-in font lacks. Nothing here runs
//! until one is needed.

mod catalogue;
#[expect(unsafe_code)]
mod mapping;

use std::cell::OnceCell;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};

use ttf_parser::{Face, Tag};

use super::{Waker, worker};
use crate::gfx::{self, FontGlyph, Outline};
use crate::seam::Event;
use mapping::Mapping;

/// More than a frame can show. A Chinese outline takes about 2 KB.
const MAX_WIDE_GLYPHS: usize = 1000;

static FONTS: LazyLock<Vec<PathBuf>> = LazyLock::new(catalogue::fonts);
static SHELF: Mutex<Shelf> =
    Mutex::new(Shelf { glyphs: Vec::new(), wanted: Vec::new(), busy: false, news: false });

thread_local! {
    /// Set on the window's thread, which must never wait for a disk.
    static WINDOW: OnceCell<Waker> = const { OnceCell::new() };
}

struct Shelf {
    /// In order. A glyph is blank while it is being looked for, and `None` if no font has it.
    glyphs: Vec<(char, Option<FontGlyph>)>,
    wanted: Vec<char>,
    busy: bool,
    news: bool,
}

impl Shelf {
    fn place_of(&self, character: char) -> Result<usize, usize> {
        self.glyphs.binary_search_by_key(&character, |known| known.0)
    }

    fn put(&mut self, character: char, glyph: Option<FontGlyph>) {
        match self.place_of(character) {
            Ok(place) => self.glyphs[place].1 = glyph,
            Err(place) => self.glyphs.insert(place, (character, glyph)),
        }
    }
}

/// Lets the renderer use the system's fonts.
pub fn lend_fonts() {
    gfx::set_spare_font(|character| match WINDOW.with(|waker| waker.get().cloned()) {
        Some(waker) => from_shelf(character, waker),
        None => find(character),
    });
}

/// From now on this thread draws a blank for a glyph that has yet to be read, and is woken later.
pub fn never_wait(waker: Waker) {
    WINDOW.with(|window| _ = window.set(waker));
}

/// Whether glyphs have arrived since the last call.
pub fn have_arrived() -> bool {
    SHELF.lock().is_ok_and(|mut shelf| mem::take(&mut shelf.news))
}

fn from_shelf(character: char, waker: Waker) -> Option<FontGlyph> {
    let mut shelf = SHELF.lock().ok()?;
    if let Ok(place) = shelf.place_of(character) {
        return shelf.glyphs[place].1.clone();
    }
    if !shelf.busy {
        worker::spawn("fonts", Box::new(move || _ = serve(&waker))).ok()?;
        shelf.busy = true;
        // Narrow glyphs stay, since text is measured by them.
        if shelf.glyphs.iter().filter(|known| gfx::is_wide(known.0)).count() > MAX_WIDE_GLYPHS {
            shelf.glyphs.retain(|known| !gfx::is_wide(known.0));
        }
    }
    let blank = Some(FontGlyph { character, advance: 0.5, outline: Outline::default() });
    shelf.put(character, blank.clone());
    shelf.wanted.push(character);
    blank
}

fn serve(waker: &Waker) -> Option<()> {
    loop {
        let mut shelf = SHELF.lock().ok()?;
        let Some(character) = shelf.wanted.pop() else {
            (shelf.busy, shelf.news) = (false, true);
            waker.post(Event::Tick);
            return Some(());
        };
        drop(shelf);
        let glyph = find(character);
        SHELF.lock().ok()?.put(character, glyph);
    }
}

fn find(character: char) -> Option<FontGlyph> {
    FONTS.iter().find_map(|font| glyph_in(font, character))
}

/// The font is mapped for this one glyph, so that none of it stays in memory.
fn glyph_in(font: &Path, character: char) -> Option<FontGlyph> {
    let mapping = Mapping::of(font)?;
    let face = |index| Face::parse(mapping.bytes(), index).ok();
    // The faces of a collection draw the same characters for different countries.
    let count = ttf_parser::fonts_in_collection(mapping.bytes()).unwrap_or(0).min(16);
    let face = (0..count).filter_map(face).find(is_for_china).or_else(|| face(0))?;
    let glyph = face.glyph_index(character).filter(|glyph| glyph.0 != 0)?;
    let advance = f32::from(face.glyph_hor_advance(glyph)?) / f32::from(face.units_per_em());
    let mut outline = Outline::read(&face, glyph);
    outline.contours.iter_mut().for_each(Vec::shrink_to_fit);
    // Colour fonts have pictures in place of outlines, and a damaged font can have anything.
    let visible = !outline.contours.is_empty() || character.is_whitespace();
    let sane = outline.contours.iter().flatten().all(|knot| knot.x.abs().max(knot.y.abs()) < 4.0);
    (visible && sane).then_some(FontGlyph { character, advance: advance.min(4.0), outline })
}

/// Whether the face claims code page 936, which is bit 18 of a field at byte 78.
fn is_for_china(face: &Face) -> bool {
    let table = face.raw_face().table(Tag::from_bytes(b"OS/2"));
    table.and_then(|table| table.get(79)).is_some_and(|bits| bits & 4 != 0)
}
