//! A lotus on its leaf.

use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

pub(super) const GROUND: Colour = PINE;

pub(super) fn draw(pen: &Pen) {
    pen.fill("M-100 52 Q-50 42 0 52 T100 52 V100 H-100Z", AZURE).brush("M-44 78 Q0 88 44 78", 3, CELADON);
    let pad = pen.cut(
        "M0 30 C40 28 76 38 74 52 C70 66 40 72 14 71 L4 58 L-4 72 C-40 72 -72 66 -74 52 C-76 38 -40 28 0 30Z",
        GREEN,
    );
    pad.brush("M0 46 L-62 56 M0 46 L-34 68 M0 46 L62 56 M0 46 L36 68", 2, CELADON);
    let flower = pen.at(0, 44);
    for (degrees, length, colour) in [(19, 108, ROSE), (50, 96, ROSE), (78, 80, PEACH), (34, 88, PEACH)] {
        for side in flower.sides() {
            petal(&side.turned(degrees), length, colour);
        }
    }
    petal(&flower, 116, PEACH);
    for side in flower.sides() {
        petal(&side.turned(56), 62, PAPER);
    }
    petal(&flower, 72, PAPER);
}

fn petal(pen: &Pen, length: i32, colour: Colour) {
    let pen = pen.scaled(f64::from(length) / 100.0);
    let petal = pen.cut(whole("M0 -100 C8 -86 24 -72 24 -46 C24 -22 12 -6 0 0"), colour);
    petal.fill(whole("M0 -104 L22 -78 L10 -80 L11 -66 L4 -76 L0 -58"), colour.mix(RED, 0.28));
}
