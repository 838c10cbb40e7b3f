//! The only home of clocks, files, threads and calls to the operating system.

mod speaker;

pub use speaker::Speaker;
