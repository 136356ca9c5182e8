//! Sound through Web Audio, which mixes on a thread of its own. kira would mix on the page's, and crackle in a long frame.

use super::host;

/// The name of a sound that the page has fetched.
pub(crate) type Clip = &'static str;

/// The sound of this name.
macro_rules! clip {
    ($name:literal) => {
        $name
    };
}
pub(crate) use clip;

/// `page/sound.js` decodes every sound to this rate.
const SAMPLE_RATE: u32 = 44_100;

pub(crate) struct SoundDevice;

fn gain(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}

impl SoundDevice {
    pub(crate) fn open() -> Option<SoundDevice> {
        Some(SoundDevice)
    }

    /// Returns the samples of one channel, and their rate.
    pub(crate) fn samples(clip: Clip) -> Option<(Vec<f32>, u32)> {
        Some((host::samples_of(clip)?, SAMPLE_RATE))
    }

    pub(crate) fn play(&mut self, clip: Clip, decibels: f32, panning: f32, playback_rate: f64) {
        host::play(clip, gain(decibels), panning, playback_rate);
    }

    pub(crate) fn play_tune(&mut self, samples: &[f32], sample_rate: u32, decibels: f32) {
        host::play_tune(samples, sample_rate, gain(decibels));
    }

    pub(crate) fn heartbeat(&self) -> Option<f64> {
        None
    }
}
