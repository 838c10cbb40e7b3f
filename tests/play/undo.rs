//! Any run of edits can be undone and redone, and is in the draft at every point.

use happy_gomoku::unstable::engine::Rng;
use happy_gomoku::unstable::game::{Colour, Point, Rule, Symmetry};
use happy_gomoku::unstable::record::{NodeId, Overrides, Record, read, write_sgf};
use happy_gomoku::unstable::study::{Base, Document, FileVersion, Study};

/// Odd spellings, repeated and unknown properties, passes, setups, empty nodes and foreign rules.
const GAMES: &str = r"(;SZ[7]RU[Soosyrv-8]PB[A\]na]HGFIFTHS[g7,B2,z9]XX[a\:b]AB[aa:ab]TR[ga]
    ;B[dd]C[One]LB[cc:A][ee:b\:][zz:far]C[Two]SQ[ec:cb][ＡＢ][ FA ]
    (;W[cc]AR[aa:bc];B[]TE[1])(;W[ee];AE[dd]AW[bb]PL[B];B[dd])(;)(;W[dc]VW[]))
    (;SZ[7]RU[Caro];B[bc](;W[cb];B[fe])(;W[ff]))(;SZ[9];B[ee]RE[B+];W[ff])";

fn games(text: &str) -> Vec<Record> {
    read(text.as_bytes(), Overrides::default()).unwrap()
}

fn padding(kibibytes: usize) -> String {
    format!("(;SZ[7]XX[{}])", "x".repeat(kibibytes << 10))
}

fn sgf(study: &Study) -> String {
    write_sgf(study.records())
}

fn version() -> FileVersion {
    FileVersion { path: "club.sgf".into(), stamp: 1 }
}

/// A study, with its file and what storage has of it.
struct Kept {
    study: Study,
    file: String,
    base: String,
    draft: Option<String>,
    can_copy: bool,
}

impl Kept {
    fn open(file: String, can_copy: bool) -> Kept {
        let document = Document { file: Some(version()), ..Document::default() };
        let study = Study::new(games(&file).into(), document);
        Kept { study, file, base: String::new(), draft: None, can_copy }
    }

    fn save(&mut self) {
        self.file = sgf(&self.study);
        self.study.mark_saved(version(), self.study.document.edition);
    }

    fn restored(&self) -> Study {
        let Some(draft) = &self.draft else {
            return Study::new(games(&self.file).into(), Document::default());
        };
        Study::of_draft(draft.as_bytes(), self.base.as_bytes()).expect(draft).0
    }

    /// Stores as the screen does, and checks that a kill would now lose nothing.
    #[track_caller]
    fn store(&mut self) -> String {
        if !self.study.document.is_changed() {
            (self.base, self.draft) = Default::default();
        } else {
            match self.study.take_base(self.can_copy) {
                Some(Base::File(_)) => self.base = self.file.clone(),
                Some(Base::Text(text)) => self.base = text,
                None => {}
            }
            self.draft = Some(self.study.draft(true));
        }
        let (back, text) = (self.restored(), sgf(&self.study));
        assert_same(&sgf(&back), &text);
        if self.draft.is_some() {
            assert_eq!(back.game(), self.study.game());
            assert_eq!(back.position().board, self.study.position().board);
        }
        text
    }
}

#[track_caller]
fn assert_same(found: &str, expected: &str) {
    let short = |text: &str| text.replace(&"x".repeat(1024), "");
    assert!(found == expected, "{}\nis not\n{}", short(found), short(expected));
}

fn edit_somewhere(study: &mut Study, copied: &mut Record, rng: &mut Rng) {
    if rng.below(4) == 0 {
        study.open_game(rng.below(study.records().len()));
    }
    if rng.below(2) == 0 {
        let nodes = Vec::from_iter(study.record().tree.nodes());
        study.go_to(nodes[rng.below(nodes.len())]);
    }
    let (node, point) = (study.node(), Point::new(rng.below(7) as u8, rng.below(7) as u8));
    match rng.below(20) {
        0..4 => _ = study.play(point),
        4 => study.delete(),
        5 => {
            let mut board = study.position().board.clone();
            board.set(point, Colour::BOTH.get(rng.below(3)).copied());
            study.set_up(&board, Colour::BOTH[rng.below(2)]);
        }
        6 => study.set_rule(Rule::ALL[rng.below(3)]),
        7..10 => {
            let text = ["", "黑]\\\n", "One", "(;B[aa])"][rng.below(4)];
            study.write(node, "C", &Vec::from_iter(Some(text.into()).filter(|_| !text.is_empty())));
        }
        10 => study.write(node, "LB", &["ab:x".into(), "gc:y".into()][..rng.below(3)]),
        11 => study.write(NodeId::ROOT, "PW", &[rng.below(3).to_string()]),
        12 => study.make_main_line(),
        13 => study.shift_variation([-1, 1][rng.below(2)]),
        14 => {
            *copied = study.copy_branch();
            study.step(-1);
            study.shift_variation(1);
        }
        15 | 16 => _ = study.paste_branch(copied),
        17 => study.turn(Symmetry::ALL[rng.below(8)]),
        18 if rng.below(2) == 0 => study.remove_game(),
        18 => _ = study.add_games(games(GAMES).split_off(rng.below(3))),
        _ => study.as_one_edit(|study| (0..3).for_each(|_| edit_somewhere(study, copied, rng))),
    }
}

