//! `convert` in the real executable, with no display.

use std::fs;
use std::path::{Path, PathBuf};

use happy_gomoku::unstable::gfx::{encode_png, noise};

use crate::libraries::body;
use crate::{fixture, game, moves};

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("convert").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("in"), fixture("tree.lib")).unwrap();
    folder
}

/// The exit status and standard error.
fn convert(folder: &Path, arguments: &str) -> (i32, String) {
    let mut command = crate::executable();
    command.arg("convert").args(arguments.split(' ')).current_dir(folder).env_remove("DISPLAY");
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn the_ending_chooses_the_format_and_losses_are_told() {
    let folder = folder("formats");
    assert_eq!(convert(&folder, "in out.SGF"), (0, String::new()));
    assert_eq!(game(fs::read(folder.join("out.SGF")).unwrap()).tree.move_count(), 6);
    for name in ["out.psq", "out.txt"] {
        let (status, warning) = convert(&folder, &format!("in {name}"));
        assert!(status == 0 && warning.contains("variations; comments"), "{warning}");
        assert_eq!(moves(&game(fs::read(folder.join(name)).unwrap())), "h8 i9 j10");
    }
    assert_eq!(convert(&folder, "out.txt out.psq --size 20 --rule standard").0, 0);
    assert_eq!(
        fs::read_to_string(folder.join("out.psq")).unwrap(),
        "Piskvorky 20x20, 0:0, 0\r\n8,13,0\r\n9,12,0\r\n10,11,0\r\n\
         homo-1\r\nhomo-2\r\n-1\r\n0,Standard\r\n"
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}

#[test]
fn a_failure_is_one_line_and_leaves_the_old_file() {
    let folder = folder("failures");
    let old = "(;C[dear];B[hh];W[])";
    fs::write(folder.join("old.psq"), old).unwrap();
    fs::write(folder.join("old.txt"), old).unwrap();
    fs::create_dir(folder.join("folder.sgf")).unwrap();
    for (arguments, status, cause) in [
        ("in", 2, "IN and OUT"),
        ("in out.rif", 2, "'out.rif'"),
        ("missing old.psq", 1, "cannot read 'missing'"),
        ("old.txt old.psq", 1, "passes"),
        ("old.txt ./old.txt", 1, "also IN"),
        ("in nowhere/out.sgf", 1, "cannot write 'nowhere/out.sgf'"),
        ("in folder.sgf", 1, "not a plain file"),
    ] {
        let (found, message) = convert(&folder, arguments);
        assert!(
            found == status && message.lines().count() == 1 && message.contains(cause),
            "{message}"
        );
    }
    for name in ["old.psq", "old.txt"] {
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), old);
    }
}

#[test]
fn a_diagram_shows_numbered_stones_on_every_size_of_board() {
    let folder = folder("diagram");
    for size in [5, 15, 26] {
        let dark_pixels = |record: &str| {
            fs::write(folder.join("in"), record).unwrap();
            assert_eq!(convert(&folder, &format!("in out.png --size {size}")).0, 0);
            let picture = image::open(folder.join("out.png")).unwrap().into_rgb8();
            assert_eq!(picture.width(), picture.height());
            picture.pixels().filter(|pixel| pixel.0.iter().all(|&level| level < 70)).count()
        };
        // A number lightens its black stone.
        let counts = ["(;)", "(;B[cc])", "(;AB[cc])"].map(dark_pixels);
        assert!(counts[0] < counts[1] && counts[1] < counts[2], "{counts:?}");
    }
}

#[test]
fn a_png_decodes_to_its_pixels() {
    for (width, shades) in [(1, 2.0), (300, 0.5), (300, 1.1), (97, 4.0), (200, 16e6), (11_000, 9.0)]
    {
        let shade = |at| ((noise(at, 1) * shades) as u32).wrapping_mul(0x9E_3779) & 0xFF_FFFF;
        let pixels: Vec<_> = (0..width * 20).map(shade).collect();
        let picture =
            image::load_from_memory(&encode_png(&pixels, width as usize)).unwrap().into_rgb8();
        let decoded =
            picture.pixels().map(|&image::Rgb([r, g, b])| u32::from_be_bytes([0, r, g, b]));
        assert!(picture.width() == width && decoded.eq(pixels), "{width} {shades}");
    }
}

#[test]
fn a_damaged_input_is_never_overwritten_under_any_name() {
    let folder = folder("same");
    let damaged = "(;B[hh];W[hh];B[aa])";
    fs::write(folder.join("f.sgf"), damaged).unwrap();
    fs::hard_link(folder.join("f.sgf"), folder.join("twin.sgf")).unwrap();
    for (arguments, status) in
        [("- f.sgf", 1), ("- twin.sgf", 1), ("f.sgf twin.sgf", 1), ("- other.sgf", 0)]
    {
        let mut command = crate::executable();
        command.arg("convert").args(arguments.split(' ')).current_dir(&folder);
        let output = command.stdin(fs::File::open(folder.join("f.sgf")).unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}");
        assert_eq!(String::from_utf8(output.stderr).unwrap().contains("also IN"), status == 1);
        for name in ["f.sgf", "twin.sgf"] {
            assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), damaged);
        }
    }
    assert_eq!(convert(&folder, "other.sgf other.sgf"), (0, String::new()));
}

