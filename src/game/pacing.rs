//! The time as animations see it, and when the next frame is needed. A still game draws nothing.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, time::TimeReceiver};

use super::Settings;

/// A frame that takes longer than this slows motion down instead of skipping it.
const LONGEST_STEP: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    // Bevy would take the time from the end of an earlier frame, which after a sleep is long past.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<Pacing>().init_resource::<Alarm>().add_systems(PreUpdate, begin_frame);
}

/// Wakes the app from another thread. With no window it does nothing.
#[derive(Resource, Clone)]
pub struct Alarm(pub Arc<dyn Fn() + Send + Sync>);

impl Default for Alarm {
    fn default() -> Alarm {
        Alarm(Arc::new(|| {}))
    }
}

#[derive(Resource, Default)]
pub struct Pacing {
    now: Duration,
    step: f32,
    animating: bool,
    next_deadline: Option<Duration>,
    pieces_in_flight: bool,
    last_landing: Duration,
}

impl Pacing {
    /// Real time since the start.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// How many seconds animations advance this frame, at the chosen speed.
    pub fn step(&self) -> f32 {
        self.step
    }

    /// Asks for another frame at once.
    pub(crate) fn keep_animating(&mut self) {
        self.animating = true;
    }

    pub fn is_animating(&self) -> bool {
        self.animating
    }

    /// Whether this time has come. If not, there will be a frame when it does.
    pub(crate) fn has_reached(&mut self, time: Duration) -> bool {
        if time > self.now {
            self.next_deadline = Some(self.next_deadline.map_or(time, |sooner| sooner.min(time)));
        }
        time <= self.now
    }

    pub(crate) fn next_deadline(&self) -> Option<Duration> {
        self.next_deadline
    }

    /// When the last piece came to rest; nothing while one is on its way.
    pub fn settled_since(&self) -> Option<Duration> {
        (!self.pieces_in_flight).then_some(self.last_landing)
    }

    pub(crate) fn set_pieces_in_flight(&mut self, in_flight: bool) {
        if std::mem::replace(&mut self.pieces_in_flight, in_flight) {
            self.last_landing = self.now;
        }
    }
}

fn begin_frame(mut pacing: ResMut<Pacing>, time: Res<Time<Real>>, settings: Res<Settings>) {
    // After a sleep the delta is the sleep's length, which would swallow an animation that starts now.
    let elapsed = if pacing.animating { time.delta_secs().min(LONGEST_STEP) } else { 0.0 };
    pacing.step = settings.speed.scale(elapsed);
    pacing.now = time.elapsed();
    pacing.animating = false;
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
