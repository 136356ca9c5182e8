//! The Rat, the master of cannons, with a lit firecracker.

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const EYES: Eyes = Eyes {
    at: (22.0, -4.0),
    size: (12.5, 13.0),
    iris: UMBER,
    iris_share: 0.82,
    droop: 0.42,
    scowl: 0.3,
    flick: 3.0,
    ..Eyes::ROUND
};
const BROWS: Brows = Brows { at: (22.0, -22.0), shape: Brows::BOLD, colour: INK, scowl: 8.0 };
const MOUTH: Mouth =
    Mouth { y: 35.0, width: 18.0, depth: 18.0, cleft: 3.5, stem: 7.0, smirk: 0.6, teeth: Teeth::Buck, ..Mouth::PLAIN };

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    let Pose { body, head, face } = Pose::on_ground(pen, YELLOW, -3.0, mood);
    let (head, face) = (head.at(0, 1).scaled(1.05), face.at(0, 1).scaled(1.05));
    let robe = shoulders(&body.at(0, 3), INDIGO);
    crossed_collar(&robe, RED, SLATE.darker(0.3));
    robe.at(-46, 71).fill(rosette("M0 -3 L1.4 -8 L0 -11 L-1.4 -8Z", 10), YELLOW);
    for side in head.sides() {
        let ear = side.turned_about(4.0 - 13.0 * mood.ears + 10.0 * mood.worry, 22, -14).at(56, -49);
        let ear = ear.cut(disc(0, 0, 32), SLATE);
        ear.fill(disc(-1, 1, 23.5), ROSE.mix(PEACH, 0.5)).fill(disc(-4, 5, 22), PEACH);
        ear.brush("M-14 2 C-10 -14 8 -14 12 -2", 3, ROSE.mix(PEACH, 0.3));
    }
    let skull = "M0 -45 C26 -45 43 -30 47 -8 Q50 4 59 10 L53 13 Q55 18 59 21 L50 24 C40 42 18 62 0 62";
    let skull = head.cut(whole(skull), SLATE);
    let marks = face.on(&skull);
    marks.fill(whole("M0 4 C8 4 10 13 22 16 C34 19 42 26 44 40 L20 70 L0 70"), PAPER);
    for side in marks.sides() {
        blush(&side.at(37, 17), 9.0, PEACH, mood);
    }
    EYES.draw(&face, mood);
    BROWS.draw(&face, mood);
    MOUTH.draw(&face, mood);
    for side in face.sides() {
        let whiskers = side.at(22, 27).turned(-10.0 * mood.ears);
        whiskers.fill(ribbon("M0 -2 Q24 -10 48 -7 M2 2 Q26 0 48 6 M2 6 Q22 8 38 18", [1.4, 1.2, 0.3]), INK);
    }
    face.paste(whole("M0 17.5 C11 17 10 25 0 29.5"), RED).fill(oval(-2, 20.5, 2.6, 1.3), PEACH);
    hat(&head.at(0, -3.0 * mood.surprise));
    sweat(&head.at(-43, -14), mood);
    firecracker(&pen.at(60, 74).turned(20.0 + 12.0 * mood.worry), mood);
}

fn hat(pen: &Pen) {
    pen.cut(whole("M0 -80 C12 -80 17 -72 17 -61 C24 -59 27 -52 27 -42 L0 -42"), INK).brush(
        "M-11 -62 Q-12 -74 -2 -76",
        2.4,
        SLATE.darker(0.4),
    );
    pen.paste(whole("M0 -48 Q16 -48 28 -44 L28 -36 Q16 -41 0 -41"), RED);
    jewel(&pen.at(0, -53), 5.0, YELLOW);
}

fn firecracker(pen: &Pen, mood: &Expression) {
    pen.line("M0 -28 Q-3 -36 3 -43", 1.8, INK);
    let tube = pen.cut("M-9 -28 Q0 -31 9 -28 V16 Q0 19 -9 16Z", RED);
    tube.line("M-9 -23 Q0 -20 9 -23 M-9 -17 Q0 -14 9 -17 M-9 11 Q0 14 9 11", 2.4, YELLOW);
    // The spark flares and dwindles with his spirits.
    let spark = pen.at(4, -47).scaled(1.0 + 0.5 * mood.ears).turned(20.0 * mood.ears);
    spark.paste(rosette("M-3.4 0 L0 -14 L3.4 0Z", 8), RED);
    spark.turned(22.5).fill(rosette("M-3 0 L0 -10 L3 0Z", 8), ORANGE);
    sparkle(&spark, 8.0, WHITE);
    pen.paste("M-15 2 C-15 -8 0 -9 4 -6 Q7 -3 4 -1 Q8 2 4 4 Q6 8 1 9 C-6 11 -15 10 -15 2Z", PEACH).line(
        "M-3 -1 H4 M-3 4 H4",
        1,
        ROSE.darker(0.2),
    );
}
