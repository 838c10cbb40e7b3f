//! Leaves the unwinding tables out of executables that cannot unwind, which saves 100 KB.

use std::path::Path;
use std::{env, fs, io};

const LINKER_SCRIPT: &str =
    "SECTIONS { /DISCARD/ : { *(.eh_frame .gcc_except_table*) } } INSERT AFTER .text;";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let setting = |name| env::var(name).unwrap_or_default();
    // The release profile aborts on a panic. Debuggers and profilers need the tables, a static C
    // library may use them, and other linkers than the default may not read the script.
    if setting("PROFILE") == "release"
        && setting("DEBUG") == "false"
        && setting("TARGET").ends_with("-linux-gnu")
        && setting("CARGO_ENCODED_RUSTFLAGS").is_empty()
        && setting("CARGO_PROFILE_RELEASE_PANIC").is_empty()
    {
        let script = Path::new(&setting("OUT_DIR")).join("no-unwinding.ld");
        fs::write(&script, LINKER_SCRIPT)?;
        for argument in ["-Wl,--no-eh-frame-hdr".into(), format!("-T{}", script.display())] {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
    Ok(())
}
