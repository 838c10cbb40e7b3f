//! What opening a RenjuNet database of the real one's size costs, plain and gzipped.

use std::fmt::Write as _;
use std::io::Write as _;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;
use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::record::{self, Overrides};

use crate::open_time::peak_mib;
use crate::{Outcome, expect_no_arguments};

const GAMES: usize = 150_000;
const PLAYERS: usize = 8_000;
const TOURNAMENTS: usize = 3_000;
/// A game has from this many moves to four times as many.
const FEWEST_MOVES: usize = 18;
const MOST_MIB: f64 = 256.0;
const MOST_SECONDS: f64 = 5.0;

fn database() -> Result<String, std::fmt::Error> {
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % limit
    };
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<database>\n<games>\n");
    let mut points: Vec<_> = (0..225).map(|at| Point::new(at % 15, at / 15).name(15)).collect();
    for id in 0..GAMES {
        let moves = FEWEST_MOVES + below(3 * FEWEST_MOVES + 1);
        for index in 0..moves {
            points.swap(index, index + below(225 - index));
        }
        let (black, white, event) = (below(PLAYERS), below(PLAYERS), id * TOURNAMENTS / GAMES);
        writeln!(
            xml,
            r#"<game id="{id}" publisher="1" tournament="{event}" round="{}" rule="1" black="{black}" white="{white}" bresult="{}" btime="60" wtime="60" opening="1" alt="g10,j7" swap="R--R-">"#,
            1 + below(9),
            ["1", "0", "0.5"][below(3)],
        )?;
        writeln!(xml, "<move>{}</move>\n<info></info>\n</game>", points[..moves].join(" "))?;
    }
    xml += "</games>\n<rules><rule id=\"1\" name=\"Taraguchi-10\"/></rules>\n";
    xml += "<openings><opening id=\"1\" abbr=\"D4\" name=\"Kagetsu\"/></openings>\n<players>\n";
    for id in 0..PLAYERS {
        writeln!(xml, r#"<player id="{id}" name="Player" surname="Nümber {id}" country="1"/>"#)?;
    }
    xml += "</players>\n<tournaments>\n";
    for id in 0..TOURNAMENTS {
        let name = format!("National Championship {id}, Final");
        writeln!(xml, r#"<tournament id="{id}" name="{name}" start="2024-03-16" rule="1"/>"#)?;
    }
    Ok(xml + "</tournaments>\n</database>\n")
}

fn measure(path: &str) -> Outcome {
    let start = Instant::now();
    let bytes = fs::read(path)?;
    let games = record::read(&bytes, Overrides::default()).map_err(|error| error.to_string())?;
    let seconds = start.elapsed().as_secs_f64();
    let mib = peak_mib().ok_or("peak memory is read from Linux's /proc")?;
    let moves: usize = games.iter().map(|game| game.tree.move_count()).sum();
    let (bytes, count) = (bytes.len(), games.len());
    println!("{bytes:>9} bytes {count} games {moves} moves {seconds:.2} s {mib:.1} MiB");
    if count != GAMES || games.iter().any(|game| !game.warnings.is_empty()) {
        return Err("the games were not read whole".into());
    }
    if mib > MOST_MIB || seconds > MOST_SECONDS {
        return Err(format!("that is more than {MOST_MIB} MiB or {MOST_SECONDS} s").into());
    }
    Ok(())
}

pub fn run(args: &[String]) -> Outcome {
    match args {
        [option, path] if option == "--file" => return measure(path),
        [option, path] if option == "--write" => return Ok(fs::write(path, database()?)?),
        _ => expect_no_arguments(args)?,
    }
    let plain = database()?.into_bytes();
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&plain)?;
    let path = env::current_exe()?.with_file_name("database-time.rif");
    for (kind, file) in [("plain", plain), ("gzipped", encoder.finish()?)] {
        fs::write(&path, file)?;
        // A process for each, because peak memory never falls.
        let mut child = Command::new(env::current_exe()?);
        let output = child.args(["database-time", "--file"]).arg(&path).output()?;
        fs::remove_file(&path)?;
        print!("{kind:<8}{}", String::from_utf8(output.stdout)?);
        if !output.status.success() {
            return Err(String::from_utf8(output.stderr)?.trim().into());
        }
    }
    Ok(())
}
