//! What must hold for every record that can be read.

use happy_gomoku::unstable::record::{self, Format, Loss, Overrides, Record};

/// Reads `bytes`, writes them in each format, and expects the same game back.
pub fn round_trip(bytes: &[u8]) {
    let Ok(games) = record::read(bytes, Overrides::default()) else { return };
    let (first, line) = (&games[0], games[0].main_line());
    let is_foreign = first.foreign_rule().is_some();
    for format in [Format::Sgf, Format::Psq, Format::Text] {
        let Ok(file) = record::write(&games, format) else {
            assert_ne!(format, Format::Sgf);
            continue;
        };
        let losses = record::losses(&games, format);
        let size = losses.contains(&Loss::Size).then_some(first.size);
        let rule = losses.contains(&Loss::Rule).then_some(first.rule);
        let back = record::read(&file, Overrides { size, rule, ..Overrides::default() })
            .expect("our own file");
        let mut again = back[0].main_line();
        if is_foreign && rule.is_some() {
            again.verdict = None;
        }
        assert_eq!((back[0].rule, &again), (first.rule, &line));
        if format == Format::Sgf {
            assert!(back.iter().map(shape).eq(games.iter().map(shape)));
        } else {
            assert_eq!(
                back[0].warnings.sentences().len(),
                usize::from(is_foreign && rule.is_none())
            );
        }
    }
    through_library(&games);
    let copied = record::copied_moves(first);
    let back = &record::read(copied.as_bytes(), Overrides::default()).expect("our own text")[0];
    assert_eq!((back.size, back.rule, back.main_line()), (first.size, first.rule, line));
}

/// A library joins steps without a move, and has its own form of text. After that nothing changes.
fn through_library(games: &[Record]) {
    let Ok(file) = record::write_library(games) else { return };
    let back = record::read(&file, Overrides::default()).expect("our own library");
    assert!(back[0].warnings.is_empty());
    if let [only] = games {
        let moves = |game: &Record| {
            Vec::from_iter(game.tree.nodes().filter_map(|node| game.tree.played(node)))
        };
        assert_eq!(moves(&back[0]), moves(only));
        assert_eq!(back[0].main_line().moves, only.main_line().moves);
    }
    let file = record::write_library(&back).expect("a library again");
    let again = record::read(&file, Overrides::default()).expect("our own library");
    let comments = |game: &Record| {
        let texts = game.tree.nodes().map(|node| game.comment(node));
        Vec::from_iter(texts.filter(|text| !text.is_empty()))
    };
    assert_eq!(comments(&again[0]), comments(&back[0]));
}

fn shape(game: &Record) -> impl PartialEq {
    let tree = &game.tree;
    let describe = |node| {
        let marks: (Vec<_>, Vec<_>) = (game.setup(node).collect(), game.labels(node).collect());
        (tree.played(node), tree.children(node).count(), game.comment(node), marks)
    };
    (game.size, game.rule, tree.nodes().map(describe).collect::<Vec<_>>())
}
