//! Recognises the game's sounds in a recording, by correlation with their WAV files.

pub const RATE: usize = 48_000;
const SOUNDS: [&str; 4] = ["stone", "victory", "hurry", "end"];

/// A busy machine can tear a gap into a long sound, so it is looked for in pieces this long.
const PIECE_SECONDS: f64 = 0.3;
/// A piece that is really there scores over 0.99, unless another sound overlaps it.
const MATCH: f32 = 0.95;

pub struct Recording(pub Vec<f32>);

/// A sample of a WAV file, and how many samples of the recording after the piece's start it is.
#[derive(Clone, Copy)]
struct Probe {
    offset: usize,
    level: f32,
}

impl Recording {
    /// The sounds of which at least half the pieces are there, at about their own loudness.
    pub fn sounds(&self) -> Vec<&'static str> {
        let heard = |name: &&str| {
            let pieces = pieces(name);
            2 * pieces.iter().filter(|piece| self.contains(piece)).count() >= pieces.len()
        };
        SOUNDS.into_iter().filter(heard).collect()
    }

    pub fn is_silent(&self) -> bool {
        self.0.iter().all(|&sample| sample == 0.0)
    }

    /// Whether no quarter of a second is silent. No effect lasts two seconds, so in a recording
    /// longer than that, this is the music.
    pub fn never_pauses(&self) -> bool {
        self.0.chunks_exact(RATE / 4).all(|part| part.iter().any(|sample| sample.abs() > 20.0))
    }

    fn contains(&self, piece: &[Probe]) -> bool {
        // A few probes rule out nearly every position cheaply.
        let few: Vec<_> = piece.iter().copied().step_by(piece.len() / 48).collect();
        let mut windows = self.0.windows(piece[piece.len() - 1].offset + 1);
        windows.any(|window| likeness(window, &few) > 0.8 && likeness(window, piece) > MATCH)
    }
}

/// 1 where the window equals the probes; less where its shape or its loudness differs.
fn likeness(window: &[f32], probes: &[Probe]) -> f32 {
    let (mut product, mut energy) = (0.0, 0.0);
    for probe in probes {
        let heard = window[probe.offset];
        product += heard * probe.level;
        energy += heard * heard + probe.level * probe.level;
    }
    2.0 * product / energy
}

/// Reads the file with none of the game's code, so that a fault in its resampling shows.
fn pieces(name: &str) -> Vec<Vec<Probe>> {
    let path = format!("{}/assets/sounds/{name}.wav", env!("CARGO_MANIFEST_DIR"));
    let reader = hound::WavReader::open(path).unwrap();
    let rate = f64::from(reader.spec().sample_rate);
    let samples: Vec<i16> = reader.into_samples().map(Result::unwrap).collect();
    let probe = |(index, &sample): (usize, &i16)| Probe {
        offset: (index as f64 * RATE as f64 / rate).round() as usize,
        level: sample.into(),
    };
    let length = samples.len().min((PIECE_SECONDS * rate) as usize);
    samples
        .chunks_exact(length)
        .map(|piece| piece.iter().enumerate().map(probe).collect())
        .collect()
}
