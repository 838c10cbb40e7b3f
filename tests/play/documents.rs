//! A study has a name and a file: Save, Save as, Close, and the questions about its changes.

use std::fs;

use happy_gomoku::unstable::app::{Answer, ReadAgain};
use happy_gomoku::unstable::game::Rule;
use happy_gomoku::unstable::record::Encoding;
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::play::PlayScreen;
use happy_gomoku::unstable::seam::{
    Effect, Event, FileJob, FileReply, FileTask, Key, Modifiers, StorageNews,
};
use happy_gomoku::unstable::settings::{Found, Language, Options};
use happy_gomoku::unstable::widgets::{Action, Text};

use crate::desk::Desk;
use crate::study_tour::{TWO_GAMES, large_collection};
use crate::table::{BLACK_WINS, Table};

const A_STONE: &str = ";B[ao]";

impl Desk {
    /// With `text` open as `club.sgf`, and a match on as many lines.
    pub fn studying(test: &str, text: &str) -> Desk {
        let mut desk = Desk::new(test);
        desk.table = Table::with(Options { size: Some(15), ..Options::default() });
        desk.put("club.sgf", text);
        desk.open("club");
        desk
    }

    fn changed(test: &str) -> Desk {
        let mut desk = Desk::studying(test, TWO_GAMES);
        desk.table.play("a1");
        desk
    }

    fn open(&mut self, name: &str) {
        self.ctrl('o');
        self.enter(name);
    }

    fn save_as(&mut self) {
        self.table.chord(Key::Char('s'), Modifiers { ctrl: true, shift: true, alt: false });
        self.serve();
    }

    fn click(&mut self, action: impl Into<Action> + std::fmt::Debug) {
        self.table.click(action);
        self.serve();
    }

    fn is_marked(&self) -> bool {
        self.table.text().contains("Unsaved changes")
    }
}

#[test]
fn the_file_changes_only_on_save_and_save_as_moves_on_to_another() {
    let mut desk = Desk::changed("save");
    desk.serve();
    assert!(desk.is_marked() && desk.read("club.sgf") == TWO_GAMES);
    desk.ctrl('s');
    assert!(!desk.is_marked() && desk.read("club.sgf").contains(A_STONE));
    assert!(!desk.table.app.scene().is_modal && desk.saved.study == Found::Nothing);
    desk.save_as();
    assert_eq!(desk.browser().name.text(), "club.sgf");
    desk.enter("lesson");
    desk.key(Key::Escape);
    desk.table.expect("lesson.sgf");
    desk.table.play("a2");
    desk.ctrl('s');
    assert!(desk.read("lesson.sgf").contains("W[an]") && !desk.read("club.sgf").contains("W[an]"));
}

#[test]
fn a_change_or_another_save_during_a_save_is_not_lost() {
    let mut desk = Desk::changed("during");
    desk.table.ctrl('s');
    desk.table.play("a2");
    desk.serve();
    assert!(desk.is_marked() && !desk.read("club.sgf").contains("W[an]"));
    desk.table.ctrl('s');
    desk.table.play("a3");
    desk.ctrl('s');
    assert!(!desk.is_marked() && desk.read("club.sgf").contains("B[am]"));
}

#[test]
fn a_large_study_is_not_copied_to_be_changed_while_it_is_saved() {
    let mut desk = Desk::studying("shared", &large_collection());
    desk.table.play("a1");
    desk.table.ctrl('s');
    desk.table.play("a2");
    desk.table.expect("Working…");
    desk.serve();
    assert!(!desk.is_marked() && desk.table.studied_moves() == "a1");
}

#[test]
fn save_asks_before_it_replaces_what_another_program_wrote_or_what_was_not_read_whole() {
    let mut desk = Desk::changed("theirs");
    desk.put("club.sgf", "theirs");
    desk.ctrl('s');
    desk.table.expect("has changed since you opened it");
    desk.key(Key::Enter);
    assert!(desk.is_marked() && desk.read("club.sgf") == "theirs");
    desk.ctrl('s');
    desk.click(Action::Confirm);
    assert!(desk.read("club.sgf").contains(A_STONE));

    for (name, text) in [("damaged.sgf", "(;GM[4];B[hh];W[hh];B[aa])"), ("list.txt", "h8 i9")] {
        let mut desk = Desk::new("unfaithful");
        desk.put(name, text);
        desk.open(name);
        desk.key(Key::Escape);
        desk.ctrl('s');
        desk.table.expect("Save the record");
    }
}

