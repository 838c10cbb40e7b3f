//! Tests that mixing never calls the allocator, which could make the device wait.
#![allow(unsafe_code)]

use audio::{Clip, Mixer, Sequencer, Voice};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local!(static CALLS: Cell<u64> = const { Cell::new(0) });

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: all the work is left to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        CALLS.set(CALLS.get() + 1);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        CALLS.set(CALLS.get() + 1);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn two_minutes_of_music_and_effects_and_a_fade_need_no_allocator() {
    let (mut mixer, clip) = (Mixer::new(8000, 1), Clip::new(8000, vec![1000; 100]));
    mixer.load_music(Sequencer::new(8000).unwrap());
    let before = CALLS.get();
    for second in 0..=120 {
        mixer.set(second < 120, 80);
        mixer.play(Voice::new(&clip));
        mixer.mix(&mut [0.0; 8000], |level| level);
    }
    assert!(before > 0 && mixer.is_silent());
    assert_eq!(CALLS.get(), before);
}
