//! A calico cat with a bell.

use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

pub(super) const GROUND: Colour = PLUM;

pub(super) fn draw(pen: &Pen) {
    pen.cut(oval(0, 98, 54, 54), PAPER);
    pen.paste("M-40 46 H40 L42 60 Q0 82 -42 60Z", RED);
    for (side, colour) in pen.sides().iter().zip([ORANGE, INK.mix(SLATE, 0.25)]) {
        let ear = side.cut("M14 -42 Q30 -64 52 -72 Q58 -73 59 -66 Q64 -40 58 -14Z", colour);
        ear.fill("M28 -40 Q38 -54 51 -60 Q55 -44 52 -26Z", PEACH);
    }
    let head = pen.cut(whole("M0 -48 C36 -48 60 -28 64 0 Q66 10 73 16 L65 20 L68 29 L59 30 C48 50 24 56 0 56"), PAPER);
    let patch = head.fill("M-4 -52 C-2 -24 -12 8 -40 10 Q-60 10 -74 0 V-52Z", ORANGE);
    patch.brush("M-18 -52 L-16 -26 M-32 -48 L-28 -26 M-68 -12 L-48 -8", 5, UMBER);
    head.fill("M18 -52 C16 -28 40 -16 70 -16 V-52Z", INK.mix(SLATE, 0.25));
    for side in head.sides() {
        side.fill(oval(42, 25, 10, 7), PEACH);
        let eye = side.fill("M13 6 C12 -16 38 -18 42 -2 C40 16 20 17 13 6Z", GREEN);
        eye.fill(oval(27, 0, 7, 12), INK);
        eye.fill(disc(27.0 - 4.0 * side.side(), -4, 3.2), WHITE);
        side.brush("M12 8 C10 -17 38 -18 46 -1", 3.4, INK);
    }
    for side in pen.sides() {
        side.fill(ribbon("M44 24 Q62 18 82 21 M43 30 Q60 30 76 38", [2.0, 1.8, 0.5]), SAND);
    }
    head.line("M0 22 V29 M-15 29 Q-7 38 0 29 Q7 38 15 29", 2.6, INK);
    head.paste(whole("M0 16 C10 15 8 21 0 25"), ROSE);
    let bell = pen.cut(disc(0, 75, 13), YELLOW);
    bell.line("M-13 71 H13 M0 80 V88", 2, UMBER);
}
