//! The main loop: sleep, hand events to the game, carry out its effects, show what changed.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Instant;

use super::browse::{Clerk, FileSkills};
use super::opening::Opening;
use super::speaker::Speaker;
use super::storage::{Disk, Folder, usual_folder};
use super::thinker::Thinker;
use super::window::{FramebufferOptions, Window};
use super::{Failure, Mailbox, Source, cores, fonts, locale, web_version};
use crate::app::App;
use crate::contest::Moment;
use crate::gfx::{Renderer, Viewport};
use crate::record::{Encoding, Overrides, Reader};
use crate::screens::Listing;
use crate::seam::{Clock, Effect, Event, Leeway, Platform, Start};
use crate::settings::{Options, WindowChoice};
use crate::widgets::SIZE;

/// How to start the game. What is `None` was not asked for.
#[derive(Default)]
pub struct Launch {
    pub options: Options,
    /// Device pixels to a logical pixel.
    pub scale: Option<f32>,
    /// The folder for saved data.
    pub data_dir: Option<PathBuf>,
    /// Makes the computer's play repeatable.
    pub seed: Option<u64>,
    /// A record to study.
    pub file: Option<Source>,
    /// The encoding of that record.
    pub encoding: Option<Encoding>,
    /// Whether its positions are to be solved, and not studied.
    pub as_puzzles: bool,
    /// Play on the whole screen, with no desktop.
    pub framebuffer: Option<FramebufferOptions>,
}

/// Plays in a window until the game quits. Call it before starting any thread.
pub fn play(screens: &[Listing], skills: FileSkills, launch: Launch) -> Result<(), Failure> {
    super::heap::keep_small();
    let mailbox = Mailbox::new()
        .map_err(|error| Failure::new(format!("cannot create a wake-up channel: {error}")))?;
    let waker = mailbox.waker();
    let (mut folder, mut saved) =
        Folder::open(launch.data_dir.or_else(usual_folder), move |news| {
            waker.post(Event::Storage(news));
        });
    let reader = Listing::reader(screens);
    // With no study to show it in, a draft is left for a copy of the game that has one.
    if reader.is_some() {
        folder.take_up_draft(&mut saved);
    }
    let reader = reader.unwrap_or(Reader::OWN_FILES);
    let has_browser = launch.framebuffer.is_none();
    let start = Start {
        options: Options { has_scale: launch.scale.is_some(), ..launch.options },
        saved,
        system_language: locale::system_language(),
        platform: if has_browser { Platform::Desktop } else { Platform::Framebuffer },
        viewport: Viewport::new(SIZE, SIZE, 1.0),
        seed: launch.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
        leeway: Leeway { cores: cores::count(), must_repeat: launch.seed.is_some() },
    };
    let mut app = App::with_screens(start, screens);
    let (Options { size, rule, .. }, encoding) = (launch.options, launch.encoding);
    let overrides = Overrides { size, rule, encoding, unstated_rule: None };
    let opening = launch
        .file
        .map(|source| Opening::start(reader, source, overrides, launch.as_puzzles, &mut app));
    let opening = opening.transpose()?.flatten();
    // The size is among the settings, which only the game reads.
    let (mut viewport, open) = match launch.framebuffer {
        Some(options) => on_framebuffer(&options, launch.scale)?,
        None => on_desktop(app.window(), launch.scale)?,
    };
    let mut effects = app.handle(Moment::default(), Event::Resized(viewport));
    // Made ready before the window opens, so that it never stands empty.
    let mut renderer = Renderer::new(viewport);
    renderer.prepare(&app.scene().drawing);

    // Declared first, so that the window closes before the last writes are waited for.
    let disk;
    let mut clerk = Clerk::new(reader, skills, folder.games(), mailbox.waker());
    let mut title = app.title();
    let mut window = open(title)?;
    window.present(&mut renderer, &app.scene().drawing, true)?;
    if app.window().full_screen {
        window.arrange(app.window());
    }
    disk = Disk::start(folder)
        .map_err(|error| Failure::new(format!("cannot start a thread: {error}")))?;
    #[cfg(target_os = "linux")]
    super::signals::listen(mailbox.waker());
    fonts::never_wait(mailbox.waker());
    // Has the effects of starting carried out, without waiting for input.
    mailbox.waker().post(Event::Tick);
    let mut speaker = Speaker::new();
    let mut thinker = Thinker::new(mailbox.waker());
    let (mut clock, started) = (Clock::default(), Instant::now());

    loop {
        let due = app.next_wake();
        let mut input =
            window.wait(due.map(|due| clock.time_until(due, started.elapsed())), &mailbox);
        let now = clock.read(started.elapsed(), due);
        if due.is_some_and(|due| due <= now) {
            input.events.insert(0, Event::Tick);
        }
        input.events.extend(mailbox.take());
        #[cfg(target_os = "linux")]
        input.events.extend(super::signals::asked_to_end().then_some(Event::Ending));

        let anything_happened = !input.events.is_empty();
        for event in input.events {
            if let Event::Resized(resized) = event {
                viewport = resized;
            }
            opening.iter().try_for_each(|opening| opening.check(&event))?;
            effects.extend(app.handle(now, event));
            for effect in effects.drain(..) {
                match effect {
                    Effect::Play(sound) => speaker.play(sound),
                    Effect::Audio { music, volume } => speaker.set(music, volume),
                    Effect::Store(request) => disk.store(request),
                    Effect::File(job) => clerk.start(job),
                    Effect::Copy(text) => window.copy(text),
                    Effect::Paste => window.paste(),
                    Effect::Think(job) => thinker.think(job).map_err(|error| {
                        Failure::new(format!("the computer cannot think: {error}"))
                    })?,
                    Effect::StopThinking => thinker.stop(),
                    Effect::OpenWebVersion => app.notify(web_version::open(has_browser)),
                    Effect::Window(choice) => window.arrange(choice),
                    Effect::MapTouches(map) => window.map_touches(map),
                    Effect::Page(_) => {}
                    Effect::Quit => return Ok(()),
                }
            }
        }

        if title != app.title() {
            title = app.title();
            window.set_title(title);
        }
        if anything_happened && fonts::have_arrived() {
            renderer.forget_glyphs();
        }
        // However many sizes came at once, only the last is drawn.
        renderer.set_viewport(viewport);
        if anything_happened || input.exposed {
            let scene = app.scene();
            window.type_at(scene.caret.map(|caret| viewport.rect(caret)));
            window.present(&mut renderer, &scene.drawing, input.exposed)?;
        }
    }
}

