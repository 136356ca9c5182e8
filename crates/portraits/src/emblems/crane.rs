//! A red-crowned crane that dances before the sun.

use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

pub(super) const GROUND: Colour = AZURE;

pub(super) fn draw(pen: &Pen) {
    pen.paste(disc(22, -30, 44), RED);
    cloud(&pen.at(-50, 54).scaled(0.7), CELADON, GREEN);
    pen.line("M8 34 L12 60 L8 96 M0 34 L-16 54 L6 66 L8 72", 3.6, YELLOW);
    for degrees in [142, 128, 114] {
        pen.at(22, 22).turned(degrees).paste(leaf(48, 15), INK);
    }
    let wing = pen.at(-4, 12);
    for (degrees, length) in [(92, 72), (80, 80), (68, 86), (56, 90), (44, 90), (32, 86), (20, 76)] {
        let feather = wing.turned(degrees).paste(leaf(length, 20), WHITE);
        feather.fill(disc(0, -length, 19), INK);
    }
    for degrees in [82, 64, 46, 28] {
        wing.turned(degrees).paste(leaf(46, 17), WHITE);
    }
    pen.cut("M-32 6 C-20 -6 12 2 38 26 C24 42 -8 44 -24 28 C-31 20 -34 12 -32 6Z", WHITE);
    let neck = pen.fill(ribbon("M-33 -57 C-10 -56 -18 -36 -32 -22 C-44 -8 -38 12 -18 20", [15, 12, 25]), WHITE);
    neck.fill("M-40 -52 L-26 -51 Q-20 -42 -6 -42 L-20 2 Q-34 -8 -52 0Z", INK);
    pen.paste("M-42 -60 L-78 -41 L-39 -50Z", YELLOW);
    let head = pen.fill(oval(-33, -57, 13, 10), WHITE);
    head.fill(oval(-36, -67, 12, 6.5), RED);
    head.fill(disc(-36, -55.5, 2.6), INK);
}
