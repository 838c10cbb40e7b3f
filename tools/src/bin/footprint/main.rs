//! Measures the release build against its targets. `tools/footprint` runs it.
//!
//! It is an executable of its own so that it builds quickly with the game's release settings,
//! which the timings of the renderer need.

mod desktop;
mod process;
mod rendering;
mod running;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use desktop::Desktop;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Measure = fn(&Desktop) -> Result<Vec<Row>>;

const MEASURES: [(&str, Measure); 8] = [
    ("size", size),
    ("memory", running::memory),
    ("panel", |_| running::panel()),
    ("start", running::start),
    ("rendering", |_| rendering::measure()),
    ("idle", running::idle),
    ("music", running::music),
    ("rounds", running::rounds),
];

const MAX_BYTES: u64 = 2_097_152;
const FLOPPY_BYTES: u64 = 1_474_560;
const C_RUNTIME: [&str; 7] =
    ["libc.", "libm.", "libgcc_s.", "libdl.", "libpthread.", "librt.", "ld-linux"];

struct Row {
    name: &'static str,
    target: String,
    found: String,
    holds: bool,
}

fn size(desktop: &Desktop) -> Result<Vec<Row>> {
    let row = |name, path: &Path, most| {
        let bytes = fs::metadata(path)?.len();
        let (target, found) = (format!("{most} bytes"), bytes.to_string());
        Result::Ok(Row { name, target, found, holds: bytes <= most })
    };
    let dynamic = process::output(desktop.command("readelf").arg("-d").arg(&desktop.executable))?;
    let needed = dynamic.lines().filter(|line| line.contains("(NEEDED)"));
    let libraries: Vec<_> = needed.filter_map(|line| line.split(['[', ']']).nth(1)).collect();
    let is_runtime = |library: &&str| C_RUNTIME.iter().any(|name| library.starts_with(name));
    Ok(vec![
        row("The whole game", &desktop.executable, MAX_BYTES)?,
        row("The mini", &desktop.executable.with_file_name("happy-gomoku-mini"), FLOPPY_BYTES)?,
        Row {
            name: "Libraries at load",
            target: "the C runtime".into(),
            found: libraries.join(" "),
            holds: libraries.iter().all(is_runtime),
        },
        running::without_alsa(desktop)?,
    ])
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn run(args: &[String]) -> Result<()> {
    let (executable, wanted) = args.split_first().ok_or("run tools/footprint")?;
    let names = MEASURES.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        return Err(format!("no measure {unknown:?}; there are {}", names.join(", ")).into());
    }
    let desktop = Desktop::start(Path::new(executable))?;
    let mut missed = Vec::new();
    println!("{:<8}{:<28}{:<18}Found", "", "Measure", "Target");
    for (name, measure) in MEASURES {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            for row in measure(&desktop).map_err(|error| format!("{name}: {error}"))? {
                let verdict = if row.holds { "ok" } else { "MISSED" };
                println!("{verdict:<8}{:<28}{:<18}{}", row.name, row.target, row.found);
                missed.extend((!row.holds).then_some(row.name));
            }
        }
    }
    if missed.is_empty() { Ok(()) } else { Err(format!("missed: {}", missed.join("; ")).into()) }
}

fn main() -> ExitCode {
    let args: Vec<_> = env::args_os().skip(1).map(|arg| arg.to_string_lossy().into()).collect();
    match run(&args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("footprint: {error}");
            ExitCode::FAILURE
        }
    }
}
