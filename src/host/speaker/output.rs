//! One open stream on the default device, fed by a mixer.

use crate::audio::{Mixer, Voice};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Data, ErrorKind, FromSample, I24, SampleFormat, SizedSample, U24};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// The stream closes when it has been given no sound for this long, whether because there was
/// none or because the device stopped asking for it.
const IDLE_TIME: Duration = Duration::from_secs(2);
/// A healthy stream reports an error now and then. This many with no buffer between mean death.
const FATAL_ERRORS: u32 = 10;
/// After a sound server dies, cpal retries as fast as the error callback returns.
const RETRY_PAUSE: Duration = Duration::from_millis(20);

pub struct Output {
    shared: Arc<Mutex<Shared>>,
    stream: cpal::Stream,
}

/// What the callbacks share with the speaker's thread, which holds the lock only for moments.
struct Shared {
    mixer: Mixer,
    last_sound: Instant,
    errors_in_a_row: u32,
}

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Output {
    pub fn open() -> Option<Output> {
        let device = host()?.default_output_device()?;
        let config = device.default_output_config().ok()?;
        let fill = filler(config.sample_format())?;
        let shared = Arc::new(Mutex::new(Shared {
            mixer: Mixer::new(config.sample_rate(), config.channels()),
            last_sound: Instant::now(),
            errors_in_a_row: 0,
        }));
        let (for_data, for_errors) = (shared.clone(), shared.clone());
        let on_data = move |data: &mut Data, _: &_| {
            let mut shared = lock(&for_data);
            shared.errors_in_a_row = 0;
            if !shared.mixer.is_silent() {
                shared.last_sound = Instant::now();
            }
            fill(&mut shared.mixer, data);
        };
        let on_error = move |error: cpal::Error| {
            let mut shared = lock(&for_errors);
            let gone = error.kind() == ErrorKind::DeviceNotAvailable;
            shared.errors_in_a_row += if gone { FATAL_ERRORS } else { 1 };
            let repeated = shared.errors_in_a_row > 2;
            drop(shared);
            if repeated {
                std::thread::sleep(RETRY_PAUSE);
            }
        };
        let format = config.sample_format();
        let stream = device.build_output_stream_raw(config.into(), format, on_data, on_error, None);
        Some(Output { shared, stream: stream.ok()? })
    }

    pub fn play(&self, voice: Voice) {
        let mut shared = lock(&self.shared);
        // Sounds that pile up on a stalled device must not keep it open.
        if shared.mixer.is_silent() {
            shared.last_sound = Instant::now();
        }
        shared.mixer.play(voice);
        drop(shared);
        // Started only now, so that the very first buffer holds sound. Later calls do nothing.
        if self.stream.play().is_err() {
            lock(&self.shared).errors_in_a_row = FATAL_ERRORS;
        }
    }

    /// Whether the stream is idle, stalled or dead, and should be dropped.
    pub fn is_finished(&self) -> bool {
        let shared = lock(&self.shared);
        shared.errors_in_a_row >= FATAL_ERRORS || shared.last_sound.elapsed() >= IDLE_TIME
    }
}

#[cfg(target_os = "linux")]
fn host() -> Option<cpal::Host> {
    // `default_host` would panic on a broken ALSA configuration.
    super::alsa::load().then(|| cpal::host_from_id(cpal::HostId::Alsa).ok())?
}

#[cfg(not(target_os = "linux"))]
fn host() -> Option<cpal::Host> {
    Some(cpal::default_host())
}

/// What fills a buffer of `format`. There is one for every PCM format, and none for DSD.
fn filler(format: SampleFormat) -> Option<fn(&mut Mixer, &mut Data)> {
    fn fill<T: SizedSample + FromSample<f32>>(mixer: &mut Mixer, data: &mut Data) {
        mixer.mix(data.as_slice_mut().unwrap_or_default(), T::from_sample);
    }
    Some(match format {
        SampleFormat::I8 => fill::<i8>,
        SampleFormat::U8 => fill::<u8>,
        SampleFormat::I16 => fill::<i16>,
        SampleFormat::U16 => fill::<u16>,
        SampleFormat::I24 => fill::<I24>,
        SampleFormat::U24 => fill::<U24>,
        SampleFormat::I32 => fill::<i32>,
        SampleFormat::U32 => fill::<u32>,
        SampleFormat::I64 => fill::<i64>,
        SampleFormat::U64 => fill::<u64>,
        SampleFormat::F32 => fill::<f32>,
        SampleFormat::F64 => fill::<f64>,
        _ => return None,
    })
}
