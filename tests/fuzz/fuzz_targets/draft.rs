#![no_main]

use happy_gomoku::unstable::record::{Overrides, read, write_sgf};
use happy_gomoku::unstable::study::Study;

/// The games that a large study's changes are made to.
const BASE: &[u8] = b"(;SZ[15];B[hh](;W[ig]C[a];B[jf])(;AW[aa]PL[W];W[]))(;SZ[19]RU[Caro];B[jj])";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok((mut study, is_shown)) = Study::of_draft(bytes, BASE) else { return };
    // A draft with a base holds only the changes since, so a new base is taken to go with it.
    if study.draft(is_shown).contains("HGBASE[yes]") {
        // Made-up changes can put a move on a stone, which reading cuts off.
        let games = read(write_sgf(study.records()).as_bytes(), Overrides::default());
        study = Study::new(games.expect("our own SGF").into(), study.document.clone());
        study.step(2);
    }
    let draft = study.draft(is_shown);
    let (back, was_shown) = Study::of_draft(draft.as_bytes(), BASE).expect("our own draft");
    assert_eq!((&back.position().board, was_shown), (&study.position().board, is_shown));
    assert_eq!((back.game(), back.path().len()), (study.game(), study.path().len()));
    assert_eq!(back.records().len(), study.records().len());
});
