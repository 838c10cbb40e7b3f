//! What the scripts lend. A function that is said to give bytes leaves them in the parcel.

use std::marker::PhantomData;

/// Bytes that a script may read during one call. The C ABI passes the address of this pair.
#[repr(C)]
pub struct Bytes<'a> {
    start: *const u8,
    length: usize,
    borrowed: PhantomData<&'a [u8]>,
}

impl<'a> From<&'a [u8]> for Bytes<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Bytes { start: bytes.as_ptr(), length: bytes.len(), borrowed: PhantomData }
    }
}

// SAFETY: the scripts define these as declared, and write to no memory but a reserved parcel.
#[link(wasm_import_module = "browser")]
unsafe extern "C" {
    /// Milliseconds: in the page from its start, and in the worker from the job's.
    pub safe fn now() -> f64;
    /// Asks for a frame, and for a tick in so many milliseconds, or for none if they are negative.
    pub safe fn schedule(millis: f64);
    pub safe fn frame(width: usize, height: usize, margin: u32, title: Bytes, language: Bytes);
    pub safe fn paint(rgba: Bytes, x: usize, y: usize, width: usize);
    /// Gives a square picture of a character, and returns its advance. All are in pixels.
    pub safe fn draw_glyph(character: u32, em: i32, side: i32, x: i32, y: i32) -> f32;
    /// In device pixels. `keypad` is the number of a `Keypad`.
    pub safe fn show_caret(x: i32, top: i32, bottom: i32, field_bottom: i32, keypad: u32);
    pub safe fn hide_caret();
    pub safe fn show_licences();
    /// The outcome comes in a later call.
    pub safe fn set_full_screen(on: bool);

    /// Gives an entry's text. Returns 1, or 0 if there is none, or -1 if storage is blocked.
    pub safe fn storage_get(of_tab: bool, name: Bytes) -> i32;
    /// Sets or `removes` an entry, and returns whether that was done.
    pub safe fn storage_set(of_tab: bool, name: Bytes, text: Bytes, removes: bool) -> bool;
    /// Gives the names of all entries, one a line.
    pub safe fn storage_names();
    /// Keeps other tabs from opening the draft in that entry.
    pub safe fn lock_draft(name: Bytes);
    /// Gives the time as ISO 8601 text, with hyphens for its colons.
    pub safe fn stamp();
    /// Gives the name, with the local time for any such time that it begins with.
    pub safe fn local_name(name: Bytes);

    pub safe fn choose_file(is_backup: bool);
    /// Reads the file that was opened or saved with that stamp.
    pub safe fn read_again(stamp: f64);
    /// Without a question, if it can write `over` the file that was saved with that stamp.
    pub safe fn save_file(name: Bytes, content: Bytes, stamp: f64, over: f64);
    pub safe fn copy(text: Bytes);
    pub safe fn paste();

    /// Samples a second, or 0 while the browser allows no sound.
    pub safe fn sample_rate() -> u32;
    /// Plays 32-bit samples: an effect at once, and music after what is queued.
    pub safe fn sound(samples: Bytes, is_music: bool);
    /// Asks to be called for music until there is none.
    pub safe fn start_music();

    pub safe fn think(job: Bytes);
    pub safe fn stop_thinking();
    /// In the worker.
    pub safe fn reply(reply: Bytes);
    pub safe fn is_called_off() -> bool;
}
