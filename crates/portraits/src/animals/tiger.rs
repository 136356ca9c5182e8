//! The Tiger, a fierce general in a plumed helmet.

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const EYES: Eyes = Eyes {
    at: (25.0, -4.0),
    size: (13.5, 12.0),
    iris: YELLOW,
    iris_share: 0.76,
    pupil: (0.6, 0.64),
    droop: 0.52,
    scowl: 0.9,
    flick: 5.0,
};
const BROWS: Brows =
    Brows { at: (25.0, -18.0), shape: "M-14 3 Q-12 -4 -4 -5 Q8 -6 17 1 Q2 -1 -14 3Z", colour: INK, scowl: 20.0 };
const MOUTH: Mouth = Mouth {
    y: 35.0,
    width: 26.0,
    depth: 22.0,
    cleft: 4.0,
    stem: 8.0,
    smirk: 0.3,
    teeth: Teeth::Pointed,
    ..Mouth::PLAIN
};

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    let Pose { body, head, face } = Pose::on_ground(pen, PLUM, 0.0, mood);

    armour(&body);
    for side in head.sides() {
        let ear = side.turned_about(3.0 - 7.0 * mood.ears + 6.0 * mood.worry, 10, 0).at(49, -44);
        let ear = ear.cut(disc(0, 0, 19), INK);
        ear.fill(disc(-1.5, 2, 15.5), ORANGE).fill(disc(-2, 3, 9.5), PAPER);
    }
    let ruff = "M0 -30 L54 -22 Q62 -4 77 0 Q73 7 67 9 Q72 18 82 21 Q76 29 67 30 Q69 38 75 43 \
        Q66 48 56 46 Q56 53 58 59 Q48 60 40 55 Q22 64 0 64";
    let ruff = head.cut(whole(ruff), PAPER);
    let skull = head.paste(whole("M0 -54 C32 -54 55 -40 58 -10 C60 12 52 30 34 42 L0 46"), ORANGE);
    for side in head.sides() {
        side.on(&ruff).brush("M69 13 Q64 25 50 31 M62 37 Q52 46 36 47", 5, INK);
        let stripes = "M60 -26 Q50 -26 43 -19 M63 -4 Q52 -4 42 5 M61 14 Q50 20 36 19";
        side.on(&skull).fill(ribbon(stripes, [10, 6, 0]), INK);
    }
    for side in face.on(&skull).sides() {
        side.fill("M8 5 C7 -10 18 -20 32 -20 C46 -19 45 0 37 8 Q22 15 8 5Z", PAPER);
    }
    // The stripes on his brow are the character for a king.
    face.brush("M-12 -37 Q0 -40 12 -37 M-9 -30 Q0 -32 9 -30 M-11 -22 Q0 -25 11 -22", 3.8, INK);
    face.line("M0 -38 V-24", 3, INK);
    EYES.draw(&face, mood);
    BROWS.draw(&face, mood);
    let muzzle = face.cut(whole("M0 14 C14 10 36 15 36 34 C36 52 20 62 0 62"), PAPER);
    for side in muzzle.sides() {
        side.fill(dots(&[(16, 25), (23, 22), (24, 28)], 1.2), INK);
    }
    MOUTH.draw(&face, mood);
    face.paste(whole("M0 13 C6 13 13 13 12 17 C10 22 4 24 0 29"), RED).fill(oval(-3, 16.5, 3.6, 1.4), PEACH);
    helmet(&head.at(0, -2.0 - 2.0 * mood.surprise), mood);
    sweat(&head.at(-50, -20), mood);
}

fn armour(body: &Pen) {
    shoulders(body, INK).at(-44, 62).fill(scales(9, 7, 10.0), GOLD);
    for side in body.sides() {
        let plate = side.cut(oval(64, 78, 30, 30), RED).fill(oval(65, 80, 25, 26), YELLOW);
        plate.at(38, 54).fill(scales(5, 6, 9.0), RED);
    }
    body.paste("M-46 52 H46 L44 64 Q0 88 -44 64Z", RED);
    let boss = body.paste(disc(0, 84, 12), YELLOW);
    boss.line(disc(0, 84, 8), 1.5, RED);
}

fn helmet(pen: &Pen, mood: &Expression) {
    let plume = pen.at(0, -88).turned(4.0 - 9.0 * mood.ears);
    let plume = plume.cut("M0 0 C4 -22 30 -24 44 -10 Q54 0 68 -2 Q60 8 46 7 Q48 12 54 15 C30 18 24 -2 0 4Z", RED);
    plume.brush("M8 -6 C22 -18 34 -4 48 2", 2, ORANGE);
    let dome = pen.cut(whole("M0 -84 C22 -84 37 -70 39 -48 L0 -48"), INK);
    dome.line("M0 -84 V-50 M0 -84 Q20 -74 22 -50 M0 -84 Q-20 -74 -22 -50", 1.4, GOLD);
    let band = pen.cut(whole("M0 -69 Q8 -58 20 -57 Q34 -56 44 -63 Q48 -48 44 -35 Q24 -45 0 -43"), YELLOW);
    band.fill(dots(&[(-35, -47), (-20, -50), (20, -50), (35, -47)], 1.8), RED);
    jewel(&pen.at(0, -54), 5.5, RED);
    pen.paste(whole("M0 -108 L5 -95 L2 -90 Q8 -87 8 -81 L0 -81"), YELLOW);
}
