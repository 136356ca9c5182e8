//! What a still board with no clock costs.

use std::time::Duration;

use bevy::prelude::*;
use cpu_time::ProcessTime;

use super::phase::Phase;
use crate::{
    frame::Pacing,
    window::idling::{Wakefulness, plan_next_frame},
};

const SETTLING: Duration = Duration::from_secs(2);
/// The wake-up that starts the measurement draws a frame or two of its own. Their processor time does count.
const OWN_FRAMES: Duration = Duration::from_millis(300);
const MEASURING: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, measure.before(plan_next_frame).run_if(in_state(Phase::Idle)));
}

fn measure(
    mut settled_at: Local<Option<Duration>>,
    mut start: Local<Option<(Duration, ProcessTime)>>,
    mut frames: Local<u32>,
    mut pacing: ResMut<Pacing>,
    mut wakefulness: ResMut<Wakefulness>,
    mut phase: ResMut<NextState<Phase>>,
) {
    let now = pacing.now();
    if !pacing.has_reached(*settled_at.get_or_insert(now + SETTLING)) {
        return;
    }
    let (started, processor) = *start.get_or_insert_with(|| (now, ProcessTime::now()));
    if pacing.has_reached(started + MEASURING) {
        let load = 100.0 * processor.elapsed().div_duration_f64(now - started);
        println!("a still board: {} frames in {MEASURING:?}, {load:.1}% of a core", *frames);
        phase.set(Phase::Systems);
        wakefulness.stir();
    }
    *frames += u32::from(now > started + OWN_FRAMES);
}
