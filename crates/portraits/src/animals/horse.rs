//! The Horse, a proud courier, seen from the side with the wind in its mane.

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const EYE: Eyes = Eyes { at: (-8.0, -20.0), size: (13.5, 13.5), droop: 0.38, scowl: 0.15, flick: 5.0, ..Eyes::ROUND };
const BROW: Brows = Brows { at: (-6.0, -39.0), shape: Brows::BOLD, colour: INK, scowl: 6.0 };
const MOUTH: Mouth = Mouth { width: 21.0, depth: 16.0, teeth: Teeth::Row, ..Mouth::PLAIN };

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    let Pose { body, .. } = Pose::on_ground(pen, RED, 0.0, mood);
    // A long head nods about the top of the neck, and does not lean.
    let nod = 2.0 * mood.habit + 6.0 * mood.doubt - 1.5 * mood.sink - 3.0 * mood.gaze[1];
    let head = pen.at(1.5 * mood.gaze[0], 0).turned_about(nod, 22, -30);
    mane(pen, mood);
    let neck = body.cut("M8 -58 C46 -60 64 -22 66 22 C67 52 76 80 84 104 L-34 104 C-28 76 -8 56 -6 20Z", PAPER);
    neck.fill("M-10 20 L36 0 C36 30 16 50 -16 58Z", SAND.with_opacity(0.55));
    neck.fill(dots(&[(52, 10), (57, 26), (46, 32), (55, 41), (36, 46)], 3.0), SAND);
    harness(&body);
    ear(&head.at(2, -54).turned(-12.0 - 8.0 * mood.ears - 50.0 * mood.dismay() - 12.0 * mood.doubt), SAND.lighter(0.5));
    let skull = "M14 -62 C-8 -66 -26 -54 -35 -36 C-43 -19 -55 -4 -69 8 C-82 19 -83 34 -75 41 C-71 54 -53 57 -44 47 \
        C-38 40 -32 33 -22 31 C-12 37 0 38 10 34 C28 27 37 9 38 -10 C40 -36 34 -58 14 -62Z";
    let skull = head.cut(skull, PAPER);
    skull.fill("M-70 4 C-50 6 -36 26 -41 62 L-96 62 V0Z", SLATE.mix(PEACH, 0.3).lighter(0.15));
    blush(&skull.at(3, 19), 9.5, PEACH, mood);
    skull.at(-66, 20).turned(42).fill(oval(0, 0, 3.6 + mood.surprise, 6.5), INK);
    // Only the near corner of the mouth shows, so it has to say more.
    let lips = Expression { smile: 1.5 * mood.in_profile().smile, doubt: 0.0, ..*mood };
    let shift = 2.0 * mood.surprise - 8.0 * mood.doubt;
    MOUTH.draw(&skull.at(shift - 63.0, 39.0 - 4.0 * mood.open).turned(-9.0 - 6.0 * mood.doubt), &lips);
    skull.paste(ribbon("M-54 -12 Q-30 4 -26 40", [5, 5, 5]), GREEN);
    skull.paste(ribbon("M-34 10 Q2 8 29 -10 M20 -62 Q33 -38 29 -10", [5, 5, 5]), GREEN);
    jewel(&head.at(-34, 10), 5.5, YELLOW);
    let tassel = head.at(29, -10).turned(-nod - 6.0);
    tassel.paste(whole("M0 4 L3 6 Q8 18 7 31 L0 33"), RED).line("M-2 14 L-3 32 M2 14 L3 32", 1, ORANGE);
    blossom(&head.at(29, -10), 8.5, YELLOW, RED);
    EYE.draw_one(&head, &mood.in_profile());
    BROW.draw_in_profile(&head, mood);
    ear(&head.at(22, -53).turned(10.0 - 10.0 * mood.ears + 72.0 * mood.dismay() + 20.0 * mood.doubt), PAPER);
    let forelock = "M16 -62 C2 -78 -26 -72 -38 -56 Q-44 -48 -53 -46 Q-44 -42 -36 -46 \
        Q-38 -36 -45 -29 C-30 -32 -24 -46 -14 -52 Q2 -54 16 -62Z";
    let forelock = head.at(0, -2).turned_about(9.0 * mood.surprise, 14, -60).cut(forelock, INDIGO);
    forelock.brush("M4 -65 Q-20 -68 -33 -50", 2.4, AZURE);
    sweat(&head.at(17, -34), mood);
}

fn ear(pen: &Pen, colour: Colour) {
    pen.cut(leaf(53, 22), colour).at(0, -10).fill(leaf(34, 10), PEACH);
}

fn mane(pen: &Pen, mood: &Expression) {
    for (x, y, degrees) in [(46, 28, 46), (52, 11, 36), (53, -6, 27), (47, -25, 12), (37, -41, -4), (22, -53, -20)] {
        let lock = pen.at(x, y).turned(f64::from(degrees) - 12.0 * mood.ears);
        let lock = lock.cut("M-12 -10 C2 -26 24 -22 35 -10 Q43 -1 55 -5 C50 10 36 16 22 16 Q6 16 -10 22Z", INDIGO);
        lock.brush("M0 -13 C18 -22 28 -2 46 1", 4, AZURE);
        lock.brush("M6 -3 C18 -6 24 5 36 8", 1.6, GOLD);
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
