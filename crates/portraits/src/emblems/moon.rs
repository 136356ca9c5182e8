//! A sleeping moon on a cloud.

use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

pub(super) const GROUND: Colour = INDIGO.mix(PLUM, 0.3);

pub(super) fn draw(pen: &Pen) {
    let shape = "M12 -72 C-36 -74 -70 -40 -70 0 C-70 40 -38 68 2 68 C34 68 60 48 68 20 C48 38 16 38 -2 20 \
        Q-8 14 -8 8 Q2 4 -3 -2 Q-14 -12 -15 -24 C-16 -44 -6 -62 12 -72Z";
    let moon = pen.cut(shape, YELLOW.lighter(0.3));
    moon.fill(oval(-41, 9, 10, 8), PEACH);
    moon.brush("M-48 -17 Q-38 -4 -26 -16 M-29 19 Q-18 29 -5 21", 3.6, UMBER.darker(0.4));
    moon.fill(dots(&[(-34, -46), (-52, -30), (22, 50)], 4.0), YELLOW);
    cloud(&pen.at(-18, 66).scaled(1.1), WHITE, SLATE);

    for (x, y, radius) in [(34, -22, 19.0), (62, -44, 8.0), (68, -4, 7.0), (14, -46, 5.0)] {
        sparkle(&pen.at(x, y), radius, PAPER);
    }
}
