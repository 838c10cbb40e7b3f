//! Study, hints and review.

use std::cell::Cell;

use happy_gomoku::unstable::contest::Computer;
use happy_gomoku::unstable::engine::{Engine, Watch, plies_to_end};
use happy_gomoku::unstable::game::Colour;
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::study::StudyCommand;
use happy_gomoku::unstable::seam::{Answer, Effect, Event, Key, Reply};
use happy_gomoku::unstable::settings::Options;
use happy_gomoku::unstable::widgets::Text;

use crate::study_tour::{TWO_GAMES, moves};
use crate::table::Table;

fn studying(sgf: &str) -> Table {
    // The match names the points, so it has the records' size.
    let mut table = Table::with(Options { size: Some(15), ..Options::default() });
    table.study(sgf);
    table
}

#[test]
fn the_match_waits_untouched_with_its_clocks_stopped() {
    let mut table = Table::new();
    table.play("j10 k11");
    let before = table.contest().clone();
    table.pick(Text::MenuGame, "Study");
    table.expect("Move 2 of 2");
    table.play("a1 a2");
    "nrzypt".chars().for_each(|letter| table.ctrl(letter));
    assert!(!table.has_dialog());
    assert_eq!(table.wait(600), 0);
    assert_eq!(table.studied_moves(), "j10 k11 a1 a2");
    table.click(General::Home);
    assert!(*table.contest() == before && table.app.next_wake().is_some());
    table.ctrl('c');
    assert_eq!(table.effects.last(), Some(&Effect::Copy("freestyle, size 19: j10 k11".into())));
    table.ctrl('e');
    table.expect("Move 4 of 4");
}

#[test]
fn opening_a_record_while_the_computer_thinks_lands_no_late_stone() {
    let mut table = Table::with(Options { computer: Some(Computer::White), ..Options::default() });
    table.play("j10");
    let (ticket, answer) =
        (table.job.take().unwrap().ticket, Answer::Stones(vec![table.point("e9")]));
    table.study(TWO_GAMES);
    assert!(table.effects.contains(&Effect::StopThinking));
    table.type_text("a");
    table.send(Event::Thought(Reply { ticket, answer }));
    assert_eq!((table.wait(10), table.stones(), table.studied_moves()), (0, 1, String::new()));
    table.effects.clear();
    table.type_text("m");
    assert!(!table.effects.contains(&Effect::StopThinking), "the match's job would be stopped");
    table.work();
    table.wait(1);
    assert_eq!(table.stones(), 2);
}

#[test]
fn buttons_keys_and_wheel_step_through_games_and_variations() {
    let mut table = studying(TWO_GAMES);
    ["club.sgf", "Ana", "Bo", "White won", "Game 1 of 2"]
        .into_iter()
        .for_each(|words| table.expect(words));
    table.click(StudyCommand::Step(1));
    ["The centre.", "A B X"].into_iter().for_each(|words| table.expect(words));
    table.send(Event::Wheel(5));
    assert_eq!(table.studied_moves(), "h8 i7 g9");
    [Key::Left, Key::Down].into_iter().for_each(|key| table.key(key));
    table.expect("Direct.");
    [Key::Left, Key::Right].into_iter().for_each(|key| table.key(key));
    assert_eq!(table.studied_moves(), "h8 h9", "stepping back keeps to the variation");
    table.key(Key::Left);
    table.play("i7");
    table.expect("Move 2 of 3");
    table.type_text("]]");
    table.key(Key::End);
    assert_eq!(table.studied_moves(), "a19");
    assert!(!table.studied().document.is_changed());
}

#[test]
fn variations_are_added_by_keyboard_and_deleted_after_asking() {
    let mut table = studying("(;GM[4];B[hh];W[ii];B[gg])");
    [Key::Right, Key::Enter, Key::Up, Key::Enter, Key::Escape]
        .into_iter()
        .for_each(|key| table.key(key));
    assert!(table.sgf().ends_with(";B[hh](;W[ii];B[gg])(;W[hg]))"));
    [Key::Up, Key::Delete, Key::Escape].into_iter().for_each(|key| table.key(key));
    assert!(table.sgf().contains("W[ii]"));
    [Key::Delete, Key::Enter].into_iter().for_each(|key| table.key(key));
    assert!(table.sgf().contains("W[ii]"));
    [Key::Delete, Key::Left, Key::Enter].into_iter().for_each(|key| table.key(key));
    assert!(table.sgf().ends_with(";B[hh];W[hg])"));
}

