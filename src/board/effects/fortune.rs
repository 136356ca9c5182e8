//! How a piece is greeted when it has been turned over, in any set.

use bevy::prelude::*;

use super::{
    particle::{Hue, Look, Particle},
    thrower::Thrower,
};
use crate::board::{
    face::Face,
    measures::{PIECE_HEIGHT, point_centre},
    view::ShownMove,
};

impl Thrower<'_, '_, '_> {
    /// A soldier gets one thin ring. A chariot gets several, with a glow, a glint and a shower of gold.
    pub(super) fn greet(&mut self, deed: ShownMove, face: Face) {
        let (spot, weight) = (point_centre(deed.mv.to()), face.weight());
        for ring in (0..self.count(3.0 * weight * weight).max(1)).map(f32::from) {
            let spreading = Particle::at(spot, [0.45, 0.5 + 1.5 * weight - 0.25 * ring], 0.3 + 0.4 * weight);
            self.add(Look::Ring, Hue::Gold, Particle { age: -0.1 * ring, ..spreading });
        }
        if weight > 0.5 {
            self.add(
                Look::Glow,
                Hue::Gold,
                Particle { fades_from: 0.3, ..Particle::at(spot, [0.7, 1.5 * weight], 0.7) },
            );
            self.scatter(Hue::Gold, spot, 1.6 * weight * weight, 0.55);
        }
        if weight == 1.0 {
            self.flash(Hue::White, spot + Vec3::new(-0.42, PIECE_HEIGHT, -0.38), 0.8);
        }
    }
}
