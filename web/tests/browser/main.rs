//! The built page in the browser that `HAPPY_GOMOKU_BROWSER` names. Screens are compared, pixel for
//! pixel, with the native game's.

mod drivers;
mod files;
mod hosting;
mod pad;
mod playing;
mod saving;
mod server;
mod sizing;
mod studying;
mod tab;
mod thinking;
mod touching;
mod transfer;
mod twin;
mod typing;
mod waiting;
