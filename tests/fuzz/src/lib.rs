//! What must hold for every record that can be read.

use happy_gomoku::unstable::record::{self, Format, Loss, Overrides, Record};

/// Reads `bytes`, writes them in each text format, and expects the same game back.
pub fn round_trip(bytes: &[u8]) {
    let Ok(games) = record::read(bytes, Overrides::default()) else { return };
    let (first, line) = (&games[0], games[0].main_line());
    for format in [Format::Sgf, Format::Psq, Format::Text] {
        let Ok(file) = record::write(&games, format) else {
            assert_ne!(format, Format::Sgf);
            continue;
        };
        let losses = record::losses(&games, format);
        let size = losses.contains(&Loss::Size).then_some(first.size);
        let rule = losses.contains(&Loss::Rule).then_some(first.rule);
        let back = record::read(&file, Overrides { size, rule, ..Overrides::default() }).expect("our own file");
        assert_eq!((back[0].rule, &back[0].main_line()), (first.rule, &line));
        if format == Format::Sgf {
            assert!(back.iter().map(shape).eq(games.iter().map(shape)));
        } else {
            assert_eq!(back[0].warnings.sentences(), [""; 0]);
        }
    }
}

fn shape(game: &Record) -> impl PartialEq {
    let tree = &game.tree;
    let describe = |node| {
        let marks: (Vec<_>, Vec<_>) = (game.setup(node).collect(), game.labels(node).collect());
        (tree.played(node), tree.children(node).count(), game.comment(node), marks)
    };
    (game.size, game.rule, tree.nodes().map(describe).collect::<Vec<_>>())
}
