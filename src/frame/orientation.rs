//! From where the board is seen.

use bevy::prelude::*;
use xiangqi_rules::Side;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct BoardOrientation {
    /// The side at the bottom of the window.
    pub near_side: Side,
    /// Whether the other side is played by someone at the top of the screen.
    pub is_face_to_face: bool,
    pub orbit: Orbit,
}

impl Default for BoardOrientation {
    fn default() -> BoardOrientation {
        BoardOrientation { near_side: Side::Red, is_face_to_face: false, orbit: Orbit::default() }
    }
}

impl BoardOrientation {
    pub fn flip(&mut self) {
        self.near_side = !self.near_side;
    }
}

/// How far the player has moved the camera from its home.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    /// The angle round the board and the angle up over it, in radians.
    pub angles: Vec2,
    pub zoom: f32,
    /// The shift of the picture, in widths and heights of the board's frame.
    pub pan: Vec2,
}

impl Default for Orbit {
    fn default() -> Orbit {
        Orbit { angles: Vec2::ZERO, zoom: 1.0, pan: Vec2::ZERO }
    }
}

impl Orbit {
    const LOWEST: Vec2 = Vec2::new(-1.1, -0.5);
    const HIGHEST: Vec2 = Vec2::new(1.1, 0.42);

    pub fn turn(&mut self, by: Vec2) {
        self.angles = (self.angles + by).clamp(Orbit::LOWEST, Orbit::HIGHEST);
    }

    /// The spot at `anchor` stays where it is. It is measured from the frame's centre, as `pan` is.
    pub(crate) fn zoom_by(&mut self, factor: f32, anchor: Vec2) {
        let zoom = (self.zoom * factor).clamp(0.75, 2.2);
        self.pan = anchor + (self.pan - anchor) * zoom / self.zoom;
        self.zoom = zoom;
        self.slide(Vec2::ZERO);
    }

    /// The picture slides only as far as there is board out of sight.
    pub fn slide(&mut self, by: Vec2) {
        let reach = Vec2::splat((self.zoom - 1.0).max(0.0) / 2.0);
        self.pan = (self.pan + by).clamp(-reach, reach);
    }
}
