//! Large files: progress, cancelling, and a refusal where memory is short.

use std::cell::RefCell;

use happy_gomoku::unstable::record::{Fault, Overrides, read_watched};

use crate::{error, fixture};

/// A RenLib file of so many first moves, each with a label.
fn library(moves: usize) -> Vec<u8> {
    let header = &fixture("tree.lib")[..20];
    [header, &b"\x78\xC1\x00\x01a\0".repeat(moves - 1), b"\x78\x40"].concat()
}

#[test]
fn progress_rises_to_the_end_unless_it_is_cancelled() {
    let tree = format!("(;{})", "(;B[hh])".repeat(20_000));
    for file in [library(100_000), tree.into(), "(;B[hh])".repeat(1000).into()] {
        for last in [100, 30] {
            let heard = RefCell::new(Vec::new());
            let result = read_watched(&file, Overrides::default(), &|percent| {
                heard.borrow_mut().push(percent);
                last == 100 || percent < last
            });
            let heard = heard.into_inner();
            assert!(heard.len() > 5 && heard.is_sorted_by(|a, b| a < b), "{heard:?}");
            assert!((last..last + 10).contains(heard.last().unwrap()), "{heard:?}");
            let fault = result.err().map(|error| error.0.fault);
            assert_eq!(fault, (last < 100).then_some(Fault::Cancelled));
        }
    }
}

#[test]
fn too_many_games_are_refused() {
    assert_eq!(error("(;)".repeat(500_001)), "line 1: more than 500000 games");
}

/// Each file is small, but takes more than the cap in a way of its own.
#[test]
#[cfg(target_os = "linux")]
fn a_file_that_memory_cannot_hold_is_refused_by_every_command() {
    use std::process::Command;

    let game = |parts: &[&[u8]]| [b"(;", &parts.concat()[..], b")"].concat();
    let files = [
        ("bytes", vec![b' '; 50 << 20]),
        ("nodes", game(&[&vec![b';'; 5 << 20]])),
        ("brackets", game(&[&vec![b'('; 12 << 20]])),
        ("values", game(&[b"XX", &b"[]".repeat(4 << 20)])),
        ("games", b"(;C[];)".repeat(400_000)),
        ("setup", game(&[&b";AB[aa:zz];AE[aa:zz]".repeat(10_000)])),
        ("passes", game(&[&b";B[];W[]".repeat(300_000)])),
        ("decoded", game(&[b"CA[GBK]C[", &b"\xBA\xDA".repeat(8 << 20), b"]"])),
        ("escaped", game(&[b"C[", &b"a\r\n".repeat(6 << 20), b"]"])),
        ("labels", library(2_000_000)),
    ];
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("limits");
    std::fs::create_dir_all(&folder).unwrap();
    let run = |arguments: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit -v 49152 && exec \"$0\" {arguments}")]);
        let output = shell.arg(env!("CARGO_BIN_EXE_happy-gomoku")).current_dir(&folder).output();
        let output = output.unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };
    let commands = ["inspect in", "convert - out.sgf < in", "solve in --time 0.001"];
    std::fs::write(folder.join("in"), library(10_000)).unwrap();
    commands.iter().for_each(|command| assert_eq!(run(command), (Some(0), String::new())));
    for (kind, file) in files {
        std::fs::write(folder.join("in"), file).unwrap();
        for (status, said) in commands.map(run) {
            assert!(status == Some(1) && said.contains("not enough memory"), "{kind}: {said}");
        }
    }
    std::fs::remove_dir_all(&folder).unwrap();
}
