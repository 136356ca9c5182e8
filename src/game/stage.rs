//! Where in the window the board is, and from where it is seen.

use bevy::prelude::*;
use xiangqi_rules::Side;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Stage {
    /// What the panels leave free, in the window's logical pixels.
    pub free: Rect,
    /// Where the UI draws over that.
    pub overdrawn: Vec<Rect>,
    /// Where it also takes the pointer.
    pub covered: Vec<Rect>,
    /// The part of that which the board is fitted into.
    pub frame: Rect,
    /// The side at the bottom.
    pub near_side: Side,
    /// Whether the other side is played by someone at the top of the screen.
    pub is_face_to_face: bool,
    /// Whether the pieces are being held turned over, to show their English names.
    pub shows_names: bool,
    /// Whether a lesson needs the pieces to show their characters.
    pub needs_characters: bool,
    pub orbit: Orbit,
}

impl Default for Stage {
    fn default() -> Stage {
        let window = Rect::new(0.0, 0.0, 1280.0, 800.0);
        Stage {
            free: window,
            overdrawn: Vec::new(),
            covered: Vec::new(),
            frame: window,
            near_side: Side::Red,
            is_face_to_face: false,
            shows_names: false,
            needs_characters: false,
            orbit: Orbit::default(),
        }
    }
}

impl Stage {
    pub(crate) fn takes_pointer_at(&self, pixel: Vec2) -> bool {
        self.free.contains(pixel) && !self.covered.iter().any(|area| area.contains(pixel))
    }
}

/// How far the player has moved the camera from its home.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    /// Round the board, then up over it, in radians.
    pub angles: Vec2,
    pub zoom: f32,
    /// In widths and heights of the frame.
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

    /// Keeps the spot at `anchor`, measured from the frame's centre as `pan` is, where it is.
    pub(crate) fn zoom_by(&mut self, factor: f32, anchor: Vec2) {
        let zoom = (self.zoom * factor).clamp(0.75, 2.2);
        self.pan = anchor + (self.pan - anchor) * zoom / self.zoom;
        self.zoom = zoom;
        self.slide(Vec2::ZERO);
    }

    /// Only as far as there is board out of sight.
    pub fn slide(&mut self, by: Vec2) {
        let reach = Vec2::splat((self.zoom - 1.0).max(0.0) / 2.0);
        self.pan = (self.pan + by).clamp(-reach, reach);
    }
}
