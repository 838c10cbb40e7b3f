//! One open stream on the default device, fed by a mixer.

use super::health::Health;
use audio::{Mixer, Sequencer, Voice};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Data, ErrorKind, FromSample, I24, SampleFormat, SizedSample, StreamConfig, U24,
};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// The stream closes when it has carried no sound for this long, whether because there was none
/// or because the device stopped asking for it.
const IDLE_TIME: Duration = Duration::from_secs(2);
/// After a sound server dies, cpal retries as fast as the error callback returns.
const RETRY_PAUSE: Duration = Duration::from_millis(20);
/// Buffers of 20 ms are too short to be heard as a delay, and long enough not to run dry while
/// the machine is busy.
const BUFFERS_PER_SECOND: u32 = 50;

pub struct Output {
    shared: Arc<Mutex<Shared>>,
    stream: cpal::Stream,
    rate: u32,
    opened: Instant,
}

/// What the callbacks share with the speaker's thread, which holds the lock only for moments.
struct Shared {
    mixer: Mixer,
    last_sound: Instant,
    health: Health,
}

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What `default_output_config` gives, without the 5 KB of code with which it sorts them all.
#[cfg(target_os = "linux")]
fn best_config(device: &cpal::Device) -> Option<cpal::SupportedStreamConfig> {
    let best =
        device.supported_output_configs().ok()?.max_by(|a, b| a.cmp_default_heuristics(b))?;
    Some(best.try_with_standard_sample_rate().unwrap_or_else(|| best.with_max_sample_rate()))
}

#[cfg(not(target_os = "linux"))]
fn best_config(device: &cpal::Device) -> Option<cpal::SupportedStreamConfig> {
    device.default_output_config().ok()
}

impl Output {
    pub fn open() -> Option<Output> {
        let device = host()?.default_output_device()?;
        let supported = best_config(&device)?;
        let preferred = BufferSize::Fixed(supported.sample_rate() / BUFFERS_PER_SECOND);
        [preferred, BufferSize::Default].into_iter().find_map(|buffer_size| {
            let config = StreamConfig { buffer_size, ..supported.config() };
            Output::build(&device, config, supported.sample_format())
        })
    }

    fn build(device: &cpal::Device, config: StreamConfig, format: SampleFormat) -> Option<Output> {
        let fill = filler(format)?;
        let shared = Arc::new(Mutex::new(Shared {
            mixer: Mixer::new(config.sample_rate, config.channels),
            last_sound: Instant::now(),
            health: Health::default(),
        }));
        let (for_data, for_errors) = (shared.clone(), shared.clone());
        let on_data = move |data: &mut Data, _: &_| {
            let mut shared = lock(&for_data);
            shared.health.note_buffer();
            if !shared.mixer.is_silent() {
                shared.last_sound = Instant::now();
            }
            fill(&mut shared.mixer, data);
        };
        let on_error = move |error: cpal::Error| {
            let mut shared = lock(&for_errors);
            shared.health.note_error(error.kind());
            let repeated = shared.health.keeps_failing();
            drop(shared);
            if repeated {
                std::thread::sleep(RETRY_PAUSE);
            }
        };
        let stream = device.build_output_stream_raw(config, format, on_data, on_error, None);
        Some(Output {
            shared,
            stream: stream.ok()?,
            rate: config.sample_rate,
            opened: Instant::now(),
        })
    }

    /// Brings the mixer in line with the settings, and starts `voice` if there is one.
    pub fn play(&self, music: bool, volume: u8, voice: Option<Voice>) {
        let needs_music = music && !lock(&self.shared).mixer.has_music();
        // Made without the lock, which the callback must not wait for.
        let sequencer = needs_music.then(|| Sequencer::new(self.rate)).flatten();
        let mut shared = lock(&self.shared);
        // Sounds that pile up on a stalled device must not keep it open.
        if shared.mixer.is_silent() {
            shared.last_sound = Instant::now();
        }
        if let Some(sequencer) = sequencer {
            shared.mixer.load_music(sequencer);
        }
        shared.mixer.set(music, volume);
        if let Some(voice) = voice {
            shared.mixer.play(voice);
        }
        drop(shared);
        // Started only now, so that the very first buffer holds sound. Later calls do nothing.
        if self.stream.play().is_err() {
            lock(&self.shared).health.note_error(ErrorKind::DeviceNotAvailable);
        }
    }

    /// Whether the stream is outdated, or lasted longer than one that never worked could have.
    pub fn is_worth_replacing(&self) -> bool {
        let shared = lock(&self.shared);
        shared.health.is_outdated() || shared.last_sound.duration_since(self.opened) > IDLE_TIME
    }

    /// Whether the stream is idle, stalled or dead, and should be dropped.
    pub fn is_finished(&self) -> bool {
        let shared = lock(&self.shared);
        shared.health.is_dead() || shared.last_sound.elapsed() >= IDLE_TIME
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

#[cfg(test)]
#[allow(unsafe_code)]
mod tests {
    use super::*;
    use audio::Clip;

    /// Plays half of full scale, an overload each way, and silence into a buffer of `T`.
    fn check<T: SizedSample>()
    where
        f32: FromSample<T>,
    {
        let mut mixer = Mixer::new(8000, 1);
        mixer
            .play(Voice { gain: 64.0, ..Voice::new(&Clip::new(8000, vec![256, 32_767, -32_768])) });
        let mut buffer = [T::EQUILIBRIUM; 4];
        // SAFETY: the pointer, length and format are the buffer's, which outlives `data`.
        let mut data = unsafe { Data::from_parts(buffer.as_mut_ptr().cast(), 4, T::FORMAT) };
        filler(T::FORMAT).unwrap()(&mut mixer, &mut data);
        for (sample, expected) in buffer.into_iter().zip([0.5, 1.0, -1.0, 0.0]) {
            let level = f32::from_sample_(sample);
            assert!((level - expected).abs() < 0.01, "{}: {level} for {expected}", T::FORMAT);
        }
    }

    #[test]
    fn every_sample_format_gets_the_same_levels() {
        check::<i8>();
        check::<u8>();
        check::<i16>();
        check::<u16>();
        check::<I24>();
        check::<U24>();
        check::<i32>();
        check::<u32>();
        check::<i64>();
        check::<u64>();
        check::<f32>();
        check::<f64>();
    }
}
