//! Builds the AccessKit tree once a screen reader has asked for it, and passes the reader's actions on to egui.

use std::time::Duration;

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
    winit::accessibility::WinitActionRequestHandlers,
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui::Event};

use super::canvas::Canvas;
use crate::frame::{Pacing, Waker};

/// Neither a reader's arrival nor its actions wake the window, so a thread looks for them this often.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        start_watching.run_if(|handlers: Res<WinitActionRequestHandlers>| !handlers.is_empty()).run_if(run_once),
    )
    .add_systems(PreUpdate, serve.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

fn start_watching(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    waker: Res<Waker>,
) {
    let (requested, waker) = (requested.clone(), waker.clone());
    let queues: Vec<_> = handlers.values().cloned().collect();
    std::thread::spawn(move || {
        while !requested.get() {
            std::thread::sleep(5 * POLL_INTERVAL);
        }
        waker.wake();
        loop {
            std::thread::sleep(POLL_INTERVAL);
            if queues.iter().any(|queue| queue.lock().is_ok_and(|actions| !actions.is_empty())) {
                waker.wake();
            }
        }
    });
}

fn serve(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    mut late_actions: MessageReader<ActionRequest>,
    canvas: Res<Canvas>,
    mut input: Single<&mut EguiInput>,
    mut pacing: ResMut<Pacing>,
) {
    // The tree costs time in every frame, so it is not built for nobody.
    if !requested.get() {
        return canvas.ctx.disable_accesskit();
    }
    canvas.ctx.enable_accesskit();
    for action in late_actions.read() {
        input.events.push(Event::AccessKitActionRequest(action.0.clone()));
        pacing.keep_animating();
    }
    // Bevy turns waiting actions into messages at the end of this frame, and they are read in the next.
    if handlers.values().any(|queue| queue.lock().is_ok_and(|actions| !actions.is_empty())) {
        pacing.keep_animating();
    }
}
