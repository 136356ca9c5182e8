//! The Rabbit, a curious child who peeps over the rim.

use kurbo::Affine;

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const EYES: Eyes = Eyes { at: (24.0, 11.0), size: (12.0, 13.5), iris_share: 0.92, flick: 4.0, ..Eyes::ROUND };
const BROWS: Brows = Brows { at: (25.0, -10.0), shape: Brows::FINE, colour: UMBER.lighter(0.25), scowl: -6.0 };
const MOUTH: Mouth =
    Mouth { y: 36.0, width: 14.0, depth: 19.0, cleft: 3.6, stem: 6.0, teeth: Teeth::Buck, ..Mouth::PLAIN };

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    let Pose { body, head, face } = Pose::on_ground(pen, GREEN, -3.0, mood);
    tunic(&body);
    for side in head.sides() {
        ear(&side, mood);
    }
    let skull =
        "M0 -35 C27 -35 46 -21 51 2 C53 12 58 19 67 22 Q64 26 60 27 Q62 32 66 34 Q62 38 57 38 C51 56 28 64 0 64";
    let skull = head.cut(whole(skull), PAPER);
    for side in face.on(&skull).sides() {
        blush(&side.at(39, 33), 11.0, PEACH, mood);
        side.at(2.5, -15).turned(48).fill(leaf(9, 4), RED);
    }
    face.at(0, -16).fill(leaf(13, 5), RED);
    EYES.draw(&face, mood);
    BROWS.draw(&face, mood);
    MOUTH.draw(&face, mood);
    face.paste(whole("M0 23.5 C8 23 7.5 28 0 32"), ROSE);
    let flower = head.at(39, -25);
    flower.turned(35).paste(leaf(24, 11), PINE);
    flower.turned(105).paste(leaf(23, 10), PINE);
    blossom(&flower, 13.0, RED, YELLOW);
    sweat(&head.at(-44, -8), mood);
    for side in pen.sides() {
        let paw = side.at(45, 83.0 - 2.0 * mood.ears).turned(-22);
        paw.cut("M-14 3 C-15 -15 15 -15 14 3 C13 14 -13 14 -14 3Z", PAPER).line(
            "M-4.5 4 V12 M4.5 4 V12",
            1.5,
            SAND.darker(0.15),
        );
    }
}

fn tunic(body: &Pen) {
    let tunic = shoulders(&body.at(0, 4), RED);
    for side in tunic.sides() {
        blossom(&side.at(53, 62), 6.0, PEACH, PAPER);
        blossom(&side.at(25, 87), 5.0, PEACH, PAPER);
    }
    tunic.line("M-28 52 Q-22 70 0 74 Q22 70 28 52", 2.6, YELLOW);
    let lock = tunic.paste(whole("M0 67 C5 67 8 69 9 72 C20 70 21 85 10 85 Q6 90 0 91"), YELLOW);
    lock.at(0, 79).fill(rosette(leaf(7, 4.5), 4), RED);
}

fn ear(pen: &Pen, mood: &Expression) {
    let hanging = (-mood.ears).max(0.0);
    // The left ear flops over unless the Rabbit is startled.
    let flop = if pen.side() < 0.0 { 1.0 - mood.surprise } else { 0.06 + 0.2 * mood.doubt };
    let bend = 150.0 * flop * (1.0 - hanging) + 104.0 * hanging;
    let length = 90.0 + 24.0 * flop * (1.0 - hanging);
    let stiff = 46.0 - 30.0 * hanging;
    let shape = |half| bent(Affine::scale_non_uniform(1.0, length / 90.0) * whole(half), stiff, length, bend);
    let pen = pen.at(20, -26).turned(7.0 - 2.0 * mood.ears + 24.0 * hanging);
    let ear = pen.cut(shape("M0 -90 C14 -80 18 -60 17.5 -42 C17 -24 13 -8 10 8 L0 8"), PAPER);
    ear.fill(shape("M0 -77 C7 -68 10 -54 9.5 -42 C9 -26 5 -12 0 -2"), PEACH);
    ear.fill(shape("M0 -60 Q6 -36 0 -8"), ROSE);
}
