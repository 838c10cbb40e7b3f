//! Loads libasound at the first sound, instead of linking to it.
//!
//! cpal calls ALSA's functions directly, so the game would not start without the library, nor
//! build without its headers. This module defines those functions itself and forwards each to
//! the real one; `.cargo/config.toml` tells Cargo that there is nothing to link. If a newer cpal
//! calls one more, the linker names it: add its line to the list below.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int, c_long, c_uint, c_ulong, c_void};
use std::mem::transmute;
use std::sync::OnceLock;

/// A pointer that is only passed along.
type Ptr = *mut c_void;

static LIBRARY: OnceLock<Option<Library>> = OnceLock::new();

/// Whether ALSA is there. cpal must not be used unless it is.
pub fn load() -> bool {
    LIBRARY.get_or_init(|| Library::open(c"libasound.so.2")).is_some()
}

/// The address of each function in `NAMES`.
struct Library(Vec<usize>);

impl Library {
    /// `None` if the library, or any function of it, is missing.
    fn open(file: &CStr) -> Option<Library> {
        // SAFETY: `file` is a C string. The library is never unloaded, so its addresses last.
        let handle = unsafe { libc::dlopen(file.as_ptr(), libc::RTLD_NOW) };
        if handle.is_null() {
            return None;
        }
        let find = |name: &str| {
            // SAFETY: the handle is open, and every name is followed by a NUL.
            let address = unsafe { libc::dlsym(handle, name.as_ptr().cast()) };
            (!address.is_null()).then_some(address as usize)
        };
        let addresses = NAMES.split_inclusive('\0').map(find).collect::<Option<_>>()?;
        let set_handler = find("snd_lib_error_set_handler\0")?;
        // SAFETY: that is the function's C signature. ALSA passes the handler further arguments,
        // which on Linux a function may ignore.
        unsafe {
            transmute::<usize, unsafe extern "C" fn(extern "C" fn()) -> c_int>(set_handler)(ignore)
        };
        Some(Library(addresses))
    }
}

/// Replaces ALSA's error handler, which prints eight lines when there is no sound card.
extern "C" fn ignore() {}

#[inline(never)]
fn address(index: usize) -> usize {
    LIBRARY.get().and_then(Option::as_ref).expect("ALSA is loaded before cpal is used").0[index]
}

