//! The framebuffer device.

use std::ffi::c_ulong;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileExt;
use std::path::Path;

use super::format::{Channel, Format};
use super::ioctl::{ask, tell};
use super::video_memory::VideoMemory;
use crate::host::Failure;

const FBIOGET_VSCREENINFO: u32 = 0x4600;
const FBIOGET_FSCREENINFO: u32 = 0x4602;
const FBIOBLANK: u32 = 0x4611;
const PACKED_PIXELS: u32 = 0;
const TRUE_COLOUR: u32 = 2;

/// The kernel's `fb_var_screeninfo`.
#[repr(C)]
#[derive(Default)]
struct Mode {
    size: [u32; 2],
    _virtual_size: [u32; 2],
    offset: [u32; 2],
    bits: u32,
    _grey: u32,
    channels: [Channel; 4],
    _rest: [u32; 20],
}

/// The kernel's `fb_fix_screeninfo`.
#[repr(C)]
#[derive(Default)]
struct Memory {
    _name: [u8; 16],
    start: c_ulong,
    length: u32,
    layout: u32,
    _interleave: u32,
    visual: u32,
    _steps: [u16; 3],
    stride: u32,
    _registers: c_ulong,
    _rest: [u32; 4],
}

pub struct Display {
    pub size: (i32, i32),
    pub format: Format,
    file: File,
    /// A device that cannot be mapped is written like a file.
    video: Option<VideoMemory>,
    stride: u64,
    /// Where the visible part begins, in pixels.
    offset: [u32; 2],
}

impl Display {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let failure = |cause: &str| Failure::new(format!("cannot use {}: {cause}", path.display()));
        let file = File::options().read(true).write(true).open(path).map_err(|error| {
            failure(&match error.kind() {
                ErrorKind::NotFound => {
                    "no such framebuffer; load the display's driver, or give --fbdev=DEVICE".into()
                }
                ErrorKind::PermissionDenied => {
                    "no permission; run 'usermod -aG video USER' as root and log in again".into()
                }
                _ => error.to_string(),
            })
        })?;
        let (mut mode, mut memory) = (Mode::default(), Memory::default());
        // SAFETY: both are plain numbers, laid out as these requests write them.
        unsafe {
            ask(&file, FBIOGET_VSCREENINFO, &mut mode)
                .and_then(|()| ask(&file, FBIOGET_FSCREENINFO, &mut memory))
        }
        .map_err(|_| failure("it is not a framebuffer; name one such as /dev/fb0"))?;
        let format = Format::new(mode.bits, mode.channels)
            .filter(|_| (memory.layout, memory.visual) == (PACKED_PIXELS, TRUE_COLOUR))
            .ok_or_else(|| {
                failure("it is not in true colour of 16, 24 or 32 bits; try 'fbset -depth 32'")
            })?;
        let [width, height] = mode.size;
        // Some drivers state no stride when rows have no padding.
        let stride = u64::from(memory.stride).max(u64::from(width) * format.bytes as u64);
        let video = VideoMemory::map(&file, memory.start as usize, memory.length as usize).ok();
        let size = (width as i32, height as i32);
        Ok(Self { size, format, file, video, stride, offset: mode.offset })
    }

    pub fn unblank(&self) {
        // SAFETY: the request takes a number. A screen that refuses cannot be blanked either.
        unsafe { tell(self.file.as_raw_fd(), FBIOBLANK, 0) };
    }

    /// Writes packed pixels along a row.
    pub fn write(&self, (x, y): (i32, i32), bytes: &[u8]) -> io::Result<()> {
        let [left, top] = self.offset.map(u64::from);
        let start = (top + y as u64) * self.stride + (left + x as u64) * self.format.bytes as u64;
        match &self.video {
            Some(video) => video.write(start, bytes),
            None => self.file.write_all_at(bytes, start),
        }
    }
}

const _: () = assert!(size_of::<Mode>() == 160);
const _: () = assert!(size_of::<Memory>() == if size_of::<c_ulong>() == 8 { 80 } else { 68 });
