//! Packs the strings and the help, and makes what the linker needs besides the code.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use miniz_oxide::deflate::compress_to_vec_zlib;

const LINKER_SCRIPT: &str =
    "SECTIONS { /DISCARD/ : { *(.eh_frame .gcc_except_table*) } } INSERT AFTER .text;";
/// Each executable, and what Windows calls it.
const PROGRAMS: [(&str, &str); 3] = [
    ("happy-gomoku", "Happy Gomoku"),
    ("happy-gomoku-mini", "Happy Gomoku mini"),
    ("pbrain-happy-gomoku", "Happy Gomoku engine"),
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    pack_strings()?;
    pack_help()?;
    drop_unwinding_tables()?;
    if setting("TARGET") == "x86_64-pc-windows-gnu" {
        add_windows_resources()?;
    }
    Ok(())
}

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn output(name: &str) -> PathBuf {
    Path::new(&setting("OUT_DIR")).join(name)
}

macro_rules! strings {
    ($($name:ident => $($words:literal),*;)*) => {
        pub const ROWS: &[&[&str]] = &[$(&[$($words),*]),*];
    };
}
mod shown {
    include!("src/widgets/strings/rows.rs");
}
mod faults {
    include!("src/widgets/strings/fault_rows.rs");
}

/// One language after another, so that Traditional Chinese can repeat parts of Simplified. Faults
/// come last in each, and have no English here.
fn pack_strings() -> io::Result<()> {
    let strings_of = |language| {
        let rows = shown::ROWS.iter().chain(faults::ROWS);
        Vec::from_iter(rows.filter_map(|row| row.get(language).copied())).join("\0")
    };
    let languages = Vec::from_iter((0..shown::ROWS[0].len()).map(strings_of)).join("\x01");
    fs::write(output("strings.zlib"), compress_to_vec_zlib(languages.as_bytes(), 10))
}

fn pack_help() -> io::Result<()> {
    fs::write(output("help.zlib"), compress_to_vec_zlib(include_bytes!("src/cli/help.txt"), 10))
}

/// Executables that cannot unwind are 100 KB smaller without them.
fn drop_unwinding_tables() -> io::Result<()> {
    // The release profile aborts on a panic. Debuggers and profilers need the tables, a static C
    // library may use them, and other linkers than the default may not read the script.
    if setting("PROFILE") == "release"
        && setting("DEBUG") == "false"
        && setting("TARGET").ends_with("-linux-gnu")
        && setting("CARGO_ENCODED_RUSTFLAGS").is_empty()
        && setting("CARGO_PROFILE_RELEASE_PANIC").is_empty()
    {
        let script = output("no-unwinding.ld");
        fs::write(&script, LINKER_SCRIPT)?;
        for argument in ["-Wl,--no-eh-frame-hdr".into(), format!("-T{}", script.display())] {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
    Ok(())
}

/// The icon, the version and the manifest. The game also plays without them.
fn add_windows_resources() -> io::Result<()> {
    let assets = PathBuf::from(setting("DEP_HAPPY_GOMOKU_ASSETS_FOLDER"));
    for name in ["windows", "icon.ico"] {
        println!("cargo::rerun-if-changed={}", assets.join(name).display());
    }
    let windres = if cfg!(windows) { "windres" } else { "x86_64-w64-mingw32-windres" };
    let [major, minor, patch] =
        ["MAJOR", "MINOR", "PATCH"].map(|part| setting(&format!("CARGO_PKG_VERSION_{part}")));
    for (program, description) in PROGRAMS {
        let (script, object) = (output(&format!("{program}.rc")), output(&format!("{program}.o")));
        let text = fs::read_to_string(assets.join("windows/resources.rc"))?
            .replace("@PROGRAM@", program)
            .replace("@DESCRIPTION@", description)
            .replace("@VERSION@", &setting("CARGO_PKG_VERSION"))
            .replace("@NUMBERS@", &format!("{major}, {minor}, {patch}, 0"));
        fs::write(&script, text)?;
        match Command::new(windres).current_dir(&assets).args([&script, &object]).status() {
            Ok(status) if status.success() => {
                println!("cargo::rustc-link-arg-bin={program}={}", object.display());
            }
            _ => println!("cargo::warning={program} gets no icon: {windres} is missing or failed"),
        }
    }
    Ok(())
}
