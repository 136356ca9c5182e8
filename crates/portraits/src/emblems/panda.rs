//! A panda with a sprig of bamboo.

use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

pub(super) const GROUND: Colour = ORANGE;

pub(super) fn draw(pen: &Pen) {
    pen.cut(oval(0, 96, 72, 52), INK).fill(oval(0, 104, 34, 28), PAPER);
    for side in pen.sides() {
        side.cut(disc(47, -46, 22), INK).fill(disc(46, -44, 11), INK.mix(SLATE, 0.25));
    }
    let head = pen.cut(whole("M0 -58 C36 -58 60 -34 66 2 C72 42 40 62 0 62"), WHITE);
    for side in head.sides() {
        side.fill(oval(46, 29, 11, 8), PEACH);
        side.at(28, 1).turned(-30).fill(oval(0, 0, 16.5, 21.5), INK);
        side.fill(disc(25, -1, 9.5), WHITE);
        side.fill(disc(24, -1, 7.8), INK.mix(UMBER, 0.15));
        side.fill(disc(24.2 - 2.2 * side.side(), -4, 2.9), WHITE);
    }
    head.fill(whole("M0 36 L10 38 Q8 51 0 51"), ROSE);
    head.line("M0 26 V34 M-16 34 Q-8 43 0 34 Q8 43 16 34", 2.8, INK);
    head.paste(whole("M0 17 C15 16 13 26 0 30"), INK);
    let sprig = pen.at(40, 70).turned(8);
    sprig.line("M-24 32 L6 -6", 4, GREEN);
    for degrees in [-74, -20, 32] {
        sprig.turned(degrees).paste(leaf(38, 13), GREEN).brush("M0 -4 V-32", 1.6, CELADON);
    }
}
