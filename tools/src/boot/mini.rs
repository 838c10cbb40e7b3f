//! The mini on the smallest screen, and the memory that it takes there.

use std::path::Path;

use happy_gomoku::unstable::screens;

use super::machine::{Machine, eventually};
use super::{GAME, Round, Setup};
use crate::Outcome;

const SETUP: Setup = Setup {
    name: "mini-320x240",
    card: "VGA",
    kernel_options: "video=320x240MR",
    driver: "bochs",
    screens: screens::MINI,
    game_options: "",
    bits: 32,
    quarter_turns: 0,
};

/// `tools/footprint` reads the line that this prints.
pub fn check(folder: &Path) -> Outcome {
    let mut machine = Machine::boot(folder, SETUP.card, SETUP.kernel_options)?;
    machine.run(&format!("load {} evdev virtio_pci virtio_input", SETUP.driver), 0)?;
    machine.run("grep -x 320,240 /sys/class/graphics/fb0/virtual_size", 0)?;
    let mini = GAME.replace("happy-gomoku", "happy-gomoku-mini");
    machine.run(&format!("{mini} --data-dir /data &"), 0)?;
    let mut round = Round::new(machine, &SETUP, (320, 240));
    let played = round.play();
    round.upright_screen()?.save(folder.join(format!("{}.png", SETUP.name)))?;
    played?;
    eventually(|| round.machine.run(r"grep -F 'RE[B+]' /data/current.sgf", 0))?;
    let peak = round.machine.run("grep VmHWM /proc/$!/status | tr -cd 0-9; echo", 0)?;
    println!("{}: passed, in {} KiB", SETUP.name, peak.trim());
    Ok(())
}
