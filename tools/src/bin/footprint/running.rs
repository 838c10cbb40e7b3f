//! The measures that are taken of the real game, running on a desktop.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::Desktop;
use crate::process::{Process, output, wait_until};
use crate::{Result, Row, median};

/// Where Debian puts it.
const BOVO: &str = "/usr/games/bovo";
const STARTS: usize = 9;
const SECOND: Duration = Duration::from_secs(1);

/// A round of 21 moves that Black wins.
fn round() -> Vec<(i32, i32)> {
    let scattered = (0..12).map(|step| (3 + step, 12 + step % 3));
    scattered.chain((0..9).map(|step| (5 + step / 2, 6 + step % 2))).collect()
}

fn play_round(desktop: &Desktop, number: usize) -> Result<()> {
    desktop.play(&round())?;
    desktop.wait_for_stones(number * round().len())?;
    desktop.xdotool("key --delay 0 Return")
}

pub fn without_alsa(desktop: &Desktop) -> Result<Row> {
    // The loader finds this file first, and gives up on it.
    fs::write(desktop.path("libasound.so.2"), "")?;
    let mut command = desktop.game("")?;
    command.env("LD_LIBRARY_PATH", desktop.path("")).stderr(File::create(desktop.path("errors"))?);
    let (_game, _) = desktop.open(&mut command)?;
    play_round(desktop, 1)?;
    sleep(SECOND / 2);
    play_round(desktop, 2)?;
    let errors = fs::read_to_string(desktop.path("errors"))?;
    Ok(Row {
        name: "Without libasound",
        target: "plays".into(),
        found: format!("two rounds played, {} lines of errors", errors.lines().count()),
        holds: errors.is_empty(),
    })
}

fn peak(name: &'static str, game: &Process, most: f64) -> Result<Row> {
    let (peak, own, files) = (game.mib("VmHWM")?, game.mib("RssAnon")?, game.mib("RssFile")?);
    let found = format!("{peak:.1} MiB (now {own:.1} of its own, {files:.1} of files)");
    Ok(Row { name, target: format!("{most} MiB"), found, holds: peak <= most })
}

pub fn memory(desktop: &Desktop) -> Result<Vec<Row>> {
    let (game, _) = desktop.open(&mut desktop.game("--mute --lang zh")?)?;
    desktop.play(&round())?;
    desktop.wait_for_stones(round().len())?;
    desktop.xdotool("sleep 0.3 key Return key --delay 200 F10 Right Right Right Right Escape")?;
    let two_players = peak("Peak RSS, two players", &game, 8.5)?;
    drop(game);

    let (game, _) = desktop.open(&mut desktop.game("--mute --computer white --level 8")?)?;
    // Far enough apart to be free, and to leave the computer a long search each time.
    for (turn, point) in (1..).zip([(9, 9), (1, 1), (17, 17)]) {
        desktop.play(&[point])?;
        desktop.wait_for_stones(2 * turn)?;
    }
    Ok(vec![two_players, peak("Peak RSS, level 8", &game, 20.0)?])
}

/// On a real kernel's framebuffer, in QEMU.
pub fn panel() -> Result<Vec<Row>> {
    let report = output(Command::new("tools/boot-test").arg("mini"))?;
    let kib = report.trim().strip_suffix(" KiB").and_then(|start| start.rsplit(' ').next());
    let peak = kib.ok_or("tools/boot-test named no figure")?.parse::<f64>()? / 1024.0;
    let (name, found) = ("Peak RSS, static mini", format!("{peak:.1} MiB at 320×240"));
    Ok(vec![Row { name, target: "3 MiB".into(), found, holds: peak <= 3.0 }])
}

