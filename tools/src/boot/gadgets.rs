//! A game pad and a miswired touch screen. QEMU has neither, so they are made through /dev/uhid,
//! and the kernel's HID driver turns their reports into events as it would for USB devices.

use std::path::Path;

use happy_gomoku::unstable::game::Point;
use happy_gomoku::unstable::gfx::Shape;
use happy_gomoku::unstable::seam::{Event, Key, Modifiers, Tap};
use happy_gomoku::unstable::settings::SPAN;

use super::machine::{Machine, eventually};
use super::{GAME, Round, ensure, expect_sleep};
use crate::Outcome;

/// A HID device, which lasts as long as the shell keeps its file open.
struct Gadget {
    file: u8,
    /// In hexadecimal, like its reports.
    descriptor: &'static str,
}

/// Reports X and Y from 0 to 255, a hat and 12 buttons.
const PAD: Gadget = Gadget {
    file: 3,
    descriptor: "05010905a101 09300931150026ff00750895028102 09392507750895018142 \
        05091901290c2501750195108102 c0",
};
const PAD_AT_REST: &str = "8080080000";
/// Reports whether it is touched, and X and Y from 0 to 4095.
const PANEL: Gadget = Gadget {
    file: 4,
    descriptor: "050d0904a101 094215002501750895018102 05010930093126ff0f751095028102 c0",
};

impl Gadget {
    fn plug_in(&self, machine: &mut Machine) -> Outcome {
        const COUNT: &str = "$(ls -l /proc/$!/fd | grep -c input/event)";
        machine.run(&format!("before={COUNT}; exec {}<>/dev/uhid", self.file), 0)?;
        let length = self.descriptor.replace(' ', "").len() / 2;
        // UHID_CREATE2: three names, the length, the USB bus, and four identifiers.
        let (names, identifiers) = ("00".repeat(256), "00".repeat(16));
        let request = format!("0b000000{names}{length:02x}000300{identifiers}{}", self.descriptor);
        self.write(machine, &request)?;
        eventually(|| machine.run(&format!("[ {COUNT} -gt $before ]"), 0)).map(drop)
    }

    /// Sends them in one go, so that nothing is held long enough to repeat.
    fn report(&self, machine: &mut Machine, reports: &[&str]) -> Outcome {
        // UHID_INPUT2.
        let requests = reports.iter().map(|report| {
            let bytes = format!("0c000000{:02x}00{report}", report.len() / 2);
            let escaped =
                (0..bytes.len()).step_by(2).map(|at| format!(r"\x{}", &bytes[at..at + 2]));
            format!("printf '{}' >&{}", String::from_iter(escaped), self.file)
        });
        machine.run(&Vec::from_iter(requests).join(" && "), 0).map(drop)
    }

    fn write(&self, machine: &mut Machine, hex: &str) -> Outcome {
        let line = format!("echo {hex} | xxd -r -p >/request && dd bs=4k status=none </request");
        machine.run(&format!("{line} >&{}", self.file), 0).map(drop)
    }
}

pub fn check(mut round: Round, folder: &Path) -> Outcome {
    let start = format!("{GAME} {} --data-dir /gadgets", round.setup.game_options);
    round.machine.run(&format!("load uhid hid_generic; {start} &"), 0)?;
    round.expect([])?;
    PANEL.plug_in(&mut round.machine)?;
    let calibrated = round.calibrate();
    round.upright_screen()?.save(folder.join(format!("{}-touch.png", round.setup.name)))?;
    calibrated?;

    eventually(|| {
        round.machine.run("grep 'touch-calibration = [-0-9]' /gadgets/settings.conf", 0)
    })?;
    round.machine.run(&format!("kill $!; wait $!; {start} --calibrate &"), 0)?;
    round.expect([Event::Calibrate])?;
    PAD.plug_in(&mut round.machine)?;
    round.play_with_gadgets()
}

impl Round<'_> {
    fn calibrate(&mut self) -> Outcome {
        // A finger rests on the paper's very corner, where it does nothing else.
        PANEL.report(&mut self.machine, &["01ff0fff0f"])?;
        self.expect([Event::Calibrate])?;
        PANEL.report(&mut self.machine, &["00ff0fff0f"])?;
        for _ in 0..5 {
            let cross = self.twin.scene().drawing.into_iter().find_map(|shape| match shape {
                Shape::Ring { centre, .. } => Some(centre),
                _ => None,
            });
            self.machine.run("sleep 0.3", 0)?;
            let reading = self.tap(cross.ok_or("there is no cross")?)?.map(|it| it * SPAN / 4095);
            self.now = self.now.plus_millis(1000);
            let tap = Event::Tapped(Tap { reading, quarter_turns: self.setup.quarter_turns });
            self.twin.handle(self.now, tap);
            // The news of success is too brief to wait for.
            self.now = self.now.plus_millis(1000);
            self.expect([Event::Tick])?;
        }
        ensure(self.twin.scene().board.is_some(), "the calibration has failed")
    }

    /// The panel has swapped axes, one of them mirrored, and uses part of its range.
    fn tap(&mut self, logical: (i32, i32)) -> Result<[i32; 2], Box<dyn std::error::Error>> {
        let ((x, y), (width, height)) =
            (self.to_native(self.viewport.to_device(logical)), self.native_size);
        let reading = [3700 - y * 3200 / height, 400 + x * 2500 / width];
        let report = |is_down: bool, stray: i32| {
            let [x, y] = reading.map(|it| ((it + stray) as u16).swap_bytes());
            format!("{:02x}{x:04x}{y:04x}", u8::from(is_down))
        };
        let mut reports = Vec::from([300, 1, 0, 1, 0, -1, 250].map(|stray| report(true, stray)));
        reports.push(report(false, -350));
        PANEL.report(&mut self.machine, &Vec::from_iter(reports.iter().map(String::as_str)))?;
        Ok(reading)
    }

    fn push(&mut self, report: &str, key: Key) -> Outcome {
        PAD.report(&mut self.machine, &[report, PAD_AT_REST])?;
        self.expect([Event::Key { key, modifiers: Modifiers::default(), repeat: false }])
    }

    /// The pad leaves the calibration, and the stored one places a stone.
    fn play_with_gadgets(&mut self) -> Outcome {
        self.push("8080080200", Key::Escape)?;
        let board = self.twin.scene().board.ok_or("there is no board")?;
        let point = board.centre_of(Point::new(2, 15));
        let (x, y) = self.viewport.to_device(point);
        for _ in 0..1 + u8::from(self.twin.scene().touch_aims_first) {
            self.tap(point)?;
            self.expect([Event::TouchDown(x, y), Event::PointerUp(x, y)])?;
        }
        for (report, key) in [
            ("8080000000", Key::Up),
            ("8080000000", Key::Up),
            ("ff80080000", Key::Right),
            ("8080080100", Key::Enter),
        ] {
            self.push(report, key)?;
        }
        // Held, it runs to the board's edge. Unplugged, it lets the game sleep.
        PAD.report(&mut self.machine, &["8080020000"])?;
        let right = Event::Key { key: Key::Right, modifiers: Modifiers::default(), repeat: true };
        self.expect([(); 19].map(|()| right.clone()))?;
        self.machine.run("exec 3>&-", 0)?;
        // An open menu stops the clocks.
        self.machine.press(&["f10"])?;
        expect_sleep(&mut self.machine)
    }
}
