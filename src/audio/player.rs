//! Plays sounds and music beside the frames, and opens the device again after it has gone.

use std::time::Duration;

use bevy::{log::warn, platform::time::Instant};

use super::{
    device::{Device, Sound},
    music::{Band, Instrument, MusicMood, Stroke},
    tunes::tune,
    zither::render,
};
use crate::platform::{Servant, Service, SoundDevice, clip};

const CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// A device whose heartbeat has stood still for this long has gone.
const LONGEST_STILLNESS: Duration = Duration::from_millis(1_500);
const REOPEN_INTERVAL: Duration = Duration::from_secs(2);

pub(super) enum Order {
    Play(Sound),
    /// Plays the tune of a stretch of the Journey.
    PlayTune {
        stretch: usize,
        decibels: f32,
    },
    /// Sets the music's loudness, in percent.
    SetMusic(u8),
    SetMood(MusicMood),
}

/// Loudness is heard as roughly the square of a slider's position. kira takes -60 for silence.
pub(super) fn decibels(percent: u8) -> f32 {
    (40.0 * (f32::from(percent.min(100)) / 100.0).log10()).max(-60.0)
}

pub(super) fn start() -> Service<Order> {
    Service::start(|| {
        let mut player = Player::new(SoundDevice::open);
        // The device is opened now, so that the first click is not late.
        if player.device(Instant::now()).is_none() {
            warn!("There is no sound device. The game is silent until there is one.");
        }
        player
    })
}

struct Player<D, Open> {
    open: Open,
    device: Option<D>,
    last_attempt: Option<Instant>,
    /// The last heartbeat that differed from the one before, and when it was seen.
    last_beat: (Option<f64>, Instant),
    band: Band,
    next_step: Instant,
    music_percent: u8,
}

impl<D: Device + 'static, Open: FnMut() -> Option<D> + 'static> Servant for Player<D, Open> {
    type Order = Order;

    fn take(&mut self, order: Order) {
        self.obey(order, Instant::now());
    }

    fn work(&mut self) -> Option<Duration> {
        self.check(Instant::now());
        (D::CAN_GO || self.music_percent > 0).then(|| self.patience(Instant::now()))
    }
}

impl<D: Device, Open: FnMut() -> Option<D>> Player<D, Open> {
    fn new(open: Open) -> Self {
        let last_beat = (None, Instant::now());
        let (band, next_step) = (Band::new(fastrand::u64(..)), Instant::now());
        Player { open, device: None, last_attempt: None, last_beat, band, next_step, music_percent: 0 }
    }

    /// How long it may wait for an order.
    fn patience(&self, now: Instant) -> Duration {
        let is_playing = self.music_percent > 0 && self.device.is_some();
        if is_playing { self.next_step.saturating_duration_since(now).min(CHECK_INTERVAL) } else { CHECK_INTERVAL }
    }

    /// A missing device is looked for only when there is something to play, and not too often.
    fn device(&mut self, now: Instant) -> Option<&mut D> {
        if self.device.is_none() && self.last_attempt.is_none_or(|attempt| now >= attempt + REOPEN_INTERVAL) {
            self.last_attempt = Some(now);
            self.device = Some((self.open)()?);
            self.last_beat = (None, now);
        }
        self.device.as_mut()
    }

    fn obey(&mut self, order: Order, now: Instant) {
        match order {
            Order::Play(sound) => {
                if let Some(device) = self.device(now) {
                    device.play(sound);
                }
            }
            Order::PlayTune { stretch, decibels } => {
                if let Some(device) = self.device(now)
                    && let Some((pluck, rate)) = SoundDevice::samples(clip!("pluck"))
                {
                    let samples = render(&tune(stretch), &pluck, rate as f32);
                    device.play_tune(&samples, rate, decibels);
                    // The band keeps quiet for the tune, which is in another key.
                    self.next_step = now + Duration::from_secs_f32(samples.len() as f32 / rate as f32);
                }
            }
            Order::SetMusic(percent) => self.music_percent = percent,
            Order::SetMood(mood) => self.band.follow(mood),
        }
    }

    fn check(&mut self, now: Instant) {
        let beat = self.device.as_ref().and_then(Device::heartbeat);
        if beat != self.last_beat.0 {
            self.last_beat = (beat, now);
        } else if D::CAN_GO && now > self.last_beat.1 + LONGEST_STILLNESS {
            self.device = None;
        }
        if self.music_percent > 0 && now >= self.next_step && self.device(now).is_some() {
            let (strokes, length) = self.band.step();
            // A step that is a little late does not delay the next, and one that is very late is not caught up.
            self.next_step = (self.next_step + length).max(now + length / 2);
            for stroke in strokes {
                self.obey(Order::Play(self.sound_of(stroke)), now);
            }
        }
    }

    fn sound_of(&self, Stroke { instrument, semitones, loudness }: Stroke) -> Sound {
        Sound {
            clip: match instrument {
                Instrument::Zither => clip!("music-zither"),
                Instrument::Flute => clip!("music-flute"),
                Instrument::Drum => clip!("music-drum"),
            },
            decibels: decibels(self.music_percent) + 20.0 * loudness.log10(),
            // The zither's low strings are to the left of its high ones, and the flute sits on the right.
            panning: if instrument == Instrument::Flute { 0.25 } else { f32::from(semitones) / 70.0 },
            playback_rate: (f64::from(semitones) / 12.0).exp2(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// A device that is unplugged stays dead, even when another is plugged in.
    #[derive(Default)]
    struct Socket {
        plugged_in: Cell<Option<u8>>,
        heard: Cell<u32>,
    }

    struct Headphones<'a>(&'a Socket, u8, Cell<f64>);

    impl Device for Headphones<'_> {
        fn play(&mut self, _: Sound) {
            self.0.heard.update(|heard| heard + u32::from(self.0.plugged_in.get() == Some(self.1)));
        }

        fn play_tune(&mut self, _: &[f32], _: u32, _: f32) {}

        fn heartbeat(&self) -> Option<f64> {
            self.2.update(|beat| beat + f64::from(self.0.plugged_in.get() == Some(self.1)));
            Some(self.2.get())
        }
    }

    #[test]
    fn sound_comes_with_a_device_and_comes_back_after_it_has_gone() {
        let socket = Socket::default();
        let mut player = Player::new(|| Some(Headphones(&socket, socket.plugged_in.get()?, Cell::default())));
        let mut now = Instant::now();
        for (plugged_in, heard_so_far) in [(None, 0), (Some(1), 1), (Some(1), 2), (None, 2), (Some(2), 3), (Some(3), 4)]
        {
            socket.plugged_in.set(plugged_in);
            for _ in 0..6 {
                now += CHECK_INTERVAL;
                player.check(now);
            }
            player.obey(Order::Play(Sound { clip: &[], decibels: 0.0, panning: 0.0, playback_rate: 1.0 }), now);
            assert_eq!(socket.heard.get(), heard_so_far);
        }
    }
}
