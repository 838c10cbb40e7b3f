//! The look of each screen, held to the pixel by the reference images in this folder.
//! `tools/renew-looks` draws them again.

mod reference;

use happy_gomoku::unstable::contest::{Act, Choice, Computer, Opening};
use happy_gomoku::unstable::game::Colour;
use happy_gomoku::unstable::screens::General;
use happy_gomoku::unstable::screens::play::PlayCommand;
use happy_gomoku::unstable::seam::{Answer, Event, Key};
use happy_gomoku::unstable::settings::Language::{self, Chinese, English, Traditional};
use happy_gomoku::unstable::settings::Options;
use happy_gomoku::unstable::settings::Setting;
use happy_gomoku::unstable::settings::Theme::{self, Contrast, Ink, Night, Wood};
use happy_gomoku::unstable::widgets::Action;

use crate::coach::THREE_IGNORED;
use crate::study_tour::{TWO_GAMES, WHITE_BLUNDERS, moves};
use crate::table::{
    BLACK_WINS, COMPACT, PHONE, Room, SQUARE, TALL, TINY, TINY_UPRIGHT, Table, WIDE,
};
use reference::Frame;

/// How a scene is reached, and the language and theme that it has in each room.
struct Look {
    name: &'static str,
    options: fn() -> Options,
    reach: fn(&mut Table),
    rooms: &'static [(Room, Language, Theme)],
}

fn against_the_computer() -> Options {
    Options { computer: Some(Computer::White), ..Options::default() }
}

