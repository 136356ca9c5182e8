//! The Pig, a hungry innkeeper with a steamed bun.

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const EYES: Eyes = Eyes { at: (30.0, -6.0), size: (11.0, 12.0), iris_share: 0.86, ..Eyes::ROUND };
const BROWS: Brows = Brows { at: (31.0, -24.0), shape: Brows::FINE, colour: ROSE.darker(0.45), scowl: -8.0 };
const MOUTH: Mouth = Mouth { y: 37.0, width: 24.0, depth: 20.0, grin: 0.7, ..Mouth::PLAIN };

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    let Pose { body, head, face } = Pose::on_ground(pen, AZURE, 3.0, mood);
    jacket(&body);
    head.cut(oval(0, 50, 44, 22), PEACH.mix(RED, 0.14));
    for side in head.sides() {
        let root = side.at(40, -32).turned(-8.0 - 20.0 * mood.ears);
        let ear = root.cut("M-16 -4 C-4 -28 20 -38 40 -30 C46 -6 30 20 4 26Z", PEACH.mix(RED, 0.08));
        ear.fill("M-6 4 C2 -16 16 -24 32 -22 C34 -4 22 12 4 18Z", ROSE);
        root.cut("M10 -29 C22 -35 36 -35 44 -27 C53 -18 54 -4 50 10 C32 4 30 -20 10 -29Z", PEACH);
    }
    let skull = head.cut(whole("M0 -49 C32 -49 52 -33 58 -10 C61 2 68 12 67 29 C66 53 36 64 0 64"), PEACH);
    for side in face.on(&skull).sides() {
        blush(&side.at(47, 22), 13.0, PEACH.mix(RED, 0.26), mood);
    }
    EYES.draw(&face, mood);
    BROWS.draw(&face, mood);
    MOUTH.draw(&face, mood);
    let snout = face.at(mood.gaze[0], -1.5 * mood.open);
    snout.brush("M-12 -6 Q0 -12 12 -6", 2, ROSE);
    let snout = snout.cut(whole("M0 -3 C13 -3 24 5 24 16 C24 27 12 30 0 30"), PEACH.mix(RED, 0.27));
    snout.brush("M-15 6 Q-4 -2 9 2", 3, PEACH.lighter(0.4));
    for side in snout.sides() {
        side.at(9, 15).turned(-10).fill(oval(0, 0, 4.0 + mood.surprise, 6.5), RED.darker(0.65));
    }
    cap(&head.at(0, -3.0 * mood.surprise).turned(3.0 - 5.0 * mood.worry));
    sweat(&head.at(-52, -12), mood);
    bun(&pen.at(58, 60.0 - 3.0 * mood.ears).turned(8));
}

fn jacket(body: &Pen) {
    let jacket = shoulders(&body.scaled(1.04), RED);
    jacket.fill("M-4 60 H4 V104 H-4Z", INK);
    jacket.line("M-11 77 H11 M-11 86 H11", 2.8, YELLOW);
    jacket.fill(dots(&[(0, 77), (0, 86)], 3.0), YELLOW);
    for (x, y) in [(-27, 80), (-49, 67), (27, 80)] {
        jacket.at(x, y).paste(disc(0, 0, 6.5), YELLOW).fill("M-2.2 -2.2 H2.2 V2.2 H-2.2Z", RED);
    }
}

fn cap(pen: &Pen) {
    let dome = pen.cut(whole("M0 -75 C20 -75 34 -62 35 -44 L0 -44"), INK);
    dome.line("M0 -76 V-46 M0 -76 Q17 -68 19 -46 M0 -76 Q-17 -68 -19 -46", 1.1, GOLD);
    pen.paste(whole("M0 -53 Q20 -53 36 -47 L37 -38 Q20 -44 0 -44"), RED);
    jewel(&pen.at(0, -48), 5.0, CELADON);
    jewel(&pen.at(0, -79), 6.0, RED);
}

fn bun(pen: &Pen) {
    pen.brush("M11 -26 C6 -33 18 -37 13 -46 M20 -18 C16 -25 27 -28 23 -36", 2.6, WHITE.with_opacity(0.85));
    let bun = pen.cut(whole("M0 -21 Q3 -24 5 -20 C7 -15 23 -11 23 3 C23 13 12 15 0 15"), WHITE);
    bun.brush("M-2 -18 Q-12 -12 -15 -2 M0 -18 Q-4 -10 -5 0 M1 -18 Q5 -10 6 0 M3 -18 Q13 -12 16 -2", 1.8, SAND);
    bun.fill(disc(0, -18, 2.4), RED);
    hoof(&pen.at(-11, 17).turned(32).scaled(0.9), PEACH, ROSE.darker(0.35));
}
