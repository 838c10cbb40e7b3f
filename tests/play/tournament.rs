//! The tournament openings on the match screen.

use happy_gomoku::unstable::contest::{
    Act, Choice, Computer, Contest, Opening, Seat, Stage, UndoRule,
};
use happy_gomoku::unstable::game::{Colour, Point, Rule};
use happy_gomoku::unstable::gfx::Shape;
use happy_gomoku::unstable::screens::play::{PlayCommand, PlayScreen};
use happy_gomoku::unstable::seam::{Answer, Effect, Event, Key, Saved, Store, Task};
use happy_gomoku::unstable::settings::{Found, Language, Options};
use happy_gomoku::unstable::widgets::{MarkLook, Scene};

use crate::table::{Room, Table};

const OPENINGS: [Opening; 5] =
    [Opening::Swap1, Opening::Rif, Opening::Yamaguchi, Opening::Soosyrv8, Opening::Taraguchi10];

fn options(opening: Opening, computer: Computer) -> Options {
    Options {
        opening: Some(opening),
        computer: Some(computer),
        rule: Some(Rule::Renju),
        size: Some(15),
        undo: Some(UndoRule::Unlimited),
        ..Options::default()
    }
}

fn between_friends(opening: Opening, moves: &str) -> Table {
    let mut table = Table::with(options(opening, Computer::None));
    table.play(moves);
    table
}

/// One legal act, or each answer where the step is a choice.
fn branches(contest: &Contest) -> Vec<Act> {
    let tries: Vec<Act> = match contest.round().stage() {
        Stage::Choosing { .. } => {
            let colours = Colour::BOTH.map(Choice::Take).into_iter();
            colours.chain([Choice::Extend]).map(Act::Choose).collect()
        }
        Stage::Declaring(_) => vec![Act::Declare(3)],
        _ => {
            let mut clicks = contest.board().points().map(|point| contest.act_at(point));
            clicks.find(|&act| contest.refusal(act).is_none()).into_iter().collect()
        }
    };
    tries.into_iter().filter(|&act| contest.refusal(act).is_none()).collect()
}

impl Table {
    /// By the person's clicks, or as the computer's answer.
    fn take_step(&mut self, act: Act) {
        if self.contest().is_computers_turn() {
            let progress = *self.contest().round().progress();
            assert_eq!(self.job.as_ref().expect("a job").task, Task::Open(progress));
            self.answer_with(Answer::Acts(vec![act]));
        } else {
            match act {
                Act::Place(point) | Act::Offer(point) => self.place(point),
                Act::Choose(choice) => self.click(PlayCommand::Choose(choice)),
                Act::Declare(count) => {
                    (2..count).for_each(|_| self.click(PlayCommand::CountFifths(1)));
                    self.click(PlayCommand::Declare(count));
                }
                Act::Pass => unreachable!("no opening has a pass"),
            }
        }
        self.wait_millis(600);
    }

    pub fn last_saved(&self) -> Saved {
        let text = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Store(Store::Match(text)) => Some(text.clone()),
            _ => None,
        });
        let running_match = text.map_or(Found::Nothing, |text| Found::Bytes(text.into()));
        Saved { running_match, ..Saved::default() }
    }

    fn marked(&self) -> Vec<(String, String, bool)> {
        let marks = self.app.page().board.marks.into_iter();
        marks.map(|it| (it.point.name(15), it.text, it.look == MarkLook::Offer)).collect()
    }
}

/// Follows every branch from `saved`, in a game that is started anew for each act. Counts the ends.
fn follow(options: &Options, saved: Saved) -> usize {
    let start = || {
        let mut table = Table::start(options.clone(), saved.clone(), 1.0);
        table.send(Event::Tick);
        table
    };
    let contest = start().contest().clone();
    if contest.round().stage() == Stage::Playing {
        return 1;
    }
    let ends = branches(&contest).into_iter().map(|act| {
        let mut table = start();
        table.take_step(act);
        assert_eq!(table.contest().round().acts(), [contest.round().acts(), &[act]].concat());
        follow(options, table.last_saved())
    });
    ends.sum()
}

#[test]
fn every_branch_is_played_from_both_seats_with_a_restart_after_every_act() {
    for computer in [Computer::Black, Computer::White] {
        let ends = OPENINGS.map(|opening| follow(&options(opening, computer), Saved::default()));
        assert_eq!(ends, [2, 2, 2, 4, 40]);
    }
}

