//! A leaping koi.

use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

pub(super) const GROUND: Colour = INDIGO.mix(AZURE, 0.3);

pub(super) fn draw(pen: &Pen) {
    let water = pen;
    let pen = &pen.at(-2, -3).scaled(0.94);
    fin(&pen.at(34, 38).turned(-112).scaled(1.0));
    fin(&pen.at(36, 38).turned(176).scaled(1.02));
    let crest = pen.paste("M-6 -56 C16 -76 50 -66 68 -36 Q60 -34 66 -16 L48 -8Z", ORANGE);
    crest.brush("M10 -52 L22 -66 M24 -44 L40 -60 M36 -34 L54 -48 M44 -22 L64 -32", 2.2, YELLOW);
    fin(&pen.at(4, 4).turned(178).scaled(0.55));
    let shape = "M-70 -26 C-58 -56 -14 -68 18 -52 C54 -34 66 10 44 46 L26 38 C30 20 16 10 -8 10 \
        C-36 10 -60 2 -70 -14 L-64 -20Z";
    let fish = pen.cut(shape, WHITE);
    let back =
        fish.fill("M-32 -66 C-16 -44 -18 -30 -22 -16 C-4 -8 10 -22 20 -6 C28 8 44 -2 46 18 Q48 28 66 26 L70 -70Z", RED);
    back.at(-30, 30).turned(-62).fill(scales(8, 15, 14.0), ORANGE);
    fish.fill(oval(-48, -52, 16, 11), RED);
    fish.fill(oval(38, 40, 20, 11), ORANGE);
    fish.brush("M-30 -42 Q-20 -20 -36 2", 2.6, SAND);
    fish.fill(disc(-47, -28, 8), YELLOW);
    fish.fill(disc(-47, -28, 5.6), INK).fill(disc(-49, -30, 2), WHITE);
    fin(&pen.at(-24, -6).turned(172).scaled(0.72));
    pen.fill(ribbon("M-62 -16 Q-64 -2 -76 0", [3.0, 2.4, 0.5]), YELLOW);
    for (x, y, radius) in [(-78, -34, 3), (-62, 22, 5), (-48, 36, 3)] {
        pen.line(disc(x, y, radius), 1.8, CELADON);
    }
    for (x, y) in [(-62, 78), (-30, 90), (2, 106)] {
        let wave = water.at(x, y).paste(disc(0, 0, 27), PAPER);
        wave.fill(disc(0, 0, 24), AZURE).line(disc(0, 0, 16), 2.2, CELADON);
    }
}

fn fin(pen: &Pen) {
    let fin = pen.paste("M-6 2 C-22 -14 -20 -36 -2 -50 C0 -36 20 -26 7 2Z", ORANGE);
    fin.brush("M-3 -2 Q-14 -18 -8 -38 M2 -2 Q3 -16 -1 -30", 2.4, YELLOW);
}
