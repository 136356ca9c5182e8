//! What a still board with no clock costs.

use std::time::Duration;

use bevy::{diagnostic::FrameCount, prelude::*};
use cpu_time::ProcessTime;

use super::Phase;
use crate::{
    game::Pacing,
    window::idling::{Wakefulness, plan_next_frame},
};

const SETTLING: Duration = Duration::from_secs(2);
const MEASURING: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, measure.before(plan_next_frame).run_if(in_state(Phase::Idle)));
}

struct Start {
    time: Duration,
    frame: u32,
    processor: ProcessTime,
}

/// The frame that starts the count and the one that ends it are the benchmark's own, and only their time counts.
fn measure(
    mut settled_at: Local<Option<Duration>>,
    mut start: Local<Option<Start>>,
    frames: Res<FrameCount>,
    mut pacing: ResMut<Pacing>,
    mut wakefulness: ResMut<Wakefulness>,
    mut phase: ResMut<NextState<Phase>>,
) {
    let now = pacing.now();
    if !pacing.has_reached(*settled_at.get_or_insert(now + SETTLING)) {
        return;
    }
    let start = start.get_or_insert_with(|| Start { time: now, frame: frames.0, processor: ProcessTime::now() });
    if pacing.has_reached(start.time + MEASURING) {
        let load = 100.0 * start.processor.elapsed().div_duration_f64(now - start.time);
        println!("a still board: {} frames in {MEASURING:?}, {load:.1}% of a core", frames.0 - start.frame - 1);
        phase.set(Phase::Systems);
        wakefulness.stir();
    }
}
