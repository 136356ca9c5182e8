//! The board's lines, as one mesh of narrow strips.

use bevy::prelude::*;

use super::meshes::from_faces;

/// This leaves room round each line for its soft edge.
const MARGIN: f32 = 0.06;
const BORDER_GAP: f32 = 0.1;
const BORDER_WEIGHT: f32 = 2.2;
const TICK_GAP: f32 = 0.085;
const TICK_LENGTH: f32 = 0.17;
/// The cannons' and the soldiers' points in one quarter of the board.
const TICKED: [Vec2; 4] = [Vec2::new(3.0, 2.5), Vec2::new(0.0, 1.5), Vec2::new(2.0, 1.5), Vec2::new(4.0, 1.5)];

/// A stroke has two ends, and a width as a multiple of an ordinary line's.
type Stroke = (Vec2, Vec2, f32);

fn strokes() -> Vec<Stroke> {
    let mut strokes: Vec<Stroke> = Vec::new();
    let corner = Vec2::new(4.0, 4.5) + BORDER_GAP;
    for side in [1.0, -1.0] {
        let ranks = (0..5).map(|rank| (0.5 + rank as f32) * side);
        strokes.extend(ranks.map(|z| (Vec2::new(-4.0, z), Vec2::new(4.0, z), 1.0)));
        strokes.extend((-3..=3).map(|x| (Vec2::new(x as f32, 0.5 * side), Vec2::new(x as f32, 4.5 * side), 1.0)));
        strokes.push((Vec2::new(4.0 * side, -4.5), Vec2::new(4.0 * side, 4.5), 1.0));
        strokes.extend([-1.0, 1.0].map(|x| (Vec2::new(x, 4.5 * side), Vec2::new(-x, 2.5 * side), 0.85)));
        strokes.extend([1.0, -1.0].map(|x| (corner * side, corner * side * Vec2::new(-x, x), BORDER_WEIGHT)));
    }
    let quarters = [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)];
    let points =
        TICKED.iter().flat_map(|&point| quarters[..if point.x == 0.0 { 2 } else { 4 }].iter().map(move |&q| point * q));
    for (point, way) in points.flat_map(|point| quarters.map(|way| (point, way))) {
        let elbow = point + way * TICK_GAP;
        if elbow.x.abs() < 4.0 {
            strokes.extend([Vec2::X, Vec2::Y].map(|axis| (elbow, elbow + way * axis * TICK_LENGTH, 0.75)));
        }
    }
    strokes
}

/// Each corner carries its place along and across its stroke, the stroke's half length, and its weight.
pub(super) fn mesh() -> Mesh {
    let (mut faces, mut measures) = (Vec::new(), Vec::new());
    for (from, to, weight) in strokes() {
        let (along, half_length) = ((to - from).normalize(), from.distance(to) / 2.0);
        let reach = MARGIN + 0.015 * weight;
        let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)]
            .map(|corner| Vec2::from(corner) * Vec2::new(half_length + reach, reach));
        faces.push(corners.map(|corner| (from.midpoint(to) + along.rotate(corner)).extend(0.0).xzy()).into());
        measures.extend(corners.map(|corner| [corner.x, corner.y, half_length, weight]));
    }
    from_faces(faces).with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, measures)
}
