//! Which effect each happening calls for.

use std::time::Duration;

use bevy::prelude::*;
use xiangqi_rules::Kind;

use super::{
    particle::{Look, Speck},
    thrower::Thrower,
};
use crate::{
    board::{
        call_out::CurrentCallOut,
        motion::{PieceLanded, PieceSetOff, RiverCrossed},
        viewpoint::Viewpoint,
    },
    frame::Pacing,
    settings::{Effects, Set, Settings},
};

#[derive(Default)]
pub(in crate::board) struct Memory {
    next_flash: Duration,
    /// Whether the seal of the mate on show has been greeted.
    has_celebrated: bool,
}

pub(in crate::board) fn throw(
    mut departures: MessageReader<PieceSetOff>,
    mut crossings: MessageReader<RiverCrossed>,
    mut landings: MessageReader<PieceLanded>,
    call_out: Res<CurrentCallOut>,
    viewpoint: Res<Viewpoint>,
    settings: Res<Settings>,
    pacing: Res<Pacing>,
    particles: Query<(Entity, &Speck)>,
    mut memory: Local<Memory>,
    mut commands: Commands,
) {
    let sealed = call_out.get().filter(|scene| scene.ends_the_game() && scene.seal_age() >= 0.0);
    let has_celebrated = std::mem::replace(&mut memory.has_celebrated, sealed.is_some());
    if has_celebrated && sealed.is_none() {
        let petals = particles.iter().filter(|(_, speck)| speck.look == Look::Petal);
        petals.for_each(|(petal, _)| commands.entity(petal).despawn());
    }
    let Some(effects) = settings.shown_effects() else {
        departures.clear();
        crossings.clear();
        return landings.clear();
    };
    let (now, next_flash) = (pacing.now(), &mut memory.next_flash);
    let rng = fastrand::Rng::with_seed(now.as_millis() as u64);
    let mut thrower = Thrower { commands: &mut commands, next_flash, now, effects, rng };
    for departure in departures.read().filter(|it| viewpoint.has_figures() && it.deed.turned.is_none()) {
        if departure.is_shot {
            thrower.fire(departure);
        } else if departure.deed.moves_as == Some(Kind::Chariot) {
            thrower.trail_dust(departure);
        }
    }
    crossings.read().for_each(|crossing| thrower.ripple(crossing.0));
    for deed in landings.read().filter_map(|landing| landing.deed) {
        if let Some(face) = deed.turned {
            thrower.greet(deed, face);
        }
        match settings.set {
            Set::Boxwood => thrower.raise_dust(deed),
            Set::Jade => thrower.chime(deed),
            Set::Ink => thrower.splash(deed),
            Set::Figures if viewpoint.has_figures() && deed.turned.is_none() => thrower.clash(deed),
            Set::Figures => thrower.raise_dust(deed),
        }
    }
    if let Some(scene) = sealed.filter(|_| !has_celebrated && effects > Effects::Calm) {
        thrower.mark_the_end(scene);
    }
}
