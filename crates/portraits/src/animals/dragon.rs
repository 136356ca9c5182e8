//! The Dragon, the lord of the river, rising from the waves.

use kurbo::Point;

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const EYES: Eyes = Eyes {
    at: (25.0, -17.0),
    size: (13.5, 12.0),
    iris: YELLOW,
    iris_share: 0.76,
    pupil: (0.54, 0.7),
    droop: 0.5,
    scowl: 0.85,
    flick: 5.0,
};
const BROWS: Brows = Brows {
    at: (27.0, -32.0),
    shape: "M-17 5 C-18 -4 -8 -8 -2 -6 L0 -12 Q5 -6 10 -6 L14 -12 Q16 -5 28 -7 Q22 4 8 3 Q-6 1 -17 5Z",
    colour: PAPER,
    scowl: 17.0,
};
const MOUTH: Mouth =
    Mouth { y: 32.0, width: 35.0, depth: 23.0, cleft: 1.5, grin: 0.66, teeth: Teeth::Pointed, ..Mouth::PLAIN };
const FLAME: &str = "M-13 0 C-21 -18 -10 -30 -3 -37 Q3 -44 1 -54 C14 -44 18 -28 16 -16 Q15 -6 12 0Z";

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    let Pose { body, head, face } = Pose::on_ground(pen, INDIGO, 0.0, mood);
    shoulders(&body, YELLOW).at(-66, 52).fill(scales(11, 5, 12.0), ORANGE);
    waves(&body);
    for side in head.sides() {
        mane(&side, mood);
    }
    for side in head.sides() {
        antler(&side.at(-1, 4).scaled(1.07));
        let ear = side.at(42, -28).turned(68.0 - 16.0 * mood.ears);
        ear.cut(leaf(42, 20), GREEN).at(0, -11).fill(leaf(24, 9), CELADON);
    }
    let beard = whole("M0 40 L32 42 Q36 56 31 68 L24 61 Q23 74 16 82 L11 73 Q8 88 0 97");
    // The jaw, and the beard with it, drops as the mouth opens.
    let jaw = 0.34 * (MOUTH.lower_lip(0.0, mood).y - MOUTH.y) - 6.0;
    head.at(0, jaw).cut(beard, PAPER).brush("M0 64 V86 M13 60 Q14 66 12 72 M-13 60 Q-14 66 -12 72", 2, SAND);
    let skull =
        "M0 -58 Q12 -58 18 -52 C36 -56 50 -42 50 -24 Q52 -12 63 -7 L54 -2 Q56 6 62 12 L50 14 Q50 24 40 32 L0 40";
    let skull = head.cut(whole(skull), GREEN);
    for side in face.on(&skull).sides() {
        side.fill("M8 -10 C8 -36 40 -40 44 -24 C44 -2 20 4 8 -10Z", GREEN.mix(CELADON, 0.3));
    }
    let dropped = |point: Point| point + (0.0, jaw * (point.y - 10.0) / 50.0);
    face.cut(warped(whole("M0 10 L40 8 C50 20 45 36 35 47 Q22 62 0 62"), dropped), CELADON);
    MOUTH.draw(&face, mood);
    EYES.draw(&face, mood);
    BROWS.draw(&face, mood);
    for side in face.sides() {
        let whisker = side.at(26, 12).turned(-4.0 - 11.0 * mood.ears);
        whisker.paste(ribbon("M0 0 C26 -12 26 30 50 32 C70 33 76 10 63 6 C56 4 52 12 58 15", [6.5, 4.6, 0.8]), PAPER);
    }
    snout(&face);
    face.at(0, -49).paste(scallop(10.0, 8), YELLOW);
    jewel(&face.at(0, -49), 6.0, RED);
    sweat(&head.at(-50, -18), mood);
}

fn waves(body: &Pen) {
    for side in body.sides() {
        for (x, y) in [(70, 76), (46, 88), (18, 100)] {
            let wave = side.at(x, y).paste(disc(0, 0, 20), PAPER);
            wave.fill(disc(0, 0, 17.5), AZURE);
            wave.line(disc(0, 0, 11.5), 1.6, CELADON);
        }
    }
}

fn mane(pen: &Pen, mood: &Expression) {
    for (first, count, reach, colour, vein) in [(54.0, 4, 52.0, RED, ORANGE), (67.0, 4, 36.0, ORANGE, YELLOW)] {
        for index in (0..count).map(f64::from) {
            let lock = pen.at(0, -6).turned(first + 25.0 * index - 4.0 * mood.ears);
            let lock = lock.at(0, 2.0 * index - reach - 3.0 * mood.ears).mirrored();
            lock.paste(FLAME, colour);
            lock.brush("M0 -12 C-2 -24 8 -26 6 -40", 3, vein);
        }
    }
}

fn antler(pen: &Pen) {
    let shape = "M13 -50 C16 -62 18 -72 21 -79 C14 -85 10 -94 13 -103 C17 -96 21 -91 27 -89 C34 -99 44 -108 58 -112 \
        C53 -103 45 -96 40 -88 Q52 -87 64 -93 C59 -80 46 -76 35 -76 Q31 -64 31 -48Z";
    pen.cut(shape, YELLOW).line("M16 -62 Q24 -58 33 -61 M18 -69 Q26 -65 34 -68", 1.3, AMBER);
}

fn snout(face: &Pen) {
    let bridge = face.fill(whole("M0 -36 Q7 -34 7 -22 Q8 -8 14 4 L0 6"), CELADON);
    bridge.line("M-9 -21 Q0 -26 9 -21 M-10 -13 Q0 -18 10 -13 M-12 -5 Q0 -10 12 -5", 1.3, GREEN);
    let nose = face.cut(whole("M0 -1 Q8 -1 12 3 C20 -4 32 2 31 13 C30 22 20 24 13 22 Q7 27 0 27"), GREEN.lighter(0.12));
    nose.brush("M-8 6 Q0 1 8 6", 2.6, CELADON);
    for side in nose.sides() {
        side.at(19, 12).turned(-25).fill(oval(0, 0, 5.5, 3.8), PINE.mix(INK, 0.7));
    }
}
