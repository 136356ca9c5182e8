//! Which face of each piece can be seen. It lags behind the piece's own while that is being turned over.

use bevy::prelude::*;

use super::{face::Face, motion::Flights, piece::Piece, viewpoint::Viewpoint};
use crate::frame::Pacing;

const RISING_SECONDS: f32 = 0.34;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Showing {
    pub face: Face,
    /// How far its figure has come up out of the disc, from 0 to 1. A piece that lies face down has none.
    pub risen: f32,
}

impl Showing {
    pub(super) fn at_rest(face: Face) -> Showing {
        Showing { face, risen: f32::from(face.kind().is_some()) }
    }

    /// How far the piece is a figure on a plinth and no longer a drum, as it is seen now.
    pub(super) fn figure(self, viewpoint: &Viewpoint) -> f32 {
        viewpoint.figures() * EaseFunction::QuadraticOut.sample_clamped(self.risen)
    }
}

pub(super) fn show_faces(
    mut pieces: Query<(&Piece, &Flights, &mut Showing)>,
    viewpoint: Res<Viewpoint>,
    mut pacing: ResMut<Pacing>,
) {
    // Among drums no figure is seen, so none takes any time.
    let step = if viewpoint.figures() > 0.0 { pacing.step() / RISING_SECONDS } else { 1.0 };
    for (piece, flights, mut showing) in &mut pieces {
        let face = flights.face_on_show().unwrap_or(piece.face);
        let may_stand = face.kind().is_some() && !flights.is_turning();
        showing.set_if_neq(Showing { face, risen: if may_stand { (showing.risen + step).min(1.0) } else { 0.0 } });
        if may_stand && showing.risen < 1.0 {
            pacing.keep_animating();
        }
    }
}
