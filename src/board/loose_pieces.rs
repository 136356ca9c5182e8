//! Makes the entities mirror a view whose pieces are set out by hand, as in the editor.

use bevy::prelude::*;

use super::{
    flight::Flight,
    motion::{Flights, Pose},
    piece::Piece,
    pieces,
    places::Place,
    view::BoardView,
};

/// A piece that is wanted elsewhere glides there. The rest drop in or are lifted away.
pub(super) fn reconcile(
    view: Res<BoardView>,
    mut entities: Query<(Entity, &Piece, &mut Place, &mut Flights, &Pose)>,
    mut commands: Commands,
) {
    if !view.is_loose {
        return;
    }
    let mut missing = view.start.clone();
    let mut spare = Vec::new();
    for (entity, piece, place, flights, pose) in &mut entities {
        match place.point().filter(|point| missing.get(point) == Some(&piece.face)) {
            Some(point) => _ = missing.remove(&point),
            None => spare.push((entity, piece.face, place, flights, pose)),
        }
    }
    for (point, face) in missing {
        let Some(found) = spare.iter().position(|&(_, spare_face, ..)| spare_face == face) else {
            pieces::spawn(&mut commands, Piece::new(face, point), Place::Board(point), Some(0.0));
            continue;
        };
        let (_, _, mut place, mut flights, pose) = spare.swap_remove(found);
        *place = Place::Board(point);
        flights.replace(Flight::set_down(pose.base, *place));
    }
    for (entity, ..) in spare {
        pieces::lift_away(&mut commands, entity);
    }
}
