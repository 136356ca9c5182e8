//! Plays each cue. With no sound device, kira warns once and the game is silent.

use std::io::Cursor;

use bevy::prelude::*;
use bevy_kira_audio::prelude::{Audio, AudioControl, AudioPlugin, AudioSource, StaticSoundData};
use xiangqi_rules::Side;

use super::Cue;
use crate::game::{Set, Settings, Stage};

/// How far to one side a piece at the board's edge sounds.
const STEREO_WIDTH: f32 = 0.45;
const PITCH_SPREAD: f64 = 0.06;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((AudioPlugin, super::music::plugin))
        .init_resource::<Sounds>()
        .add_systems(PostUpdate, play.run_if(on_message::<Cue>));
}

macro_rules! sounds {
    ($($field:ident: [$($name:literal),+]),+ $(,)?) => {
        /// The variants of each sound.
        #[derive(Resource)]
        struct Sounds {
            $($field: Vec<Handle<AudioSource>>),+
        }

        impl FromWorld for Sounds {
            fn from_world(world: &mut World) -> Sounds {
                let mut decode = |bytes: &'static [u8]| {
                    let sound = StaticSoundData::from_cursor(Cursor::new(bytes)).expect("the embedded sounds are WAV");
                    world.add_asset(AudioSource { sound })
                };
                Sounds { $($field: vec![$(decode(include_bytes!(concat!("../../assets/sounds/", $name, ".wav")))),+]),+ }
            }
        }
    };
}

sounds! {
    boxwood_clack: ["boxwood-clack-1", "boxwood-clack-2", "boxwood-clack-3", "boxwood-clack-4"],
    boxwood_capture: ["boxwood-capture-1", "boxwood-capture-2"],
    jade_clack: ["jade-clack-1", "jade-clack-2", "jade-clack-3", "jade-clack-4"],
    jade_capture: ["jade-capture-1", "jade-capture-2"],
    ink_clack: ["ink-clack-1", "ink-clack-2", "ink-clack-3", "ink-clack-4"],
    ink_capture: ["ink-capture-1", "ink-capture-2"],
    tray: ["tray"],
    gong: ["gong"],
    tick: ["tick"],
    thud: ["thud"],
    warning: ["warning"],
    right: ["right"],
    win: ["win"],
    loss: ["loss"],
    draw: ["draw"],
}

/// Loudness is heard as roughly the square of a slider's position. kira takes -60 for silence.
pub(super) fn decibels(percent: u8) -> f32 {
    (40.0 * (f32::from(percent.min(100)) / 100.0).log10()).max(-60.0)
}

fn play(
    mut cues: MessageReader<Cue>,
    sounds: Res<Sounds>,
    audio: Res<Audio>,
    settings: Res<Settings>,
    stage: Res<Stage>,
) {
    let volume = decibels(settings.volume);
    let rightwards = if stage.near_side == Side::Red { STEREO_WIDTH } else { -STEREO_WIDTH };
    let (clack, capture) = match settings.set {
        Set::Boxwood => (&sounds.boxwood_clack, &sounds.boxwood_capture),
        Set::Jade => (&sounds.jade_clack, &sounds.jade_capture),
        Set::Ink => (&sounds.ink_clack, &sounds.ink_capture),
    };
    for &cue in cues.read().filter(|_| settings.volume > 0) {
        let (variants, struck_at, gain) = match cue {
            Cue::Clack { across } => (clack, Some(across), 0.0),
            Cue::SoftClack { across } => (clack, Some(across), -11.0),
            Cue::Capture { across } => (capture, Some(across), 0.0),
            Cue::Tray { across } => (&sounds.tray, Some(across), 0.0),
            Cue::Check => (&sounds.gong, None, 0.0),
            Cue::Select => (&sounds.tick, None, 0.0),
            Cue::Refusal => (&sounds.thud, None, 0.0),
            Cue::Warning => (&sounds.warning, None, 0.0),
            Cue::Tick => (&sounds.tick, None, 6.0),
            Cue::Right => (&sounds.right, None, 0.0),
            Cue::Win => (&sounds.win, None, 0.0),
            Cue::Loss => (&sounds.loss, None, 0.0),
            Cue::Draw => (&sounds.draw, None, 0.0),
        };
        audio
            .play(variants[fastrand::usize(..variants.len())].clone())
            .with_volume(volume + gain)
            .with_panning(struck_at.unwrap_or(0.0).clamp(-1.0, 1.0) * rightwards)
            .with_playback_rate(struck_at.map_or(1.0, |_| 1.0 + PITCH_SPREAD * (fastrand::f64() - 0.5)));
    }
}
