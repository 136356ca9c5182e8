//! In the editor, the entities mirror the draft and not the game.

use bevy::prelude::*;

use super::{
    BoardSystems, Piece, Place,
    flight::Flight,
    motion::{Flights, Pose},
    pieces,
};
use crate::game::{Draft, Mode};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        reconcile
            .run_if(resource_equals(Mode::Edit).and_then(resource_changed::<Draft>.or_eager(resource_changed::<Mode>)))
            .in_set(BoardSystems::Reconcile),
    );
}

/// A piece that is wanted elsewhere glides there; the rest drop in or are lifted away.
fn reconcile(
    draft: Res<Draft>,
    mut entities: Query<(Entity, &Piece, &mut Place, &mut Flights, &Pose)>,
    mut commands: Commands,
) {
    let (mut wanted, mut spare) = (draft.setup, Vec::new());
    for entity in &mut entities {
        match entity.2.point().filter(|&point| wanted.piece_at(point) == Some(entity.1.piece)) {
            Some(point) => _ = wanted.remove(point),
            None => spare.push(entity),
        }
    }
    for (point, piece) in wanted.pieces() {
        match spare.iter().position(|entity| entity.1.piece == piece).map(|found| spare.swap_remove(found)) {
            Some((_, _, mut place, mut flights, pose)) => {
                *place = Place::Board(point);
                flights.replace(Flight::set_down(pose.base, *place));
            }
            None => pieces::spawn_one(&mut commands, piece, point, Place::Board(point), Some(0.0)),
        }
    }
    spare.into_iter().for_each(|(entity, ..)| pieces::lift_away(&mut commands, entity));
}