pub fn start(desktop: &Desktop) -> Result<Vec<Row>> {
    // A bus that starts no services, so that none outlives it.
    let config = "<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen>\
        <policy context='default'><allow send_destination='*'/><allow receive_sender='*'/>\
        <allow own='*'/></policy></busconfig>";
    fs::write(desktop.path("bus.conf"), config)?;
    let mut bus = desktop.command("dbus-daemon");
    bus.args(["--config-file=bus.conf", "--print-address"]).stderr(Stdio::null());
    let mut bus = Process::spawn(&mut bus)?;
    let mut bovo = desktop.command(BOVO);
    bovo.env("DBUS_SESSION_BUS_ADDRESS", bus.first_line()?).stderr(Stdio::null());

    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..STARTS {
        ours.push(desktop.open(&mut desktop.game("")?)?.1.as_secs_f64() * 1e3);
        theirs.push(desktop.open(&mut bovo)?.1.as_secs_f64() * 1e3);
    }
    let (ours, theirs) = (median(ours), median(theirs));
    Ok(vec![Row {
        name: "Start to first frame",
        target: "0.2 of Bovo's".into(),
        found: format!("{:.2} ({ours:.1} ms, Bovo {theirs:.1} ms)", ours / theirs),
        holds: ours <= theirs / 5.0,
    }])
}

pub fn idle(desktop: &Desktop) -> Result<Vec<Row>> {
    let _server = sound_server(desktop)?;
    let (game, _) = desktop.open(&mut desktop.game("")?)?;
    // The end of a round stops the clocks, and has a sound.
    desktop.play(&round())?;
    wait_until("the sound", || is_sounding(desktop))?;
    wait_until("the sound to end", || Ok(!is_sounding(desktop)?))?;
    sleep(SECOND);
    let before = game.activity()?.1;
    sleep(5 * SECOND);
    let wakes = game.activity()?.1.abs_diff(before);
    let found = format!("{wakes} in 5 s");
    Ok(vec![Row { name: "Wake-ups at rest", target: "none".into(), found, holds: wakes == 0 }])
}

fn sound_server(desktop: &Desktop) -> Result<Process> {
    fs::write(desktop.path("alsa.conf"), "pcm.default { type pulse }\n")?;
    let socket = desktop.path("pulse-socket");
    let server = Process::spawn(
        desktop
            .command("pulseaudio")
            .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"])
            .args(["--realtime=no", "--high-priority=no"])
            .args(["-L", "module-null-sink rate=48000 norewinds=1", "-L"])
            .arg(format!("module-native-protocol-unix auth-anonymous=1 socket={socket:?}"))
            .stderr(Stdio::null()),
    )?;
    wait_until("the sound server", || Ok(is_sounding(desktop).is_ok()))?;
    Ok(server)
}

fn is_sounding(desktop: &Desktop) -> Result<bool> {
    sleep(SECOND / 10);
    Ok(!output(desktop.command("pactl").args(["list", "short", "sink-inputs"]))?.is_empty())
}

pub fn music(desktop: &Desktop) -> Result<Vec<Row>> {
    let _server = sound_server(desktop)?;
    let mut command = desktop.game("")?;
    fs::write(desktop.path("data/settings.conf"), "music = on\n")?;
    let (game, _) = desktop.open(&mut command)?;
    wait_until("the music", || is_sounding(desktop))?;
    sleep(2 * SECOND);
    let (start, before) = (Instant::now(), game.activity()?.0);
    sleep(10 * SECOND);
    let used = game.activity()?.0.checked_sub(before).ok_or("a thread ended")?;
    let percent = 100.0 * used.div_duration_f64(start.elapsed());
    if !is_sounding(desktop)? {
        return Err("the music stopped".into());
    }
    let found = format!("{percent:.2}%, through PulseAudio");
    Ok(vec![Row { name: "Music", target: "2% of a core".into(), found, holds: percent < 2.0 }])
}

pub fn rounds(desktop: &Desktop) -> Result<Vec<Row>> {
    let (game, _) = desktop.open(&mut desktop.game("--mute")?)?;
    let mut after = Vec::new();
    for number in 1..=1000 {
        play_round(desktop, number)?;
        if matches!(number, 10 | 1000) {
            sleep(SECOND / 2);
            after.push(game.mib("VmRSS")?);
        }
    }
    let growth = 100.0 * (after[1] / after[0] - 1.0);
    Ok(vec![Row {
        name: "RSS after 1,000 rounds",
        target: "5% over 10's".into(),
        found: format!("{growth:+.1}% ({:.2} MiB, then {:.2})", after[0], after[1]),
        holds: growth.abs() <= 5.0,
    }])
}
