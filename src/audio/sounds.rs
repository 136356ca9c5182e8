//! Chooses the sound for each cue, and sends it to the player.

use std::slice;

use bevy::prelude::*;
use xiangqi_rules::{Kind, Side};

use super::{
    cue::Cue,
    device::Sound,
    music::MusicMood,
    player::{self, Order, decibels},
    zither::pitch,
};
use crate::{
    frame::BoardOrientation,
    platform::{Clip, Service, clip},
    settings::{Set, Settings},
};

/// How far to one side a piece at the board's edge sounds.
const STEREO_WIDTH: f32 = 0.45;
const PITCH_SPREAD: f64 = 0.06;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(SoundPlayer(player::start())).add_systems(
        PostUpdate,
        (
            play.run_if(on_message::<Cue>),
            set_music_volume.run_if(resource_changed::<Settings>),
            set_mood.run_if(resource_changed::<MusicMood>),
        ),
    );
}

#[derive(Resource, Deref)]
struct SoundPlayer(Service<Order>);

macro_rules! sounds {
    ($($field:ident: [$($name:literal),+]),+ $(,)?) => {
        /// The variants of each sound.
        struct Sounds {
            $($field: &'static [Clip]),+
        }

        static SOUNDS: Sounds =
            Sounds { $($field: &[$(clip!($name)),+]),+ };
    };
}

sounds! {
    boxwood_clack: ["boxwood-clack-1", "boxwood-clack-2", "boxwood-clack-3", "boxwood-clack-4"],
    boxwood_capture: ["boxwood-capture-1", "boxwood-capture-2"],
    jade_clack: ["jade-clack-1", "jade-clack-2", "jade-clack-3", "jade-clack-4"],
    jade_capture: ["jade-capture-1", "jade-capture-2"],
    ink_clack: ["ink-clack-1", "ink-clack-2", "ink-clack-3", "ink-clack-4"],
    ink_capture: ["ink-capture-1", "ink-capture-2"],
    rattle: ["boxwood-rattle"],
    ring: ["jade-ring"],
    splash: ["ink-splash"],
    clash: ["clash"],
    weight: ["weight"],
    swish: ["swish"],
    hooves: ["hooves"],
    wheels: ["wheels"],
    trumpet: ["trumpet"],
    stamp: ["stamp"],
    shot: ["shot"],
    ripple: ["ripple"],
    turning: ["turning"],
    turned: ["turned-small", "turned-middling", "turned-great"],
    exit: ["exit"],
    topple: ["topple"],
    seal: ["seal"],
    tray: ["tray"],
    gong: ["gong"],
    tick: ["tick"],
    thud: ["thud"],
    warning: ["warning"],
    right: ["right"],
    pluck: ["pluck"],
    win: ["win"],
    loss: ["loss"],
    draw: ["draw"],
    voices: [
        "voice-rabbit", "voice-pig", "voice-goat", "voice-rooster", "voice-dog", "voice-rat",
        "voice-ox", "voice-monkey", "voice-horse", "voice-snake", "voice-tiger", "voice-dragon"
    ],
}

fn set_music_volume(settings: Res<Settings>, player: Res<SoundPlayer>) {
    player.send(Order::SetMusic(settings.music));
}

fn set_mood(mood: Res<MusicMood>, player: Res<SoundPlayer>) {
    player.send(Order::SetMood(*mood));
}

fn play(
    mut cues: MessageReader<Cue>,
    player: Res<SoundPlayer>,
    settings: Res<Settings>,
    orientation: Res<BoardOrientation>,
) {
    let volume = decibels(settings.volume);
    let rightwards = if orientation.near_side == Side::Red { STEREO_WIDTH } else { -STEREO_WIDTH };
    let (clack, capture, answer) = match settings.set {
        Set::Boxwood | Set::Figures => (SOUNDS.boxwood_clack, SOUNDS.boxwood_capture, SOUNDS.rattle),
        Set::Jade => (SOUNDS.jade_clack, SOUNDS.jade_capture, SOUNDS.ring),
        Set::Ink => (SOUNDS.ink_clack, SOUNDS.ink_capture, SOUNDS.splash),
    };
    for &cue in cues.read().filter(|_| settings.volume > 0) {
        let (variants, struck_at, gain): (&[Clip], _, _) = match cue {
            Cue::Clack { across } => (clack, Some(across), 0.0),
            Cue::SoftClack { across } => (clack, Some(across), -11.0),
            Cue::Capture { across } => (capture, Some(across), 0.0),
            Cue::Tray { across } => (SOUNDS.tray, Some(across), 0.0),
            Cue::Act { kind, attacks } => {
                let sound = match kind {
                    Kind::Horse => SOUNDS.hooves,
                    Kind::Chariot | Kind::Cannon => SOUNDS.wheels,
                    Kind::Elephant if attacks => SOUNDS.trumpet,
                    _ => SOUNDS.swish,
                };
                (sound, Some(0.0), if attacks { 0.0 } else { -6.0 })
            }
            Cue::Shot => (SOUNDS.shot, Some(0.0), 0.0),
            Cue::Stamp => (SOUNDS.stamp, Some(0.0), 0.0),
            Cue::Ripple { across } => (SOUNDS.ripple, Some(across), 0.0),
            Cue::Blow { weight, has_figures } => {
                // A low drum under the set's own answer is all but silent for a soldier.
                let (clip, decibels) = (SOUNDS.weight[0], volume + 24.0 * (weight - 1.0));
                player.send(Order::Play(Sound { clip, decibels, panning: 0.0, playback_rate: 1.0 }));
                (if has_figures { SOUNDS.clash } else { answer }, Some(0.0), 9.0 * (weight - 1.0))
            }
            Cue::Turning => (SOUNDS.turning, Some(0.0), 0.0),
            Cue::Turned { weight } => (slice::from_ref(&SOUNDS.turned[(2.0 * weight) as usize]), None, 0.0),
            Cue::ExitClosed(_) => (SOUNDS.exit, None, 0.0),
            Cue::Topple => (SOUNDS.topple, None, 0.0),
            Cue::Seal => (SOUNDS.seal, None, 0.0),
            Cue::Check => (SOUNDS.gong, None, 0.0),
            Cue::Select => (SOUNDS.tick, None, 0.0),
            Cue::Refusal => (SOUNDS.thud, None, 0.0),
            Cue::Warning => (SOUNDS.warning, None, 0.0),
            Cue::Tick => (SOUNDS.tick, None, 6.0),
            Cue::Right => (SOUNDS.right, None, 0.0),
            Cue::Lantern { .. } => (SOUNDS.pluck, None, -8.0),
            Cue::Tune(stretch) => {
                player.send(Order::PlayTune { stretch, decibels: volume });
                continue;
            }
            Cue::Voice(level) => (slice::from_ref(&SOUNDS.voices[usize::from(level.number()) - 1]), None, 0.0),
            Cue::Win => (SOUNDS.win, None, 0.0),
            Cue::Loss => (SOUNDS.loss, None, 0.0),
            Cue::Draw => (SOUNDS.draw, None, 0.0),
        };
        // Each lantern, and each exit, rings a note higher than the one before.
        let semitones = match cue {
            Cue::Lantern { left } => pitch(10 - left.min(8) as i8),
            Cue::ExitClosed(count) => pitch(count as i8 - 1),
            _ => 0,
        };
        let tuning = (f64::from(semitones) / 12.0).exp2();
        player.send(Order::Play(Sound {
            clip: variants[fastrand::usize(..variants.len())],
            decibels: volume + gain,
            panning: struck_at.unwrap_or(0.0).clamp(-1.0, 1.0) * rightwards,
            playback_rate: struck_at.map_or(tuning, |_| 1.0 + PITCH_SPREAD * (fastrand::f64() - 0.5)),
        }));
    }
}
