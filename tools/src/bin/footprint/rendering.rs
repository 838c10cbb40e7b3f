//! Times the renderer beside a plain copy of its frame, in every theme.

use std::hint::black_box;
use std::time::Instant;

use happy_gomoku::unstable::app::App;
use happy_gomoku::unstable::contest::Moment;
use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::gfx::{Renderer, Viewport};
use happy_gomoku::unstable::screens::play::PlayScreen;
use happy_gomoku::unstable::seam::{Event, Platform, Saved, Start};
use happy_gomoku::unstable::settings::{Language, Options, Theme};
use happy_gomoku::unstable::widgets::SIZE;

use crate::{Result, Row, median};

const STONES: u8 = 100;
/// The three things timed take turns, so that a busy moment hurts them alike.
const TURNS: usize = 20;
const RUNS_A_TURN: usize = 25;

/// Microseconds for a copy, a whole frame and a hover move. The last two include making the scene.
fn timings(theme: Theme) -> Result<[f64; 3]> {
    let viewport = Viewport::new(SIZE, SIZE, 1.0);
    let mut app = App::new(Start {
        options: Options { theme: Some(theme), ..Options::default() },
        saved: Saved::default(),
        platform: Platform::Desktop,
        system_language: Language::English,
        viewport,
        seed: 0,
        leeway: Default::default(),
    });
    let (board, now) = (app.scene().board.ok_or("no board")?, Moment::default());
    for stone in 0..STONES {
        // Every other row is left empty, so that nobody makes five.
        let (x, y) = board.centre_of(Point::new(2 + stone % 15, 3 + stone / 15 * 2));
        app.handle(now, Event::PointerDown(x, y));
        app.handle(now, Event::PointerUp(x, y));
    }
    app.end_animation();
    let contest = &app.screen::<PlayScreen>().expect("a match").contest;
    if contest.moves().len() != usize::from(STONES) || contest.round().outcome.is_some() {
        return Err("the stones were not placed as planned".into());
    }

    let mut renderer = Renderer::new(viewport);
    let mut copy = renderer.pixels().to_vec();
    let mut times = [const { Vec::new() }; 3];
    for turn in 0..3 * TURNS {
        for run in 0..RUNS_A_TURN {
            let start = Instant::now();
            if turn % 3 == 0 {
                black_box(&mut copy).copy_from_slice(black_box(renderer.pixels()));
            } else {
                if turn % 3 == 1 {
                    renderer.invalidate();
                } else {
                    let (x, y) = board.centre_of(Point::new(2 + (run % 13) as u8, 8));
                    app.handle(now, Event::PointerMoved(x, y));
                }
                if !renderer.render(&app.scene().drawing) {
                    return Err("nothing was repainted".into());
                }
            }
            times[turn % 3].push(start.elapsed().as_secs_f64() * 1e6);
        }
    }
    Ok(times.map(median))
}

pub fn measure() -> Result<Vec<Row>> {
    let themes = Theme::ALL.iter().map(|&theme| Ok((theme.name(), timings(theme)?)));
    let themes = themes.collect::<Result<Vec<_>>>()?;
    let row = |name, index: usize, most: f64| {
        let ratio = |times: &[f64; 3]| times[index] / times[0];
        let each: Vec<_> = themes
            .iter()
            .map(|(theme, times)| format!("{theme} {:.2} ({:.0} µs)", ratio(times), times[index]))
            .collect();
        let holds = themes.iter().all(|(_, times)| ratio(times) <= most);
        Row { name, target: format!("{most} × memcpy"), found: each.join(", "), holds }
    };
    Ok(vec![row("Whole frame, 100 stones", 1, 4.0), row("Hover move", 2, 1.0)])
}