#[test]
fn the_area_is_shown_and_a_stone_outside_it_is_refused_with_the_reason() {
    let mut table = between_friends(Opening::Rif, "h9");
    table.expect("must be on the centre");
    table.play("h8");
    table.expect("Player 1 (Black): place White's stone 2 within the central 3×3");
    assert!(table.app.page().board.marks.iter().any(|mark| mark.look == MarkLook::Area(1)));
    table.play("h9 k9");
    table.expect("stone 3 must be within the central 5×5");
    table.play("i9");
    table.expect("Kagetsu. Player 2 (White): swap colours?");
    assert_eq!((table.stones(), table.marked()), (3, vec![]));
}

#[test]
fn offers_are_lettered_and_a_mirror_image_is_refused() {
    let mut table = between_friends(Opening::Rif, "h8 h9 h10");
    table.click(PlayCommand::Choose(Choice::Take(Colour::Black)));
    table.expect("Player 2 swapped. Player 1 (White): place stone 4 anywhere");
    table.play("h7 g8 i8");
    table.expect("a mirror image of offer A");
    table.wait(1);
    table.play("g8");
    table.expect("already offered");
    table.play("i9 a1");
    table.expect("one of the lettered offers");
    let offer = |point: &str, letter: &str| (point.to_string(), letter.to_string(), true);
    assert_eq!(table.marked(), [offer("g8", "A"), offer("i9", "B")]);
    table.play("g8");
    assert_eq!(table.contest().board().at(table.point("g8")), Some(Colour::Black));
    assert_eq!((table.marked(), table.contest().round().turn()), (vec![], Seat::First));
}

#[test]
fn an_offer_is_withdrawn_for_nothing_until_the_last_is_made() {
    let once = Options { undo: Some(UndoRule::Once), ..options(Opening::Rif, Computer::None) };
    let mut table = Table::with(once);
    table.play("h8 h9 i9");
    table.click(PlayCommand::Choose(Choice::Take(Colour::White)));
    table.play("g7");
    for offer in ["g9", "i7"] {
        table.play(offer);
        table.ctrl('z');
        assert_eq!((table.marked(), table.contest().round().undos), (vec![], [0, 0]));
    }
    table.play("j8 g9");
    table.ctrl('z');
    assert_eq!((table.marked().len(), table.contest().round().undos), (1, [1, 0]));
}

#[test]
fn a_review_does_not_blame_black_for_the_fifth_move_that_white_picked() {
    let blamed = |offers: &str| {
        let mut table = Table::new();
        table.study(&format!("(;SZ[15]RE[W+R]{offers};B[hh];W[hg];B[ka];W[ig];B[aa];W[gg])"));
        table.type_text("r");
        table.work();
        let review = &table.studied().review.as_ref().unwrap().found;
        review.mistakes.iter().any(|mistake| mistake.index <= 5)
    };
    assert_eq!(["", "HGFIFTHS[a15,g8]"].map(blamed), [true, false]);
}

#[test]
fn a_double_click_on_the_last_offer_does_not_pick_it() {
    let mut table = between_friends(Opening::Rif, "h8 h9 i9");
    table.click(PlayCommand::Choose(Choice::Take(Colour::White)));
    table.play("g7 g9 g9");
    table.expect("offer a fifth move, 2 of 2");
    table.play("i7 i7");
    assert_eq!(table.contest().round().stage(), Stage::Picking);
    table.wait(1);
    table.play("i7");
    assert_eq!(table.stones(), 5);
}

#[test]
fn the_countdown_stays_in_sight_under_a_question() {
    let scene = between_friends(Opening::Yamaguchi, "h8 h9 i9").app.scene();
    let baseline = scene.drawing.iter().find_map(|shape| match shape {
        Shape::Text { text, origin, .. } if text.starts_with("Time left") => Some(origin.1),
        _ => None,
    });
    let button = scene.place_of(&PlayCommand::Declare(2).into()).unwrap();
    assert!(button.bottom() + 20 < baseline.unwrap());
}

