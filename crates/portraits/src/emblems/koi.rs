//! A koi that curls through the water.

use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

pub(super) const GROUND: Colour = AZURE;

pub(super) fn draw(pen: &Pen) {
    pen.brush("M-76 -4 A76 76 0 0 1 -40 -64 M74 20 A76 76 0 0 1 44 62", 3, CELADON);
    let fin = |x: i32, y: i32, degrees: i32, size: f64| {
        let fin = pen.at(x, y).turned(degrees).scaled(size);
        let fin = fin.paste("M-5 0 C-20 -14 -18 -34 -4 -46 C0 -34 18 -26 6 0Z", PEACH.lighter(0.35));
        fin.brush("M-2 -2 Q-12 -18 -8 -36 M1 -2 Q0 -16 -2 -30", 1.8, ORANGE);
    };
    fin(6, -50, 48, 0.85);
    fin(-14, -14, 196, 0.85);
    fin(-6, 56, -52, 1.25);
    fin(-6, 54, -112, 1.1);
    let shape = "M-52 -42 C-48 -62 -8 -68 22 -52 C58 -32 70 12 44 44 C32 58 10 64 -12 60 L-12 50 \
        C10 46 22 30 18 14 C14 -2 -4 -6 -22 -12 C-40 -18 -54 -28 -52 -42Z";
    let fish = pen.cut(shape, WHITE);
    fish.fill(oval(-30, -42, 13, 11), RED);
    let back = "M-2 -70 C-14 -44 8 -40 0 -22 C20 -10 28 -22 36 -4 C44 8 60 0 72 4 L70 -70Z";
    fish.fill(back, RED).at(80, -40).turned(128).at(-20, -6).fill(scales(8, 14, 11.0), ORANGE);
    fish.fill("M10 24 C28 14 36 30 60 22 L40 64 C34 46 18 52 4 42Z", ORANGE);
    fish.fill(dots(&[(-32, -57), (-41, -25)], 4.0), INK);
    pen.paste(ribbon("M16 -38 C40 -24 50 4 38 28", [0, 7, 0]), PEACH.lighter(0.35));
    pen.fill(ribbon("M-50 -47 Q-60 -48 -60 -59 M-52 -38 Q-62 -34 -68 -42", [2.6, 2.0, 0.5]), WHITE);
    for (x, y, radius) in [(-52, 2, 5), (-62, -14, 3)] {
        pen.line(disc(x, y, radius), 1.8, CELADON);
    }
}
