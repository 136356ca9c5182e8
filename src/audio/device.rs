//! What the player needs of a sound device.

use crate::platform::{Clip, IN_BROWSER, SoundDevice};

pub(super) struct Sound {
    pub(super) clip: Clip,
    pub(super) decibels: f32,
    pub(super) panning: f32,
    pub(super) playback_rate: f64,
}

pub(super) trait Device {
    /// Whether it may be unplugged, and so must be watched.
    const CAN_GO: bool = true;

    fn play(&mut self, sound: Sound);

    /// The tune that was playing fades out.
    fn play_tune(&mut self, samples: &[f32], sample_rate: u32, decibels: f32);

    /// This number keeps changing for as long as the device is taking sound.
    fn heartbeat(&self) -> Option<f64>;
}

impl Device for SoundDevice {
    /// A browser follows a change of device by itself.
    const CAN_GO: bool = !IN_BROWSER;

    fn play(&mut self, Sound { clip, decibels, panning, playback_rate }: Sound) {
        self.play(clip, decibels, panning, playback_rate);
    }

    fn play_tune(&mut self, samples: &[f32], sample_rate: u32, decibels: f32) {
        self.play_tune(samples, sample_rate, decibels);
    }

    fn heartbeat(&self) -> Option<f64> {
        self.heartbeat()
    }
}
