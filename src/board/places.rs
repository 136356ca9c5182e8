//! Where each piece belongs after a line of moves.

use bevy::{platform::collections::HashMap, prelude::*};
use xiangqi_rules::{Point, Side};

use super::{
    face::Face,
    measures::{PIECE_HEIGHT, TRAY_FLOOR_LEVEL, TRAY_OFFSET, TRAY_PIECE_SCALE, point_centre},
    view::{Arrangement, ShownMove},
};

const STACK_SPACING: f32 = 0.84;
/// Like pieces are stacked in pairs, so a whole army needs eight stacks.
const STACKS: u8 = 8;

/// Where a piece is, as far as the rules go. Its `Transform` follows from this, never the reverse.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Board(Point),
    Tray { captor: Side, stack: u8, on_top: bool },
}

impl Place {
    pub fn point(self) -> Option<Point> {
        if let Place::Board(point) = self { Some(point) } else { None }
    }

    /// Where the middle of the piece's underside rests.
    pub(super) fn base(self) -> Vec3 {
        match self {
            Place::Board(point) => point_centre(point),
            Place::Tray { captor, stack, on_top } => {
                // Each tray is at its owner's right hand, and fills from the owner's end.
                let along = (f32::from(STACKS - 1) / 2.0 - f32::from(stack)) * STACK_SPACING;
                let floor =
                    Vec3::new(TRAY_OFFSET, 0.0, along) * f32::from(captor.forward()) + TRAY_FLOOR_LEVEL * Vec3::Y;
                let upper = Vec3::new(0.0, PIECE_HEIGHT * TRAY_PIECE_SCALE, -0.1);
                if on_top { floor + upper } else { floor }
            }
        }
    }
}

/// Pieces with the same face lie in pairs. With backs among them there can be more faces than stacks, and then any do.
#[derive(Default)]
struct Tray {
    stacks: Vec<(Face, usize)>,
}

impl Tray {
    fn add(&mut self, face: Face) -> Place {
        let any_single =
            || self.stacks.iter().position(|stack| stack.1 == 1).filter(|_| self.stacks.len() == usize::from(STACKS));
        let single = self.stacks.iter().position(|&stack| stack == (face, 1)).or_else(any_single);
        match single {
            Some(stack) => self.stacks[stack].1 += 1,
            None => self.stacks.push((face, 1)),
        }
        let stack = single.unwrap_or(self.stacks.len() - 1) as u8;
        Place::Tray { captor: !face.side(), stack, on_top: single.is_some() }
    }
}

/// Each piece's place and face, by the point on which it started.
pub(super) fn after(start: &Arrangement, moves: &[ShownMove]) -> HashMap<Point, (Place, Face)> {
    let mut standing: HashMap<Point, (Point, Face)> =
        start.iter().map(|(&point, &face)| (point, (point, face))).collect();
    let mut places = HashMap::new();
    let mut trays = [Tray::default(), Tray::default()];
    for ShownMove { mv, turned, victim, .. } in moves {
        let Some((mover, face)) = standing.remove(&mv.from()) else { continue };
        if let Some((origin, face)) = standing.insert(mv.to(), (mover, turned.unwrap_or(face))) {
            let face = victim.unwrap_or(face);
            places.insert(origin, (trays[face.side().index()].add(face), face));
        }
    }
    places.extend(standing.into_iter().map(|(point, (origin, face))| (origin, (Place::Board(point), face))));
    places
}