const LOOKS: &[Look] = &[
    Look {
        name: "match",
        options: Options::default,
        reach: |table| table.play("j10 k11 k10 l10 i9"),
        rooms: &[
            (SQUARE, Chinese, Ink),
            (COMPACT, English, Wood),
            (PHONE, Chinese, Night),
            (WIDE, English, Ink),
            (TALL, English, Ink),
            (TINY, Chinese, Ink),
            (TINY_UPRIGHT, English, Wood),
        ],
    },
    Look {
        name: "result",
        options: || Options { size: Some(15), ..Options::default() },
        reach: |table| table.play(BLACK_WINS),
        rooms: &[
            (SQUARE, English, Wood),
            (COMPACT, Chinese, Ink),
            (PHONE, English, Ink),
            (TINY_UPRIGHT, Traditional, Ink),
        ],
    },
    Look {
        name: "lesson",
        options: Options::default,
        reach: |table| {
            table.ctrl('k');
            table.type_text("s");
        },
        rooms: &[(SQUARE, Chinese, Ink), (PHONE, English, Wood)],
    },
    Look {
        name: "lessons",
        options: Options::default,
        reach: |table| {
            table.ctrl('k');
            table.type_text("l");
        },
        rooms: &[(COMPACT, Traditional, Night), (TINY, English, Ink)],
    },
    Look {
        name: "swap",
        options: || Options {
            opening: Some(Opening::Swap2),
            computer: Some(Computer::Black),
            ..Options::default()
        },
        reach: |table| {
            let stones = ["j10", "j11", "m10"].map(|name| Act::Place(table.point(name)));
            table.answer_with(Answer::Acts(stones.to_vec()));
            table.wait(2);
        },
        rooms: &[
            (SQUARE, English, Night),
            (COMPACT, English, Ink),
            (PHONE, Traditional, Ink),
            (TINY, English, Night),
        ],
    },
    Look {
        name: "offers",
        options: || Options { opening: Some(Opening::Rif), ..Options::default() },
        reach: |table| {
            table.play("h8 h9 i9");
            table.click(PlayCommand::Choose(Choice::Take(Colour::Black)));
            table.play("g7 g9 i7");
        },
        rooms: &[(SQUARE, Chinese, Ink), (TINY, English, Wood)],
    },
    Look {
        name: "area",
        options: || Options { opening: Some(Opening::Taraguchi10), ..Options::default() },
        reach: |table| {
            for stone in ["h8", "i9"] {
                table.play(stone);
                table.click(PlayCommand::Choose(Choice::Take(Colour::Black)));
            }
        },
        rooms: &[(SQUARE, English, Ink), (PHONE, Traditional, Night)],
    },
    Look {
        name: "dialog",
        options: Options::default,
        reach: |table| {
            table.key(Key::Function(10));
            (0..4).for_each(|_| table.key(Key::Right));
            [Key::End, Key::Enter, Key::Char('x')].into_iter().for_each(|key| table.key(key));
        },
        rooms: &[
            (SQUARE, English, Contrast),
            (COMPACT, Chinese, Night),
            (PHONE, English, Wood),
            (TINY_UPRIGHT, Chinese, Ink),
        ],
    },
    Look {
        name: "invitation",
        options: Options::default,
        reach: |_| {},
        rooms: &[
            (SQUARE, English, Ink),
            (COMPACT, English, Ink),
            (PHONE, Chinese, Ink),
            (TINY, English, Ink),
            (TINY_UPRIGHT, English, Ink),
        ],
    },
    Look {
        name: "card",
        options: Options::default,
        reach: |table| {
            table.play("j10");
            table.ctrl('n');
            [0, 1].into_iter().for_each(|row| table.app.act(Action::Pick { row, option: 1 }));
        },
        rooms: &[
            (SQUARE, Chinese, Ink),
            (COMPACT, Traditional, Night),
            (PHONE, English, Ink),
            (TINY, English, Ink),
            (TINY_UPRIGHT, Chinese, Wood),
        ],
    },
    Look {
        name: "menu",
        options: Options::default,
        reach: |table| table.key(Key::Function(10)),
        rooms: &[
            (SQUARE, Traditional, Ink),
            (COMPACT, English, Contrast),
            (PHONE, English, Ink),
            (TINY, English, Ink),
        ],
    },
    Look {
        name: "study",
        options: Options::default,
        reach: |table| {
            table.study(TWO_GAMES);
            table.key(Key::Right);
        },
        rooms: &[
            (SQUARE, English, Ink),
            (COMPACT, Chinese, Ink),
            (PHONE, English, Contrast),
            (TINY, English, Ink),
        ],
    },
    Look {
        name: "review",
        options: Options::default,
        reach: |table| {
            table.play(WHITE_BLUNDERS);
            table.ctrl('d');
            // Scripted, so that a change to the engine changes no picture. The last scores are
            // those of two looks at each block.
            for score in [20, -40, 60, -30, 90, -80, 29_997, -29_998, 29_999] {
                table.answer_with(moves(&[score], true));
            }
            (0..4).for_each(|_| table.answer_with(moves(&[-100], true)));
        },
        rooms: &[
            (SQUARE, Chinese, Night),
            (COMPACT, English, Ink),
            (PHONE, Chinese, Ink),
            (WIDE, English, Ink),
            (TALL, English, Wood),
        ],
    },
    Look {
        name: "coach",
        options: against_the_computer,
        reach: |table| {
            table.run(General::Set(Setting::Coach(true)));
            table.script(&format!("{THREE_IGNORED} m9"));
            (0..6).for_each(|_| table.answer_with(moves(&[-100], true)));
        },
        rooms: &[(SQUARE, English, Ink), (TALL, Chinese, Ink), (TINY, English, Ink)],
    },
    Look {
        name: "why",
        options: against_the_computer,
        reach: |table| {
            table.script(&format!("{THREE_IGNORED} m9 n9 i9"));
            for score in
                [20, -40, 60, -30, 90, -80, -70, 29_997, -29_998, 29_999, -100, -100, -100, -100]
            {
                table.answer_with(moves(&[score], true));
            }
        },
        rooms: &[(SQUARE, Chinese, Ink), (PHONE, English, Ink), (TINY_UPRIGHT, English, Ink)],
    },
    Look {
        name: "puzzle",
        options: Options::default,
        reach: |table| table.ctrl('u'),
        rooms: &[
            (SQUARE, English, Ink),
            (COMPACT, English, Night),
            (PHONE, Chinese, Wood),
            (WIDE, Chinese, Ink),
            (TINY_UPRIGHT, English, Ink),
            (TALL, English, Ink),
        ],
    },
    Look {
        name: "browser",
        options: Options::default,
        reach: |table| {
            table.ctrl('s');
            table.list_files(30);
        },
        rooms: &[
            (SQUARE, English, Ink),
            (COMPACT, Chinese, Ink),
            (PHONE, English, Night),
            (TINY, Traditional, Ink),
        ],
    },
    Look {
        name: "focus",
        options: Options::default,
        reach: |table| {
            table.hold(Key::Right);
            table.key(Key::Right);
        },
        rooms: &[(TINY, English, Ink)],
    },
];

#[test]
fn every_scene_is_its_reference_image() {
    let mut faults = Vec::new();
    for look in LOOKS {
        for &(room, language, theme) in look.rooms {
            let (language, theme) = (Some(language), Some(theme));
            let mut table = Table::on_panel(Options { language, theme, ..(look.options)() }, room);
            table.send(Event::Tick);
            (look.reach)(&mut table);
            table.send(Event::PointerLeft);
            let name = format!("{}-{}x{}", look.name, room.0, room.1);
            faults.extend(Frame::without_textures(&table).compare_with(&name).err());
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Grain does not compress, so the textures are held apart from the scenes, and small.
#[test]
fn every_texture_is_its_reference_image() {
    for theme in [Ink, Wood, Night] {
        let table = Table::at_scale(Options { theme: Some(theme), ..Options::default() }, 0.25);
        Frame::of(&table).compare_with(&format!("texture-{}", theme.name())).unwrap();
    }
}
