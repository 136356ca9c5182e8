//! The round ground, and the ornaments that several drawings share.

use kurbo::{BezPath, Point};

use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

/// Draws the ground with its rim and halo, and returns a pen that stays inside the rim.
pub(crate) fn ground<'a>(pen: &Pen<'a>, colour: Colour, rim: f64) -> Pen<'a> {
    pen.fill(disc(0, 0, 100), GOLD);
    // A darker line parts the rim from a yellow ground or robe.
    pen.fill(disc(0, 0, 100.9 - rim), GOLD.darker(0.3));
    let inside = pen.fill(disc(0, 0, 100.0 - rim), colour);
    let brightness = f64::from(colour.rgb[1]) / 255.0;
    let halo = colour.lighter(0.09 + 0.42 * brightness * brightness);
    inside.fill(scallop(86.0 - rim, 20), halo);
    inside.turned(9).fill(rosette(disc(0, rim - 91.5, 1.5), 20), halo.lighter(0.15));
    inside
}

pub(crate) fn shoulders<'a>(pen: &Pen<'a>, colour: Colour) -> Pen<'a> {
    pen.cut(whole("M0 44 C26 44 46 52 62 61 C76 69 84 86 86 104 L0 104"), colour)
}

/// A robe's collar closes with the wearer's left side on top.
pub(crate) fn crossed_collar(robe: &Pen, colour: Colour, lining: Colour) {
    robe.fill("M-30 44 L30 44 L0 86Z", lining);
    robe.paste("M-38 46 L-26 44 Q-16 66 8 80 L0 90 Q-26 74 -38 46Z", colour);
    robe.paste("M38 46 L26 44 Q14 72 -32 94 L-20 102 Q26 78 38 46Z", colour);
}

pub(crate) fn blossom(pen: &Pen, radius: f64, petals: Colour, heart: Colour) {
    pen.paste(rosette(disc(0, -0.58 * radius, 0.44 * radius), 5), petals);
    pen.fill(disc(0, 0, 0.3 * radius), heart);
}

/// A scroll of cloud, about 20 wide, with its tail to the right.
pub(crate) fn curl(pen: &Pen, width: f64, colour: Colour) {
    let spiral = "M1 1 C-3 3 -4 -3 1 -3.5 C7 -4 8 5 1 6.5 C-9 8 -11 -6 -1 -8.5 C6 -10 11 -5 17 -6";
    pen.fill(ribbon(spiral, [width * 0.7, width, 0.2]), colour);
}

/// Rows of scales, for armour and for fish, from the origin to the right and downwards.
pub(crate) fn scales(columns: u32, rows: u32, size: f64) -> BezPath {
    let mut path = BezPath::new();
    for row in 0..rows {
        for column in 0..columns {
            let x = (f64::from(column) + f64::from(row % 2) / 2.0) * size;
            let point = |across: f64, down: f64| Point::new(x + across * size, (f64::from(row) * 0.55 + down) * size);
            path.move_to(point(-0.04, 0.0));
            path.curve_to(point(0.0, 0.76), point(1.0, 0.76), point(1.04, 0.0));
            path.curve_to(point(0.88, 0.58), point(0.12, 0.58), point(-0.04, 0.0));
        }
    }
    path
}

/// A bead with a glint.
pub(crate) fn jewel(pen: &Pen, radius: f64, colour: Colour) {
    pen.paste(disc(0, 0, radius), colour);
    pen.fill(disc(-0.3 * radius * pen.side(), -0.35 * radius, 0.28 * radius), WHITE.with_opacity(0.75));
}

/// A star with four points.
pub(crate) fn sparkle(pen: &Pen, radius: f64, colour: Colour) {
    pen.scaled(radius).fill("M0 -1 Q.15 -.15 1 0 Q.15 .15 0 1 Q-.15 .15 -1 0 Q-.15 -.15 0 -1Z", colour);
}

/// A lucky cloud, about 80 wide, with its tail to the right.
pub(crate) fn cloud(pen: &Pen, colour: Colour, line: Colour) {
    let shape = "M-24 12 C-40 12 -40 -8 -25 -7 C-25 -24 2 -26 5 -10 C14 -15 24 -9 24 -1 Q36 4 48 -1 C40 13 20 12 8 12Z";
    curl(&pen.cut(shape, colour).at(-10, -2), 2.2, line);
}

/// A cloven hoof that holds something up from below.
pub(crate) fn hoof(pen: &Pen, leg: Colour, horn: Colour) {
    let foot = pen.paste(whole("M0 -4 Q2 -12 6 -12 C11 -9 12 -2 11 4 C10 11 5 12 0 12"), leg);
    foot.fill("M-14 -14 H14 V1 Q0 -3 -14 1Z", horn);
}
