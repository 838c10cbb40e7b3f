//! The real executable in a real window: each test has an X server of its own, plays through
//! xdotool and reads the screen. `tools/test` installs what this needs.
#![cfg(target_os = "linux")]

mod clipboard;
mod computer;
mod dead_keys;
mod failures;
mod files;
mod harness;
mod idle;
mod input;
mod input_method;
mod memory;
mod mini;
mod openings;
mod packages;
mod resizing;
mod saving;
mod sizing;
mod sound;
mod studies;
mod web_version;
mod window;