macro_rules! forward {
    ($($name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        const NAMES: &str = concat!($(stringify!($name), "\0"),*);

        #[allow(non_camel_case_types)]
        enum Index { $($name),* }

        $(
            #[unsafe(no_mangle)]
            unsafe extern "C" fn $name($($argument: $type),*) $(-> $result)? {
                type Real = unsafe extern "C" fn($($type),*) $(-> $result)?;
                // SAFETY: this is ALSA's function of the same name and signature, and the
                // caller keeps its contract.
                unsafe { transmute::<usize, Real>(address(Index::$name as usize))($($argument),*) }
            }
        )*
    };
}

forward! {
    snd_config_update() -> c_int;
    snd_config_update_free_global() -> c_int;
    snd_pcm_avail_delay(a: Ptr, b: Ptr, c: Ptr) -> c_int;
    snd_pcm_bytes_to_frames(a: Ptr, b: isize) -> c_long;
    snd_pcm_close(a: Ptr) -> c_int;
    snd_pcm_format_physical_width(a: c_int) -> c_int;
    snd_pcm_get_params(a: Ptr, b: Ptr, c: Ptr) -> c_int;
    snd_pcm_hw_params(a: Ptr, b: Ptr) -> c_int;
    snd_pcm_hw_params_any(a: Ptr, b: Ptr) -> c_int;
    snd_pcm_hw_params_can_resume(a: Ptr) -> c_int;
    snd_pcm_hw_params_copy(a: Ptr, b: Ptr);
    snd_pcm_hw_params_current(a: Ptr, b: Ptr) -> c_int;
    snd_pcm_hw_params_free(a: Ptr);
    snd_pcm_hw_params_get_buffer_size_max(a: Ptr, b: Ptr) -> c_int;
    snd_pcm_hw_params_get_channels_max(a: Ptr, b: Ptr) -> c_int;
    snd_pcm_hw_params_get_channels_min(a: Ptr, b: Ptr) -> c_int;
    snd_pcm_hw_params_get_period_size(a: Ptr, b: Ptr, c: Ptr) -> c_int;
    snd_pcm_hw_params_get_period_size_max(a: Ptr, b: Ptr, c: Ptr) -> c_int;
    snd_pcm_hw_params_get_period_size_min(a: Ptr, b: Ptr, c: Ptr) -> c_int;
    snd_pcm_hw_params_get_rate_max(a: Ptr, b: Ptr, c: Ptr) -> c_int;
    snd_pcm_hw_params_get_rate_min(a: Ptr, b: Ptr, c: Ptr) -> c_int;
    snd_pcm_hw_params_malloc(a: Ptr) -> c_int;
    snd_pcm_hw_params_set_access(a: Ptr, b: Ptr, c: c_uint) -> c_int;
    snd_pcm_hw_params_set_buffer_size_near(a: Ptr, b: Ptr, c: Ptr) -> c_int;
    snd_pcm_hw_params_set_channels(a: Ptr, b: Ptr, c: c_uint) -> c_int;
    snd_pcm_hw_params_set_format(a: Ptr, b: Ptr, c: c_int) -> c_int;
    snd_pcm_hw_params_set_period_size_near(a: Ptr, b: Ptr, c: Ptr, d: Ptr) -> c_int;
    snd_pcm_hw_params_set_rate(a: Ptr, b: Ptr, c: c_uint, d: c_int) -> c_int;
    snd_pcm_hw_params_supports_audio_ts_type(a: Ptr, b: c_int) -> c_int;
    snd_pcm_hw_params_test_channels(a: Ptr, b: Ptr, c: c_uint) -> c_int;
    snd_pcm_hw_params_test_format(a: Ptr, b: Ptr, c: c_int) -> c_int;
    snd_pcm_hw_params_test_rate(a: Ptr, b: Ptr, c: c_uint, d: c_int) -> c_int;
    snd_pcm_info(a: Ptr, b: Ptr) -> c_int;
    snd_pcm_info_free(a: Ptr);
    snd_pcm_info_get_stream(a: Ptr) -> c_uint;
    snd_pcm_info_malloc(a: Ptr) -> c_int;
    snd_pcm_open(a: Ptr, b: Ptr, c: c_uint, d: c_int) -> c_int;
    snd_pcm_pause(a: Ptr, b: c_int) -> c_int;
    snd_pcm_poll_descriptors(a: Ptr, b: Ptr, c: c_uint) -> c_int;
    snd_pcm_poll_descriptors_count(a: Ptr) -> c_int;
    snd_pcm_poll_descriptors_revents(a: Ptr, b: Ptr, c: c_uint, d: Ptr) -> c_int;
    snd_pcm_prepare(a: Ptr) -> c_int;
    snd_pcm_resume(a: Ptr) -> c_int;
    snd_pcm_start(a: Ptr) -> c_int;
    snd_pcm_state(a: Ptr) -> c_uint;
    snd_pcm_status(a: Ptr, b: Ptr) -> c_int;
    snd_pcm_status_get_state(a: Ptr) -> c_uint;
    snd_pcm_status_set_audio_htstamp_config(a: Ptr, b: Ptr);
    snd_pcm_status_sizeof() -> usize;
    snd_pcm_sw_params(a: Ptr, b: Ptr) -> c_int;
    snd_pcm_sw_params_current(a: Ptr, b: Ptr) -> c_int;
    snd_pcm_sw_params_free(a: Ptr);
    snd_pcm_sw_params_malloc(a: Ptr) -> c_int;
    snd_pcm_sw_params_set_avail_min(a: Ptr, b: Ptr, c: c_ulong) -> c_int;
    snd_pcm_sw_params_set_start_threshold(a: Ptr, b: Ptr, c: c_ulong) -> c_int;
    snd_pcm_sw_params_set_tstamp_mode(a: Ptr, b: Ptr, c: c_uint) -> c_int;
    snd_pcm_sw_params_set_tstamp_type(a: Ptr, b: Ptr, c: c_uint) -> c_int;
    snd_pcm_writei(a: Ptr, b: Ptr, c: c_ulong) -> c_long;
}

/// These are not forwarded. On a 32-bit system with 64-bit time, ALSA's `timespec` is twice as
/// large as its caller's, and would overrun it. The game needs no timestamps, and zero tells cpal
/// that the device has none.
macro_rules! without_timestamp {
    ($($name:ident),*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(_status: Ptr, time: *mut libc::timespec) {
            // SAFETY: the caller lends one `timespec`, of the size that Rust knows.
            unsafe { time.write_bytes(0, 1) }
        }
    )*};
}

without_timestamp!(
    snd_pcm_status_get_audio_htstamp,
    snd_pcm_status_get_htstamp,
    snd_pcm_status_get_trigger_htstamp
);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn timestamps_never_come_from_the_library_nor_overrun_their_place() {
        assert!(!NAMES.contains("htstamp\0"));
        for get in [
            snd_pcm_status_get_audio_htstamp,
            snd_pcm_status_get_htstamp,
            snd_pcm_status_get_trigger_htstamp,
        ] {
            let mut times = [libc::timespec { tv_sec: 7, tv_nsec: 7 }; 2];
            // SAFETY: the status is not read, and the time is ours.
            unsafe { get(std::ptr::null_mut(), times.as_mut_ptr()) };
            assert_eq!(times.map(|time| (time.tv_sec, time.tv_nsec)), [(0, 0), (7, 7)]);
        }
    }

    #[test]
    fn a_missing_or_incomplete_library_is_refused() {
        assert!(Library::open(c"libno-such-library.so").is_none());
        assert!(Library::open(c"libc.so.6").is_none());
    }
}
