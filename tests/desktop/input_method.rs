//! Chinese is typed through a real input method, IBus with pinyin, which may hang or die.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use happy_gomoku::unstable::study::Study;

use crate::harness::{Desktop, Game, Process, assert_becomes, wait_until};
use crate::idle::sleeps_throughout;
use crate::studies::{collection, drafted_stones, studying};

struct Ibus {
    /// The part that programs speak to over X.
    bridge: Process,
    _daemon: Process,
}

impl Ibus {
    /// It has a bus of its own in the desktop's home, and knows of no other.
    fn start(desktop: &Desktop) -> Self {
        let socket = desktop.data_dir().with_file_name("ibus");
        // An earlier daemon leaves it behind.
        _ = fs::remove_file(&socket);
        let address = format!("unix:path={}", socket.display());
        let command = |program| -> Command {
            let mut command = desktop.command(program);
            command.env("IBUS_ADDRESS", &address).env("GSETTINGS_BACKEND", "memory");
            command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("NO_AT_BRIDGE", "1");
            command.stderr(Stdio::null()).stdout(Stdio::null());
            command
        };
        let parts =
            ["--panel=disable", "--emoji-extension=disable", "--config=/usr/libexec/ibus-memconf"];
        let daemon =
            Process::spawn(command("ibus-daemon").args(parts).args(["--address", &address]));
        wait_until("pinyin", || {
            command("ibus").args(["engine", "libpinyin"]).status().unwrap();
            let engine = command("ibus").arg("engine").stdout(Stdio::piped()).output().unwrap();
            engine.stdout == b"libpinyin\n"
        });
        Self {
            bridge: Ibus::bridge(&mut command("/usr/libexec/ibus-x11"), desktop),
            _daemon: daemon,
        }
    }

    fn bridge(command: &mut Command, desktop: &Desktop) -> Process {
        desktop.run("xprop", "-root -remove XIM_SERVERS");
        let bridge = Process::spawn(command);
        wait_until("the bridge", || desktop.run("xprop", "-root XIM_SERVERS").contains("@server"));
        bridge
    }
}

fn drafted_comment(desktop: &Desktop) -> String {
    let file = |name| fs::read(desktop.data_dir().join(name));
    let Ok(draft) = file("study.sgf") else { return String::new() };
    let (study, _) = Study::of_draft(&draft, &file("study.base").unwrap_or_default()).unwrap();
    study.record().comment(study.node())
}

/// Opens the comment of an empty study.
fn writing(desktop: &Desktop) -> Game<'_> {
    fs::write(desktop.data_dir().with_file_name("club.sgf"), collection(0)).unwrap();
    let mut command = desktop.game_command("--mute club.sgf");
    let game = studying(Game::start(desktop, command.env("XMODIFIERS", "@im=ibus")), 0);
    // Without a window manager, keys go to the window under the pointer.
    game.hover((0, 0));
    game.keys("w");
    game
}

/// Makes 中文 the whole comment. A method that a busy machine has made late is passed over, so this
/// may take more than one try.
#[track_caller]
fn write_chinese(desktop: &Desktop, game: &Game) {
    let mut tries = 0;
    wait_until("Chinese", || {
        tries += 1;
        game.keys("ctrl+a BackSpace z h o n g w e n space");
        // It comes after whatever became of the letters.
        let ending = format!("={tries}=");
        game.xdotool(&format!("type {ending}"));
        wait_until("the last key, or rest", || {
            drafted_comment(desktop).ends_with(&ending)
                || sleeps_throughout(game, Duration::from_secs(2))
        });
        let is_chinese = drafted_comment(desktop) == format!("中文{ending}");
        println!("try {tries}: {}", drafted_comment(desktop));
        game.keys(&"BackSpace ".repeat(ending.len()));
        is_chinese
    });
    assert_becomes(|| drafted_comment(desktop), "中文".into());
}

#[test]
fn pinyin_is_typed_and_no_key_is_lost_when_the_method_hangs_dies_or_starts_again() {
    let desktop = Desktop::new();
    let mut ibus = Ibus::start(&desktop);
    let game = writing(&desktop);
    write_chinese(&desktop, &game);
    wait_until("rest", || sleeps_throughout(&game, Duration::from_secs(1)));

    // A letter is a shortcut again once the editor is closed.
    game.keys("Escape w 1");
    assert_becomes(|| drafted_comment(&desktop), "中文1".into());

    assert!(ibus.bridge.signal("STOP"));
    game.keys("a b c");
    assert_becomes(|| drafted_comment(&desktop), "中文1abc".into());
    wait_until("rest", || sleeps_throughout(&game, Duration::from_millis(500)));
    assert!(ibus.bridge.signal("CONT"));
    write_chinese(&desktop, &game);

    // What was being composed stays as it stood.
    game.keys("n i");
    wait_until("the method", || sleeps_throughout(&game, Duration::from_millis(500)));
    ibus.bridge.kill();
    game.keys("x y");
    wait_until("the keys", || drafted_comment(&desktop).ends_with("xy"));
    assert!(["中文你xy", "中文nixy"].contains(&&*drafted_comment(&desktop)));

    drop(ibus);
    let ibus = Ibus::start(&desktop);
    write_chinese(&desktop, &game);
    drop(ibus);
    game.keys("Escape");
    game.play(&[(3, 4)]);
    assert_becomes(|| drafted_stones(&desktop), vec![(3, 4)]);
}

#[test]
fn a_method_that_hangs_from_the_start_leaves_plain_keys_and_the_clipboard() {
    let desktop = Desktop::new();
    let ibus = Ibus::start(&desktop);
    assert!(ibus.bridge.signal("STOP"));
    let game = writing(&desktop);
    fs::write(desktop.data_dir().with_file_name("text"), "活三 é𠀀").unwrap();
    let mut xclip = desktop.command("xclip");
    let _owner = Process::spawn(
        xclip.args(["-quiet", "-selection", "clipboard", "text"]).stderr(Stdio::null()),
    );
    let clipboard = || desktop.try_run("xclip", "-selection clipboard -o");
    assert_becomes(clipboard, Some("活三 é𠀀".into()));
    game.keys("n i ctrl+v");
    assert_becomes(|| drafted_comment(&desktop), "ni活三 é𠀀".into());
    game.keys("ctrl+a ctrl+c");
    assert_becomes(clipboard, Some("ni活三 é𠀀".into()));
}
