//! The sound device, through bevy_kira_audio.
//!
//! That plugin opens the device once and for all, so it gets a small app of its own, which can be built again.

use std::{io::Cursor, time::Duration};

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_kira_audio::prelude::{
    Audio, AudioApp, AudioChannel, AudioControl, AudioInstance, AudioPlugin, AudioSource, Frame, StaticSoundData,
};

/// A WAV file. It is decoded only when it is played, since it then takes four times the memory.
pub(crate) type Clip = &'static [u8];

/// The sound of this name.
macro_rules! clip {
    ($name:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sounds/", $name, ".wav"))
    };
}
pub(crate) use clip;

fn decode(clip: Clip) -> StaticSoundData {
    StaticSoundData::from_cursor(Cursor::new(clip)).expect("the embedded sounds are WAV")
}

#[derive(Resource)]
struct TuneChannel;

pub(crate) struct SoundDevice {
    app: App,
    silence: Handle<AudioInstance>,
}

impl SoundDevice {
    pub(crate) fn open() -> Option<SoundDevice> {
        // ALSA would otherwise print a dozen lines each time that it finds no device.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin)).add_audio_channel::<TuneChannel>();
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        let frames = vec![Frame::ZERO; 60_000].into();
        let sound = StaticSoundData { sample_rate: 100, frames, settings: default(), slice: None };
        let source = app.world_mut().add_asset(AudioSource { sound });
        let silence = app.world().resource::<Audio>().play(source).looped().handle();
        app.update();
        Some(SoundDevice { app, silence }).filter(|device| device.heartbeat().is_some())
    }

    /// Returns the samples of one channel, and their rate.
    pub(crate) fn samples(clip: Clip) -> Option<(Vec<f32>, u32)> {
        let sound = decode(clip);
        Some((sound.frames.iter().map(|frame| frame.left).collect(), sound.sample_rate))
    }

    pub(crate) fn play(&mut self, clip: Clip, decibels: f32, panning: f32, playback_rate: f64) {
        let source = self.app.world_mut().add_asset(AudioSource { sound: decode(clip) });
        let audio = self.app.world().resource::<Audio>();
        audio.play(source).with_volume(decibels).with_panning(panning).with_playback_rate(playback_rate);
        self.app.update();
    }

    pub(crate) fn play_tune(&mut self, samples: &[f32], sample_rate: u32, decibels: f32) {
        let frames = samples.iter().copied().map(Frame::from_mono).collect();
        let tune = StaticSoundData { sample_rate, frames, settings: default(), slice: None };
        let source = self.app.world_mut().add_asset(AudioSource { sound: tune });
        let channel = self.app.world().resource::<AudioChannel<TuneChannel>>();
        channel.stop().linear_fade_out(Duration::from_millis(300));
        channel.play(source).with_volume(decibels);
        self.app.update();
    }

    /// A loop of silence plays from the start, and this is how far it has got.
    pub(crate) fn heartbeat(&self) -> Option<f64> {
        self.app.world().resource::<Assets<AudioInstance>>().get(&self.silence)?.state().position()
    }
}
