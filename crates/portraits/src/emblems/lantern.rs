//! A festival lantern.

use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

pub(super) const GROUND: Colour = INDIGO;

pub(super) fn draw(pen: &Pen) {
    pen.line("M0 -100 V56", 3.4, YELLOW);
    let tassel = pen.paste(whole("M0 54 L7 56 Q12 72 14 88 L0 90"), RED);
    tassel.line("M-4 62 L-7 90 M0 62 V90 M4 62 L7 90", 1.2, ORANGE);
    jewel(&pen.at(0, 55), 6.5, GREEN);
    pen.paste(whole("M0 -66 H22 Q25 -66 25 -62 V42 Q25 46 22 46 H0"), YELLOW).line(
        "M-26 -60 H26 M-26 40 H26",
        1.6,
        AMBER,
    );
    let shade = pen.cut(oval(0, -10, 62, 46), RED);
    shade.fill(oval(0, -10, 46, 46), RED.mix(ORANGE, 0.2));
    shade.fill(oval(0, -10, 26, 46), RED.mix(ORANGE, 0.55));
    for width in [26, 46] {
        shade.line(oval(0, -10, width, 46), 1.8, YELLOW);
    }
    blossom(&shade.at(0, -10), 18.0, YELLOW.lighter(0.6), RED);
    for (x, y, radius) in [(-54, 50, 9.0), (56, 48, 7.0), (52, -60, 6.0), (-54, -58, 5.0)] {
        sparkle(&pen.at(x, y), radius, YELLOW);
    }
}
