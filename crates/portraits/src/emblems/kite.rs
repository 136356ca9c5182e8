//! A kite among clouds.

use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

pub(super) const GROUND: Colour = AZURE.mix(WHITE, 0.3);

pub(super) fn draw(pen: &Pen) {
    cloud(&pen.at(-48, -44).scaled(0.75), WHITE, CELADON);
    cloud(&pen.at(42, 56).mirrored().scaled(0.8), WHITE, CELADON);
    let tail = "M-18 44 C-26 72 -46 70 -52 52 C-56 38 -72 36 -72 12";
    pen.paste(ribbon(tail, [4, 4, 2]), INDIGO);
    for ((point, across), colour) in spaced(tail, 3).into_iter().zip([RED, YELLOW, RED]) {
        let bow = pen.at(point.x, point.y).turned(across.angle().to_degrees());
        bow.paste("M0 -1 L11 -7 V7 L0 1 L-11 7 V-7Z", colour);
    }
    let kite = pen.at(14, -24).turned(25).scaled(1.08);
    let sail = kite.cut(whole("M0 -54 Q20 -22 52 -4 Q20 30 0 74"), RED);
    sail.fill("M0 -4 V-60 H60 V-4Z M0 -4 V80 H-60 V-4Z", YELLOW);
    kite.line("M0 -54 V74 M-52 -4 H52", 2.6, PAPER);
    let medal = kite.at(0, -4).paste(scallop(21.0, 8), PAPER);
    medal.fill(disc(0, 0, 15), INDIGO).fill(rosette(leaf(14, 8), 4), PEACH);
    medal.fill(disc(0, 0, 3.4), YELLOW);
}
