//! Outlines to cut. Measures may be whole numbers or fractions, to keep the drawings short.

use std::f64::consts::TAU;

use kurbo::{Affine, BezPath, Ellipse, ParamCurve, PathEl, Point, Shape, Vec2};

/// A path, or its SVG notation.
pub(crate) trait Outline {
    fn outline(self) -> BezPath;
}

impl Outline for BezPath {
    fn outline(self) -> BezPath {
        self
    }
}

impl Outline for &'static str {
    fn outline(self) -> BezPath {
        BezPath::from_svg(self).expect("the tests draw every path")
    }
}

pub(crate) fn oval(x: impl Into<f64>, y: impl Into<f64>, across: impl Into<f64>, down: impl Into<f64>) -> BezPath {
    Ellipse::new((x.into(), y.into()), (across.into(), down.into()), 0.0).to_path(0.05)
}

pub(crate) fn disc(x: impl Into<f64>, y: impl Into<f64>, radius: impl Into<f64> + Copy) -> BezPath {
    oval(x, y, radius, radius)
}

pub(crate) fn dots(centres: &[(i32, i32)], radius: f64) -> BezPath {
    centres.iter().flat_map(|&(x, y)| disc(x, y, radius)).collect()
}

pub(crate) fn polyline(points: impl IntoIterator<Item = Point>) -> BezPath {
    let step = |(index, point)| if index == 0 { PathEl::MoveTo(point) } else { PathEl::LineTo(point) };
    points.into_iter().enumerate().map(step).collect()
}

/// Completes a symmetrical shape from its right half, which starts and ends on the middle line.
pub(crate) fn whole(half: impl Outline) -> BezPath {
    let mut path = half.outline();
    let other = Affine::FLIP_X * path.reverse_subpaths();
    path.extend(other.into_iter().skip(1));
    path.close_path();
    path
}

/// Repeats a shape round the origin.
pub(crate) fn rosette(shape: impl Outline, count: u32) -> BezPath {
    let shape = shape.outline();
    (0..count).flat_map(|index| Affine::rotate(TAU * f64::from(index) / f64::from(count)) * &shape).collect()
}

/// A disc round the origin, whose edge is `count` round lobes that reach out to about `radius`.
pub(crate) fn scallop(radius: f64, count: u32) -> BezPath {
    let step = TAU / f64::from(count);
    let inner = radius / (1.0 + step * 0.3);
    let point = |lobe: f64, distance: f64| (Vec2::from_angle(step * (lobe + 0.5) - TAU / 4.0) * distance).to_point();
    let mut path = polyline([point(0.0, inner)]);
    let outer = inner * (1.0 + step * 0.46);
    for lobe in (0..count).map(f64::from) {
        path.curve_to(point(lobe + 0.16, outer), point(lobe + 0.84, outer), point(lobe + 1.0, inner));
    }
    path
}

/// A leaf that grows upwards from the origin.
pub(crate) fn leaf(length: impl Into<f64>, width: impl Into<f64>) -> BezPath {
    let unit = "M0 0 C.72 -.2 .62 -.66 0 -1 C-.62 -.66 -.72 -.2 0 0Z".outline();
    Affine::scale_non_uniform(width.into(), length.into()) * unit
}

/// Bends a shape that grows upwards from the origin, so that it has turned clockwise by `degrees` at `length`.
/// The first `stiff` of its length stays straight.
pub(crate) fn bent(shape: impl Outline, stiff: f64, length: f64, degrees: f64) -> BezPath {
    let curvature = degrees.to_radians() / (length - stiff);
    let bend = |point: Point| {
        let along = -point.y - stiff;
        if along <= 0.0 || curvature.abs() < 1e-6 {
            return point;
        }
        let (sine, cosine) = (along * curvature).sin_cos();
        let radius = 1.0 / curvature - point.x;
        Point::new(1.0 / curvature - radius * cosine, -stiff - radius * sine)
    };
    warped(shape, bend)
}

/// Moves every point of a shape's outline.
pub(crate) fn warped(shape: impl Outline, warp: impl Fn(Point) -> Point) -> BezPath {
    strands(shape).into_iter().flat_map(|points| polyline(points.into_iter().map(&warp))).collect()
}

/// Widens each line of `spine` to a band, with the given widths at its start, its middle and its end.
pub(crate) fn ribbon(spine: impl Outline, widths: [impl Into<f64>; 3]) -> BezPath {
    let [start, middle, end] = widths.map(Into::into);
    let width = |share: f64| {
        let from_middle = (2.0 * share - 1.0).powi(2);
        middle + (if share < 0.5 { start } else { end } - middle) * from_middle
    };
    let band = |points: Vec<Point>| {
        let stations = measured(&points);
        let edge = |side: f64| stations.iter().map(move |at| at.point + at.across * (side * width(at.share) / 2.0));
        polyline(edge(1.0).chain(edge(-1.0).rev()))
    };
    strands(spine).into_iter().flat_map(band).collect()
}

/// Curved lines of the given length that cross `spine` at even steps, like the ridges of a horn.
pub(crate) fn ribs(spine: impl Outline, count: u32, length: f64) -> BezPath {
    let mut path = BezPath::new();
    for (point, across) in spaced(spine, count) {
        path.move_to(point - across * (length / 2.0));
        path.quad_to(point - across.turn_90() * (length / 5.0), point + across * (length / 2.0));
    }
    path
}

/// Points at even steps along `spine`, each with the direction across it.
pub(crate) fn spaced(spine: impl Outline, count: u32) -> Vec<(Point, Vec2)> {
    let stations = measured(&strands(spine).concat());
    let place = |index| {
        let share = (f64::from(index) + 0.5) / f64::from(count);
        let [before, after] = stations.array_windows().find(|[_, after]| after.share >= share)?;
        let part = (share - before.share) / (after.share - before.share);
        Some((before.point.lerp(after.point, part), before.across.lerp(after.across, part)))
    };
    (0..count).filter_map(place).collect()
}

struct Station {
    point: Point,
    across: Vec2,
    /// How much of the line's length lies before this point.
    share: f64,
}

fn measured(points: &[Point]) -> Vec<Station> {
    let length: f64 = points.array_windows().map(|[from, to]| from.distance(*to)).sum();
    let mut travelled = 0.0;
    let station = |(index, &point): (usize, &Point)| {
        let before = points[index.saturating_sub(1)];
        let ahead = points[(index + 1).min(points.len() - 1)] - before;
        travelled += before.distance(point);
        Station { point, across: ahead.turn_90() / ahead.length().max(1e-9), share: travelled / length.max(1e-9) }
    };
    points.iter().enumerate().map(station).collect()
}

/// The points along each separate line of a path, close enough together to look smooth.
fn strands(shape: impl Outline) -> Vec<Vec<Point>> {
    let mut strands: Vec<Vec<Point>> = Vec::new();
    for segment in shape.outline().segments() {
        if strands.last().and_then(|strand| strand.last()).is_none_or(|end| end.distance(segment.start()) > 1e-6) {
            strands.push(vec![segment.start()]);
        }
        let length = segment.start().distance(segment.eval(0.5)) + segment.eval(0.5).distance(segment.end());
        let steps = (length.sqrt() * 2.5).ceil().max(1.0) as u32;
        if let Some(strand) = strands.last_mut() {
            strand.extend((1..=steps).map(|step| segment.eval(f64::from(step) / f64::from(steps))));
        }
    }
    strands
}
