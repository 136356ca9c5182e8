//! Steps through the last turn of a repetition, slowly enough to follow.

use std::time::Duration;

use bevy::prelude::*;

use super::{repetition_warning::RepetitionWarning, rules::Rules};
use crate::frame::Pacing;

const TIME_PER_MOVE: Duration = Duration::from_millis(1100);

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum CycleReplay {
    #[default]
    Off,
    Wanted,
    /// The replay ends if anything else changes the game or the position on show.
    Showing {
        revision: u64,
        ply: usize,
        until: Duration,
    },
}

pub(super) fn advance(
    mut replay: ResMut<CycleReplay>,
    mut rules: ResMut<Rules>,
    warning: Res<RepetitionWarning>,
    mut pacing: ResMut<Pacing>,
) {
    let next_ply = match *replay {
        CycleReplay::Off => return,
        CycleReplay::Wanted => {
            let cycle_length = warning.repetition.as_ref().map(|repetition| repetition.cycle().len());
            cycle_length.and_then(|length| rules.moves().len().checked_sub(length))
        }
        CycleReplay::Showing { revision, ply, until } => {
            let is_interrupted = revision != rules.revision() || ply != rules.shown_ply();
            if is_interrupted || rules.is_showing_latest() {
                None
            } else if pacing.has_reached(until) {
                Some(ply + 1)
            } else {
                return;
            }
        }
    };
    let Some(ply) = next_ply else {
        *replay = CycleReplay::Off;
        return;
    };
    rules.look_at(ply);
    *replay = CycleReplay::Showing { revision: rules.revision(), ply, until: pacing.now() + TIME_PER_MOVE };
}
