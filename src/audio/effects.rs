//! Decides which sounds go with the figures' acts, the effects and the mate scene.

use bevy::prelude::*;
use xiangqi_rules::Kind;

use super::cue::Cue;
use crate::{
    board::{CurrentCallOut, PieceLanded, PieceSetOff, RiverCrossed, Viewpoint},
    settings::{Effects, Settings},
};

pub(super) fn cue_effects(
    mut departures: MessageReader<PieceSetOff>,
    mut crossings: MessageReader<RiverCrossed>,
    mut landings: MessageReader<PieceLanded>,
    viewpoint: Res<Viewpoint>,
    settings: Res<Settings>,
    mut cues: MessageWriter<Cue>,
) {
    let has_figures = viewpoint.has_figures();
    let act = departures.read().last().and_then(|departure| match departure.deed.moves_as? {
        _ if departure.deed.turned.is_some() => Some(Cue::Turning),
        _ if !has_figures => None,
        _ if departure.is_shot => Some(Cue::Shot),
        kind => Some(Cue::Act { kind, attacks: departure.deed.victim.is_some() }),
    });
    let ripple = crossings.read().last().map(|crossing| Cue::Ripple { across: crossing.0 / 4.0 });
    let deed = landings.read().filter_map(|landing| landing.deed).last();
    let turned = deed.and_then(|deed| deed.turned).map(|face| Cue::Turned { weight: face.weight() });
    let has_figures = has_figures && turned.is_none();
    let stamp = deed.filter(|deed| has_figures && deed.moves_as == Some(Kind::Elephant)).map(|_| Cue::Stamp);
    let blow = deed.filter(|deed| deed.victim.is_some()).map(|deed| Cue::Blow { weight: deed.weight(), has_figures });
    if settings.shown_effects() > Some(Effects::Calm) {
        cues.write_batch([act, ripple, stamp, turned.or(blow)].into_iter().flatten());
    }
}

/// `heard` is how many of the scene's beats have been: each exit, then the general's fall, then the seal.
pub(super) fn cue_mate_scene(
    call_out: Res<CurrentCallOut>,
    viewpoint: Res<Viewpoint>,
    mut heard: Local<usize>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(scene) = call_out.get().filter(|scene| scene.ends_the_game()) else { return *heard = 0 };
    let beats = scene.exits_closed() + usize::from(!scene.is_closing_exits()) + usize::from(scene.seal_age() >= 0.0);
    if std::mem::replace(&mut *heard, beats) < beats {
        cues.write_batch(match scene.seal_age() {
            0.0.. => Some(Cue::Seal),
            _ if scene.is_closing_exits() => Some(Cue::ExitClosed(beats)),
            _ => viewpoint.has_figures().then_some(Cue::Topple),
        });
    }
}
