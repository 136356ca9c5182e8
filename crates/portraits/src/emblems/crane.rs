//! A red-crowned crane before the sun.

use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

pub(super) const GROUND: Colour = AZURE.mix(INDIGO, 0.25);

pub(super) fn draw(pen: &Pen) {
    pen.paste(disc(18, -14, 56), RED);
    let body = pen.at(4, 56);
    for degrees in [122, 108, 94] {
        body.at(26, -10).turned(degrees).paste(leaf(62, 20), INK);
    }
    let neck = "M-12 -54 C16 -58 14 -30 -6 -10 C-28 12 -42 36 -18 60";
    let neck = pen.cut(ribbon(neck, [21, 15, 36]), WHITE);
    neck.fill("M-30 -48 L-2 -48 Q6 -38 24 -36 L6 16 Q-14 14 -40 0Z", INK);
    body.cut("M-40 -22 C-20 -34 20 -40 56 -8 C44 26 10 36 -16 26 C-34 18 -42 0 -40 -22Z", WHITE);
    for (x, y, degrees, length) in [(-14, 4, 96, 68), (-14, -6, 86, 78), (-16, -14, 74, 82), (-20, -8, 84, 46)] {
        body.at(x, y).turned(degrees).paste(leaf(length, 21), WHITE).brush("M0 -22 V-58", 1.4, SLATE.lighter(0.4));
    }
    pen.paste("M-24 -60 L-72 -40 L-22 -47Z", YELLOW);
    let head = pen.fill("M-28 -58 C-22 -72 2 -72 6 -56 C6 -44 -14 -40 -26 -46Z", WHITE);
    head.fill(oval(-16, -69, 15, 8), RED);
    head.fill(disc(-15, -54, 3.2), INK);
    cloud(&pen.at(-52, 66).scaled(0.75), CELADON, GREEN);
}
