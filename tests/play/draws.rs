//! Passing, and offering a draw.

use happy_gomoku::unstable::contest::{Act, Computer, Contest, Opening, Outcome};
use happy_gomoku::unstable::engine::Thought;
use happy_gomoku::unstable::game::{Colour, Point, Rule};
use happy_gomoku::unstable::record::{Overrides, read};
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::play::{PlayCommand, PlayScreen};
use happy_gomoku::unstable::seam::{Answer, Effect, Event, Key, Store};
use happy_gomoku::unstable::settings::{Deed, Language, Options, Setting};
use happy_gomoku::unstable::widgets::{Action, Scene, Text};

use crate::table::{Room, SQUARE, Table};

const SIX_STONES: &str = "h8 a1 i8 a3 j8 a5";
/// Black is to move, and has an open three.
const BLACK_WINS: &str = "h8 a1 i8 a3 j8 a5 o1 a15 o3 c15";
/// White has an open four.
const WHITE_WINS: &str = "a1 h8 a3 i8 a5 j8 a15 k8";

fn renju(computer: Computer, moves: &str, language: Language, room: Room) -> Table {
    let (rule, size, language) = (Some(Rule::Renju), Some(15), Some(language));
    let options = Options { rule, size, language, computer: Some(computer), ..Options::default() };
    let mut table = Table::on_panel(options, room);
    let contest = &mut table.app.screen_mut::<PlayScreen>().unwrap().contest;
    for name in moves.split_whitespace() {
        contest.place(Point::from_name(name, 15).unwrap()).unwrap();
    }
    table
}

fn after(computer: Computer, moves: &str) -> Table {
    renju(computer, moves, Language::English, SQUARE)
}

impl Table {
    fn confirm(&mut self, command: PlayCommand) {
        self.app.act(command.into());
        self.click(Action::Confirm);
    }

    fn judge(&mut self, score: i32) {
        let thought = Thought { best: Point::new(0, 0), score, depth: 1, nodes: 1, line: vec![] };
        self.answer_with(Answer::Moves { best: vec![thought], finished: true });
    }

    fn outcome(&self) -> Option<Outcome> {
        self.contest().round().outcome
    }
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    use PlayCommand::{OfferDraw, Pass};
    let mut scenes = Vec::new();
    for (computer, moves, commands) in [
        (Computer::None, "h8", &[Pass][..]),
        (Computer::None, SIX_STONES, &[Pass, Pass]),
        (Computer::None, SIX_STONES, &[OfferDraw]),
        (Computer::White, BLACK_WINS, &[OfferDraw, OfferDraw]),
    ] {
        let mut table = renju(computer, moves, language, room);
        for (&command, score) in commands.iter().zip([0, 900]) {
            table.app.act(command.into());
            scenes.extend(table.pages());
            table.app.act(Action::Confirm);
            if table.contest().person().is_some() {
                table.send(Event::Tick);
                table.judge(score);
            }
            scenes.push(table.app.scene());
        }
    }
    scenes
}

#[test]
fn a_pass_that_is_not_allowed_says_why() {
    let mut freestyle = Table::new();
    freestyle.play(SIX_STONES);
    for mut table in [freestyle, after(Computer::None, "h8 a1 i8 a3 j8")] {
        table.pick(Text::MenuGame, "Pass");
        table.expect("only under the renju rule");
        table.key(Key::Enter);
        assert!(!table.contest().round().has_pass());
    }
}

#[test]
fn a_pass_is_confirmed_and_told_and_a_second_one_draws() {
    let mut table = after(Computer::None, SIX_STONES);
    table.ctrl('b');
    table.ctrl('b');
    table.key(Key::Enter);
    assert!(!table.contest().round().has_pass());
    table.confirm(PlayCommand::Pass);
    table.expect("Black passed. It is White's move.");
    table.click(PlayCommand::Pass);
    table.expect("the round is a draw");
    table.click(Action::Confirm);
    assert_eq!(table.outcome(), Some(Outcome::Draw));
}

#[test]
fn numbers_hints_copies_and_the_study_count_a_pass() {
    let mut table = after(Computer::None, SIX_STONES);
    table.run(General::Set(Setting::MoveNumbers(true)));
    table.confirm(PlayCommand::Pass);
    table.ctrl('h');
    assert_eq!(table.job.as_ref().unwrap().request.to_move, Colour::White);
    table.play("g8");
    ["1 2 3 4 5 6 8", "move 8"].into_iter().for_each(|words| table.expect(words));
    table.ctrl('c');
    let Some(Effect::Copy(text)) = table.effects.iter().rfind(|it| matches!(it, Effect::Copy(_)))
    else {
        panic!("nothing was copied")
    };
    let line = read(text.as_bytes(), Overrides::default()).unwrap()[0].main_line();
    assert_eq!((&line.board, line.to_move), (table.contest().board(), Colour::Black));
    table.ctrl('e');
    table.expect("1 2 3 4 5 6 8");
}

