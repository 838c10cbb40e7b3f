//! Variations, branches, turning and the games of a collection, edited from the menus.

use happy_gomoku::unstable::game::Rule;
use happy_gomoku::unstable::record::{MAX_GAMES, Reader, Record};
use happy_gomoku::unstable::screens::study::{Editing, StudyCommand, StudyScreen};
use happy_gomoku::unstable::seam::{
    Effect, Event, FileJob, FileReply, FileTask, Key, Modifiers, Trouble,
};
use happy_gomoku::unstable::settings::{Found, Language, Options};
use happy_gomoku::unstable::study::Document;
use happy_gomoku::unstable::widgets::{Action, Scene, Text};

use crate::desk::Desk;
use crate::study_tour::{TWO_GAMES, large_collection};
use crate::table::{Room, TINY, Table};

const SHIFT: Modifiers = Modifiers { shift: true, ctrl: false, alt: false };
const FORKS: &str = "(;SZ[15];B[hh](;W[aa])(;W[bb](;B[cc])(;B[dd]C[Here]))(;W[ee]))";

impl Table {
    fn edit(&mut self, command: Editing) {
        self.app.act(StudyCommand::Edit(command).into());
        self.send(Event::Tick);
    }

    /// The first game, from its first node after the root.
    fn tree_text(&self) -> String {
        let text = self.sgf();
        let game = text.split("(;FF").nth(1).unwrap();
        game[game.find([';', '(', ')']).unwrap()..game.len() - 1].into()
    }

    /// Pastes a branch, with this on the clipboard.
    fn graft(&mut self, text: Result<&str, Trouble>) {
        self.chord(Key::Char('v'), Modifiers { ctrl: true, ..SHIFT });
        assert_eq!(self.effects.last(), Some(&Effect::Paste));
        self.send(Event::Pasted(text.map(String::from)));
        if let Some(Effect::File(FileJob { ticket, task: FileTask::Parse(text, overrides) })) =
            self.effects.last().cloned()
        {
            let reader = Reader::EVERY_FORMAT;
            self.send(Event::File(ticket, FileReply::of_pasted(reader, &text, overrides)));
        }
    }

    fn clipboard(&self) -> String {
        let text = |effect: &Effect| {
            if let Effect::Copy(text) = effect { Some(text.clone()) } else { None }
        };
        self.effects.iter().rev().find_map(text).expect("a copy")
    }
}

fn studying(sgf: &str) -> Table {
    let mut table = Table::with(Options { size: Some(15), ..Options::default() });
    table.study(sgf);
    table
}

#[test]
fn undo_shows_where_the_edit_was_made_and_ends_at_the_saved_study() {
    let mut desk = Desk::studying("undo", TWO_GAMES);
    desk.table.play("h8 a1");
    desk.table.type_text("]");
    desk.ctrl('z');
    assert_eq!((desk.table.studied().game(), &*desk.table.studied_moves()), (0, "h8"));
    assert!(!desk.table.text().contains("Unsaved") && desk.saved.study == Found::Nothing);
    desk.table.chord(Key::Char('z'), Modifiers { ctrl: true, ..SHIFT });
    assert_eq!(desk.table.studied_moves(), "h8 a1");
    desk.ctrl('s');
    desk.table.pick(Text::MenuEdit, "Undo edit");
    desk.table.expect("Unsaved changes");
    desk.ctrl('y');
    assert!(!desk.table.studied().document.is_changed());
}

#[test]
fn variations_move_among_their_siblings_and_to_the_main_line() {
    let mut table = studying(FORKS);
    table.play("h8 b14");
    table.chord(Key::Down, SHIFT);
    assert_eq!(table.tree_text(), ";B[hh](;W[aa])(;W[ee])(;W[bb](;B[cc])(;B[dd]C[Here]))");
    table.chord(Key::Down, SHIFT);
    table.pick(Text::MenuEdit, "Move up");
    table.play("d12");
    table.type_text("u");
    assert_eq!(table.tree_text(), ";B[hh](;W[bb](;B[dd]C[Here])(;B[cc]))(;W[aa])(;W[ee])");
    assert_eq!(table.studied_moves(), "h8 b14 d12");
    table.ctrl('z');
    assert!(FORKS.contains(&table.tree_text()));
}

#[test]
fn a_branch_is_cut_and_pasted_elsewhere_and_into_another_study() {
    let mut table = studying(FORKS);
    table.play("h8 b14");
    table.ctrl('x');
    let (copied, branch) = (table.clipboard(), ";W[bb](;B[cc])(;B[dd]C[Here])");
    assert_eq!(table.tree_text(), ";B[hh](;W[aa])(;W[ee])");
    table.play("a15 o1");
    table.graft(Ok(&copied));
    assert_eq!(table.tree_text(), format!(";B[hh](;W[aa];B[oo]{branch})(;W[ee])"));
    assert_eq!(table.studied_moves(), "h8 a15 o1 b14");

    // An empty board takes the moves that lead to it too. The game has a copy of its own.
    (0..3).for_each(|_| table.ctrl('z'));
    for clipboard in [Ok(&*copied), Ok("Some words"), Err(Trouble::ClipboardRefused)] {
        table.study("(;SZ[15])");
        table.graft(clipboard);
        assert_eq!(table.tree_text(), format!(";B[hh]{branch}"));
        table.ctrl('z');
    }
}

