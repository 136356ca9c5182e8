//! Bamboo before a red sun.

use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

pub(super) const GROUND: Colour = PAPER.mix(SAND, 0.5);

pub(super) fn draw(pen: &Pen) {
    pen.paste(disc(44, -44, 24), RED);
    stem(&pen.at(-50, 4).turned(-7).scaled(0.7), GREEN.lighter(0.3));
    stem(&pen.at(14, 26).turned(5).scaled(0.8), PINE);
    stem(&pen.at(-16, 0).turned(2), GREEN);
    spray(&pen.at(-8, -22).turned(108), GREEN.mix(PINE, 0.45));
    spray(&pen.at(24, 28).turned(112).scaled(0.85), GREEN);
    spray(&pen.at(-24, 20).turned(-116).scaled(0.85), PINE);
}

fn stem(pen: &Pen, colour: Colour) {
    for joint in -4..4 {
        let pen = pen.at(0, 44 * joint + 22);
        let cane = pen.paste(whole("M0 0 L14 0 Q8 21 14 42 L0 42"), colour);
        cane.brush("M-5 5 V37", 3.4, colour.lighter(0.4));
        pen.line("M-14 -1 H14", 4, colour.mix(YELLOW, 0.6));
    }
}

fn spray(pen: &Pen, colour: Colour) {
    pen.line("M0 0 V-16", 2.6, colour);
    for (degrees, length) in [(-38, 48), (40, 50), (2, 62)] {
        let blade = pen.at(0, -12).turned(degrees).paste(leaf(length, 16), colour);
        blade.brush("M0 -6 V-42", 1.5, colour.lighter(0.45));
    }
}
