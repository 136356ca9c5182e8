//! A swimming turtle, seen from above.

use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

pub(super) const GROUND: Colour = PEACH;

pub(super) fn draw(pen: &Pen) {
    let pen = pen.turned(28).at(0, 6);
    let skin = GREEN;
    for side in pen.sides() {
        let front = side.cut("M26 -34 C48 -54 78 -36 80 -4 C66 -18 54 -18 36 -12Z", skin);
        front.fill(dots(&[(52, -32), (62, -27), (54, -24)], 2.4), CELADON);
        side.cut("M32 26 C52 32 56 52 50 66 C36 62 24 54 18 42Z", skin);
    }
    pen.paste(whole("M0 44 L8 46 Q5 62 0 72"), skin);
    let head = pen.cut(whole("M0 -88 C14 -88 22 -76 21 -64 C20 -54 14 -50 14 -36 L0 -36"), skin);
    for side in head.sides() {
        side.fill(disc(11, -70, 5), INK).fill(disc(11.0 - 1.5 * side.side(), -72, 1.8), WHITE);
        side.fill(oval(15, -61, 4.5, 3), PEACH);
    }
    head.line("M-5 -63 Q0 -57 5 -63", 2, INK);
    let rim = pen.cut(oval(0, 4, 48, 53), UMBER);
    rim.at(0, 4).line(rosette("M0 -36 V-56", 14), 1.8, SAND);
    let shell = pen.paste(oval(0, 4, 39, 44), PINE).at(0, 4);
    shell.fill("M0 -19 L16 -10 V10 L0 19 L-16 10 V-10Z", GREEN);
    shell.line("M0 -19 L16 -10 V10 L0 19 L-16 10 V-10Z M0 -19 V-46 M0 19 V46", 3, GOLD);
    for side in shell.sides() {
        side.line("M16 -10 L38 -24 M16 10 L38 24", 3, GOLD);
    }
    shell.fill(disc(0, 0, 5), GOLD);
}
