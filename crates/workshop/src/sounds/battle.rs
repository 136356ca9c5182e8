//! The sounds of the figures' acts, of each set's answer to a capture, and of the mate scene.
//!
//! Several sound at once with a capture and a gong, so each is well below those.

use std::f32::consts::PI;

use super::{
    instruments::{HORN, bar, bell, block, drum, slide},
    knock,
    synth::{Mode, Sound},
};

/// Each sound comes with its start and its gain, and is first brought to one peak.
fn layered(seconds: f32, layers: impl IntoIterator<Item = (Sound, f32, f32)>) -> Sound {
    let add = |mix: Sound, (sound, start, gain): (Sound, f32, f32)| mix.plus(&sound.mastered(0.0), start, gain);
    layers.into_iter().fold(Sound::silence(seconds), add).in_room()
}

/// A bubble's pitch rises as it nears the surface.
fn bubble(hertz: f32) -> Sound {
    Sound::held(&[1.0], 0.06, |time| hertz * (1.0 + 9.0 * time))
}

/// A burst of noise that dies away, and sinks in pitch as it does.
fn burst(seconds: f32, [from, to]: [f32; 2]) -> Sound {
    Sound::rushing(
        seconds,
        0.9,
        |share| from * (to / from).powf(share.sqrt()),
        |share| (share * 90.0).min(1.0) * (1.0 - share).powi(3),
    )
}

fn great_drum(hertz: f32) -> Sound {
    let modes = [(1.0, 0.16, 1.0), (1.59, 0.1, 0.8), (2.14, 0.07, 0.7), (2.92, 0.05, 0.6), (4.2, 0.03, 0.4)];
    Sound::struck(modes.map(|(ratio, decay, strength)| Mode(hertz * ratio, decay, strength)), 0.002, 0.7, 70)
}

/// Knocks of wood, each with its start, its pitch and its gain.
fn knocks<const N: usize>(knocks: [(f32, f32, f32); N]) -> impl Iterator<Item = (Sound, f32, f32)> {
    knocks.into_iter().zip(71..).map(|((start, pitch, gain), seed)| (knock(pitch, 0.000_3, seed), start, gain))
}

pub(super) fn all() -> impl Iterator<Item = (String, Sound)> {
    let swell = |share: f32| (PI * share).sin().powi(2);
    let blade =
        [(2_140.0, 0.11, 1.0), (2_165.0, 0.1, 0.6), (3_390.0, 0.08, 0.9), (5_210.0, 0.05, 0.7), (7_400.0, 0.03, 0.5)];
    let blade = Sound::struck(blade.map(|(hertz, decay, strength)| Mode(hertz, decay, strength)), 0.000_08, 0.5, 72);
    let stone = [Mode(1_174.7, 0.3, 1.0), Mode(1_178.0, 0.26, 0.4), Mode(1_760.0, 0.2, 0.5), Mode(3_170.0, 0.1, 0.4)];
    let rumble = Sound::rushing(0.3, 1.6, |share| 220.0 + 160.0 * swell(share), swell);
    let clatter = knocks([(0.04, 0.7, 0.3), (0.09, 0.85, 0.4), (0.13, 0.72, 0.5), (0.17, 0.9, 0.4), (0.22, 0.75, 0.3)]);
    let drops = |hertz: f32| {
        [(1.0, 0.03, 0.7), (1.5, 0.1, 0.5), (1.2, 0.19, 0.35)]
            .map(|(higher, start, gain)| (bubble(hertz * higher), start, gain))
    };
    let sounds = [
        (
            "boxwood-rattle",
            -19.0,
            layered(
                0.45,
                knocks([(0.1, 1.5, 1.0), (0.115, 1.7, 0.6), (0.2, 1.45, 0.5), (0.222, 1.8, 0.4), (0.3, 1.6, 0.2)]),
            ),
        ),
        ("jade-ring", -21.0, layered(1.1, [(Sound::struck(stone, 0.000_1, 1.1, 73), 0.02, 1.0)])),
        (
            "ink-splash",
            -20.0,
            layered(0.4, drops(760.0).into_iter().chain([(burst(0.22, [3_600.0, 1_300.0]), 0.02, 1.0)])),
        ),
        ("clash", -19.0, layered(0.5, [(blade, 0.02, 1.0), (burst(0.07, [5_000.0, 3_000.0]), 0.02, 0.5)])),
        ("weight", -16.0, layered(0.7, [(great_drum(73.4), 0.012, 1.0)])),
        (
            "swish",
            -23.0,
            layered(0.3, [(Sound::rushing(0.22, 2.2, |share| 700.0 + 2_000.0 * share * share, swell), 0.03, 1.0)]),
        ),
        ("hooves", -19.0, layered(0.4, [(block(0.7), 0.0, 0.6), (block(0.84), 0.07, 0.8), (block(0.66), 0.15, 1.0)])),
        ("wheels", -20.0, layered(0.4, clatter.chain([(rumble, 0.0, 1.0)]))),
        (
            "trumpet",
            -21.0,
            layered(0.4, [(slide(&HORN, [2, 14], 0.28, 0.5), 0.0, 1.0), (slide(&HORN, [3, 15], 0.27, 0.7), 0.0, 0.4)]),
        ),
        ("stamp", -18.0, layered(0.5, [(great_drum(98.0), 0.004, 1.0), (burst(0.2, [700.0, 200.0]), 0.004, 0.5)])),
        // The cannon winds up for a tenth of a second before it fires.
        ("shot", -11.0, layered(0.9, [(great_drum(62.0), 0.1, 0.9), (burst(0.7, [2_200.0, 110.0]), 0.1, 1.0)])),
        (
            "ripple",
            -28.0,
            layered(0.45, drops(430.0).into_iter().chain([(Sound::rushing(0.35, 1.5, |_| 1_500.0, swell), 0.0, 0.15)])),
        ),
        // A piece of Jieqi is turned over in the air, and what it proves to be is greeted as it lands.
        (
            "turning",
            -22.0,
            layered(0.5, [(Sound::rushing(0.42, 2.6, |share| 500.0 + 2_600.0 * swell(0.8 * share), swell), 0.03, 1.0)]),
        ),
        ("turned-small", -21.0, layered(0.7, [(bar(7), 0.03, 1.0)])),
        ("turned-middling", -19.0, layered(0.9, [(bar(12), 0.03, 0.8), (bar(19), 0.13, 1.0)])),
        (
            "turned-great",
            -16.0,
            layered(
                1.4,
                [(12, 0.04), (16, 0.11), (19, 0.18), (24, 0.27)]
                    .map(|(note, start)| (bar(note), start, 0.7))
                    .into_iter()
                    .chain([(great_drum(73.4), 0.012, 0.8), (bell(0, 1.0), 0.27, 0.6)]),
            ),
        ),
        ("exit", -14.0, layered(0.4, [(block(0.653), 0.0, 1.0), (drum(), 0.0, 0.3)])),
        (
            "topple",
            -13.0,
            layered(0.95, knocks([(0.32, 0.8, 1.0), (0.55, 0.9, 0.5), (0.65, 0.95, 0.25), (0.7, 1.0, 0.12)])),
        ),
        (
            "seal",
            -11.0,
            layered(
                1.1,
                [(knock(0.55, 0.002, 74), 0.0, 1.0), (great_drum(73.4), 0.0, 0.8), (bell(-12, 1.0), 0.01, 0.4)],
            ),
        ),
    ];
    sounds.into_iter().map(|(name, peak, sound)| (name.into(), sound.mastered(peak)))
}