#[test]
fn the_declared_number_stays_within_the_rule() {
    let mut table = between_friends(Opening::Soosyrv8, "h8 h9 i9");
    table.click(PlayCommand::Choose(Choice::Take(Colour::White)));
    table.play("g7");
    for (step, limit) in [(-1, 1), (1, 8)] {
        (0..9).for_each(|_| table.app.act(PlayCommand::CountFifths(step).into()));
        table.expect(&format!("declare the number of fifth moves: {limit}"));
    }
    table.click(PlayCommand::Declare(8));
    table.expect("Player 1 (Black): swap colours? Fifth moves to offer: 8");
}

#[test]
fn at_every_step_the_actors_clock_runs_and_undo_goes_back_one_act() {
    for opening in OPENINGS {
        let mut table = between_friends(opening, "h8");
        while table.contest().round().stage() != Stage::Playing {
            let before = table.contest().clone();
            let (act, seat) = (*branches(&before).last().unwrap(), before.round().turn());
            table.take_step(act);
            table.ctrl('z');
            assert_eq!(table.contest().round().acts(), before.round().acts());
            assert_eq!(table.contest().board(), before.board());
            let used = table.contest().clocks().used(seat);
            table.wait(3);
            assert_eq!(table.contest().clocks().used(seat), used + 3000, "{opening:?} {act:?}");
            table.take_step(act);
        }
    }
}

#[test]
fn the_computers_offers_come_one_by_one_and_undo_takes_them_back_with_your_stone() {
    let mut table = Table::with(options(Opening::Rif, Computer::White));
    table.play("h8 h9 i9");
    table.take_step(Act::Choose(Choice::Take(Colour::Black)));
    table.expect("Computer swapped. You (White): place stone 4");
    table.play("g7");
    table.answer_with(Answer::Acts(["g9", "i7"].map(|it| Act::Offer(table.point(it))).to_vec()));
    table.wait_millis(450);
    assert_eq!(table.marked().len(), 1);
    table.wait_millis(150);
    table.expect("You (White): pick the offer");
    table.ctrl('z');
    assert_eq!((table.stones(), table.marked()), (3, vec![]));
}

#[test]
fn an_impossible_answer_does_not_hang_any_step() {
    for opening in OPENINGS {
        let mut table = Table::with(options(opening, Computer::Black));
        table.send(Event::Tick);
        for _ in 0..30 {
            if table.contest().round().stage() == Stage::Playing {
                break;
            } else if table.contest().is_computers_turn() {
                table.take_step(Act::Offer(Point::new(7, 7)));
            } else {
                table.take_step(branches(table.contest())[0]);
            }
        }
        assert_eq!(table.contest().round().stage(), Stage::Playing);
    }
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    let mut scenes = Vec::new();
    let seats = [(Computer::None, false), (Computer::None, true), (Computer::White, true)];
    for (opening, (computer, takes_last)) in
        OPENINGS.map(|it| seats.map(|seat| (it, seat))).concat()
    {
        let options = Options { language: Some(language), ..options(opening, computer) };
        let mut table = Table::on_panel(options, room);
        table.send(Event::Tick);
        table.key(Key::Function(1));
        for _ in 0..table.app.scene().pages {
            scenes.push(table.app.scene());
            table.key(Key::PageDown);
        }
        table.key(Key::Escape);
        loop {
            scenes.push(table.app.scene());
            if table.contest().round().stage() == Stage::Playing {
                break;
            }
            let acts = branches(table.contest());
            table.take_step(acts[if takes_last { acts.len() - 1 } else { 0 }]);
        }
    }
    let options = Options { language: Some(language), ..options(Opening::Rif, Computer::None) };
    let mut table = Table::on_panel(options, room);
    for name in "a1 h8 a1 h9 h10 stay h7 g8 i8 g8 i9 a1 g8 a2".split(' ') {
        match name {
            "stay" => table.take_step(Act::Choose(Choice::Take(Colour::White))),
            _ => table.take_step(Act::Place(table.point(name))),
        }
        scenes.push(table.app.scene());
    }
    let [mut passed, mut agreed] = [0; 2].map(|_| table.contest().clone());
    (0..2).for_each(|_| _ = passed.act(Act::Pass).unwrap());
    agreed.agree_draw();
    for drawn in [passed, agreed] {
        table.app.screen_mut::<PlayScreen>().unwrap().contest = drawn;
        scenes.push(table.app.scene());
    }
    scenes
}