/// Where the game will be drawn, and how to open it under a title once the first frame is ready.
type Stage = (Viewport, Box<dyn FnOnce(&str) -> Result<Box<dyn Window>, Failure>>);

#[cfg(feature = "desktop")]
fn on_desktop(choice: WindowChoice, scale: Option<f32>) -> Result<Stage, Failure> {
    use super::window::{Desk, NativeWindow, Sizer};

    let desk = Desk::survey()?;
    let sizer = Sizer::new(desk.room(), desk.scale, choice, scale);
    let viewport = sizer.viewport();
    Ok((viewport, Box::new(move |title| Ok(Box::new(NativeWindow::open(desk, title, sizer)?)))))
}

#[cfg(not(feature = "desktop"))]
fn on_desktop(_: WindowChoice, _: Option<f32>) -> Result<Stage, Failure> {
    Err(Failure::new("this build cannot open a window: play with --fbdev"))
}

#[cfg(target_os = "linux")]
fn on_framebuffer(options: &FramebufferOptions, scale: Option<f32>) -> Result<Stage, Failure> {
    let panel = super::window::Framebuffer::open(options, scale)?;
    Ok((panel.viewport, Box::new(move |_| Ok(Box::new(panel)))))
}

#[cfg(not(target_os = "linux"))]
fn on_framebuffer(_: &FramebufferOptions, _: Option<f32>) -> Result<Stage, Failure> {
    Err(Failure::new("--fbdev works only on Linux"))
}
