//! What the scripts call. Bytes come in the parcel. `page/wasm.js` declares the same functions.
//!
//! Unmangled names are unsafe only if they clash, and no library in the module uses these.

use std::cell::RefCell;

use happy_gomoku::unstable::seam::{Event, MAX_PASTED_BYTES, Modifiers, Trouble};
use happy_gomoku::unstable::settings::Language;
use happy_gomoku::unstable::widgets::{Action, viewport_for_page};
use happy_gomoku::unstable::{engine, record};

use super::{Page, keys, parcel, worker};
use crate::wire;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    /// The name of the file whose content comes next.
    static FILE_NAME: RefCell<String> = const { RefCell::new(String::new()) };
}

fn with_page<T: Default>(work: impl FnOnce(&mut Page) -> T) -> T {
    PAGE.with_borrow_mut(|page| page.as_mut().map(work).unwrap_or_default())
}

fn handle(event: Event) {
    with_page(|page| page.handle(event));
}

fn attend(event: Event) {
    with_page(|page| page.attend(event));
}

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    parcel::reserve(length)
}

/// Takes the browser's languages, joined by commas.
#[unsafe(no_mangle)]
extern "C" fn start(width: usize, height: usize, density: f32, seed: u32) {
    let locales = parcel::text();
    let language = locales.split(',').find(|name| Language::is_spoken(name));
    let language = language.map_or(Language::English, Language::from_locale);
    PAGE.set(Some(Page::new(language, viewport_for_page((width, height), density), seed.into())));
    with_page(|page| page.clock.skip_to(super::instant()));
    // Whatever was saved, a page may take the screen only after a click.
    handle(Event::FullScreen(false));
}

#[unsafe(no_mangle)]
extern "C" fn resize(width: usize, height: usize, density: f32) {
    with_page(|page| page.resize(viewport_for_page((width, height), density)));
}

#[unsafe(no_mangle)]
extern "C" fn full_screen_is(on: bool) {
    handle(Event::FullScreen(on));
}

#[unsafe(no_mangle)]
extern "C" fn draw(everything: bool) {
    with_page(|page| {
        if everything {
            page.renderer.invalidate();
        }
        page.draw();
    });
}

#[unsafe(no_mangle)]
extern "C" fn tick() {
    handle(Event::Tick);
}

/// A hidden page may be ended without warning, so it saves as a closing window does.
#[unsafe(no_mangle)]
extern "C" fn go_away() {
    with_page(|page| {
        page.handle(Event::FocusLost);
        page.is_away = true;
        page.handle(Event::Ending);
    });
}

#[unsafe(no_mangle)]
extern "C" fn come_back() {
    attend(Event::Tick);
}

#[unsafe(no_mangle)]
extern "C" fn pointer_moved(x: i32, y: i32) {
    handle(Event::PointerMoved(x, y));
}

#[unsafe(no_mangle)]
extern "C" fn pointer_down(x: i32, y: i32, is_finger: bool) {
    attend(if is_finger { Event::TouchDown(x, y) } else { Event::PointerDown(x, y) });
}

/// Returns whether it was on a text field.
#[unsafe(no_mangle)]
extern "C" fn pointer_up(x: i32, y: i32) -> bool {
    with_page(|page| {
        let action = page.app.scene().action_at(page.renderer.viewport().to_logical((x, y)));
        page.handle(Event::PointerUp(x, y));
        matches!(action, Some(Action::EditField(_)))
    })
}

#[unsafe(no_mangle)]
extern "C" fn pointer_left() {
    handle(Event::PointerLeft);
}

#[unsafe(no_mangle)]
extern "C" fn touch_cancelled() {
    handle(Event::TouchCancelled);
}

#[unsafe(no_mangle)]
extern "C" fn wheel(notches: i32) {
    attend(Event::Wheel(notches));
}

/// Takes the key's name and its code, with a line break between. Returns whether it is the game's.
#[unsafe(no_mangle)]
extern "C" fn key_down(shift: bool, ctrl: bool, alt: bool, repeat: bool) -> bool {
    let (modifiers, names) = (Modifiers { shift, ctrl, alt }, parcel::text());
    let key = names.rsplit_once('\n').and_then(|(name, code)| keys::key(name, code, modifiers));
    with_page(|page| {
        let key = key.filter(|&key| page.app.claims(key, modifiers));
        key.map(|key| page.attend(Event::Key { key, modifiers, repeat })).is_some()
    })
}

/// Takes the clipboard's text, if the browser `allowed` that.
#[unsafe(no_mangle)]
extern "C" fn pasted(allowed: bool) {
    attend(Event::Pasted(match parcel::text() {
        _ if !allowed => Err(Trouble::ClipboardRefused),
        text if text.len() > MAX_PASTED_BYTES => Err(Trouble::TooLarge(MAX_PASTED_BYTES)),
        text => Ok(text),
    }));
}

/// Takes the name of a file to open. Returns how many of its bytes are worth reading.
#[unsafe(no_mangle)]
extern "C" fn file_chosen() -> usize {
    FILE_NAME.set(parcel::text());
    record::MAX_BYTES + 1
}

/// Takes the file's content, or the browser's complaint if it `failed`.
#[unsafe(no_mangle)]
extern "C" fn file_read(failed: bool) {
    let content = if failed { Err(Trouble::Other(parcel::text())) } else { Ok(parcel::bytes()) };
    with_page(|page| page.open_file(FILE_NAME.take(), content));
    attend(Event::Tick);
}

/// Takes the file's name. A download is not `confirmed`: the player may yet cancel it.
#[unsafe(no_mangle)]
extern "C" fn file_saved(_confirmed: bool) {
    with_page(|page| page.finish_saving(Some(Ok(parcel::text()))));
    attend(Event::Tick);
}

/// Takes the browser's complaint.
#[unsafe(no_mangle)]
extern "C" fn file_not_saved() {
    with_page(|page| page.finish_saving(Some(Err(Trouble::Other(parcel::text())))));
    attend(Event::Tick);
}

/// Plays the next piece of the music. Returns whether there was one.
#[unsafe(no_mangle)]
extern "C" fn more_music() -> bool {
    with_page(|page| page.speaker.more_music())
}

/// Takes a reply from the worker.
#[unsafe(no_mangle)]
extern "C" fn thought() {
    handle(Event::Thought(wire::decode(&parcel::bytes()).expect("the worker is this module")));
}

/// In the worker: takes a job and does it.
#[unsafe(no_mangle)]
extern "C" fn work() {
    worker::work(&wire::decode(&parcel::bytes()).expect("the page is this module"));
}

/// The node count of `happy-gomoku bench`, which holds this build's engine to the native one.
#[unsafe(no_mangle)]
extern "C" fn bench() -> f64 {
    engine::bench() as f64
}