#[test]
fn a_round_that_is_lost_after_a_pass_says_why_and_can_be_reviewed() {
    let mut table = after(Computer::None, SIX_STONES);
    table.run(General::Set(Setting::Coach(true)));
    table.confirm(PlayCommand::Pass);
    table.play("c1 k8 c3 l8");
    table.work();
    let review = table.app.screen::<PlayScreen>().unwrap().coach.review.as_ref().unwrap();
    assert_eq!(review.decisive().map(|it| (it.index, it.colour)), Some((8, Colour::White)));
    table.ctrl('d');
    table.work();
    let review = table.studied().review.as_ref().unwrap();
    assert_eq!(review.found.decisive().map(|it| review.numbers[it.index]), Some(8));
}

#[test]
fn between_people_the_other_player_is_asked() {
    let mut table = Table::new();
    table.play("j10");
    table.ctrl('j');
    table.expect("White offers a draw. Does Black accept?");
    table.key(Key::Enter);
    assert_eq!(table.outcome(), None);
    table.confirm(PlayCommand::OfferDraw);
    assert_eq!((table.outcome(), table.points()), (Some(Outcome::AgreedDraw), [0, 0]));
}

#[test]
fn the_computer_takes_a_draw_when_it_is_lost_and_never_when_it_wins() {
    let mut table = after(Computer::White, WHITE_WINS);
    table.confirm(PlayCommand::OfferDraw);
    table.work();
    table.expect("The computer declines");
    table.confirm(PlayCommand::Pass);
    table.work();
    table.wait(1);
    assert!(matches!(table.outcome(), Some(Outcome::Five(_))));

    let mut table = after(Computer::White, BLACK_WINS);
    table.confirm(PlayCommand::OfferDraw);
    table.work();
    table.expect("The computer accepts");
    table.click(Action::Confirm);
    assert!(table.effects.contains(&Effect::Store(Store::Deed(Deed::Drew(2)))));

    let mut table = after(Computer::White, "h8 a1 i8 a3 j8 a5 k8 a15");
    table.confirm(PlayCommand::Pass);
    table.work();
    table.wait(1);
    assert_eq!(table.contest().round().acts()[8..], [Act::Pass; 2]);
}

/// Places stones in pairs along the rows, which makes no three.
fn fill(contest: &mut Contest, stones: u8) {
    for index in 0..stones / 2 {
        let (x, y) = (index % 5 * 3, index / 5 * 2);
        let (black, white) = if y % 4 == 0 { (x, x + 1) } else { (x + 1, x) };
        [black, white].into_iter().for_each(|x| _ = contest.place(Point::new(x, y)).unwrap());
    }
}

#[test]
fn it_takes_a_level_game_only_when_that_is_long_and_a_worse_one_not_at_once() {
    for (stones, persons_score, accepts) in
        [(4, 300, false), (20, 300, true), (20, 0, false), (60, 0, true), (60, -200, false)]
    {
        let mut table = after(Computer::White, "");
        fill(&mut table.app.screen_mut::<PlayScreen>().unwrap().contest, stones);
        table.confirm(PlayCommand::OfferDraw);
        table.judge(persons_score);
        assert_eq!(table.outcome().is_some(), accepts, "{stones} stones, {persons_score}");
    }
}

#[test]
fn in_an_opening_it_declines_and_the_step_can_still_be_taken() {
    let (opening, computer) = (Some(Opening::Swap1), Some(Computer::Black));
    // An increment with no total brings a remark, which must not hide the step either.
    let mut table =
        Table::with(Options { opening, computer, increment: Some(5), ..Options::default() });
    table.send(Event::Tick);
    table.answer_with(Answer::Acts(vec![Act::Place(table.point("j10"))]));
    table.wait(1);
    table.expect("swap colours?");
    table.confirm(PlayCommand::OfferDraw);
    table.expect("The computer declines");
    table.key(Key::Enter);
    table.expect("swap colours?");
}

#[test]
fn a_move_withdraws_an_offer_that_has_no_answer_yet() {
    let mut table = after(Computer::White, BLACK_WINS);
    table.confirm(PlayCommand::OfferDraw);
    table.play("k8");
    table.work();
    table.wait(1);
    assert_eq!((table.outcome(), table.stones()), (None, 12));
}
