//! Turns each piece's pose into its transform, as it is seen from the present viewpoint.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    measures::{PIECE_HEIGHT, TRAY_PIECE_SCALE},
    motion::{Pose, SHAKE_SECONDS},
    piece::Piece,
    viewpoint::Viewpoint,
};

const TURN_OVER_HOP: f32 = 0.34;
const MOST_OFF_TRUE: f32 = 0.04;

pub(super) fn place(mut pieces: Query<(&Piece, &Pose, &mut Transform)>, viewpoint: Res<Viewpoint>) {
    for (piece, pose, mut transform) in &mut pieces {
        // It depends on where the piece lies, so that each move sets it down a little differently.
        let off_true = MOST_OFF_TRUE * (f32::from(piece.seed) + 0.6 * pose.base.x + 0.45 * pose.base.z).sin();
        let shake = (pose.shake * 42.0).sin() * pose.shake / SHAKE_SECONDS;
        let upright = viewpoint.facing().lerp(PI * piece.face.side().index() as f32, viewpoint.face_to_face());
        let yaw = upright + off_true * (1.0 - viewpoint.flatness()) + 0.3 * shake;
        // From straight above, only growth can show that a piece is in the air.
        let nearness = 1.0 + 0.3 * viewpoint.flatness() * pose.base.y.max(0.0);
        let scale = nearness * 1.0.lerp(TRAY_PIECE_SCALE * viewpoint.trays(), pose.off_board()).max(0.001);
        // The face is changed half way over, when it is edge on, so the second half brings that same side up again.
        let over = viewpoint.turned_over();
        let roll = Quat::from_rotation_x(PI * (over - over.round()));
        let hop = TURN_OVER_HOP * (PI * over).sin().max(0.0);
        transform.set_if_neq(Transform {
            translation: pose.base + Vec3::new(0.06 * shake, scale * PIECE_HEIGHT / 2.0 + hop, 0.0),
            rotation: pose.tilt * Quat::from_rotation_y(yaw) * roll,
            scale: Vec3::splat(scale),
        });
    }
}
