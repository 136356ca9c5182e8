//! Draws frames only while something changes, so that a still board costs nothing.

use std::time::Duration;

use bevy::{
    platform::time::Instant,
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::{
    frame::{Pacing, Waker},
    platform::{Servant, Service},
    play::Rules,
    storage::Saving,
};

const NEVER: Duration = Duration::from_secs(24 * 60 * 60);
/// A click takes a frame to become a request and another to be shown, and egui lays some things out a frame late.
const FRAMES_TO_SETTLE: u8 = 3;
/// Meshes, textures and pipelines reach the renderer over the first few frames.
const FRAMES_TO_START: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // Sending fails only when the loop has ended, and then nobody needs waking.
    let waker = Waker::new(move || event_loop.send_event(WinitUserEvent::WakeUp).unwrap_or_default());
    let timer = Timer { waker: waker.clone(), due: None };
    let sleeping = UpdateMode::reactive_low_power(NEVER);
    app.insert_resource(WinitSettings { focused_mode: sleeping, unfocused_mode: sleeping })
        .insert_resource(Wakefulness { frames_left: FRAMES_TO_START, timer: Service::start(|| timer) })
        .insert_resource(waker)
        .add_systems(Last, plan_next_frame.after(Saving));
}

#[derive(Resource)]
pub(super) struct Wakefulness {
    frames_left: u8,
    timer: Service<Option<Duration>>,
}

impl Wakefulness {
    pub(super) fn is_settled(&self) -> bool {
        self.frames_left == 0
    }

    pub(super) fn stir(&mut self) {
        self.frames_left = self.frames_left.max(FRAMES_TO_SETTLE);
    }
}

/// Each wait that is sent replaces the one before. Changing winit's own wait would itself cause a frame.
struct Timer {
    waker: Waker,
    due: Option<Instant>,
}

impl Servant for Timer {
    type Order = Option<Duration>;

    fn take(&mut self, wait: Option<Duration>) {
        self.due = wait.map(|wait| Instant::now() + wait);
    }

    fn work(&mut self) -> Option<Duration> {
        let now = Instant::now();
        if self.due.take_if(|due| *due <= now).is_some() {
            self.waker.wake();
        }
        Some(self.due? - now)
    }
}

pub(super) fn plan_next_frame(
    mut wakefulness: ResMut<Wakefulness>,
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    pacing: Res<Pacing>,
    rules: Res<Rules>,
) {
    let had_input = events
        .read()
        .filter(|event| !matches!(event, WindowEvent::RequestRedraw(_) | WindowEvent::MouseMotion(_)))
        .count()
        > 0;
    if had_input || pacing.is_animating() || rules.is_changed() {
        wakefulness.stir();
    }
    wakefulness.frames_left = wakefulness.frames_left.saturating_sub(1);
    if !wakefulness.is_settled() {
        redraw.write(RequestRedraw);
    }
    wakefulness.timer.send(pacing.next_deadline().map(|deadline| deadline - pacing.now()));
}
