//! The Monkey, a mischief-maker in a golden circlet, with a stolen peach.

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const FUR: Colour = UMBER.mix(ORANGE, 0.42);
const EYES: Eyes =
    Eyes { at: (19.0, -4.0), size: (12.0, 13.0), iris_share: 0.8, droop: 0.26, scowl: 0.12, flick: 2.0, ..Eyes::ROUND };
const BROWS: Brows = Brows {
    at: (20.0, -23.0),
    shape: "M-9 3 Q-10 -1 -6 -2.5 Q3 -6 11 3 Q1 0 -9 3Z",
    colour: UMBER.darker(0.5),
    scowl: 3.0,
};
const MOUTH: Mouth =
    Mouth { y: 31.0, width: 22.0, depth: 20.0, grin: 0.75, smirk: 0.6, teeth: Teeth::Row, ..Mouth::PLAIN };

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    let Pose { body, head, face } = Pose::on_ground(pen, PINE, -7.0, mood);
    let (head, face) = (head.scaled(1.05), face.scaled(1.05));
    let tail = "M56 76 C92 70 108 46 98 32 C90 22 76 30 81 40 C83 44 89 43 89 39";
    pen.at(-8, -7).turned_about(-8.0 * mood.ears, 56, 70).paste(ribbon(tail, [9, 8, 4]), FUR);
    jacket(&body);
    for side in head.sides() {
        let ear = side.turned_about(-8.0 * mood.ears, 10, 0).at(62, -2);
        let ear = ear.cut(oval(0, 0, 19, 21), FUR).fill(oval(0, 0, 12, 14), PEACH);
        ear.brush("M-5 -6 C6 -12 10 6 -2 7", 2.6, ROSE);
    }
    let tuft = head.at(0, -52).turned(-22.0 * mood.worry).scaled(1.0 + 0.2 * mood.ears);
    tuft.paste("M-16 4 Q-22 -10 -17 -20 Q-13 -13 -8 -12 Q-10 -26 4 -34 Q1 -22 8 -14 Q13 -16 16 -22 Q21 -8 15 4Z", FUR);
    let skull =
        "M0 -59 C30 -59 51 -40 53 -12 Q54 6 61 16 L54 18 Q55 26 58 32 L49 32 Q48 40 48 45 L40 43 C30 56 16 61 0 61";
    head.cut(whole(skull), FUR);
    let mask = "M0 -27 C8 -42 43 -40 44 -9 C44 1 41 7 39 11 C48 36 28 57 0 57";
    let mask = face.paste(whole(mask), PAPER);
    mask.fill(whole("M0 -13 C8 -26 36 -27 37 -5 C37 10 22 13 13 16 Q7 24 0 24"), PEACH.mix(RED, 0.2));
    for side in mask.sides() {
        blush(&side.at(32, 21), 7.0, PEACH, mood);
        side.at(4, 16).turned(35).fill(oval(0, 0, 1.8, 2.8), WINE);
    }
    EYES.draw(&face, mood);
    // One brow is always a little higher than is respectable.
    BROWS.draw(&face, &Expression { doubt: mood.doubt + 0.45 * mood.habit, ..*mood });
    MOUTH.draw(&face, mood);
    for side in head.sides() {
        let band = "M51 -29 Q36 -44 13 -43 C0 -43 0 -59 10 -59 C18 -59 18 -50 11 -50";
        side.paste(ribbon(band, [6.5, 6.0, 3.6]), YELLOW);
        side.fill(disc(11, -50.5, 2.6), YELLOW);
    }
    sweat(&head.at(-47, -20), mood);
    peach(&pen.at(-61, 66.0 - 4.0 * mood.ears).turned(-12));
}

fn jacket(body: &Pen) {
    let jacket = shoulders(body, YELLOW);
    curl(&jacket.at(52, 74).scaled(0.85), 2.0, UMBER);
    body.paste("M-40 46 L40 46 L43 57 Q6 82 -42 57Z", RED);
    body.at(8, 72).turned(125).paste(leaf(34, 15), RED);
    body.at(8, 72).turned(200).paste(leaf(28, 15), RED);
    body.paste(disc(8, 71, 7), RED.darker(0.15));
}

fn peach(pen: &Pen) {
    pen.at(0, 13).turned(-84).paste(leaf(29, 13), GREEN);
    let fruit = pen.cut(
        "M2 -23 C8 -14 20 -12 20 2 C20 14 8 18 0 16 C-8 18 -20 14 -20 2 C-20 -12 -6 -15 2 -23Z",
        PEACH.lighter(0.25),
    );
    fruit.fill(disc(4, -17, 17), PEACH.mix(RED, 0.18));
    fruit.fill(disc(3, -22, 13), ROSE);
    fruit.brush("M2 -21 Q-9 -4 -2 14", 1.8, RED.with_opacity(0.6));
    let hand = pen.paste("M-6 20 C-9 12 -4 8 -1 11 C0 5 6 5 7 9 C10 3 15 5 15 9 C22 8 21 20 14 24 Q2 29 -6 20Z", FUR);
    hand.line("M-1 11 L1 17 M7 9 L8 15", 1.1, UMBER.darker(0.3));
}