#[test]
fn a_long_comment_scrolls_to_its_end_and_back() {
    let mut table = studying(&format!("(;GM[4]C[First {}last.];B[hh])", "and more ".repeat(200)));
    assert!(!table.text().contains("last."));
    let (x, y) = table.app.scene().scrolling.unwrap().rect.centre();
    table.send(Event::PointerMoved(x, y));
    table.send(Event::Wheel(1000));
    table.expect("last.");
    table.expect("Move 0 of 1");
    (0..20).for_each(|_| table.key(Key::PageUp));
    table.expect("First");
}

#[test]
fn set_up_stones_give_white_the_move_and_ask_for_a_hint() {
    let mut table = studying("(;GM[4])");
    table.type_text("e");
    table.play("a1 b1 c1 d1 h8 h8");
    table.type_text("w");
    table.play("o15");
    table.click(StudyCommand::ToMove(Colour::White));
    table.type_text("eh");
    assert_eq!(table.job.as_ref().unwrap().request.to_move, Colour::White);
    let block = table.point("e1");
    table.work();
    table.expect("marked in green");
    assert_eq!(table.hint(), Some(Some(block)));
    assert!(table.sgf().ends_with("AB[ao][bo][co][do]AW[oa]PL[W])"), "{}", table.sgf());
}

#[test]
fn setting_up_in_a_game_leaves_its_moves_alone() {
    let mut table = studying("(;GM[4];B[hh];W[ii])");
    table.key(Key::Right);
    table.type_text("ex");
    table.play("h8");
    assert!(table.sgf().ends_with(";B[hh](;W[ii])(;AE[hh]PL[W]))"), "{}", table.sgf());
}

#[test]
fn step_back_and_place_the_computers_stone_by_hand() {
    let mut table = studying("(;GM[4])");
    table.type_text("c");
    table.play("h8");
    table.answer_with(Answer::Stones(vec![table.point("i9")]));
    table.wait(1);
    assert_eq!(table.studied_moves(), "h8 i9");
    table.job = None;
    table.key(Key::Left);
    table.play("a1");
    assert!(table.job.is_none() && table.wait(5) == 0);
    table.play("h9");
    table.answer_with(Answer::Stones(vec![table.point("i9")]));
    table.key(Key::Left);
    table.wait(5);
    assert_eq!(table.studied_moves(), "h8 a1", "a reply to a position that was left is dropped");
}

#[test]
fn a_search_that_ran_out_of_time_says_so() {
    let mut table = studying("(;GM[4];B[hh])");
    table.type_text("s");
    table.answer_with(Answer::Solved { winner: None, line: Vec::new(), is_exact: false });
    table.expect("in the time allowed. There may still be one.");
}

#[test]
fn a_forced_win_is_played_out_to_the_five() {
    let mut table = studying("(;GM[4]AB[gh][hh][ih]AW[aa][ca][ea]PL[B])");
    table.type_text("s");
    table.work();
    assert_eq!(table.wait(60), 3);
    table.expect("Black wins against every defence");
    assert_eq!(table.studied().position().winner(), Some(Colour::Black));
}

#[test]
fn the_engines_line_is_stepped_through_and_joins_the_record_only_as_a_marked_variation() {
    let mut table = studying("(;GM[4];B[hh])");
    table.key(Key::End);
    table.type_text("s");
    let line = ["a1", "a2", "a3"].map(|name| table.point(name)).to_vec();
    table.answer_with(Answer::Solved { winner: Some(Colour::White), line, is_exact: false });
    table.wait(5);
    table.key(Key::Left);
    table.expect("Move 3 of 4");
    assert_eq!(table.studied_moves(), "h8 a1 a2");
    assert!(!table.studied().document.is_changed() && table.sgf().ends_with(";B[hh])"));
    table.play("b1");
    let kept = ";B[hh](;)(;W[ao]C[The computer found a forced win for White.];B[an];W[bo]))";
    assert!(table.sgf().ends_with(kept), "{}", table.sgf());
}