#[test]
fn a_branch_is_turned_to_fit_a_turned_copy_of_its_position() {
    let mut table = studying("(;SZ[15];B[hh];W[ig];B[ji]LB[kk:A];W[jj])");
    table.play("h8 i9 j7");
    table.edit(Editing::CopyBranch);
    let copied = table.clipboard();
    for (game, pasted) in [
        (";B[hh];W[ig]", ";B[ji]LB[kk:A];W[jj]"),
        (";B[hh];W[gg]", ";B[fi]LB[ek:A];W[fj]"),
        (";B[hh];W[gg];B[if]", ";W[jf]"),
    ] {
        let mut table = studying(&format!("(;SZ[15]{game})"));
        table.key(Key::End);
        table.graft(Ok(&copied));
        assert_eq!(table.tree_text(), format!("{game}{pasted}"));
    }
}

#[test]
fn problems_move_with_a_cut_branch_but_not_with_a_copy() {
    let mut table = studying("(;SZ[15];B[hh];W[ig]HGSHEET[1])");
    table.play("h8");
    for (command, is_kept) in [(Editing::CopyBranch, false), (Editing::CutBranch, true)] {
        table.edit(command);
        assert_eq!(table.clipboard().contains("HGSHEET"), is_kept);
    }
}

#[test]
fn one_game_is_saved_alone_and_the_study_stays_as_it_was() {
    let mut desk = Desk::new("one-game");
    desk.table = studying("(;SZ[15]PB[Ana];B[aa])(;SZ[15]PB[Bo];B[hh](;W[ig]C[Why?])(;W[hg]))");
    desk.table.type_text("]");
    desk.table.key(Key::End);
    desk.table.play("o1");
    let before = desk.table.app.document().cloned().unwrap();
    for name in ["one.sgf", "one.lib"] {
        desk.table.pick(Text::MenuFile, "Save this game…");
        desk.serve();
        desk.enter(name);
        desk.table.app.act(Action::Confirm);
        let bytes = std::fs::read(desk.games.join(name)).unwrap();
        let games = Reader::EVERY_FORMAT.read(&bytes, Default::default(), &|_| true).unwrap();
        assert_eq!(Vec::from_iter(games.records.iter().map(|it| it.tree.move_count())), [4]);
        let after = desk.table.app.document().unwrap();
        assert!(after.is_changed() && (&after.name, &after.file) == (&before.name, &before.file));
    }
    assert!(desk.read("one.sgf").contains("C[Why?]"));
}

#[test]
fn pasted_moves_share_those_that_the_game_has() {
    let mut table = studying(FORKS);
    table.play("h8");
    table.graft(Ok("(;SZ[15];B[hh];W[bb]TE[1];B[dd]C[There];W[ff])"));
    let merged = ";B[hh](;W[aa])(;W[bb]TE[1](;B[cc])(;B[dd]C[HereThere];W[ff]))(;W[ee])";
    assert_eq!(table.tree_text(), merged);
    table.ctrl('z');
    table.graft(Ok("h8 i9 j10"));
    assert!(table.tree_text().ends_with("(;W[ig];B[jf])"));
    table.key(Key::End);
    table.graft(Ok("h8 h9 i7"));
    assert!(table.tree_text().ends_with("(;W[ig];B[jf])(;W[hg];B[ii])"));
}

/// What is studied, what is pasted at its end, and what is said to that.
const MISFITS: [(&str, &str, &str); 7] = [
    ("(;SZ[15])", "Some words", "Copy a branch"),
    ("(;SZ[15])", "(;SZ[19];B[aa])", "19 lines"),
    ("(;SZ[15])", "(;SZ[15]AB[aa];W[bb])", "another position"),
    ("(;SZ[15];B[hh])", "(;SZ[15];B[aa])", "not Black's turn"),
    ("(;SZ[15];B[hh])", "(;SZ[15];W[aa](;B[bb])(;B[cc];W[hh]))", "h8"),
    ("(;SZ[15]AB[aa:ad];B[ae])", "(;SZ[15];W[hh])", "is over"),
    ("(;SZ[15];B[hh])", "h8", "all of these"),
];

#[test]
fn a_branch_that_does_not_fit_changes_nothing_and_is_told_why() {
    for (game, pasted, words) in MISFITS {
        let mut table = studying(game);
        table.key(Key::End);
        table.graft(Ok(pasted));
        table.expect(words);
        assert!(table.has_dialog() && !table.studied().can_undo());
    }
}

