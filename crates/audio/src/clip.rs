//! A decoded sound.

use std::sync::Arc;

/// Mono 16-bit samples at their own rate. Clones share the samples.
#[derive(Clone, Debug)]
pub struct Clip {
    pub(super) rate: u32,
    pub(super) samples: Arc<[i16]>,
}

impl Clip {
    pub fn new(rate: u32, samples: Vec<i16>) -> Clip {
        Clip { rate, samples: samples.into() }
    }

    /// Decodes a mono 16-bit PCM file, the only kind that we make; any other is an error.
    pub fn from_wav(bytes: &[u8]) -> Result<Clip, hound::Error> {
        let reader = hound::WavReader::new(bytes)?;
        let spec = reader.spec();
        if spec.channels != 1 || spec.bits_per_sample != 16 || spec.sample_rate == 0 {
            return Err(hound::Error::Unsupported);
        }
        Ok(Clip::new(spec.sample_rate, reader.into_samples().collect::<Result<_, _>>()?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Cursor;

    fn wav(channels: u16, bits_per_sample: u16, samples: &[i16]) -> Vec<u8> {
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels, sample_rate: 8000, bits_per_sample, sample_format };
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
        samples.iter().for_each(|&sample| writer.write_sample(sample).unwrap());
        writer.finalize().unwrap();
        bytes.into_inner()
    }

    #[test]
    fn decodes_rate_and_samples() {
        let samples = [0, 1, i16::MIN, i16::MAX];
        let clip = Clip::from_wav(&wav(1, 16, &samples)).unwrap();
        assert_eq!((clip.rate, &*clip.samples), (8000, &samples[..]));
    }

    #[test]
    fn refuses_other_formats_and_every_truncation() {
        assert!(Clip::from_wav(&wav(2, 16, &[1, 2])).is_err());
        assert!(Clip::from_wav(&wav(1, 8, &[1, 2])).is_err());
        let whole = wav(1, 16, &[1, 2, 3]);
        for length in 0..whole.len() {
            assert!(Clip::from_wav(&whole[..length]).is_err(), "{length} bytes");
        }
    }
}