#[test]
fn analysis_updates_follows_the_position_and_then_rests() {
    let mut table = studying("(;GM[4];B[hh];W[ii])");
    table.type_text("a");
    table.answer_with(moves(&[0], false));
    table.expect("k14 · 50%");
    table.answer_with(moves(&[220, -29_996], false));
    table.expect("k14 · 75% l14 · loses in 2 Main line: k14");
    let (x, y) = table.app.scene().board.unwrap().centre_of(table.point("k14"));
    table.send(Event::PointerMoved(x, y));
    table.expect("1 2 3 4 5 6 7 8");
    table.key(Key::End);
    assert!(!table.text().contains("k14"));
    table.work();
    let found = &table.studied().analysis.as_ref().unwrap().moves;
    assert!(found.is_sorted_by_key(|thought| -thought.score));
    let points: std::collections::BTreeSet<_> = found.iter().map(|thought| thought.best).collect();
    assert_eq!(points.len(), 4);
    assert!(table.job.is_none() && table.app.next_wake().is_none());
}

#[test]
fn lesser_moves_get_their_own_scores_beside_a_win() {
    // Only the two ends of the three win at once. White's open three punishes anything slow.
    let mut table = studying("(;GM[4]AB[gh][hh][ih]AW[cc][dc][ec]PL[B])");
    table.type_text("a");
    table.work();
    let found = &table.studied().analysis.as_ref().unwrap().moves;
    for thought in found {
        let is_an_end = ["f8", "j8"].contains(&&*thought.best.name(15));
        assert_eq!(plies_to_end(thought.score) == Some(3), is_an_end, "{found:?}");
    }
    assert_eq!(found.len(), 4);
}

#[test]
fn analysis_reports_on_the_way_but_not_too_often() {
    /// Time that passes as it is read.
    struct Ticking<'a>(&'a Cell<u64>);
    impl Watch for Ticking<'_> {
        fn elapsed_millis(&mut self) -> u64 {
            self.0.replace(self.0.get() + 40)
        }
        fn should_stop(&mut self) -> bool {
            false
        }
    }
    let mut table = studying("(;GM[4]AB[hh]AW[hg]PL[B])");
    table.type_text("a");
    let (mut job, now, mut times) = (table.job.take().unwrap(), Cell::new(0), Vec::new());
    job.request.millis = Some(900);
    let mut report = |_| times.push(now.get());
    let last = job.run_reporting(&mut Engine::new(1 << 20), &mut Ticking(&now), &mut report);
    assert!(times.len() > 1 && times.windows(2).all(|pair| pair[1] - pair[0] >= 300), "{times:?}");
    assert!(now.get() < 1100 && matches!(last.answer, Answer::Moves { finished: true, .. }));
}

#[test]
fn a_hint_in_a_match_goes_with_the_next_stone() {
    let mut table = Table::new();
    table.play("a1 a3 b1 b3 c1 c3 d1");
    table.pick(Text::MenuGame, "Hint");
    table.work();
    assert_eq!(table.hint(), Some(Some(table.point("e1"))));
    table.play("e1");
    assert_eq!(table.hint(), None);
}

#[test]
fn an_unchanged_study_gives_way_at_once_and_faults_are_shown() {
    let mut table = studying(TWO_GAMES);
    table.study("(;GM[4];B[cc];W[cc])");
    table.expect("Move 2 is on the occupied point c13");
}

#[test]
fn the_rules_menu_changes_the_studied_games_rule_and_not_the_matchs() {
    let mut table = studying("(;SZ[15]AB[hh][hg][hf][hd][hc]PL[B])");
    table.pick(Text::MenuRules, "Renju: limits on Black");
    table.play("h11");
    assert_eq!(table.studied_moves(), "");
    assert!(table.sgf().contains("RU[renju]"));
    assert_eq!(table.contest().terms().rule.name(), "freestyle");
}