#[test]
#[cfg(unix)]
fn a_dangling_link_is_written_through() {
    let folder = folder("link");
    std::os::unix::fs::symlink("real.sgf", folder.join("link.sgf")).unwrap();
    assert_eq!(convert(&folder, "in link.sgf"), (0, String::new()));
    assert!(folder.join("link.sgf").is_symlink());
    assert_eq!(game(fs::read(folder.join("real.sgf")).unwrap()).tree.move_count(), 6);
}

#[test]
fn an_encoding_can_be_named_and_a_misfit_is_told_once() {
    let folder = folder("encoding");
    fs::write(folder.join("in"), b"(;C[\xD5\xEE\xE4])(;B[hh])").unwrap();
    assert_eq!(convert(&folder, "in out.sgf --encoding CP1251"), (0, String::new()));
    assert!(fs::read_to_string(folder.join("out.sgf")).unwrap().contains("C[Ход]"));
    let (status, warning) = convert(&folder, "in out.sgf --encoding utf-8");
    assert_eq!((status, warning.matches("characters are lost").count()), (0, 1));
    let (status, mistake) = convert(&folder, "in out.sgf --encoding russian");
    assert!(status == 2 && mistake.contains("--encoding takes an encoding such as"), "{mistake}");
}

const CLUB: &str = "(;PB[Li]RE[B+];B[hh]C[a](;W[ii];B[jj])(;W[aa]))(;B[hh];W[gg];B[ff];W[ab])";

#[test]
fn a_game_and_a_move_are_chosen_for_every_format() {
    let folder = folder("chosen");
    fs::write(folder.join("in"), CLUB).unwrap();
    fs::write(folder.join("short"), "h8 g9").unwrap();
    let read = |name: &str| fs::read(folder.join(name)).unwrap();
    for ending in ["sgf", "lib", "psq", "txt", "png", "svg"] {
        let arguments = format!("in a.{ending} --game 2 --move 2");
        assert_eq!(convert(&folder, &arguments), (0, String::new()));
        assert_eq!(convert(&folder, &format!("short b.{ending}")).0, 0);
        assert!(read(&format!("a.{ending}")) == read(&format!("b.{ending}")), "{ending}");
    }
    for (options, tree) in [
        ("--game 1", "PB[Li]RE[B+];B[hh]C[a](;W[ii];B[jj])(;W[aa])"),
        ("--game 1 --move 3", "PB[Li]RE[B+];B[hh]C[a];W[ii];B[jj]"),
        ("--game 1 --move 1", "PB[Li];B[hh]C[a]"),
        ("--game 1 --move 0", "PB[Li]"),
        ("--merge --move 2", ";B[hh]C[a](;W[ii]C[Li - ?, 1-0])(;W[gg]C[#2])"),
        ("--align --move 2", ";B[hh]C[a];W[ii]C[Li - ?, 1-0|#2]"),
    ] {
        assert_eq!(convert(&folder, &format!("in out.sgf {options}")), (0, String::new()));
        assert_eq!(body(game(read("out.sgf"))), tree);
    }
}

#[test]
fn a_choice_out_of_range_writes_nothing() {
    let folder = folder("range");
    fs::write(folder.join("in.sgf"), CLUB).unwrap();
    for (arguments, status, cause) in [
        ("out.sgf --game 0", 2, "--game takes a whole number from 1"),
        ("out.sgf --move -1", 2, "--move takes a whole number from 0"),
        ("out.sgf --game 3", 1, "no game 3: the last is game 2"),
        ("out.sgf --move 5", 1, "no move 5: the main line ends at move 4"),
        ("out.svg --move 4", 1, "no move 4: the main line ends at move 3"),
        ("out.lib --size 19", 1, "only boards of 15 lines"),
        ("in.sgf --game 1", 1, "also IN"),
        ("in.sgf --merge", 1, "also IN"),
    ] {
        let (found, message) = convert(&folder, &format!("in.sgf {arguments}"));
        assert!(found == status && message.contains(cause), "{message}");
    }
    assert_eq!(fs::read_to_string(folder.join("in.sgf")).unwrap(), CLUB);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_library_takes_every_game_or_says_which_it_lacks() {
    let folder = folder("library");
    let count = || game(fs::read(folder.join("out.lib")).unwrap()).tree.move_count();
    fs::write(folder.join("in"), CLUB).unwrap();
    let (status, warning) = convert(&folder, "in out.lib");
    assert!(status == 0 && warning.contains("merged into one tree") && count() == 7, "{warning}");
    fs::write(folder.join("in"), format!("(;SZ[19];B[aa]){CLUB}")).unwrap();
    assert_eq!(convert(&folder, "in out.lib").0, 1);
    let (status, warning) = convert(&folder, "in out.lib --merge");
    assert!(
        status == 0 && warning.contains("another size than 15: 1.") && count() == 7,
        "{warning}"
    );
}
