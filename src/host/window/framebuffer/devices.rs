//! Finds the input devices, also those plugged in later, and reads them.

use std::ffi::{c_int, c_ulong};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use super::controls::{ABS_MT_X, ABS_X, Controls, Gadget};
use super::ioctl::{ask, tell};
use super::kind::{Bits, Kind};
use crate::collect::CollectVec;
use crate::host::Failure;

const EVIOCGPROP: u32 = libc::_IOR::<Bits>(b'E' as u32, 0x09) as u32;
const EVIOCGBIT_KEYS: u32 = libc::_IOR::<Bits>(b'E' as u32, 0x21) as u32;
const EVIOCGABS: u32 = libc::_IOR::<[i32; 6]>(b'E' as u32, 0x40) as u32;
const EVIOCGRAB: u32 = libc::_IOW::<c_int>(b'E' as u32, 0x90) as u32;
/// An `input_event` is a time, then a type, a code and a value.
const EVENT_BYTES: usize = 2 * size_of::<c_ulong>() + 8;

struct Device {
    path: PathBuf,
    file: File,
    gadget: Gadget,
}

pub struct Devices {
    open: Vec<Device>,
    /// Readable when a device appears or its permissions change.
    news: Option<File>,
}

impl Devices {
    pub fn open() -> Result<Devices, Failure> {
        let mut devices = Devices { open: Vec::new(), news: watch() };
        let refused = devices.scan();
        match (devices.open.is_empty(), refused) {
            (false, _) => Ok(devices),
            (true, true) => Err(Failure::new(
                "cannot read /dev/input: no permission; run 'usermod -aG input USER' as root and \
                 log in again",
            )),
            (true, false) => Err(Failure::new(
                "no keyboard, mouse, game pad or touch screen in /dev/input: plug one in, or run \
                 'modprobe evdev' as root",
            )),
        }
    }

    /// Opens what is new, and says whether permission was refused for anything.
    fn scan(&mut self) -> bool {
        let mut refused = false;
        for entry in fs::read_dir("/dev/input").into_iter().flatten().flatten() {
            let path = entry.path();
            if entry.file_name().as_encoded_bytes().starts_with(b"event")
                && self.open.iter().all(|device| device.path != path)
            {
                match open(&path) {
                    Ok(Some((file, gadget))) => self.open.push(Device { path, file, gadget }),
                    Ok(None) => {}
                    Err(error) => refused |= error.kind() == ErrorKind::PermissionDenied,
                }
            }
        }
        refused
    }

    pub fn files(&self) -> Vec<RawFd> {
        self.open
            .iter()
            .map(|device| &device.file)
            .chain(&self.news)
            .map(File::as_raw_fd)
            .collect_vec()
    }

    /// Never blocks.
    pub fn read(&mut self, controls: &mut Controls) {
        let mut buffer = [0; 64 * EVENT_BYTES];
        self.open.retain_mut(|Device { file, gadget, .. }| {
            loop {
                match file.read(&mut buffer) {
                    Ok(length @ 1..) => {
                        for &[.., a, b, c, d, e, f, g, h] in
                            buffer[..length].as_chunks::<EVENT_BYTES>().0
                        {
                            let [kind, code] = [[a, b], [c, d]].map(u16::from_ne_bytes);
                            controls.hear(gadget, kind, code, i32::from_ne_bytes([e, f, g, h]));
                        }
                    }
                    Err(error) if error.kind() == ErrorKind::WouldBlock => return true,
                    _ => {
                        controls.let_go(gadget);
                        return false;
                    }
                }
            }
        });
        if self.news.as_ref().is_some_and(|mut news| news.read(&mut buffer).is_ok()) {
            self.scan();
        }
    }
}

fn watch() -> Option<File> {
    // SAFETY: the path ends in a NUL, and nothing else owns the new file.
    unsafe {
        let file = libc::inotify_init1(libc::IN_NONBLOCK | libc::IN_CLOEXEC);
        (file >= 0).then(|| {
            libc::inotify_add_watch(
                file,
                c"/dev/input".as_ptr(),
                libc::IN_CREATE | libc::IN_ATTRIB,
            );
            File::from_raw_fd(file)
        })
    }
}

/// `None` for what is no use in the game.
fn open(path: &Path) -> io::Result<Option<(File, Gadget)>> {
    let file = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path)?;
    let (mut keys, mut properties) = (Bits::default(), Bits::default());
    // SAFETY: each request states the size of its answer.
    unsafe {
        ask(&file, EVIOCGBIT_KEYS, &mut keys)?;
        ask(&file, EVIOCGPROP, &mut properties)?;
    }
    let range = |axis: u16| {
        let mut facts = [0; 6];
        // SAFETY: the request states the size of its answer.
        unsafe { ask(&file, EVIOCGABS + u32::from(axis), &mut facts) }.ok()?;
        let [_, least, most, ..] = facts;
        (least != most).then_some((least, most))
    };
    let axes = [ABS_X, ABS_MT_X].into_iter().find_map(|x| Some((x, [range(x)?, range(x + 1)?])));
    let Some(kind) = Kind::of(&keys, &properties, axes.is_some()) else { return Ok(None) };
    // Otherwise the console's shell would get every key too. The kernel lets go when we end.
    // SAFETY: the request takes a number.
    unsafe { tell(file.as_raw_fd(), EVIOCGRAB, 1) };
    Ok(Some((file, Gadget::new(kind, axes))))
}
