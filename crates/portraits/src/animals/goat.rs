//! The Goat, a careful scholar in spectacles.

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const EYES: Eyes = Eyes { at: (21.0, -7.0), size: (11.0, 11.5), droop: 0.34, scowl: -0.15, ..Eyes::ROUND };
const BROWS: Brows = Brows {
    at: (22.0, -30.0),
    shape: "M-10 1 C-10 -7 6 -7 12 0 Q15 4 19 6 Q10 7 5 3 Q-2 0 -7 3 Q-10 4 -10 1Z",
    colour: SLATE,
    scowl: -2.0,
};
const MOUTH: Mouth = Mouth { y: 34.0, width: 15.0, depth: 15.0, cleft: 3.0, stem: 8.0, ..Mouth::PLAIN };
const HORN: &str = "M20 -42 C26 -80 62 -94 81 -74 C94 -60 88 -38 72 -37 C62 -37 58 -48 66 -54";

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    let Pose { body, head, face } = Pose::on_ground(pen, PLUM, 0.0, mood);
    let robe = shoulders(&body, GREEN);
    crossed_collar(&robe, PINE, SAND);
    for degrees in [-38, 0, 38] {
        robe.at(-50, 82).turned(degrees + 8).fill(leaf(19, 5), CELADON);
    }
    for side in head.sides() {
        let horn = side.cut(ribbon(HORN, [27, 21, 1]), YELLOW);
        horn.line(ribs(HORN, 12, 25.0), 1.4, AMBER);
        let ear = side.at(38, -20).turned(104.0 - 17.0 * mood.ears);
        ear.cut(leaf(54, 24), PAPER).at(0, -8).fill(leaf(37, 12), PEACH);
    }
    beard(&head.at(0, 44).turned(-0.8 * mood.tilt));
    let skull = head.cut(whole("M0 -56 C27 -56 45 -43 47 -16 C48 6 37 16 32 30 C28 47 17 55 0 55"), PAPER);
    for side in face.on(&skull).sides() {
        blush(&side.at(28, 17), 7.5, PEACH, mood);
    }
    EYES.draw(&face, mood);
    BROWS.draw(&face, mood);
    MOUTH.draw(&face, mood);
    face.paste(whole("M0 20 C12 18 9 24 0 29"), ROSE);
    // The spectacles slip when he loses heart.
    let spectacles = face.at(0, 3.5 * mood.worry - 6.5).turned(-4.0 * mood.worry);
    for side in spectacles.sides() {
        side.line(disc(21, 0, 16.5), 2.3, AMBER);
        side.line("M0 -4 Q3 -4 5 -2 M37.5 -2 L45 -6", 2, AMBER);
    }
    hat(&head.at(0, -3.0 * mood.surprise));
    sweat(&head.at(-42, -34), mood);
    book(&pen.at(56, 63).turned(16.0 - 6.0 * mood.ears));
}

fn beard(pen: &Pen) {
    let shape = "M-17 0 C-22 14 -18 26 -12 34 L-10 27 C-8 38 -2 46 5 52 Q4 42 8 34 L11 38 C19 26 21 12 17 0Z";
    pen.cut(shape, SLATE.mix(WHITE, 0.68)).brush("M-9 8 Q-12 18 -9 27 M0 10 Q-3 26 2 42 M9 8 Q11 20 8 32", 2, WHITE);
}

fn hat(pen: &Pen) {
    let crown = pen.cut(whole("M0 -93 L25 -84 L22 -50 L0 -50"), INDIGO);
    crown.fill("M0 -95 L-30 -86 L-24 -48 H0Z", INDIGO.mix(AZURE, 0.35));
    pen.paste(whole("M0 -59 Q14 -59 25 -55 L25 -45 Q14 -49 0 -49"), PINE);
    jewel(&pen.at(0, -55), 5.0, CELADON);
}

fn book(pen: &Pen) {
    pen.paste("M-13 -19 H18 V22 H-13Z", PAPER);
    let cover = pen.paste("M-16 -22 H15 V20 H-16Z", AZURE);
    cover.line("M9 -22 V20 M9 -14 H15 M9 -1 H15 M9 12 H15", 1, SAND);
    cover.fill("M-12 -18 H-2 V2 H-12Z", PAPER).line("M-10 -16 h6 V0 h-6Z", 0.9, RED);
    hoof(&pen.at(-13, 13).turned(50).scaled(0.9), PAPER, AMBER);
}