#[test]
fn a_game_turns_with_all_that_names_a_point() {
    let mut table =
        studying("(;SZ[15]AB[aa:bc]HGFIFTHS[g9,J7];W[ea]LB[ca:ab]TR[da][zz]AR[aa:ba]C[aa];B[])");
    table.key(Key::End);
    table.pick(Text::MenuEdit, "Turn clockwise");
    let turned = "AB[ma:ob]HGFIFTHS[i9,G6];W[oe]LB[oc:ab]TR[od][zz]AR[oa:ob]C[aa];B[])";
    assert!(table.sgf().ends_with(turned), "{}", table.sgf());
    table.pick(Text::MenuEdit, "Mirror");
    assert!(table.sgf().contains("AB[aa:cb]HGFIFTHS[g9,I6];W[ae]"), "{}", table.sgf());
    assert_eq!(table.studied_moves(), "a11 pass");
}

#[test]
fn games_are_added_and_removed_and_outlive_a_kill() {
    for text in [TWO_GAMES.into(), large_collection()] {
        let mut desk = Desk::studying("adding", &text);
        let count = desk.table.studied().records().len();
        desk.put("more.sgf", "(;SZ[9]PB[Cy];B[ee])(;SZ[9]PB[Di])");
        desk.table.pick(Text::MenuCollection, "Remove game");
        desk.table.pick(Text::MenuCollection, "Add empty game");
        desk.table.pick(Text::MenuCollection, "Add from clipboard");
        desk.table.send(Event::Pasted(Ok("h8 i9".into())));
        desk.serve();
        desk.table.pick(Text::MenuCollection, "Add from file…");
        desk.serve();
        desk.enter("more.sgf");
        desk.table.expect(&format!("Game {} of {}", count + 2, count + 3));
        let games = desk.table.sgf();
        assert!(
            games.contains(";B[hh];W[ig]") && games.ends_with("PB[Di])") && !games.contains("Ana")
        );
        desk.restart();
        assert_eq!((desk.table.sgf(), &*desk.table.studied().document.name), (games, "club.sgf"));
    }
}

#[test]
fn adding_that_was_called_off_leaves_open_as_it_is() {
    let mut desk = Desk::studying("not-adding", TWO_GAMES);
    desk.put("more.sgf", "(;SZ[9];B[ee])");
    desk.table.pick(Text::MenuCollection, "Add from file…");
    desk.key(Key::Escape);
    desk.ctrl('o');
    desk.enter("more.sgf");
    assert_eq!(desk.table.studied().records().len(), 1);
}

#[test]
fn a_new_study_has_the_chosen_size_and_rule_and_asks_about_unsaved_changes() {
    let mut table = Table::new();
    table.pick(Text::MenuFile, "New study…");
    table.click(Action::Step { row: 0, is_on: true });
    table.app.act(Action::Pick { row: 1, option: 2 });
    table.click(Action::Confirm);
    let record = table.studied().record();
    assert!(table.app.shows::<StudyScreen>());
    assert_eq!((record.size, record.rule), (table.contest().board().size() + 1, Rule::Renju));
    table.play("h8");
    table.pick(Text::MenuFile, "New study…");
    table.click(Action::Confirm);
    table.expect("Save them first?");
}

#[test]
fn an_edit_while_a_large_study_is_saved_is_refused_in_words() {
    let mut desk = Desk::studying("refused", &large_collection());
    desk.table.play("a1");
    desk.table.ctrl('s');
    desk.table.ctrl('z');
    desk.table.expect("Still saving");
    desk.serve();
    desk.ctrl('z');
    assert!(!desk.table.sgf().contains("B[ao]"));
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let open = |sgf: &str| {
        let options = Options { language: Some(language), ..Options::default() };
        let mut table = Table::on_panel(options, room);
        table.study(sgf);
        table
    };
    let mut scenes = Vec::new();
    for (game, pasted, _) in MISFITS {
        let mut table = open(game);
        table.key(Key::End);
        table.graft(Ok(pasted));
        scenes.push(table.app.scene());
    }
    let steps: &[fn(&mut Table)] = &[
        |table| table.app.act(Action::OpenMenu(Table::menu_index(Text::MenuEdit))),
        |table| table.app.act(Action::OpenMenu(Table::menu_index(Text::MenuCollection))),
        |table| table.app.act(Action::OpenMenu(Table::menu_index(Text::MenuFile))),
        |table| table.edit(Editing::ConsiderStudy(None)),
        |table| table.edit(Editing::RemoveGame),
        |table| {
            let _being_saved = table.app.games();
            table.edit(Editing::Undo);
        },
    ];
    let mut table = open(&large_collection());
    for step in steps {
        step(&mut table);
        scenes.push(table.app.scene());
    }
    // These two take much memory to bring about, and the tour has each room in each language.
    if room == TINY {
        let mut table = open(&format!("(;SZ[15]XX[{}])", "x".repeat(5 << 20)));
        table.play("h8");
        table.key(Key::Home);
        table.edit(Editing::CopyBranch);
        scenes.push(table.app.scene());
        let mut table = open("(;SZ[15])");
        table.edit(Editing::AddFromFile);
        table.key(Key::Escape);
        table.app.study(vec![Record::default(); MAX_GAMES].into(), Document::default());
        scenes.push(table.app.scene());
    }
    scenes
}
