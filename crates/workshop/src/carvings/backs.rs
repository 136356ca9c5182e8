//! What a piece shows when it lies face down: a field of lacquer, with a pattern as fine as a mirror's back.

use std::f64::consts::TAU;

use kurbo::{Affine, BezPath, Circle, Shape};
use xiangqi_rules::Side;

use super::{
    RING_RADIUS,
    canvas::{Canvas, Tool},
};

/// Red has a flower of four petals and Black a whirl of three clouds, so that colour is not the only difference.
pub(super) fn back(side: Side) -> Canvas {
    let (mut canvas, centre) = (Canvas::new(), Affine::translate((50.0, 50.0)));
    let circle = |x: f64, radius: f64| Circle::new((x, 0.0), radius).to_path(0.01);
    let mut all_round = |count: u8, tool: Tool, shape: &BezPath| {
        for step in 0..count {
            let turn = Affine::rotate(TAU * (f64::from(step) / f64::from(count) - 0.25));
            canvas.draw(tool, &(centre * turn * shape));
        }
    };
    all_round(1, Tool::Fill, &circle(0.0, RING_RADIUS + 2.0));
    all_round(1, Tool::EraseLine(1.5), &circle(0.0, 32.5));
    all_round(20, Tool::Erase, &circle(38.6, 1.7));
    match side {
        Side::Red => {
            all_round(4, Tool::EraseLine(1.9), &petal());
            all_round(1, Tool::Erase, &circle(0.0, 2.8));
        }
        Side::Black => all_round(3, Tool::EraseLine(1.9), &cloud()),
    }
    canvas
}

/// It points along the x axis, from near the centre.
fn petal() -> BezPath {
    let mut petal = BezPath::new();
    for edge in [1.0, -1.0] {
        petal.move_to((6.5, 0.0));
        petal.curve_to((8.0, 6.0 * edge), (13.0, 11.0 * edge), (18.0, 8.0 * edge));
        petal.curve_to((22.0, 5.5 * edge), (22.0, 2.0 * edge), (27.0, 0.0));
    }
    petal
}

/// A spiral that leaves the centre, and curls up half way to the rim.
fn cloud() -> BezPath {
    const STEPS: u8 = 80;
    let mut cloud = BezPath::new();
    cloud.move_to((0.0, 0.0));
    for share in (1..=STEPS).map(|step| f64::from(step) / f64::from(STEPS)) {
        let (radius, angle) = (14.5 * (1.0 - 0.86 * share), TAU * (0.5 + 1.6 * share));
        cloud.line_to((14.5 + radius * angle.cos(), radius * angle.sin()));
    }
    cloud
}