#[test]
fn any_run_of_edits_is_undone_redone_and_drafted() {
    for seed in 0..48 {
        let rng = &mut Rng::new(seed);
        let large = if seed % 3 == 0 { String::new() } else { padding(129) };
        let mut kept = Kept::open(format!("{GAMES}{large}"), seed % 2 == 0);
        let (original, mut copied) = (sgf(&kept.study), games(GAMES).remove(1));
        for _ in 0..30 {
            match rng.below(16) {
                0..3 => kept.study.undo(),
                3 | 4 => kept.study.redo(),
                5 if seed % 4 == 1 => kept.save(),
                _ => edit_somewhere(&mut kept.study, &mut copied, rng),
            }
            kept.store();
        }
        let mut states = Vec::new();
        while kept.study.can_undo() {
            states.push(kept.store());
            kept.study.undo();
        }
        assert_same(&kept.store(), &original);
        assert!(seed % 4 == 1 || !kept.study.document.is_changed());
        while let Some(state) = states.pop() {
            kept.study.redo();
            assert_same(&kept.store(), &state);
        }
        // A study that was taken up from its draft goes on in the same draft.
        if kept.draft.is_some() {
            kept.study = kept.restored();
            (0..4).for_each(|_| edit_somewhere(&mut kept.study, &mut copied, rng));
            kept.store();
        }
    }
}

#[test]
fn a_typed_comment_is_one_edit_and_one_entry() {
    for can_copy in [true, false] {
        let mut kept = Kept::open(format!("{GAMES}{}", padding(129)), can_copy);
        let (original, moves) = (sgf(&kept.study), kept.study.moves_revision());
        kept.study.start_review();
        for length in 1..20 {
            kept.study.write(NodeId::ROOT, "C", &["a".repeat(length)]);
            kept.store();
        }
        assert_eq!(kept.draft.as_ref().unwrap().matches("HGCHANGE").count(), 1);
        let revision = kept.study.revision();
        kept.study.write(NodeId::ROOT, "C", &["a".repeat(19)]);
        assert_eq!((kept.study.revision(), kept.study.moves_revision()), (revision, moves));
        kept.study.undo();
        assert_same(&kept.store(), &original);
        assert!(kept.study.review.is_some() && !kept.study.can_undo());
        kept.study.write(NodeId::ROOT, "C", &["a".into()]);
        kept.study.write(NodeId::ROOT, "C", &[]);
        assert!(!kept.study.document.is_changed() && !kept.study.can_undo());
    }
}

#[test]
fn a_deletion_that_is_undone_leaves_the_journal_as_it_was() {
    let mut kept = Kept::open(format!("{GAMES}{}", padding(129)), true);
    kept.study.play(Point::new(6, 6));
    kept.store();
    let draft = kept.draft.clone();
    kept.study.as_one_edit(|study| {
        study.go_to(NodeId::ROOT);
        study.step(1);
        study.delete();
        study.remove_game();
    });
    kept.store();
    kept.study.undo();
    kept.store();
    assert_eq!(kept.draft, draft);
}

#[test]
fn a_study_that_grows_gets_a_new_base_and_a_kill_in_between_loses_nothing() {
    let mut kept = Kept::open(GAMES.into(), true);
    for kibibytes in [200, 1100] {
        let old_draft = kept.draft.clone();
        kept.study.add_games(games(&padding(kibibytes)));
        let text = kept.store();
        assert!(kept.draft.as_ref().unwrap().len() < 1000);
        if old_draft.is_some() {
            let draft = std::mem::replace(&mut kept.draft, old_draft);
            assert_same(&sgf(&kept.restored()), &text);
            kept.draft = draft;
        }
        kept.study.play(Point::new(1, 1));
        kept.store();
    }
    while kept.study.can_undo() {
        kept.study.undo();
        kept.store();
    }
    assert_eq!(kept.draft, None);
}

#[test]
fn an_edit_between_a_save_and_its_answer_is_kept() {
    let mut kept = Kept::open(format!("{GAMES}{}", padding(129)), true);
    kept.study.play(Point::new(6, 6));
    let (saved, edition) = (kept.store(), kept.study.document.edition);
    kept.study.play(Point::new(5, 6));
    kept.file = saved;
    kept.study.mark_saved(version(), edition);
    kept.store();
    assert!(kept.study.document.is_changed());
    kept.study.undo();
    assert!(!kept.study.document.is_changed());
    kept.study.undo();
    kept.store();
}
