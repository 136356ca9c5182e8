//! A branch of plum blossom.

use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

pub(super) const GROUND: Colour = RED;

pub(super) fn draw(pen: &Pen) {
    pen.cut(ribbon("M-84 66 Q-50 52 -34 28 Q-4 24 14 -12 Q40 -22 52 -66", [20, 12, 4]), INK);
    pen.paste(ribbon("M-30 28 Q10 60 66 44 M-48 46 Q-68 10 -56 -44", [10, 6, 3]), INK);
    for (x, y) in [(52, -64), (68, 43), (-56, -48), (-70, 2), (10, 66)] {
        pen.paste(disc(x, y, 7), PEACH).fill(disc(x - 2, y - 2, 3), PAPER);
    }
    flower(&pen.at(54, -16).turned(20).scaled(0.5), PEACH);
    flower(&pen.at(36, 47).turned(-10).scaled(0.58), PEACH.lighter(0.5));
    flower(&pen.at(-12, -16).turned(-8), WHITE);
}

fn flower(pen: &Pen, colour: Colour) {
    for index in 0..5 {
        pen.turned(72 * index).cut(whole("M0 -46 C14 -46 21 -36 20 -27 C19 -16 8 -8 0 0"), colour);
    }
    pen.fill(scallop(17.0, 5), colour.mix(ROSE, 0.45));
    pen.line(rosette("M0 0 V-20", 10), 1.4, RED);
    pen.fill(rosette(disc(0, -21, 2.8), 10), YELLOW.mix(ORANGE, 0.4));
    pen.paste(disc(0, 0, 7), YELLOW);
}
