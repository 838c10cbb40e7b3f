//! A generated RenjuNet database, with tables as large as the real one's.

use std::fmt::Write as _;
use std::io::Write as _;

use flate2::Compression;
use flate2::write::GzEncoder;
use happy_gomoku::unstable::game::Point;

const PLAYERS: usize = 8_000;
const TOURNAMENTS: usize = 3_000;
/// A game has from this many moves to four times as many.
const FEWEST_MOVES: usize = 18;

pub fn plain(games: usize) -> Vec<u8> {
    let mut state = 1_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % limit
    };
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<database>\n<games>\n");
    let mut points: Vec<_> = (0..225).map(|at| Point::new(at % 15, at / 15).name(15)).collect();
    for id in 0..games {
        let moves = FEWEST_MOVES + below(3 * FEWEST_MOVES + 1);
        for index in 0..moves {
            points.swap(index, index + below(225 - index));
        }
        let (black, white, event) = (below(PLAYERS), below(PLAYERS), id * TOURNAMENTS / games);
        let _ = writeln!(
            xml,
            r#"<game id="{id}" publisher="1" tournament="{event}" round="{}" rule="1" black="{black}" white="{white}" bresult="{}" btime="60" wtime="60" opening="1" alt="g10,j7" swap="R--R-">"#,
            1 + below(9),
            ["1", "0", "0.5"][below(3)],
        );
        let _ = writeln!(xml, "<move>{}</move>\n<info></info>\n</game>", points[..moves].join(" "));
    }
    xml += "</games>\n<rules><rule id=\"1\" name=\"Taraguchi-10\"/></rules>\n";
    xml += "<openings><opening id=\"1\" abbr=\"D4\" name=\"Kagetsu\"/></openings>\n<players>\n";
    for id in 0..PLAYERS {
        let _ =
            writeln!(xml, r#"<player id="{id}" name="Player" surname="Nümber {id}" country="1"/>"#);
    }
    xml += "</players>\n<tournaments>\n";
    for id in 0..TOURNAMENTS {
        let name = format!("National Championship {id}, Final");
        let _ =
            writeln!(xml, r#"<tournament id="{id}" name="{name}" start="2024-03-16" rule="1"/>"#);
    }
    (xml + "</tournaments>\n</database>\n").into_bytes()
}

pub fn gzipped(games: usize) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&plain(games)).and_then(|()| encoder.finish()).expect("writing to memory")
}
