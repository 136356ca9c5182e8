//! The pentatonic scale, and a plucked string that plays a short tune on it.

/// The scale's notes, in semitones above D.
const SCALE: [i8; 5] = [0, 2, 4, 7, 9];
const PEAK: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: f32,
    /// How far the note is above the pitch of the pluck.
    pub semitones: i8,
    pub loudness: f32,
    /// How many semitones flat it starts, as when a string is pressed behind its bridge.
    pub slide: f32,
}

pub(super) fn pitch(degree: i8) -> i8 {
    12 * degree.div_euclid(5) + SCALE[degree.rem_euclid(5) as usize]
}

/// Plays the notes on `pluck`, which is sampled at `rate`.
pub fn render(notes: &[Note], pluck: &[f32], rate: f32) -> Vec<f32> {
    let mut mix = Vec::new();
    for note in notes {
        let (mut read, first) = (0.0f64, (note.start * rate) as usize);
        for written in first.. {
            let Some(&[this, next]) = pluck.get(read as usize..read as usize + 2) else { break };
            mix.resize(mix.len().max(written + 1), 0.0);
            mix[written] += note.loudness * (this + (next - this) * read.fract() as f32);
            let still_flat = note.slide * (1.0 - ((written - first) as f32 / rate - 0.12) / 0.2).clamp(0.0, 1.0);
            read += f64::from(((f32::from(note.semitones) - still_flat) / 12.0).exp2());
        }
    }
    let peak = mix.iter().fold(f32::EPSILON, |peak, sample| peak.max(sample.abs()));
    mix.into_iter().map(|sample| sample * PEAK / peak).collect()
}