#[test]
fn every_way_to_lose_changes_asks_offers_save_and_loses_nothing_by_default() {
    let ways: [fn(&mut Desk); 4] = [
        |desk| desk.open("other.sgf"),
        |desk| desk.paste(Ok("c3 d4")),
        |desk| desk.ctrl('w'),
        |desk| {
            desk.ctrl('m');
            desk.table.play(BLACK_WINS);
            desk.ctrl('d');
        },
    ];
    for way in ways {
        for answer in [None, Some(Answer::Save), Some(Answer::Discard)] {
            let mut desk = Desk::changed("questions");
            desk.put("other.sgf", "(;GM[4];B[cc])");
            way(&mut desk);
            desk.table.expect("Save them first?");
            match answer {
                Some(answer) => desk.click(answer),
                None => (0..3).for_each(|_| desk.key(Key::Enter)),
            }
            let study = desk.table.studied();
            assert_eq!(desk.table.studied_moves() == "a1" && desk.is_marked(), answer.is_none());
            assert_eq!(study.document.name == "club.sgf", answer.is_none());
            assert_eq!(desk.saved.study != Found::Nothing, answer.is_none());
            assert_eq!(desk.read("club.sgf").contains(A_STONE), answer == Some(Answer::Save));
        }
    }
}

#[test]
fn a_save_that_is_called_off_calls_off_what_waited_for_it() {
    let mut desk = Desk::new("called-off");
    desk.ctrl('e');
    desk.table.play("a1");
    desk.ctrl('w');
    desk.click(Answer::Save);
    desk.key(Key::Escape);
    desk.ctrl('s');
    desk.enter("kept");
    desk.key(Key::Escape);
    desk.table.expect("kept.sgf");
}

#[test]
fn closing_the_game_asks_only_while_the_changes_cannot_be_kept() {
    use StorageNews::{CannotSave, SavingAgain};
    for (news, event, quits) in [
        (&[][..], Event::CloseRequested, true),
        (&[CannotSave, SavingAgain], Event::CloseRequested, true),
        (&[CannotSave], Event::Ending, true),
        (&[CannotSave], Event::CloseRequested, false),
    ] {
        let mut desk = Desk::changed("closing");
        news.iter().for_each(|news| desk.table.send(Event::Storage(news.clone())));
        desk.table.send(event);
        desk.serve();
        assert_eq!(desk.has_quit, quits, "{news:?}");
        if !quits {
            desk.table.expect("could not keep these changes");
            desk.click(Answer::Save);
            assert!(desk.has_quit && desk.read("club.sgf").contains(A_STONE));
        }
    }
}

#[test]
fn other_formats_get_what_is_on_the_screen() {
    let mut desk = Desk::studying("shown", TWO_GAMES);
    desk.table.play("h8 h9");
    desk.save_as();
    desk.enter("variation.txt");
    assert_eq!(desk.read("variation.txt").trim(), "h8 h9");
    desk.key(Key::Escape);
    desk.table.expect("club.sgf");

    desk.ctrl('m');
    desk.table.play(BLACK_WINS);
    desk.click(Action::Confirm);
    desk.table.play("c3 d4");
    desk.ctrl('s');
    desk.enter("round.txt");
    assert_eq!(desk.read("round.txt").trim(), "c3 d4");
}

#[test]
fn study_goes_back_to_the_file_until_play_goes_on_or_the_file_is_closed() {
    let mut desk = Desk::studying("round", TWO_GAMES);
    "me".chars().for_each(|letter| desk.ctrl(letter));
    desk.table.expect("club.sgf");
    desk.ctrl('m');
    desk.table.play("c3");
    desk.ctrl('e');
    assert_eq!(desk.table.studied_moves(), "c3");
    desk.open("club.sgf");
    desk.table.pick(Text::MenuFile, "Close study");
    assert!(desk.table.app.shows::<PlayScreen>());
    desk.ctrl('e');
    desk.table.expect("Study of this match");
}

#[test]
fn a_record_that_states_no_rule_takes_the_chosen_one_and_a_paste_shows_its_end() {
    let mut desk = Desk::new("rules");
    desk.table = Table::with(Options { rule: Some(Rule::Standard), ..Options::default() });
    desk.paste(Ok("h8 h9 i9 i10"));
    desk.table.expect("Move 4 of 4");
    assert_eq!(desk.table.studied().record().rule, Rule::Standard);
    let library = [&b"\xffRenLib\xff\x03\x00"[..], &[0xff; 10], b"\x78\x40"].concat();
    fs::write(desk.games.join("one.lib"), library).unwrap();
    desk.open("one.lib");
    assert_eq!(desk.table.studied().record().rule, Rule::Renju);
}

#[test]
fn a_game_under_a_foreign_rule_has_no_winner_until_one_of_ours_is_chosen() {
    let blocked = "(;GM[4]RU[Caro];B[ba];W[aa];B[ca];W[ga];B[da];W[ae];B[ea];W[ag];B[fa];W[cc])";
    let mut desk = Desk::studying("caro", blocked);
    desk.table.expect("is unknown");
    desk.key(Key::Escape);
    desk.table.key(Key::End);
    desk.table.type_text("asr");
    let study = desk.table.studied();
    assert!(study.analysis.is_none() && study.proof.is_none() && study.review.is_none());
    desk.table.play("a1");
    desk.restart();
    ["Caro", "Move 11 of 11", "names no winner"].iter().for_each(|words| desk.table.expect(words));
    assert_eq!(desk.table.studied().position().winner(), None);
    desk.table.pick(Text::MenuRules, "Freestyle: five or more");
    desk.table.expect("Black won");
}

