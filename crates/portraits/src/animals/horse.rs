//! The Horse, a proud courier, seen from the side with the wind in its mane.

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const EYE: Eyes = Eyes { at: (-8.0, -24.0), size: (12.0, 12.5), droop: 0.3, scowl: 0.15, flick: 5.0, ..Eyes::ROUND };
const BROW: Brows = Brows { at: (-6.0, -42.0), shape: Brows::FINE, colour: INK, scowl: 6.0 };
const MOUTH: Mouth = Mouth { width: 30.0, depth: 15.0, teeth: Teeth::Row, ..Mouth::PLAIN };

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    let Pose { body, .. } = Pose::on_ground(pen, RED, 0.0, mood);
    // A long head nods about the top of the neck, and does not lean.
    let nod = 2.0 * mood.habit - 1.7 * mood.sink - 3.0 * mood.gaze[1];
    let head = pen.at(1.5 * mood.gaze[0], 0).turned_about(nod, 22, -30);
    mane(pen, mood);
    let neck = body.cut("M8 -58 C46 -60 64 -22 66 22 C67 52 76 80 84 104 L-34 104 C-28 76 -8 56 -6 20Z", PAPER);
    neck.fill("M-10 20 L36 0 C36 30 16 50 -16 58Z", SAND.with_opacity(0.55));
    neck.fill(dots(&[(50, 16), (56, 30), (44, 32), (53, 43), (34, 45)], 3.0), SAND);
    harness(&body);
    ear(&head.at(2, -54).turned(-12.0 - 8.0 * mood.ears - 35.0 * mood.worry.powi(2)), SAND.lighter(0.5));
    let skull = "M14 -62 C-8 -66 -26 -54 -36 -36 C-44 -21 -58 -7 -73 5 C-88 17 -87 36 -76 44 C-72 54 -54 57 -42 47 \
        C-34 40 -24 35 -10 35 C18 35 36 16 38 -10 C40 -36 34 -58 14 -62Z";
    let skull = head.cut(skull, PAPER);
    skull.fill("M-66 -4 C-48 2 -36 24 -40 58 L-96 60 V0Z", SLATE.lighter(0.25));
    blush(&skull.at(6, 8), 11.0, PEACH, mood);
    skull.at(-68, 17).turned(32).fill(oval(0, 0, 4.0 + mood.surprise, 7), INK);
    MOUTH.draw(&skull.at(-72.0 + 10.0 * mood.surprise, 36).turned(2), mood);
    skull.paste(ribbon("M-56 -14 Q-34 4 -29 42", [5, 5, 5]), RED);
    skull.paste(ribbon("M-38 10 Q-4 4 28 -14 M20 -62 Q32 -38 28 -14 Q26 10 14 34", [5, 5, 5]), RED);
    jewel(&head.at(-38, 10), 5.5, YELLOW);
    blossom(&head.at(28, -14), 8.5, YELLOW, RED);
    EYE.draw_one(&head, mood);
    BROW.draw_one(&head, mood);
    ear(&head.at(22, -53).turned(10.0 - 10.0 * mood.ears + 50.0 * mood.worry.powi(2)), PAPER);
    let forelock = "M16 -62 C2 -78 -26 -72 -38 -56 Q-44 -48 -53 -46 Q-44 -42 -36 -46 Q-38 -36 -45 -29 C-30 -32 -24 -46 -14 -52 Q2 -54 16 -62Z";
    let forelock = head.turned_about(7.0 * mood.surprise, 14, -60).cut(forelock, INK);
    forelock.brush("M4 -65 Q-20 -68 -33 -50", 2, SLATE);
    sweat(&head.at(14, -34), mood);
}

fn ear(pen: &Pen, colour: Colour) {
    pen.cut(leaf(48, 22), colour).at(0, -9).fill(leaf(30, 10), PEACH);
}

fn mane(pen: &Pen, mood: &Expression) {
    for (x, y, degrees) in [(58, 42, 40), (56, 22, 28), (54, 2, 16), (48, -18, 4), (38, -36, -8), (24, -50, -20)] {
        let lock = pen.at(x, y).turned(f64::from(degrees) - 10.0 * mood.ears);
        let lock =
            lock.cut("M-12 -10 C4 -24 24 -18 34 -8 Q42 0 53 -2 C46 12 30 14 20 14 Q6 14 -10 20Z", INK.mix(INDIGO, 0.3));
        lock.brush("M2 -9 C18 -14 28 2 42 3", 2.2, SLATE);
    }
}

fn harness(body: &Pen) {
    let cloth = body.paste("M-28 74 Q28 86 74 54 L90 104 H-40Z", INDIGO);
    cloth.at(-34, 70).fill(scales(10, 5, 11.0), GOLD);
    let strap = "M-22 66 Q28 80 72 49";
    let band = body.paste(ribbon(strap, [12, 12, 12]), GREEN);
    for (point, _) in spaced(strap, 9) {
        band.fill(disc(point.x, point.y, 1.9), YELLOW);
    }
    for (x, y) in [(-8, 79), (20, 81), (47, 73)] {
        body.at(x, y).paste(disc(0, 0, 7), YELLOW).line("M0 2 V8 M-7 -1.5 H7", 1.3, UMBER);
    }
}
