//! The Ox, a patient ferryman in a straw cape.

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const EYES: Eyes = Eyes {
    at: (26.0, -11.0),
    size: (12.5, 12.5),
    iris_share: 0.8,
    droop: 0.52,
    scowl: -0.12,
    flick: 2.5,
    ..Eyes::ROUND
};
const BROWS: Brows = Brows { at: (27.0, -28.0), shape: Brows::BOLD, colour: INK, scowl: -2.0 };
const MOUTH: Mouth = Mouth { y: 47.0, width: 25.0, depth: 15.0, ..Mouth::PLAIN };
const HIDE: Colour = UMBER.mix(ORANGE, 0.26);
const HORN: &str = "M30 -38 C66 -38 92 -54 87 -80 Q85 -92 75 -101";

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    let Pose { body, head, face } = Pose::on_ground(pen, CELADON, 0.0, mood);
    cape(&body);
    for side in head.sides() {
        let ear = side.at(42, -18).turned(98.0 - 12.0 * mood.ears + 14.0 * mood.worry);
        ear.cut(leaf(50, 28), HIDE).at(0, -10).fill(leaf(32, 14), PEACH);
        let horn = side.cut(ribbon(HORN, [27, 21, 0]), PAPER);
        horn.line(ribs("M42 -39 C56 -40 72 -46 81 -57", 4, 28.0), 1.5, SAND);
        horn.fill("M60 -84 Q80 -76 100 -86 V-110 H60Z", AMBER);
    }
    let skull = head.cut(whole("M0 -56 C26 -56 46 -48 50 -24 C52 -6 48 10 44 30 L0 40"), HIDE);
    let marks = face.on(&skull);
    marks.fill(whole("M0 -44 C14 -44 12 -24 10 -12 Q10 2 22 12 L0 12"), HIDE.mix(SAND, 0.25));
    for side in marks.sides() {
        blush(&side.at(41, 6), 8.0, ROSE.with_opacity(0.7), mood);
    }
    EYES.draw(&face, mood);
    BROWS.draw(&face, mood);
    curl(&face.at(-0.5, -27).scaled(0.62), 2.6, YELLOW);
    let forelock = "M-25 -48 C-24 -62 -12 -66 -4 -64 Q0 -70 8 -71 Q6 -67 8 -64 C20 -64 28 -54 25 -42 Q20 -46 16 -47 \
        Q15 -41 9 -37 Q7 -43 3 -46 Q-1 -40 -8 -38 Q-8 -43 -11 -47 Q-18 -42 -26 -41Z";
    head.cut(forelock, INK);
    let muzzle = face.cut(whole("M0 5 C26 5 47 14 47 35 C47 56 26 66 0 66"), SAND);
    muzzle.brush("M-26 15 Q-8 7 12 10", 3, SAND.lighter(0.6));
    MOUTH.draw(&face, mood);
    for side in face.sides() {
        side.at(18, 24).turned(-28).fill(oval(0, 0, 5.0 + mood.surprise, 7), UMBER.darker(0.7));
    }
    face.paste(ribbon("M-16 26 C-14 43 14 43 16 26", [4.2, 4.6, 4.2]), ORANGE.mix(AMBER, 0.5)).brush(
        "M-12 33 Q-6 39 2 38",
        1.8,
        YELLOW.lighter(0.4),
    );
    sweat(&head.at(-45, -32), mood);
}

fn cape(body: &Pen) {
    let shirt = shoulders(&body.at(0, -4), INDIGO);
    for (reach, colour) in [(56.0, AMBER), (34.0, YELLOW)] {
        for side in body.sides() {
            for index in (0..7).map(f64::from) {
                let straw = side.at(17.0 + 4.4 * index, 58.0 - 4.0 * index).turned(178.0 - 9.0 * index);
                straw.at(0, 38.0 - reach).paste(leaf(42, 11), colour);
            }
        }
    }
    for side in shirt.sides() {
        side.line("M0 82 C8 70 20 76 16 82 C13 87 5 84 0 82 Q6 88 7 97", 3, RED);
    }
    shirt.fill(disc(0, 82, 3.6), RED);
}
