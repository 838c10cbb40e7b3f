//! What opening a RenLib tree costs in time and memory, at a club's size and a tenth of it.

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use happy_gomoku::unstable::record::{self, Overrides};

use crate::{Outcome, expect_no_arguments};

const LARGE_BYTES: usize = 2_400_000;
const MOST_MIB: f64 = 64.0;
const RUNS: usize = 7;
const DEPTH: u8 = 14;

/// Writes a node and its variations, three to a move, until the file is `bytes` long. Each depth
/// has a row to itself, so that no point is played twice.
fn branch(file: &mut Vec<u8>, bytes: usize, depth: u8, column: u8, annotated: bool) {
    let flags = file.len() + 1;
    file.extend([depth * 16 + column, 0]);
    if annotated {
        let has_comment = flags % 32 == 1;
        file[flags] |= if has_comment { 0x09 } else { 0x01 };
        file.extend([0, 1]);
        if has_comment {
            // 黑必胜 in GBK.
            file.extend(b"\xBA\xDA\xB1\xD8\xCA\xA4\0\0");
        }
        file.extend(b"a\0");
    }
    let mut elder: Option<usize> = None;
    for column in 7..10 {
        if depth == DEPTH || file.len() >= bytes {
            break;
        }
        if let Some(elder) = elder.replace(file.len() + 1) {
            file[elder] |= 0x80;
        }
        branch(file, bytes, depth + 1, column, annotated);
    }
    if elder.is_none() {
        file[flags] |= 0x40;
    }
}

/// Prints the nodes, the best time in milliseconds, and the peak memory of one opening in MiB.
fn measure(path: &str) -> Outcome {
    let (mut nodes, mut best, mut peak) = (0, f64::MAX, None);
    for _ in 0..RUNS {
        let start = Instant::now();
        let games = record::read(&fs::read(path)?, Overrides::default());
        best = best.min(start.elapsed().as_secs_f64() * 1000.0);
        let game = &games.map_err(|error| error.to_string())?[0];
        if let Some(warning) = game.warnings.sentences().first() {
            return Err(warning.as_str().into());
        }
        nodes = game.tree.move_count();
        peak = peak.or_else(peak_mib);
    }
    println!("{nodes} {best} {}", peak.ok_or("peak memory is read from Linux's /proc")?);
    Ok(())
}

pub fn peak_mib() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}

pub fn run(args: &[String]) -> Outcome {
    if let [option, path] = args
        && option == "--file"
    {
        return measure(path);
    }
    expect_no_arguments(args)?;
    let path = env::current_exe()?.with_file_name("open-time.lib");
    for (kind, annotated) in [("bare", false), ("labelled", true)] {
        let mut costs = Vec::new();
        for bytes in [LARGE_BYTES / 10, LARGE_BYTES] {
            let mut file = [&b"\xFFRenLib\xFF\x03\x00"[..], &[0xFF; 10]].concat();
            branch(&mut file, bytes, 0, 8, annotated);
            fs::write(&path, &file)?;
            // A process for each, because peak memory never falls.
            let mut child = Command::new(env::current_exe()?);
            let output = child.args(["open-time", "--file"]).arg(&path).output()?;
            fs::remove_file(&path)?;
            let text = String::from_utf8(output.stdout)?;
            let figures: Vec<f64> = text.split_whitespace().flat_map(str::parse).collect();
            let [nodes, millis, mib] = figures[..] else {
                return Err(String::from_utf8(output.stderr)?.into());
            };
            println!("{kind:<9}{bytes:>8} bytes {nodes:>8} nodes {millis:>7.1} ms {mib:>5.1} MiB");
            if mib > MOST_MIB {
                return Err(format!("that is more than {MOST_MIB} MiB").into());
            }
            costs.push(millis);
        }
        println!("{kind:<9}ten times the size takes {:.1} times as long", costs[1] / costs[0]);
    }
    Ok(())
}
