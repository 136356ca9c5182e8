//! The Snake, a cool strategist whose tail holds a fan of feathers.

use crate::expression::Expression;
use crate::face::*;
use crate::ornaments::*;
use crate::paper::Pen;
use crate::paper::palette::*;
use crate::paper::shapes::*;

const EYES: Eyes = Eyes {
    at: (25.0, -5.0),
    size: (13.5, 13.0),
    iris: YELLOW,
    iris_share: 0.86,
    pupil: (0.27, 0.8),
    droop: 0.62,
    scowl: 0.45,
    flick: 5.0,
};
const BROWS: Brows = Brows { at: (25.0, -23.0), shape: Brows::FINE, colour: PINE.mix(INK, 0.4), scowl: 8.0 };
const MOUTH: Mouth = Mouth { y: 26.0, width: 23.0, depth: 15.0, smirk: 0.6, teeth: Teeth::Fangs, ..Mouth::PLAIN };

pub(super) fn draw(pen: &Pen, mood: &Expression) {
    let Pose { body, head, face } = Pose::on_ground(pen, PEACH, -5.0, mood);
    let (head, face) = (head.at(3, -19), face.at(3, -19));
    coil(&body, "M-66 80 C-44 52 50 46 80 72", [24, 26, 24], GREEN.mix(PINE, 0.55));
    hood(&head, mood);
    let neck = "M3 0 C6 24 24 36 18 56 C14 70 0 76 -4 96";
    let skin = body.cut(ribbon(neck, [44, 38, 48]), GREEN);
    skin.fill(ribbon(neck, [28, 23, 30]), YELLOW).line(ribs(neck, 12, 32.0), 1.3, ORANGE);
    coil(&body, "M84 60 C50 98 -30 98 -54 72", [24, 27, 20], GREEN);
    fan(&pen.at(-68, 50).turned(-18.0 + 8.0 * mood.ears));
    let tail = "M-51.5 75 C-60 66 -76 68 -76 60 C-76 53 -64 54 -58 57";
    pen.paste(ribbon(tail, [19, 10, 1]), GREEN).line(ribs(tail, 5, 22.0), 2.4, PINE);
    let skull = head.cut(whole("M0 -40 C24 -40 44 -32 49 -12 C53 4 42 20 30 32 Q16 46 0 46"), GREEN);
    let marks = face.on(&skull);
    marks.fill(whole("M0 27 Q26 27 54 2 L54 54 L0 54"), CELADON);
    marks.fill(whole("M0 -31 L6 -21 L0 -7"), YELLOW);
    for side in marks.sides() {
        side.at(6, 16).turned(-35).fill(oval(0, 0, 1.5, 2.8), PINE.mix(INK, 0.4));
    }
    EYES.draw(&face, mood);
    BROWS.draw(&face, mood);
    MOUTH.draw(&face, mood);
    let lip = MOUTH.upper_lip(0.0, mood).midpoint(MOUTH.lower_lip(0.0, mood));
    let tongue = face.at(lip.x, lip.y + 0.8).turned(-14.0 * mood.doubt).scaled(1.0 - 0.4 * mood.worry);
    tongue.paste("M-2 0 C-4 8 1 11 -1 16 Q-3 21 -7 24 Q-1 23 1.5 19 Q4 23 9 24 Q4 19 3.5 15 C4 9 0 7 2 0Z", RED);
    hat(&head.at(0, -3.0 * mood.surprise).turned(-8.0 * mood.worry));
    sweat(&head.at(-45, -24), mood);
}

/// The hood spreads and folds as other animals' ears do.
fn hood(head: &Pen, mood: &Expression) {
    let head = head.widened(1.0 + 0.11 * mood.ears);
    let hood = head.cut(whole("M0 -44 C40 -48 74 -26 73 8 C72 44 34 56 22 82 L0 82"), PINE);
    let lining = hood.fill(whole("M0 -34 C32 -36 63 -20 62 8 C61 38 26 50 14 80 L0 80"), GREEN.mix(YELLOW, 0.55));
    for side in head.sides() {
        side.on(&lining).line("M30 0 L66 -6 M30 10 L66 12 M20 20 L60 30 M10 28 L48 46 M4 40 L36 58", 1.5, GREEN);
        for (point, _) in spaced("M46 -33 C64 -22 69 -6 67.5 8 C66 32 46 46 32 58", 8) {
            side.at(point.x, point.y).fill("M0 -3.4 L2.4 0 L0 3.4 L-2.4 0Z", YELLOW);
        }
    }
}

fn coil(pen: &Pen, spine: &'static str, widths: [i32; 3], colour: Colour) {
    let skin = pen.cut(ribbon(spine, widths), colour);
    for (point, across) in spaced(spine, 7) {
        let mark = skin.at(point.x, point.y).turned(across.angle().to_degrees());
        mark.fill("M0 -7.5 L8 0 L0 7.5 L-8 0Z", PINE);
        mark.fill("M0 -2.6 L2.8 0 L0 2.6 L-2.8 0Z", YELLOW);
    }
}

fn hat(pen: &Pen) {
    pen.paste(ribbon("M-36 -48 H36", [2, 3, 3]), YELLOW);
    jewel(&pen.at(37, -48), 4.5, RED);
    let cap = pen.cut(whole("M0 -74 Q6 -74 8 -70 Q16 -73 18 -65 Q26 -65 26 -56 L22 -36 L0 -36"), INDIGO);
    cap.line("M8 -71 L6 -38 M-8 -71 L-6 -38 M18 -66 L15 -38 M-18 -66 L-15 -38", 1.3, GOLD);
    pen.paste(whole("M0 -43 Q14 -43 24 -39 L24 -32 Q14 -36 0 -36"), YELLOW);
}

fn fan(pen: &Pen) {
    pen.line("M0 14 V-6", 4, UMBER);
    for (degrees, length) in [(-39, 40), (39, 40), (-26, 48), (26, 48), (-13, 54), (13, 54), (0, 58)] {
        let feather = pen.turned(degrees).scaled(f64::from(length) / 50.0);
        let feather = feather.paste(whole("M0 -50 C8 -44 9 -28 0 0"), WHITE);
        feather.fill("M-9 -38 L0 -42 L9 -38 V-52 H-9Z", AZURE);
        feather.brush("M0 -40 V0", 1, SLATE);
    }
    pen.paste(disc(0, -7, 7), YELLOW).fill(disc(0, -7, 3), RED);
}
