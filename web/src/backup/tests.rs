use super::*;

const FROZEN: &[u8] = include_bytes!("../../../tests/fixtures/page/export-1.zip");

fn archive(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn one_game(name: &str, text: &str) -> Entries {
    Entries::from([(name.into(), text.into())])
}

#[test]
fn entries_come_back_under_names_that_windows_allows() {
    let written = write(&one_game("games/10:30.sgf", "(;C[黑白])")).unwrap();
    assert_eq!(read(&written), Ok(one_game("games/10-30.sgf", "(;C[黑白])")));
}

#[test]
fn an_archive_that_a_file_manager_has_packed_again_is_read() {
    for (label, game) in [
        ("mine/happy-gomoku.txt", "mine/games/a.sgf"),
        ("mine\\happy-gomoku.txt", "mine\\games\\a.sgf"),
    ] {
        let packed = archive(&[
            ("__MACOSX/mine/._happy-gomoku.txt", b"\xff"),
            ("mine/games/._a.sgf", b"\xff"),
            ("mine/Thumbs.db", b"\xff"),
            (game, b"(;)"),
            (label, b"\xef\xbb\xbf# Games\r\nformat = 1\r\n"),
        ]);
        assert_eq!(read(&packed), Ok(one_game("games/a.sgf", "(;)")));
    }
}

#[test]
fn each_kind_of_wrong_file_is_named_for_what_it_is() {
    let (label, half) = ((LABEL, &b"format = 1"[..]), vec![b' '; MAX_BYTES / 2]);
    for (bytes, trouble) in [
        (Vec::new(), ImportTrouble::NotABackup),
        (b"(;GM[4];B[hh])".into(), ImportTrouble::NotABackup),
        (archive(&[("a.sgf", b"(;)")]), ImportTrouble::NotABackup),
        (archive(&[(LABEL, b"format = 2")]), ImportTrouble::Newer),
        (archive(&[(LABEL, b"format")]), ImportTrouble::Damaged(LABEL.into())),
        (archive(&[label, ("a.sgf", b"\xff")]), ImportTrouble::Damaged("a.sgf".into())),
        (archive(&[label, ("a.sgf", &half), ("b.sgf", &half)]), ImportTrouble::NoRoom),
    ] {
        assert_eq!(read(&bytes), Err(trouble));
    }
}

#[test]
fn an_archive_that_is_cut_short_anywhere_is_damaged() {
    for length in 2..FROZEN.len() {
        assert_eq!(read(&FROZEN[..length]), Err(ImportTrouble::Damaged(String::new())));
    }
}

#[test]
fn a_changed_byte_is_refused_or_changes_nothing() {
    let whole = read(FROZEN).unwrap();
    for index in 0..FROZEN.len() {
        for bits in [0x01, 0x20, 0xff] {
            let mut bytes = FROZEN.to_vec();
            bytes[index] ^= bits;
            assert!(read(&bytes).ok().is_none_or(|entries| entries == whole), "byte {index}");
        }
    }
}
