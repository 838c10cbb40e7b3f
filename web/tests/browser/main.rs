//! The built page in Chromium. Screens are compared, pixel for pixel, with the native game's.

mod chromium;
mod files;
mod playing;
mod saving;
mod sizing;
mod tab;
mod thinking;
mod twin;
