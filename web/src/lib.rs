//! The host in a web page. The scripts in `page/` pass it events and lend it the browser's means.
//!
//! The parts that call no script are also built for native tests.
#![cfg(any(target_family = "wasm", test))]

mod backup;
#[cfg(target_family = "wasm")]
mod page;
mod storage;
mod trace;
mod wire;
