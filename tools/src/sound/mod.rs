//! Synthesises the sound effects and the music's strings in `assets/sounds`.

mod instruments;
mod strings;
mod track;

use crate::{Outcome, asset_path, expect_no_arguments};
use std::path::PathBuf;

/// A finished mono sound.
struct Recording {
    rate: u32,
    samples: Vec<i16>,
}

fn effects() -> [(&'static str, Recording); 4] {
    [
        ("stone", instruments::stone()),
        ("victory", instruments::victory()),
        ("hurry", instruments::hurry()),
        ("end", instruments::end()),
    ]
}

fn strings() -> [(&'static str, Recording); 3] {
    [
        ("string-low", strings::low()),
        ("string-middle", strings::middle()),
        ("string-high", strings::high()),
    ]
}

fn recordings() -> impl Iterator<Item = (&'static str, Recording)> {
    effects().into_iter().chain(strings())
}

fn path(name: &str) -> PathBuf {
    asset_path(&format!("sounds/{name}.wav"))
}

pub fn run(args: &[String]) -> Outcome {
    expect_no_arguments(args)?;
    std::fs::create_dir_all(asset_path("sounds"))?;
    for (name, recording) in recordings() {
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: recording.rate,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut writer = hound::WavWriter::create(path(name), spec)?;
        for sample in recording.samples {
            writer.write_sample(sample)?;
        }
        writer.finalize()?;
        println!("assets/sounds/{name}.wav: {} bytes", path(name).metadata()?.len());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_files_are_what_the_generator_makes() {
        for (name, made) in recordings() {
            let reader = hound::WavReader::open(path(name)).unwrap();
            assert_eq!(reader.spec().sample_rate, made.rate, "{name}");
            let stored: Vec<i16> = reader.into_samples().map(Result::unwrap).collect();
            assert_eq!(stored.len(), made.samples.len(), "{name}");
            // Maths libraries round differently.
            let close =
                stored.iter().zip(&made.samples).all(|(a, b)| (a - b).abs() <= track::STRING_STEP);
            assert!(close, "{name}.wav is stale: run `cargo tools sounds`");
        }
    }

    #[test]
    fn every_effect_has_headroom_no_offset_and_quiet_ends() {
        for (name, Recording { samples, rate }) in effects() {
            let peak = |part: &[i16]| part.iter().map(|s| s.unsigned_abs()).max().unwrap();
            assert!((16_000..28_000).contains(&peak(&samples)), "{name}: level");
            let mean = samples.iter().map(|&s| f64::from(s)).sum::<f64>() / samples.len() as f64;
            assert!(mean.abs() < 3.0, "{name}: offset {mean}");
            assert_eq!(samples[0], 0, "{name}: start");
            assert!(peak(&samples[samples.len() - rate as usize / 500..]) <= 2, "{name}: end");
        }
    }

    #[test]
    fn the_sounds_keep_to_their_share_of_the_executable() {
        let sizes = effects().map(|(name, _)| path(name).metadata().unwrap().len());
        assert!(sizes.iter().sum::<u64>() <= 60 * 1024, "{sizes:?}");
        let sizes = strings().map(|(name, _)| path(name).metadata().unwrap().len());
        assert!(sizes.iter().sum::<u64>() <= 40_000, "{sizes:?}");
    }
}
