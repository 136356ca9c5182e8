//! A swallowtail butterfly.

use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

pub(super) const GROUND: Colour = CELADON;

pub(super) fn draw(pen: &Pen) {
    let pen = pen.turned(-12);
    for side in pen.sides() {
        let hind = "M2 0 C30 -6 62 6 60 30 Q59 42 48 46 Q46 58 53 70 Q46 76 41 68 Q39 58 34 54 C14 58 4 32 2 0Z";
        let hind = side.cut(hind, INDIGO);
        hind.fill("M6 6 C28 2 52 12 51 29 C50 42 38 46 30 45 C16 42 9 24 6 6Z", ORANGE);
        hind.fill(disc(34, 28, 10), PAPER).fill(disc(34, 28, 5.5), AZURE);
        let fore = side.cut("M2 -4 C10 -40 44 -66 70 -56 C84 -48 76 -30 72 -20 C68 2 36 10 2 4Z", INDIGO);
        let panel = fore.fill("M7 -3 C16 -34 42 -54 60 -49 C68 -42 62 -28 59 -20 C54 -4 32 1 7 -3Z", RED);
        for (degrees, length) in [(42, 58), (59, 58), (76, 48)] {
            panel.at(6, -3).turned(degrees).fill(leaf(length, 9), YELLOW);
        }
        fore.fill(dots(&[(69, -49), (71, -38), (67, -26), (63, -14)], 2.7), PAPER);
        side.line("M2 -28 C4 -46 10 -62 20 -62 C26 -61 25 -54 20 -55", 2.4, INK);
    }
    pen.paste(whole("M0 -22 C10 -20 8 20 0 44"), INK).line("M-8 6 H8 M-8 15 H8 M-8 24 H8", 2, GOLD);
    pen.paste(disc(0, -25, 7.5), INK);
}
