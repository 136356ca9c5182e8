//! Turns each piece's pose into its transform, as it is seen from the present viewpoint.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    measures::{PIECE_HEIGHT, PLINTH, TRAY_PIECE_SCALE},
    motion::Pose,
    piece::Piece,
    places::Place,
    rattle::Rattle,
    turning::Showing,
    viewpoint::Viewpoint,
};

const TURN_OVER_HOP: f32 = 0.34;
const MOST_OFF_TRUE: f32 = 0.04;
/// Figures cannot be stacked, so in a tray they are smaller still, and stand two abreast.
const TRAY_FIGURE_SCALE: f32 = 0.56;
const ABREAST: Vec3 = Vec3::new(0.2, 0.0, -0.13);

pub(super) fn place(
    mut pieces: Query<(&Piece, Option<&Place>, &Pose, &Showing, Option<&Rattle>, &mut Transform)>,
    viewpoint: Res<Viewpoint>,
) {
    for (piece, place, pose, showing, rattle, mut transform) in &mut pieces {
        let (figures, own_figure) = (viewpoint.figures(), showing.figure(&viewpoint));
        // It depends on where the piece lies, so that each move sets it down a little differently.
        let off_true = MOST_OFF_TRUE * (f32::from(piece.seed) + 0.6 * pose.base.x + 0.45 * pose.base.z).sin();
        let shake = pose.shaking();
        let upright = viewpoint.facing().lerp(PI * piece.face.side().index() as f32, viewpoint.face_to_face());
        let yaw = upright + off_true * (1.0 - viewpoint.flatness()) + 0.3 * shake;
        // From straight above, only growth can show that a piece is in the air.
        let nearness = 1.0 + pose.swell + 0.3 * viewpoint.flatness() * pose.base.y.max(0.0);
        let in_tray = TRAY_PIECE_SCALE.lerp(TRAY_FIGURE_SCALE, figures) * viewpoint.trays();
        let scale = nearness * 1.0.lerp(in_tray, pose.off_board()).max(0.001) * Vec3::ONE.lerp(PLINTH, own_figure);
        let aside = match place {
            Some(Place::Tray { on_top: true, .. }) => ABREAST + Vec3::new(0.0, -PIECE_HEIGHT * TRAY_PIECE_SCALE, 0.1),
            Some(Place::Tray { .. }) => -ABREAST,
            _ => Vec3::ZERO,
        };
        let (jump, rocking) = rattle.map_or((0.0, Quat::IDENTITY), Rattle::motion);
        // The face is changed half way over, when it is edge on, so the second half brings that same side up again.
        let over = if showing.face.kind().is_some() { viewpoint.turned_over() } else { 0.0 };
        let roll = Quat::from_rotation_x(PI * (over - over.round() + pose.flip - pose.flip.round()));
        let hop = TURN_OVER_HOP * (PI * over).sin().max(0.0);
        transform.set_if_neq(Transform {
            translation: pose.base
                + aside * figures * pose.off_board()
                + Vec3::new(0.06 * shake, scale.y * PIECE_HEIGHT / 2.0 + hop + jump, 0.0),
            rotation: if viewpoint.has_figures() && showing.risen > 0.0 { Quat::IDENTITY } else { pose.tilt }
                * rocking
                * Quat::from_rotation_y(yaw)
                * roll,
            scale,
        });
    }
}
