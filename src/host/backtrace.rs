//! A stripped executable has no names to print in a backtrace, yet the standard library brings
//! 170 KB of code to look for them. With a stack walker that finds no frames, link-time
//! optimisation drops all of it. A panic still prints its message and place.

use std::ffi::{c_int, c_void};

const END_OF_STACK: c_int = 5;

// SAFETY: this has the signature of the C runtime's function, and an answer that it may give.
#[unsafe(no_mangle)]
extern "C" fn _Unwind_Backtrace(_visit: *const c_void, _argument: *mut c_void) -> c_int {
    END_OF_STACK
}
