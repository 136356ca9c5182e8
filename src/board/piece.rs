//! A piece as an entity.

use bevy::prelude::*;
use xiangqi_rules::Point;

use super::face::Face;

#[derive(Component, Clone, Copy, Debug)]
#[require(Transform)]
pub struct Piece {
    pub face: Face,
    /// The point on which it started, which tells it from its twin.
    pub(super) origin: Point,
    /// This number chooses its grain, and how far off true it lies.
    pub(super) seed: u8,
}

impl Piece {
    pub(super) fn new(face: Face, origin: Point) -> Piece {
        Piece { face, origin, seed: (origin.index() as u8).wrapping_mul(167).wrapping_add(13) }
    }
}
