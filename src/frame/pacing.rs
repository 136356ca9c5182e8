//! The time as animations see it, and when the next frame is needed. A still game draws nothing.

use std::{sync::Arc, time::Duration};

use bevy::{
    ecs::message::MessageUpdateSystems,
    prelude::*,
    time::{TimeReceiver, TimeSystems},
};

use crate::settings::Settings;

/// A frame that takes more seconds than this slows motion down instead of skipping it.
const LONGEST_STEP: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    // Bevy would take the time from the end of an earlier frame, which after a sleep is long past.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<Pacing>()
        .init_resource::<Waker>()
        .add_systems(First, begin_frame.in_set(BeginFrame).after(TimeSystems).after(MessageUpdateSystems));
}

/// The system in `First` that reads the time, and forgets what the last frame asked for.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BeginFrame;

/// Wakes the sleeping app from any thread. With no window it does nothing.
#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Waker {
        Waker(Arc::new(wake))
    }

    pub fn wake(&self) {
        self.0();
    }
}

impl Default for Waker {
    fn default() -> Waker {
        Waker::new(|| {})
    }
}

#[derive(Resource, Default)]
pub struct Pacing {
    now: Duration,
    step: f32,
    is_animating: bool,
    next_deadline: Option<Duration>,
    has_pieces_in_flight: bool,
    last_landing: Duration,
}

impl Pacing {
    /// The real time since the program started.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// How many seconds animations advance this frame, at the chosen speed.
    pub fn step(&self) -> f32 {
        self.step
    }

    /// Asks for another frame at once.
    pub(crate) fn keep_animating(&mut self) {
        self.is_animating = true;
    }

    pub fn is_animating(&self) -> bool {
        self.is_animating
    }

    /// Asks for a frame at this time, unless it has passed. The request lasts for one frame.
    pub(crate) fn wake_at(&mut self, time: Duration) {
        if time > self.now {
            self.next_deadline = Some(self.next_deadline.map_or(time, |sooner| sooner.min(time)));
        }
    }

    /// Whether this time has come. If not, there will be a frame when it does.
    pub(crate) fn has_reached(&mut self, time: Duration) -> bool {
        self.wake_at(time);
        time <= self.now
    }

    pub(crate) fn next_deadline(&self) -> Option<Duration> {
        self.next_deadline
    }

    /// When the last piece came to rest, or `None` while one is on its way.
    pub fn settled_since(&self) -> Option<Duration> {
        self.is_settled().then_some(self.last_landing)
    }

    /// Whether every piece has reached its point.
    pub fn is_settled(&self) -> bool {
        !self.has_pieces_in_flight
    }

    pub(crate) fn set_pieces_in_flight(&mut self, are_in_flight: bool) {
        if self.has_pieces_in_flight {
            self.last_landing = self.now;
        }
        self.has_pieces_in_flight = are_in_flight;
    }
}

fn begin_frame(mut pacing: ResMut<Pacing>, time: Res<Time<Real>>, settings: Res<Settings>) {
    // After a sleep the delta is the sleep's length, which would swallow an animation that starts now.
    let elapsed = if pacing.is_animating { time.delta_secs().min(LONGEST_STEP) } else { 0.0 };
    pacing.step = settings.speed.scale(elapsed);
    pacing.now = time.elapsed();
    pacing.is_animating = false;
    pacing.next_deadline = None;
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use bevy::time::{TimePlugin, create_time_channels};

    use super::*;

    #[test]
    fn a_frame_after_a_sleep_has_its_own_time_and_not_the_renderers_last() {
        let (renderer, receiver) = create_time_channels();
        let woken = Instant::now();
        renderer.0.send(woken - Duration::from_secs(1)).unwrap();
        let mut app = App::new();
        app.insert_resource(receiver).init_resource::<Settings>().add_plugins((TimePlugin, plugin)).update();
        assert!(app.world().resource::<Time<Real>>().last_update() >= Some(woken));
    }
}
