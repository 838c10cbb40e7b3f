//! What the scripts call. Bytes come in the parcel. `page/wasm.js` declares the same functions.
//!
//! Unmangled names are unsafe only if they clash, and no library in the module uses these.

use std::cell::RefCell;

use happy_gomoku::unstable::engine;
use happy_gomoku::unstable::seam::{Event, Habits, Key, MAX_PASTED_BYTES, Modifiers, Trouble};
use happy_gomoku::unstable::settings::Language;
use happy_gomoku::unstable::study::FileVersion;
use happy_gomoku::unstable::widgets::viewport_for_page;

use super::opening::Purpose;
use super::saving::Outcome;
use super::{Page, keys, parcel, worker};
use crate::wire;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    /// The file whose content comes next.
    static FILE: RefCell<Option<(Purpose, FileVersion)>> = const { RefCell::new(None) };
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
extern "C" fn start(
    width: usize,
    height: usize,
    density: f32,
    seed: u32,
    is_touch: bool,
    is_still: bool,
) {
    let locales = parcel::text();
    let language = locales.split(',').find(|name| Language::is_spoken(name));
    let language = language.map_or(Language::English, Language::from_locale);
    let viewport = viewport_for_page((width, height), density);
    PAGE.set(Some(Page::new(language, Habits { is_touch, is_still }, viewport, seed.into())));
    // Whatever was saved, a page may take the screen only after a click.
    handle(Event::FullScreen(false));
}

#[unsafe(no_mangle)]
extern "C" fn resize(width: usize, height: usize, density: f32) {
    with_page(|page| page.resize(viewport_for_page((width, height), density)));
}

#[unsafe(no_mangle)]
extern "C" fn full_screen_is(on: bool) {
    with_page(|page| page.is_full_screen = on);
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
        page.storage.catch_up();
        page.handle(Event::Ending);
    });
}

#[unsafe(no_mangle)]
extern "C" fn has_work_at_risk() -> bool {
    with_page(|page| {
        page.storage.catch_up();
        page.handle(Event::Tick);
        page.app.has_work_at_risk()
    })
}

#[unsafe(no_mangle)]
extern "C" fn come_back() {
    // Another tab may have made room.
    with_page(|page| page.storage.catch_up());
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

/// Returns whether it asks for a phone's keyboard.
#[unsafe(no_mangle)]
extern "C" fn pointer_up(x: i32, y: i32) -> bool {
    with_page(|page| page.lift_pointer(x, y))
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

/// Shows or hides the caret without waiting for a frame.
#[unsafe(no_mangle)]
extern "C" fn find_caret() {
    with_page(|page| page.tell_of_caret(&page.app.scene()));
}

/// Takes finished text.
#[unsafe(no_mangle)]
extern "C" fn typed() {
    with_page(|page| page.type_text(parcel::text()));
}

/// Takes the text that is still being made.
#[unsafe(no_mangle)]
extern "C" fn composing() {
    attend(Event::Composing(parcel::text()));
}

/// Deletes the character before the caret.
#[unsafe(no_mangle)]
extern "C" fn take_back() {
    with_page(|page| page.key_in_field(Key::Backspace));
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

/// Takes the name of a file to open or import. Returns the stamp that it is known by from now on.
#[unsafe(no_mangle)]
extern "C" fn file_chosen(is_backup: bool) -> f64 {
    let file = with_page(|page| page.new_version(&parcel::text()));
    let stamp = file.stamp as f64;
    FILE.set(Some((if is_backup { Purpose::Import } else { Purpose::Study }, file)));
    stamp
}

/// The file that comes next is the one that was asked for again.
#[unsafe(no_mangle)]
extern "C" fn file_found_again() {
    FILE.set(with_page(|page| page.reading_again.take()).map(|it| (it, FileVersion::default())));
}

#[unsafe(no_mangle)]
extern "C" fn most_file_bytes() -> usize {
    FILE.with_borrow(|file| file.as_ref().map_or(0, |(purpose, _)| purpose.max_bytes()))
}

/// Takes the file's content or the browser's complaint. `page/opening.js` names the outcomes.
#[unsafe(no_mangle)]
extern "C" fn file_read(outcome: u32) {
    let Some((purpose, file)) = FILE.take() else { return };
    let content = match outcome {
        0 => Ok(parcel::bytes()),
        1 => Err(Trouble::TooLarge(purpose.max_bytes())),
        2 => Err(Trouble::Missing),
        _ => Err(Trouble::Other(parcel::text())),
    };
    with_page(|page| page.take_file(purpose, file, content));
    attend(Event::Tick);
}

/// Takes the file's name or the browser's complaint. `page/saving.js` names the outcomes.
#[unsafe(no_mangle)]
extern "C" fn file_saved(stamp: f64, outcome: u32) {
    let outcome = match outcome {
        0 => Outcome::Written(parcel::text()),
        1 => Outcome::Downloading,
        2 => Outcome::Cancelled,
        _ => Outcome::Failed(Trouble::Other(parcel::text())),
    };
    with_page(|page| page.finish_saving(stamp as u64, outcome));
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