#[test]
fn copied_moves_come_back_on_the_same_board_under_the_same_rule() {
    for (size, rule) in [(15, Rule::Freestyle), (19, Rule::Renju), (9, Rule::Standard)] {
        let mut source =
            Table::with(Options { size: Some(size), rule: Some(rule), ..Options::default() });
        source.play("c3 d4");
        for screen in ['m', 'e'] {
            source.ctrl(screen);
            source.ctrl('c');
            let Some(Effect::Copy(text)) = source.effects.last() else { panic!("no copy") };
            let mut desk = Desk::new("copied");
            desk.paste(Ok(text));
            let study = desk.table.studied();
            assert_eq!((study.record().size, study.record().rule), (size, rule), "{text}");
            assert_eq!(desk.table.studied_moves(), "c3 d4");
        }
    }
}

#[test]
fn a_guessed_encoding_is_shown_and_another_can_be_chosen() {
    let mut desk = Desk::new("encoding");
    let text = encoding_rs::WINDOWS_1251.encode("(;GM[4]C[Первенство города])").0;
    fs::write(desk.games.join("cup.sgf"), text).unwrap();
    desk.open("cup.sgf");
    ["guessed as", "windows-1251", "Первенство"].iter().for_each(|words| desk.table.expect(words));
    desk.table.app.act(General::Encoding.into());
    desk.click(ReadAgain(Encoding::from_label("latin1").unwrap()));
    desk.table.expect("Ïåðâåíñòâî");
    assert!(!desk.table.text().contains("guessed"));
}

#[test]
fn saving_does_not_write_a_guess_over_the_original_text() {
    let mut desk = Desk::studying("guess", TWO_GAMES);
    let text = encoding_rs::SHIFT_JIS.encode("(;GM[4]SZ[15]C[黒勝])").0;
    fs::write(desk.games.join("cup.sgf"), &text).unwrap();
    desk.open("cup.sgf");
    desk.table.play("a1");
    desk.ctrl('s');
    desk.enter("copy");
    assert_eq!(fs::read(desk.games.join("cup.sgf")).unwrap(), &text[..]);
    assert!(fs::read_to_string(desk.games.join("copy.sgf")).unwrap().contains(A_STONE));
}

#[test]
fn faults_are_told_in_the_players_language_and_each_only_once() {
    let mut desk = Desk::new("language");
    desk.table = Table::with(Options { language: Some(Language::Chinese), ..Options::default() });
    desk.put("twice.sgf", &"(;GM[4];B[cc];W[cc])".repeat(3));
    desk.put("empty.sgf", "");
    for name in ["twice.sgf", "empty.sgf"] {
        desk.open(name);
        let said = desk.table.app.sheet().unwrap().paragraphs;
        let words = said.last().unwrap().split(|c: char| !c.is_ascii_alphabetic());
        assert!(said.len() == 2 && words.map(str::len).max() < Some(3), "{said:?}");
        desk.key(Key::Escape);
    }
}

#[test]
fn a_slow_file_shows_its_progress_and_can_be_cancelled() {
    let mut desk = Desk::new("slow");
    desk.put("slow.sgf", TWO_GAMES);
    desk.ctrl('o');
    desk.table.type_text("slow.sgf");
    desk.table.key(Key::Enter);
    desk.table.reply_of_file(FileReply::Progress(30));
    desk.table.key(Key::Enter);
    desk.table.expect("Opening…");
    desk.table.click(Action::Cancel);
    let last = desk.table.effects.last();
    assert!(matches!(last, Some(Effect::File(FileJob { task: FileTask::Cancel, .. }))));
    desk.serve();
    assert!(desk.studied().is_none() && !desk.browser().is_busy);
}

#[test]
fn marks_and_menus_agree_with_the_studied_game() {
    let mut desk = Desk::studying("marks", "(;SZ[15];B[hh]LB[ii:Q][aa:Z](;W[ii])(;W[gg]))");
    desk.table.key(Key::Right);
    desk.table.type_text("e");
    desk.table.play("c3");
    desk.table.type_text("e");
    desk.table.key(Key::Left);
    desk.table.expect("A B C Q Z");
    desk.table.play("c3");
    assert_eq!(desk.table.studied().position().number, 1, "its letter leads to the set-up stones");
    desk.table.key(Key::Left);
    desk.table.play("i7");
    desk.table.key(Key::Delete);
    desk.table.expect("A B Z");

    let mut table = Table::new();
    table.study(TWO_GAMES);
    table.pick(Text::MenuRules, "Renju: limits on Black");
    table.expect("Unsaved changes");
    assert_eq!(table.ticked(Text::MenuBoard), ["15 lines"]);
    table.key(Key::Escape);
    table.type_text("r");
    table.expect("Unsaved changes");
}
